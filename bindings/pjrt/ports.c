/* What an executable takes and gives: types, shardings, memories and donation. */
#include <stdlib.h>
#include <string.h>

#include <tablehlo/signature.h>

#include "elements.h"
#include "executable.h"

/* The entry's own arguments or results, before tuples are flattened. */
typedef struct declared {
    size_t count;
    const thlo_type *(*type)(const thlo_type *function, size_t index);
    const thlo_attr *attrs; /* a dictionary for each, or NULL */
} declared;

static const thlo_attr *attr_of(const declared *side, size_t index, const char *name)
{
    const thlo_attr *all = side->attrs ? thlo_attr_item(side->attrs, index) : NULL;
    for (size_t i = 0; all && i < thlo_attr_count(all); i++) {
        if (strcmp(thlo_attr_item_name(all, i), name) == 0)
            return thlo_attr_item(all, i);
    }
    return NULL;
}

/* Only counts, until `all->at` is there. */
static void add_leaves(ports *all, const thlo_type *type, port like)
{
    const thlo_type_kind kind = thlo_type_kind_of(type);
    if (kind == THLO_TYPE_TUPLE) {
        for (size_t i = 0; i < thlo_type_member_count(type); i++)
            add_leaves(all, thlo_type_member(type, i), like);
        return;
    }
    like.type = type;
    like.is_token = kind == THLO_TYPE_TOKEN;
    like.tensor = all->tensor_count;
    if (all->at)
        all->at[all->count] = like;
    all->count++;
    all->tensor_count += !like.is_token;
}

static pjrt_error *read_memory_kind(const thlo_attr *attr, int *kind)
{
    for (*kind = 0; attr && strcmp(thlo_attr_text(attr), memory_kinds[*kind]) != 0;) {
        if (++*kind == MEMORY_KINDS)
            return fail(PJRT_INVALID_ARGUMENT, "there is no memory `%s`", thlo_attr_text(attr));
    }
    return NULL;
}

/* Leaves *cuts as it is, if the program does not say. */
static pjrt_error *read_cuts(pjrt_executable *e, const declared *side, size_t index,
                             const thlo_type *type, const cut **cuts)
{
    const thlo_attr *shardy = attr_of(side, index, "sdy.sharding");
    const thlo_attr *gspmd = attr_of(side, index, "mhlo.sharding");
    if (e->partitions == 1 || thlo_type_kind_of(type) == THLO_TYPE_TOKEN)
        return NULL;
    if (shardy)
        return read_sharding(e, shardy, 0, type, cuts);
    if (gspmd && strcmp(thlo_attr_text(gspmd), "{replicated}") != 0)
        return fail(PJRT_UNIMPLEMENTED, "TableHLO reads Shardy's shardings, and not GSPMD's");
    *cuts = gspmd ? NULL : *cuts;
    return NULL;
}

static pjrt_error *flatten(pjrt_executable *e, const thlo_type *function, const declared *side,
                           const cut *const *suggested, ports *out)
{
    ports counted = {0};
    for (size_t i = 0; i < side->count; i++)
        add_leaves(&counted, side->type(function, i), (port){0});
    if (!(out->at = keep(e, counted.count, sizeof(port))))
        return out_of_memory();
    for (size_t i = 0; i < side->count; i++) {
        const thlo_type *type = side->type(function, i);
        port like = {.cuts = suggested ? suggested[i] : NULL, .alias = -1};
        if (like.cuts && like.cuts[thlo_type_rank(type)].piece_of)
            like.cuts = NULL; /* only the program itself may ask for an unreduced result */
        TRY(read_memory_kind(attr_of(side, i, "mhlo.memory_kind"), &like.memory_kind));
        TRY(read_cuts(e, side, i, type, &like.cuts));
        add_leaves(out, type, like);
    }
    return NULL;
}

static size_t rank_of(const port *p)
{
    return p->is_token ? 0 : thlo_type_rank(p->type);
}

static pjrt_error *keep_sharding(pjrt_executable *e, ports *all, size_t index)
{
    text written = {0};
    write_op_sharding(e, &all->at[index], &written);
    char *kept = written.out_of_memory ? NULL : keep(e, written.size, 1);
    if (kept && written.size)
        memcpy(kept, written.at, written.size);
    all->shardings[index] = kept;
    all->sharding_sizes[index] = written.size;
    free(written.at);
    return kept ? NULL : out_of_memory();
}

static pjrt_error *lay_out(pjrt_executable *e, ports *all)
{
    size_t dim_count = 0;
    for (size_t i = 0; i < all->count; i++)
        dim_count += rank_of(&all->at[i]);
    int64_t *dims = all->dims = keep(e, dim_count, sizeof(int64_t));
    all->element_types = keep(e, all->count, sizeof(int));
    all->ranks = keep(e, 3 * all->count, sizeof(size_t));
    all->memory_kinds = keep(e, 2 * all->count, sizeof(char *));
    if (!dims || !all->element_types || !all->ranks || !all->memory_kinds)
        return out_of_memory();
    all->memory_kind_sizes = all->ranks + all->count;
    if (e->partitions > 1) {
        all->shardings = all->memory_kinds + all->count;
        all->sharding_sizes = all->memory_kind_sizes + all->count;
    }
    for (size_t i = 0; i < all->count; i++) {
        const port *p = &all->at[i];
        all->element_types[i] = ELEMENT_TOKEN;
        if (!p->is_token)
            TRY(element_of_dtype(thlo_type_dtype(p->type), &all->element_types[i]));
        all->ranks[i] = rank_of(p);
        for (size_t axis = 0; axis < all->ranks[i]; axis++) {
            const int64_t size = thlo_type_dims(p->type)[axis];
            *dims++ = size < 0 ? thlo_type_bound(p->type, axis)
                               : size / (p->cuts ? p->cuts[axis].pieces : 1);
        }
        all->memory_kinds[i] = memory_kinds[p->memory_kind];
        all->memory_kind_sizes[i] = strlen(all->memory_kinds[i]);
        if (all->shardings)
            TRY(keep_sharding(e, all, i));
    }
    return NULL;
}

static pjrt_error *mark_donations(pjrt_executable *e, const declared *arguments, thlo_diag *diag)
{
    bool has_any = false; /* asking costs a second verification */
    for (size_t i = 0; i < arguments->count; i++)
        has_any |= attr_of(arguments, i, "tf.aliasing_output") ||
                   attr_of(arguments, i, "jax.buffer_donor");
    if (!has_any)
        return NULL;
    thlo_signature *signature;
    TRY(error_from(thlo_signature_new(e->module, NULL, &signature, diag), diag));
    for (port *p = e->arguments.at; p < e->arguments.at + e->arguments.count; p++) {
        p->is_donated = !p->is_token && thlo_signature_is_donated(signature, p->tensor);
        p->alias = p->is_donated ? thlo_signature_alias(signature, p->tensor) : -1;
    }
    thlo_signature_free(signature);
    return NULL;
}

pjrt_error *describe_ports(pjrt_executable *e, thlo_diag *diag)
{
    const thlo_type *function = thlo_attr_type(thlo_op_attr(e->function, "function_type"));
    const declared arguments = {thlo_type_member_count(function), thlo_type_member,
                                thlo_op_attr(e->function, "arg_attrs")};
    const declared results = {thlo_type_output_count(function), thlo_type_output,
                              thlo_op_attr(e->function, "res_attrs")};
    TRY(flatten(e, function, &arguments, NULL, &e->arguments));
    const cut **suggested = keep(e, results.count, sizeof(cut *));
    if (!suggested)
        return out_of_memory();
    if (e->partitions > 1 && e->arguments.count == arguments.count)
        TRY(propagate_shardings(e, suggested));
    TRY(flatten(e, function, &results, suggested, &e->results));
    TRY(mark_donations(e, &arguments, diag));
    TRY(lay_out(e, &e->arguments));
    return lay_out(e, &e->results);
}

static const ports *arguments_of(const void *executable)
{
    return &((const pjrt_executable *)executable)->arguments;
}

static const ports *results_of(const void *executable)
{
    return &((const pjrt_executable *)executable)->results;
}

static pjrt_error *answer_lists(pjrt_ask_lists *args, const ports *all, const void *lists,
                                const size_t *lengths)
{
    args->count = lists ? all->count : 0;
    args->lists = lists;
    args->lengths = lengths;
    return NULL;
}

pjrt_error *output_count(pjrt_ask_size *args)
{
    args->answer = results_of(args->subject)->count;
    return NULL;
}

pjrt_error *output_element_types(pjrt_ask_list *args)
{
    args->items = results_of(args->subject)->element_types;
    args->count = results_of(args->subject)->count;
    return NULL;
}

pjrt_error *output_dims(pjrt_ask_lists *args)
{
    const ports *all = results_of(args->subject);
    return answer_lists(args, all, all->dims, all->ranks);
}

pjrt_error *output_memory_kinds(pjrt_ask_lists *args)
{
    const ports *all = results_of(args->subject);
    return answer_lists(args, all, all->memory_kinds, all->memory_kind_sizes);
}

pjrt_error *output_shardings(pjrt_ask_lists *args)
{
    const ports *all = results_of(args->subject);
    if (all->count > 0 || !all->shardings)
        return answer_lists(args, all, all->shardings, all->sharding_sizes);
    /* XLA wants one for the empty tuple. A message without fields says "replicated". */
    static const char *const replicated = "";
    static const size_t no_bytes = 0;
    return answer_lists(args, &(ports){.count = 1}, &replicated, &no_bytes);
}

pjrt_error *parameter_memory_kinds(pjrt_ask_lists *args)
{
    const ports *all = arguments_of(args->subject);
    return answer_lists(args, all, all->memory_kinds, all->memory_kind_sizes);
}

pjrt_error *parameter_shardings(pjrt_ask_lists *args)
{
    const ports *all = arguments_of(args->subject);
    return answer_lists(args, all, all->shardings, all->sharding_sizes);
}
