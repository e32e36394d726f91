/* What the table says of versions, and of how an artifact stores each op. The rows are generated.
 */
#ifndef THLO_BYTECODE_VERSIONS_H
#define THLO_BYTECODE_VERSIONS_H

#include "rules/rules.h"

/* A version of the op set. Patch releases change nothing. 0 stands for none. */
typedef uint32_t thlo_opset;

enum { THLO_MINORS = 1000 };
#define THLO_OPSET(major, minor) ((thlo_opset)((major)*THLO_MINORS + (minor)))

/* For printf: `printf(THLO_OPSET_FORMAT, THLO_OPSET_PARTS(version))`. */
#define THLO_OPSET_FORMAT "%u.%u.0"
#define THLO_OPSET_PARTS(version)                                                                  \
    (unsigned)(version) / THLO_MINORS, (unsigned)(version) % THLO_MINORS

typedef struct thlo_opset_info {
    thlo_opset version;
    unsigned format; /* of the container */
} thlo_opset_info;

/* What belongs to no row, by its name in spec/versions.yaml. */
typedef enum thlo_feature {
    THLO_FEATURE_PER_AXIS,
    THLO_FEATURE_NONE_TYPE,
    THLO_FEATURE_RANGES,
    THLO_FEATURE_OTHER_DIALECTS,
    THLO_FEATURE_BUFFER,
    THLO_FEATURE_FUTURE,
    THLO_FEATURE_MESH,
    THLO_FEATURE_COUNT
} thlo_feature;

/* VHLO stores every attribute. This is what stands in for one that is absent. */
typedef enum thlo_blank {
    THLO_BLANK_NEVER,    /* it is always there */
    THLO_BLANK_EMPTY,    /* a list, a string or a dictionary with nothing in it */
    THLO_BLANK_VALUE,    /* `fill`: a number, a truth, a case, or each field of a struct */
    THLO_BLANK_REPEATED, /* a list of `fill`, as long as the `fallback` */
    THLO_BLANK_NONE,     /* the type `none` */
} thlo_blank;

typedef thlo_term thlo_formula(thlo_rules *r);

typedef struct thlo_stored_attr {
    const char *name;
    thlo_attr_info info;     /* without a `name` if the op no longer has it */
    thlo_opset since, until; /* stored from the first, up to but not in the second */
    thlo_blank blank;
    int64_t fill;
    thlo_formula *fallback;
    unsigned code;         /* of an integer that VHLO stores as an enum; else 0 */
    const char *kept_with; /* the stored attribute with which a blank one is kept, or NULL */
    bool holder_required;  /* of a field: its struct is there even if all fields are blank */
} thlo_stored_attr;

/* Something that an op may do only from some version on. */
typedef struct thlo_gate {
    thlo_opset since;
    const char *feature;
    thlo_formula *goes_without;
} thlo_gate;

/* The one op of StableHLO that is written in place of an op that no artifact has. */
typedef struct thlo_stand_in {
    thlo_opcode opcode;
    thlo_formula *applies; /* NULL if it always does */
    size_t operand_count;  /* 0 if it takes the same operands */
    const uint8_t *operands;
    const char *call; /* its target, if it is a custom call */
    size_t setting_count;
    const char *const *settings; /* of a call: each is the op's attribute, or else true */
} thlo_stand_in;

typedef struct thlo_stored_op {
    thlo_opset since; /* 0 if no artifact can hold it */
    bool is_vhlo;     /* otherwise it keeps its own dialect, with MLIR's own types */
    uint8_t revision_count, attr_count, gate_count;
    const thlo_opset *revisions;   /* when its name became NAME_v1, NAME_v2, ... */
    const thlo_stored_attr *attrs; /* sorted by name, which is the order of properties */
    const thlo_gate *gates;
    const thlo_stand_in *stand_in; /* or NULL */
} thlo_stored_op;

enum { THLO_MOST_STORED_ATTRS = 32 };

typedef struct thlo_stored_dtype {
    thlo_opset since; /* 0 if it has no code */
    unsigned code;
    unsigned mlir_code; /* beside the ops of other dialects; 0 if it has none */
} thlo_stored_dtype;

/* An enum or a struct that has a code of its own. */
typedef struct thlo_stored_kind {
    unsigned code;
    thlo_opset since;
    const thlo_struct_info *structure;
    const thlo_enum_info *enumeration; /* with neither, it is an i32 */
    unsigned first;                    /* the number of the first case */
    const thlo_opset *cases_since;
} thlo_stored_kind;

/* Generated. The first two end in a row of zeros. */
extern const thlo_opset_info thlo_opsets[];
extern const thlo_stored_kind thlo_stored_kinds[];
extern const thlo_opset thlo_newest_opset, thlo_feature_since[THLO_FEATURE_COUNT];
extern const char thlo_newest_opset_text[];
extern const thlo_stored_op thlo_stored_ops[];
extern const thlo_stored_dtype thlo_stored_dtypes[THLO_DTYPE_COUNT];

/* Reads `1.5.0`. False if the text is not three numbers. */
bool thlo_opset_read(const char *text, thlo_opset *out);

static inline bool thlo_is_stored_in(const thlo_stored_attr *stored, thlo_opset version)
{
    return stored->since && stored->since <= version && (!stored->until || version < stored->until);
}

static inline bool thlo_is_none_type(const thlo_type *type)
{
    return type->kind == THLO_TYPE_OPAQUE && thlo_string_is(thlo_string_of(type->text), "none");
}

/* Whether `attr`, as an op has it or as it is stored, says no more than its absence would. */
bool thlo_is_blank(const thlo_stored_attr *stored, const thlo_attr *attr);

/* The blank itself, with `length` items if it is repeated. NULL when memory has run out. */
const thlo_attr *thlo_blank_attr(thlo_arena *arena, const thlo_stored_attr *stored, size_t length);

#endif
