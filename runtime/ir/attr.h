/* Attributes as they were written, and what the table says they should be. */
#ifndef THLO_IR_ATTR_H
#define THLO_IR_ATTR_H

#include "ir/type.h"

/* What the table asks of an attribute or of a struct's field. */
typedef enum thlo_form_kind {
    THLO_AS_ANY,
    THLO_AS_INT,
    THLO_AS_INT32,
    THLO_AS_INTS,
    THLO_AS_BOOL,
    THLO_AS_BOOLS,
    THLO_AS_FLAG,
    THLO_AS_FLOAT32,
    THLO_AS_FLOAT64,
    THLO_AS_MATRIX,
    THLO_AS_ELEMENTS,
    THLO_AS_STRING,
    THLO_AS_SYMBOL,
    THLO_AS_TYPE,
    THLO_AS_SIGNATURE,
    THLO_AS_DICTIONARY,
    THLO_AS_ENUM,
    THLO_AS_STRUCT,
} thlo_form_kind;

typedef struct thlo_enum_info {
    const char *dialect, *name;
    bool dotted; /* `#dialect.name<CASE>` rather than `#dialect<name CASE>` */
    size_t count;
    const char *const *cases;
} thlo_enum_info;

typedef struct thlo_attr_info {
    const char *name;  /* in the IR */
    const char *field; /* NULL, or the field of that struct attribute which is meant */
    thlo_form_kind form;
    bool list; /* an array of such attributes */
    const thlo_enum_info *enumeration;
    const struct thlo_struct_info *structure; /* of the attribute, or of the one with `field` */
} thlo_attr_info;

typedef struct thlo_struct_info {
    const char *dialect, *name;
    bool sparse;       /* fields that are empty or zero may be left out */
    uint32_t optional; /* a bit for each field that may be absent, and is NULL then */
    size_t count;
    const thlo_attr_info *fields;
} thlo_struct_info;

/* Generated, each ending in NULL. */
extern const thlo_enum_info *const thlo_enums[];
extern const thlo_struct_info *const thlo_structs[];

typedef struct thlo_entry {
    const char *name;
    const thlo_attr *value;
} thlo_entry;

typedef struct thlo_entries {
    thlo_entry *at;
    size_t count;
} thlo_entries;

struct thlo_attr {
    thlo_attr_kind kind;
    const thlo_type *type;
    const void *data;     /* laid out as a tensor's; NULL for a resource without contents */
    size_t count;         /* elements in `data`, 1 for a splat of any size; an enum's case */
    thlo_string text;     /* NUL-terminated too; the name of a dense_resource */
    thlo_entries entries; /* a dictionary's are sorted; a struct has one for each field */
    const thlo_enum_info *enumeration;
    const thlo_struct_info *structure;
    const struct thlo_placement *placement; /* of an opaque one that is a mesh or a sharding */
};

const thlo_attr *thlo_entries_find(thlo_entries entries, const char *name);
void thlo_entries_sort(thlo_entries entries);

/* The attribute or field that `info` describes, or NULL. */
const thlo_attr *thlo_attr_find(thlo_entries entries, const thlo_attr_info *info);

/* Whether `attr` has the form that `info` asks for. */
bool thlo_attr_fits(const thlo_attr *attr, const thlo_attr_info *info);

/* Element `index` of a scalar, a dense array or dense elements of integers or booleans. */
int64_t thlo_attr_int(const thlo_attr *attr, size_t index);

/* These allocate in `arena`, copy what they are given, and return NULL when memory has run out. */
thlo_attr *thlo_attr_new(thlo_arena *arena, thlo_attr_kind kind);
thlo_attr *thlo_attr_new_text(thlo_arena *arena, thlo_attr_kind kind, thlo_string text);
thlo_attr *thlo_attr_new_struct(thlo_arena *arena, const thlo_struct_info *info);

/* A scalar or a dense array of `values`, converted to `dtype`. */
thlo_attr *thlo_attr_new_ints(thlo_arena *arena, thlo_attr_kind kind, thlo_dtype dtype,
                              thlo_dims values);

#endif
