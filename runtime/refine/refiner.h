/* The parts of refinement: one forward pass that copies a verified module.
 *
 * The copy of a value has the element type of the original, and a shape that is at least as exact.
 * Where a user of the value cannot take that shape, a cast gives it the declared one again. */
#ifndef THLO_REFINE_REFINER_H
#define THLO_REFINE_REFINER_H

#include "interpret/interpreter.h"

/* What is known of a value of the original. */
typedef struct thlo_fact {
    thlo_value *copy;
    thlo_tensor *contents; /* NULL, unless it is a small tensor of known integers */
} thlo_fact;

/* One copy of a function, for certain argument shapes and contents. */
typedef struct thlo_instance {
    struct thlo_family *family;
    struct thlo_instance *next; /* in its family */
    const thlo_type **inputs, **outputs;
    thlo_tensor **given, **returned; /* the contents of arguments and results, as in a fact */
    thlo_region *body;               /* NULL until work on it starts */
    thlo_attr *symbol;               /* shared by its calls, and given its text last of all */
    THLO_VECTOR(struct thlo_instance *) callees;
    bool done, live;
    bool keeps_outputs; /* as declared, since a call could not wait for them */
} thlo_instance;

/* All copies of one function. */
typedef struct thlo_family {
    const thlo_op *function;
    thlo_map instances; /* by what is special about their arguments */
    thlo_instance *first, *last;
    thlo_instance *general; /* for the declared arguments, or NULL */
    bool busy;              /* an instance has been started and is not done */
} thlo_family;

typedef struct thlo_refiner {
    thlo_module *copy;
    thlo_diag *diag;
    thlo_arena kept;    /* for as long as refinement lasts */
    thlo_arena scratch; /* for as long as the current op lasts */
    thlo_machine machine;
    bool folds; /* off for a program that computes no sizes, which is then left as it is */

    /* Retrying loops and specialising functions stop once this many ops have been visited. That
     * keeps the time linear, at the price of leaving some `?` in a program built to blow up. */
    size_t visits, allowance;
    size_t depth; /* of regions and calls */

    thlo_map families; /* by the address of the function */
    thlo_instance
        roots; /* its callees are the instances that stay whether or not they are called */
    thlo_instance *entry;
    THLO_VECTOR(thlo_instance *) waiting;
} thlo_refiner;

/* Where the next op goes. */
typedef struct thlo_cursor {
    thlo_refiner *r;
    thlo_instance *instance;
    thlo_region *region;
    thlo_fact *facts; /* by the id of the original value */
} thlo_cursor;

static inline thlo_fact *thlo_fact_of(const thlo_cursor *at, const thlo_value *original)
{
    return &at->facts[original->id];
}

/* An op of the original, with what is known of its operands, and its results' types so far. */
typedef struct thlo_refine_site {
    const thlo_op *op;
    thlo_value **operands;
    const thlo_type **operand_types, **result_types;
    thlo_tensor **contents;
} thlo_refine_site;

/* An op that needs code of its own here has it under these names, which the generator finds. */
typedef thlo_status thlo_refine_fn(thlo_cursor *at, thlo_refine_site *site);
typedef thlo_status thlo_make_static_fn(thlo_cursor *at, const thlo_refine_site *site, bool *done);
typedef thlo_status thlo_fold_shape_fn(thlo_refiner *r, const thlo_refine_site *site,
                                       thlo_tensor **contents);
typedef struct thlo_refine_hooks {
    thlo_refine_fn *refine;           /* thlo_refine_<op> does all in place of thlo_refine_op */
    thlo_make_static_fn *make_static; /* thlo_make_static_<op> is tried before any static form */
    thlo_fold_shape_fn *fold_shape; /* thlo_fold_shape_<op> finds the result from operands' types */
} thlo_refine_hooks;

/* Generated, by opcode. */
extern const thlo_refine_hooks thlo_hooks_of_refining[];

/* emit.c. `origin` is the op of the original whose location a new op takes. */
thlo_op_parts thlo_site_parts(const thlo_refine_site *site); /* without regions */
thlo_status thlo_emit(thlo_cursor *at, const thlo_op *origin, const thlo_op_parts *parts,
                      thlo_op **out);
thlo_status thlo_emit_one(thlo_cursor *at, const thlo_op *origin, thlo_op_parts parts,
                          const thlo_type *type, thlo_value **out);
/* Emits the op that stands for `origin`, and records its results. */
thlo_status thlo_replace(thlo_cursor *at, const thlo_op *origin, const thlo_op_parts *parts);
/* Casts *value, unless it has `type` already. */
thlo_status thlo_cast(thlo_cursor *at, const thlo_op *origin, const thlo_type *type,
                      thlo_value **value);
/* Casts the site's operands to their declared types, narrowed by `types` unless that is NULL. */
thlo_status thlo_loosen(thlo_cursor *at, thlo_refine_site *site, const thlo_type *const *types);
/* thlo_narrow_type, for a type that is to last. */
thlo_status thlo_sharpen(thlo_refiner *r, const thlo_op *origin, const thlo_type *found,
                         const thlo_type **type);

/* walk.c */
thlo_status thlo_site_of(thlo_cursor *at, const thlo_op *op, thlo_refine_site *out);
/* Starts the copy of `from`, whose arguments are narrowed by `types` unless that is NULL. */
thlo_status thlo_open_region(const thlo_cursor *outer, const thlo_region *from, bool isolated,
                             const thlo_type *const *types, thlo_cursor *inner);
thlo_status thlo_refine_ops(thlo_cursor *at, const thlo_region *from); /* but the terminator */
/* Adds the terminator, whose operands are loosened to `types`. */
thlo_status thlo_close_region(thlo_cursor *at, const thlo_region *from,
                              const thlo_type *const *types);
/* Emits `parts` for the site's op, with copies of its regions that keep their signatures. */
thlo_status thlo_replace_with_regions(thlo_cursor *at, const thlo_refine_site *site,
                                      thlo_op_parts parts);
/* Copies the op with its declared types. */
thlo_status thlo_keep_op(thlo_cursor *at, thlo_refine_site *site);

/* op.c */
thlo_status thlo_refine_op(thlo_cursor *at, thlo_refine_site *site);

/* fold.c and static.c. Each sets *done if it has replaced the op. */
thlo_status thlo_fold(thlo_cursor *at, const thlo_refine_site *site, bool *done);
thlo_status thlo_make_static(thlo_cursor *at, const thlo_refine_site *site, bool *done);

/* fold.c: a zeroed view whose data lasts as long as the copy, or NULL. */
thlo_tensor *thlo_new_contents(thlo_refiner *r, const thlo_type *type);

/* control.c: puts a region's ops where `op` stood, and gives `op` the region's results. */
thlo_status thlo_inline_region(thlo_cursor *at, const thlo_op *op, const thlo_region *branch);

/* calls.c */
bool thlo_is_refinable(const thlo_op *op); /* a function with a body, inside modules alone */
thlo_family *thlo_family_find(const thlo_refiner *r, const thlo_op *function);
/* Finds or makes the instance for these arguments, as a callee of `caller`. `types` and `contents`
 * may be NULL. Its body may be left waiting. NULL when memory has run out. */
thlo_instance *thlo_instantiate(thlo_refiner *r, thlo_instance *caller, const thlo_op *function,
                                const thlo_type *const *types, thlo_tensor *const *contents);
thlo_status thlo_finish_waiting(thlo_refiner *r);

/* Keeps, under their own names, the functions that the attributes of `op` mention. */
thlo_status thlo_keep_mentioned(thlo_cursor *at, const thlo_op *op, thlo_entries attrs);

/* link.c: puts the live instances where the copy has a mark for their function. */
thlo_status thlo_link(thlo_refiner *r, const thlo_module *original);

#endif
