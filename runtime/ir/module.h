/* Modules, regions, ops and values, and their construction without checks. As in MLIR, modules and
 * functions are ops too. All of a module lives in its arena. */
#ifndef THLO_IR_MODULE_H
#define THLO_IR_MODULE_H

#include "base/diag.h"
#include "ir/location.h"
#include "ir/op_info.h"

typedef struct thlo_op thlo_op;
typedef struct thlo_region thlo_region;

typedef struct thlo_value {
    const thlo_type *type;
    thlo_op *op;              /* that defines it; NULL for a region's argument */
    thlo_region *region;      /* that it is defined in */
    const thlo_op *last_user; /* among that region's own ops */
    const thlo_location *loc; /* of an argument, or NULL */
    uint32_t id;              /* dense within its scope */
    bool captured;            /* used by a nested region too */
} thlo_value;

/* A region has at most one block, so the two are one thing here. */
struct thlo_region {
    thlo_module *module;
    thlo_op *owner;
    thlo_region *scope;   /* the nearest isolated region, maybe this one, which numbers values */
    uint32_t value_count; /* of a scope */
    size_t argument_count;
    thlo_value *arguments;
    thlo_op *first, *last;
    thlo_map symbols; /* the first op with each `sym_name` */
};

/* The attribute that holds the `<...>` of an op that the table lacks. No text can spell this name.
 */
#define THLO_UNKNOWN_PROPERTIES ""

/* How an op must be printed, for readers that do not know its dialect. */
typedef enum thlo_spelling {
    THLO_SPELLED_FREELY,
    THLO_SPELLED_WITH_PROPERTIES,
    THLO_SPELLED_WITHOUT_PROPERTIES,
} thlo_spelling;

struct thlo_op {
    thlo_opcode opcode;
    thlo_spelling spelling;
    const char *name;
    thlo_region *parent;
    thlo_op *next;
    size_t operand_count, result_count, region_count;
    thlo_value **operands;
    thlo_value *results;
    thlo_region **regions;
    thlo_entries attrs; /* sorted by name */
    uint32_t line, column;
    const thlo_location *loc; /* or NULL */
};

/* `#name = text` or `!name = text`, kept since opaque text may refer to it. */
typedef struct thlo_alias {
    const char *name, *text;
    const thlo_location *location; /* in place of `text`, if it was not read from text */
} thlo_alias;

struct thlo_module {
    thlo_arena arena;
    const thlo_context *ctx;
    const char *file;
    thlo_region *top; /* the ops at the top of the text */
    THLO_VECTOR(thlo_alias) aliases;
    const char *resources;  /* the text of the `{-# ... #-}` section, or NULL */
    thlo_module *source;    /* whose types and attributes this one shares, or NULL */
    _Atomic size_t sharers; /* modules that have this one as their source */
};

/* What an op is made from. The arrays are copied; what they point to must be the module's. */
typedef struct thlo_op_parts {
    thlo_opcode opcode;
    const char *name; /* of an op that the table lacks */
    size_t operand_count, region_count;
    thlo_value *const *operands;
    thlo_region *const *regions;
    thlo_types result_types;
    thlo_entries attrs;
} thlo_op_parts;

/* These return NULL or false when memory has run out. */
thlo_module *thlo_module_create(const thlo_context *ctx, const char *file);
/* Without ops, but with the aliases of `source`, which it keeps alive. */
thlo_module *thlo_module_derive(const thlo_module *source);
thlo_region *thlo_region_create(thlo_region *enclosing, bool isolated);
bool thlo_region_set_arguments(thlo_region *region, thlo_types types);

/* An op meant for `region` but not yet in it, so that it can be checked first. */
thlo_op *thlo_op_create(thlo_region *region, const thlo_op_parts *parts);
bool thlo_op_append(thlo_op *op);

static inline bool thlo_op_has(const thlo_op *op, thlo_trait trait)
{
    return (thlo_ops[op->opcode].traits & trait) != 0;
}

/* The op that gives the region's results, or NULL. */
static inline const thlo_op *thlo_region_terminator(const thlo_region *region)
{
    return region->last && thlo_op_has(region->last, THLO_TRAIT_TERMINATOR) ? region->last : NULL;
}

/* An op's `sym_name`; its `at` is NULL if it has none. */
thlo_string thlo_op_symbol(const thlo_op *op);

/* The op called `name` in the nearest symbol table around `from`, or NULL. */
const thlo_op *thlo_symbol_find(const thlo_op *from, thlo_string name);

/* The type of a func.func; NULL for any other op. */
const thlo_type *thlo_function_type(const thlo_op *op);

/* The function called `name`; for NULL, `main` or the only one. */
thlo_status thlo_entry_find(const thlo_module *module, const char *name, const thlo_op **out,
                            thlo_diag *diag);

/* Reports an error at `op`. A NULL `label` becomes a word for the status. */
thlo_status thlo_op_fail(thlo_diag *diag, const thlo_op *op, thlo_status status, const char *label,
                         const char *format, ...) THLO_PRINTF(5);

#endif
