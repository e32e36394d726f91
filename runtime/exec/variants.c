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

static bool is_for(const variant *v, thlo_tensor *const *arguments, size_t count)
{
    const int64_t *dims = v->dims;
    for (size_t i = 0; i < count; dims += arguments[i++]->type->rank)
        if (memcmp(dims, arguments[i]->type->dims, arguments[i]->type->rank * sizeof *dims) != 0)
            return false;
    return true;
}

/* A fault other than want of memory is left for the interpreter to meet, if the run gets there. */
static bool specialize(const thlo_program *program, variant *v)
{
    thlo_arena arena = {.ctx = program->arena.ctx};
    thlo_types types = program->signature.members;
    const int64_t *dims = v->dims;
    const thlo_op *function = NULL;
    thlo_status status =
        thlo_set_leaf_shapes(&arena, &types, &dims)
            ? thlo_specialize(program->function, types, &v->module, &function, NULL)
            : THLO_NO_MEMORY;
    thlo_arena_free(&arena);
    if (status == THLO_OK)
        status = thlo_program_of_region(function->regions[0], &v->program, NULL);
    return status != THLO_NO_MEMORY;
}

static variant *new_variant(const thlo_program *program, thlo_tensor *const *arguments)
{
    size_t ranks = 0;
    for (size_t i = 0; i < program->arguments.count; i++)
        ranks += arguments[i]->type->rank;
    variant *v = thlo_allocate(program->arena.ctx, sizeof *v + ranks * sizeof *v->dims);
    if (!v)
        return NULL;
    *v = (variant){.holders = 1};
    int64_t *dims = v->dims;
    for (size_t i = 0; i < program->arguments.count; dims += arguments[i++]->type->rank)
        memcpy(dims, arguments[i]->type->dims, arguments[i]->type->rank * sizeof *dims);
    if (specialize(program, v))
        return v;
    free_variant(program->arena.ctx, v);
    return NULL;
}

/* Takes the variant for `arguments` out of the list or, if there is none and the list is full,
 * drops the one unused for longest. */
static variant *take(thlo_program *program, thlo_tensor *const *arguments)
{
    size_t place = 1;
    for (variant **link = &program->variants; *link; link = &(*link)->next, place++) {
        variant *v = *link;
        const bool found = is_for(v, arguments, program->arguments.count);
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

static void lock_variants(thlo_program *program)
{
    if (!thlo_lock(&program->variants_lock))
        program->variants = NULL;
}

thlo_status thlo_borrow_variant(thlo_program *program, thlo_tensor *const *arguments,
                                variant **loan, const thlo_program **out, thlo_diag *diag)
{
    lock_variants(program);
    variant *v = take(program, arguments);
    v = v ? v : new_variant(program, arguments);
    if (v) {
        v->holders++;
        v->next = program->variants;
        program->variants = v;
    }
    thlo_unlock(&program->variants_lock);
    *loan = v;
    *out = v && v->program && v->program->plan ? v->program : NULL;
    return v ? THLO_OK : thlo_out_of_memory(diag);
}

void thlo_return_variant(thlo_program *program, variant *loan)
{
    lock_variants(program);
    drop(program, loan);
    thlo_unlock(&program->variants_lock);
}

void thlo_free_variants(thlo_program *program)
{
    lock_variants(program);
    for (variant *v = program->variants, *next; v; v = next) {
        next = v->next;
        drop(program, v);
    }
}
