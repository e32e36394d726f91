/* A program is planned again for each set of input shapes, and each donation, that it meets. */
#include <string.h>

#include "exec/program.h"
#include "refine/refine.h"

/* Each keeps the memory of a run. */
enum { MOST_VARIANTS = 8 };

typedef struct thlo_variant {
    struct thlo_variant *next;
    size_t holders; /* the list, and runs under way; guarded by the program's lock */
    thlo_arena arena;
    thlo_module *module;  /* NULL, or the program's with these shapes */
    thlo_planned planned; /* without a plan if this call cannot be planned either */
    const size_t *donors; /* that the call asked for */
    int64_t dims[];       /* of all arguments in turn */
} variant;

static void free_variant(variant *v)
{
    thlo_plan_free(v->planned.plan);
    thlo_module_free(v->module);
    thlo_arena_free(&v->arena);
    thlo_release(v->arena.ctx, v);
}

static void drop(variant *v)
{
    if (!--v->holders)
        free_variant(v);
}

static bool is_for(const variant *v, const thlo_program *program, thlo_tensor *const *arguments,
                   const size_t *donors)
{
    const int64_t *dims = v->dims;
    for (size_t i = 0; i < program->arguments.count; dims += arguments[i++]->type->rank)
        for (size_t axis = 0; axis < arguments[i]->type->rank; axis++)
            if (dims[axis] != arguments[i]->type->dims[axis])
                return false;
    return memcmp(v->donors, donors, program->outputs.count * sizeof *donors) == 0;
}

static thlo_status specialize(const thlo_program *program, variant *v, const thlo_op **function)
{
    thlo_types types = program->signature.members;
    const int64_t *dims = v->dims;
    if (!thlo_set_leaf_shapes(&v->arena, &types, &dims))
        return THLO_NO_MEMORY;
    return thlo_specialize(program->function, types, &v->module, function, NULL);
}

/* A plan works only in a donor that is sure to have its output's type. */
static const size_t *usable_donors(variant *v, thlo_tensor *const *arguments)
{
    const thlo_leaves outputs = v->planned.outputs;
    size_t *usable = thlo_arena_copy(&v->arena, v->donors, outputs.count * sizeof *usable);
    for (size_t i = 0; usable && i < outputs.count; i++) {
        const thlo_type *given = usable[i] == THLO_NO_DONOR ? NULL : arguments[usable[i]]->type;
        if (given && (given->element.dtype != outputs.at[i]->element.dtype ||
                      !thlo_type_is_static(outputs.at[i]) ||
                      !thlo_shape_suits(thlo_type_shape(given), outputs.at[i])))
            usable[i] = THLO_NO_DONOR;
    }
    return usable;
}

static thlo_status plan(const thlo_program *program, variant *v, thlo_tensor *const *arguments)
{
    const thlo_op *function = program->function;
    const thlo_type *type = &program->signature;
    if (!program->plan) {
        THLO_TRY(specialize(program, v, &function));
        type = thlo_function_type(function);
    }
    THLO_TRY(thlo_add_leaves(&v->arena, function, type->outputs, &v->planned.outputs, NULL));
    if (!(v->planned.donors = usable_donors(v, arguments)))
        return THLO_NO_MEMORY;
    const thlo_plan_givens givens = {.bound = program->bound_data,
                                     .donors = v->planned.donors,
                                     .store = program->store,
                                     .refined = !program->plan};
    return thlo_plan_new(function->regions[0], type, &givens, &v->planned.plan, &v->planned.reason,
                         NULL);
}

/* NULL if memory runs out or planning is cancelled. Any other fault is left for the interpreter to
 * meet, if the run gets there. */
static variant *new_variant(const thlo_program *program, thlo_tensor *const *arguments,
                            const size_t *donors)
{
    size_t ranks = 0;
    for (size_t i = 0; i < program->arguments.count; i++)
        ranks += arguments[i]->type->rank;
    variant *v = thlo_allocate(program->arena.ctx, sizeof *v + ranks * sizeof *v->dims);
    if (!v)
        return NULL;
    *v = (variant){.holders = 1, .arena = {.ctx = program->arena.ctx}};
    int64_t *dims = v->dims;
    for (size_t i = 0; i < program->arguments.count; i++)
        for (size_t axis = 0; axis < arguments[i]->type->rank; axis++)
            *dims++ = arguments[i]->type->dims[axis];
    v->donors = thlo_arena_copy(&v->arena, donors, program->outputs.count * sizeof *donors);
    const thlo_status status = v->donors ? plan(program, v, arguments) : THLO_NO_MEMORY;
    if (status != THLO_NO_MEMORY && status != THLO_CANCELLED)
        return v;
    free_variant(v);
    return NULL;
}

/* Takes the variant for this call out of the list or, if there is none and the list is full, drops
 * the one unused for longest. */
static variant *take(thlo_program *program, thlo_tensor *const *arguments, const size_t *donors)
{
    size_t place = 1;
    for (variant **link = &program->variants; *link; link = &(*link)->next, place++) {
        variant *v = *link;
        const bool found = is_for(v, program, arguments, donors);
        if (!found && place < MOST_VARIANTS)
            continue;
        *link = v->next;
        if (found)
            return v;
        drop(v);
        break;
    }
    return NULL;
}

static void lock_plans(thlo_program *program)
{
    if (!thlo_lock(&program->plans_lock))
        program->variants = NULL, program->store = NULL;
}

thlo_status thlo_borrow_variant(thlo_program *program, thlo_tensor *const *arguments,
                                const size_t *donors, variant **loan, thlo_planned *planned,
                                thlo_diag *diag)
{
    THLO_TRY(thlo_check_cancelled(program->arena.ctx, diag));
    lock_plans(program);
    variant *v = take(program, arguments, donors);
    v = v ? v : new_variant(program, arguments, donors);
    if (v) {
        v->holders++;
        v->next = program->variants;
        program->variants = v;
    }
    thlo_unlock(&program->plans_lock);
    if (v && v->planned.plan)
        *planned = v->planned;
    else if (v && v->planned.reason)
        planned->reason = v->planned.reason;
    *loan = v;
    if (v)
        return THLO_OK;
    THLO_TRY(thlo_check_cancelled(program->arena.ctx, diag));
    return thlo_out_of_memory(diag);
}

void thlo_return_variant(thlo_program *program, variant *loan)
{
    lock_plans(program);
    drop(loan);
    thlo_unlock(&program->plans_lock);
}

void thlo_free_plans(thlo_program *program)
{
    lock_plans(program);
    for (variant *v = program->variants, *next; v; v = next) {
        next = v->next;
        drop(v);
    }
    if (!program->store) /* it was never planned, or a fork has cut it off from its store */
        return;
    thlo_plan_free(program->plan);
    thlo_cache_free(program->store);
}
