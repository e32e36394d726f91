/* A program with dynamic shapes is planned again for each set of input shapes that it meets. */
#include <string.h>

#include "exec/program.h"
#include "refine/refine.h"

/* Each keeps the memory of a run. */
enum { MOST_VARIANTS = 8 };

typedef struct thlo_variant {
    struct thlo_variant *next;
    size_t holders; /* the list, and runs under way; guarded by the program's lock */
    thlo_module *module;
    thlo_program *program; /* NULL if these shapes cannot be planned either */
    int64_t dims[];        /* of all inputs in turn */
} variant;

static void free_variant(const thlo_context *ctx, variant *v)
{
    thlo_program_free(v->program);
    thlo_module_free(v->module);
    thlo_release(ctx, v);
}

static void drop(const thlo_program *program, variant *v)
{
    if (!--v->holders)
        free_variant(program->arena.ctx, v);
}

static bool is_for(const variant *v, thlo_tensor *const *inputs, size_t count)
{
    const int64_t *dims = v->dims;
    for (size_t i = 0; i < count; dims += inputs[i++]->type->rank)
        if (memcmp(dims, inputs[i]->type->dims, inputs[i]->type->rank * sizeof *dims) != 0)
            return false;
    return true;
}

/* Gives `types` the shapes that start at *dims. False when memory has run out. */
static bool set_shapes(thlo_arena *arena, thlo_types *types, const int64_t **dims)
{
    const thlo_type **list = THLO_NEW(arena, const thlo_type *, types->count);
    thlo_type *shaped = THLO_NEW(arena, thlo_type, types->count);
    for (size_t i = 0; i < types->count && list && shaped; i++) {
        shaped[i] = *types->at[i];
        shaped[i].dims = *dims, shaped[i].bounds = NULL;
        *dims += shaped[i].rank;
        list[i] = &shaped[i];
        if (!set_shapes(arena, &shaped[i].members, dims))
            return false;
    }
    types->at = list;
    return list && shaped;
}

/* A fault other than want of memory is left for the interpreter to meet, if the run gets there. */
static bool specialize(const thlo_program *program, variant *v)
{
    thlo_arena arena = {.ctx = program->arena.ctx};
    thlo_types types = program->signature.members;
    const int64_t *dims = v->dims;
    const thlo_op *function = NULL;
    thlo_status status =
        set_shapes(&arena, &types, &dims)
            ? thlo_specialize(program->function, types, &v->module, &function, NULL)
            : THLO_NO_MEMORY;
    thlo_arena_free(&arena);
    if (status == THLO_OK)
        status = thlo_program_of_region(function->regions[0], &v->program, NULL);
    return status != THLO_NO_MEMORY;
}

static variant *new_variant(const thlo_program *program, thlo_tensor *const *inputs)
{
    size_t ranks = 0;
    for (size_t i = 0; i < program->inputs.count; i++)
        ranks += inputs[i]->type->rank;
    variant *v = thlo_allocate(program->arena.ctx, sizeof *v + ranks * sizeof *v->dims);
    if (!v)
        return NULL;
    *v = (variant){.holders = 1};
    int64_t *dims = v->dims;
    for (size_t i = 0; i < program->inputs.count; dims += inputs[i++]->type->rank)
        memcpy(dims, inputs[i]->type->dims, inputs[i]->type->rank * sizeof *dims);
    if (specialize(program, v))
        return v;
    free_variant(program->arena.ctx, v);
    return NULL;
}

/* Takes the variant for `inputs` out of the list or, if there is none and the list is full, drops
 * the one unused for longest. */
static variant *take(thlo_program *program, thlo_tensor *const *inputs)
{
    size_t place = 1;
    for (variant **link = &program->variants; *link; link = &(*link)->next, place++) {
        variant *v = *link;
        const bool found = is_for(v, inputs, program->inputs.count);
        if (!found && place < MOST_VARIANTS)
            continue;
        *link = v->next;
        if (found)
            return v;
        drop(program, v);
        break;
    }
    return NULL;
}

thlo_status thlo_borrow_variant(thlo_program *program, thlo_tensor *const *inputs, variant **loan,
                                const thlo_program **out, thlo_diag *diag)
{
    pthread_mutex_lock(&program->lock);
    variant *v = take(program, inputs);
    v = v ? v : new_variant(program, inputs);
    if (v) {
        v->holders++;
        v->next = program->variants;
        program->variants = v;
    }
    pthread_mutex_unlock(&program->lock);
    *loan = v;
    *out = v && v->program && v->program->plan ? v->program : NULL;
    return v ? THLO_OK : thlo_out_of_memory(diag);
}

void thlo_return_variant(thlo_program *program, variant *loan)
{
    pthread_mutex_lock(&program->lock);
    drop(program, loan);
    pthread_mutex_unlock(&program->lock);
}

void thlo_free_variants(thlo_program *program)
{
    for (variant *v = program->variants, *next; v; v = next) {
        next = v->next;
        drop(program, v);
    }
}
