/* Turns a group of nodes into the instructions of a fusion, and picks the size of its tiles:
 *
 *     %2 = map add(%0, %1);  %3 = map tanh(%2)    =>    load %0;  load %1;  add;  tanh and store
 */
#include <string.h>

#include "plan/bind/bind.h"

enum {
    LONG_RUN = 192,      /* a tile stops where a run this long does, so as to read it in place */
    TASK_WORK = 1 << 16, /* elements times instructions, which count up to MOST_WEIGHT */
    MOST_WEIGHT = 32,
    MANY_TASKS = 32,
    FEW_WIDE_TILES = 4,
};

typedef struct builder {
    thlo_graph *g;
    const thlo_binder *binder;
    const thlo_group *group;
    thlo_fusion *fusion;
    thlo_instruction *instructions;
    size_t count;
} builder;

static size_t round_up(size_t value, size_t unit)
{
    return (value + unit - 1) / unit * unit;
}

static bool is_computed_here(const builder *b, const thlo_array *array)
{
    return array->producer && thlo_group_of(b->binder->grouping, array->producer) == b->group &&
           array->producer != b->group->kernel;
}

static const thlo_buffer *buffer_of(const builder *b, const thlo_array *array)
{
    return b->binder->placement->buffer_of[array->id];
}

static thlo_instruction start(const builder *b, thlo_action action, size_t count, size_t size)
{
    return (thlo_instruction){.action = action,
                              .by_row = count != b->group->count,
                              .element_size = size,
                              .copy_plane =
                                  THLO_PICK_FOR_ISA(thlo_vector_plane, b->binder->isa)(size)};
}

static uint16_t append(builder *b, thlo_instruction instruction)
{
    b->instructions[b->count] = instruction;
    return (uint16_t)b->count++;
}

/* Reading ahead of a tile must stay in the view, and clear of what other threads write. */
static ptrdiff_t reach_of(const builder *b, thlo_view view)
{
    for (size_t i = 0; i < b->group->size; i++)
        if (buffer_of(b, b->group->nodes[i]->results[0]) == buffer_of(b, view.array))
            return 0;
    ptrdiff_t reach = 1;
    for (size_t i = 0; i < view.rank; i++)
        reach += view.strides[i] > 0 ? (view.dims[i] - 1) * view.strides[i] : 0;
    return reach;
}

static uint16_t add_load(builder *b, thlo_view view, bool unrolled)
{
    thlo_stride spans[THLO_MAX_RANK];
    thlo_instruction load = start(b, THLO_DO_LOAD, thlo_view_count(view), view.array->element_size);
    load.unrolled = unrolled;
    load.address = thlo_address_of(b->binder, view);
    load.span_count = thlo_view_spans(view, spans);
    const size_t size = load.span_count * sizeof *spans;
    for (size_t k = 0; k < b->count; k++) {
        const thlo_instruction *old = &b->instructions[k];
        if (old->action == THLO_DO_LOAD && old->address.slot == load.address.slot &&
            old->address.offset == load.address.offset && old->unrolled == unrolled &&
            old->element_size == load.element_size && old->span_count == load.span_count &&
            !memcmp(old->spans, spans, size))
            return (uint16_t)k;
    }
    load.spans = thlo_ensure_memory(b->g, thlo_arena_copy(b->g->kept, spans, size));
    load.reach = reach_of(b, view);
    return append(b, load);
}

static uint16_t stream_of(builder *b, thlo_view view, bool unrolled)
{
    if (!is_computed_here(b, view.array))
        return add_load(b, view, unrolled);
    if (thlo_view_is_whole(view))
        return b->binder->stream_of[view.array->id];
    thlo_instruction spread = start(b, THLO_DO_SPREAD, b->group->count, view.array->element_size);
    spread.operands[0] = b->binder->stream_of[view.array->id];
    return append(b, spread);
}

static uint16_t point_at(builder *b, thlo_view view)
{
    thlo_instruction in = start(b, THLO_DO_POINT, b->group->count, 1);
    in.address = thlo_address_of(b->binder, view);
    return append(b, in);
}

static bool is_read_from_memory(const builder *b, const thlo_buffer *buffer)
{
    for (size_t i = 0; i < b->group->size; i++) {
        const thlo_node *node = b->group->nodes[i];
        for (size_t k = 0; k < node->operand_count; k++)
            if (buffer_of(b, node->operands[k].array) == buffer &&
                !is_computed_here(b, node->operands[k].array))
                return true;
    }
    return false;
}

static thlo_instruction look_up(const builder *b, const thlo_node *node)
{
    const thlo_array *result = node->results[0];
    const thlo_view table = node->operands[0], indices = node->operands[1];
    thlo_instruction in = start(b, THLO_DO_LOOK_UP, result->count, result->element_size);
    thlo_table *described = THLO_MAKE_KEPT(b->g, thlo_table, 1);
    *described = (thlo_table){thlo_address_of(b->binder, table),
                              thlo_address_of(b->binder, indices),
                              indices.dtype,
                              table.dims[0] - 1,
                              node->call->looked_up_row,
                              thlo_view_count(indices)};
    in.table = described;
    return in;
}

static thlo_instruction compute(builder *b, const thlo_node *node)
{
    const thlo_array *result = node->results[0];
    const thlo_action action = node->kind == THLO_NODE_MAP         ? THLO_DO_MAP
                               : node->kind == THLO_NODE_FOLD_ROWS ? THLO_DO_FOLD_ROWS
                                                                   : THLO_DO_ACCUMULATE;
    const size_t count = action == THLO_DO_ACCUMULATE ? b->group->count : result->count;
    thlo_instruction in = start(b, action, count, result->element_size);
    for (size_t k = 0; k < node->operand_count; k++)
        in.operands[k] = action == THLO_DO_MAP && node->function.kind == THLO_MAP_TAKE && k == 1
                             ? point_at(b, node->operands[k])
                             : stream_of(b, node->operands[k], action != THLO_DO_MAP);
    if (!node->operand_count)
        in.operands[0] = append(b, start(b, THLO_DO_POSITION, count, sizeof(int64_t)));
    for (size_t k = node->operand_count ? node->operand_count : 1; k < THLO_MOST_SCALAR_OPERANDS;
         k++)
        in.operands[k] = in.operands[0];
    if (action == THLO_DO_MAP)
        in.operation = thlo_vector_operation(node->function, b->binder->isa);
    else
        in.folder = thlo_vector_fold(node, b->binder->isa);
    return in;
}

static bool converts_in_a_tile(const builder *b, const thlo_node *node, thlo_dtype to,
                               thlo_dtype from)
{
    return node->kind == THLO_NODE_MAP && node->function.kind == THLO_MAP_CONVERT &&
           node->function.to == to && node->function.from == from &&
           !b->binder->grouping->is_stored[node->results[0]->id];
}

/* Each op on bf16 is rounded, only to be widened again for the next. Such a value stays an f32. */
static bool is_narrowed_in_passing(const builder *b, const thlo_node *node)
{
    bool only_widened = converts_in_a_tile(b, node, THLO_BF16, THLO_F32);
    for (size_t i = 0; only_widened && i < b->group->size; i++) {
        const thlo_node *reader = b->group->nodes[i];
        for (size_t k = 0; k < reader->operand_count; k++)
            if (reader->operands[k].array == node->results[0])
                only_widened &= converts_in_a_tile(b, reader, THLO_F32, THLO_BF16) &&
                                thlo_view_is_whole(reader->operands[k]);
    }
    return only_widened;
}

static bool is_wide_already(const builder *b, const thlo_node *node)
{
    return converts_in_a_tile(b, node, THLO_F32, THLO_BF16) &&
           is_computed_here(b, node->operands[0].array) &&
           b->instructions[b->binder->stream_of[node->operands[0].array->id]].element_size ==
               sizeof(float);
}

static void add_node(builder *b, const thlo_node *node)
{
    thlo_array *result = node->results[0];
    if (is_wide_already(b, node)) {
        b->binder->stream_of[result->id] = b->binder->stream_of[node->operands[0].array->id];
        return;
    }
    thlo_instruction in = node->kind == THLO_NODE_LOOK_UP ? look_up(b, node) : compute(b, node);
    if (is_narrowed_in_passing(b, node)) {
        in.element_size = sizeof(float);
        in.operation = (thlo_operation){
            .vector = THLO_PICK_FOR_ISA(thlo_vector_round_to_bf16, b->binder->isa),
            .link = {THLO_LINK_ROUND_TO_BF16, THLO_LINK_ROUND_TO_BF16, 1, THLO_LINK_END}};
    }
    const uint8_t *masks = b->binder->mask_sizes;
    if (thlo_takes_narrow_mask(b->binder, node)) {
        in.operation.vector = THLO_PICK_FOR_ISA(thlo_vector_select_by_narrow_mask, b->binder->isa);
    } else if (masks[result->id] || (node->operand_count && masks[node->operands[0].array->id])) {
        in.element_size = masks[result->id] ? masks[result->id] : in.element_size;
        in.operation = (thlo_operation){.link = thlo_mask_link(node->function)};
    }
    const bool stored = b->binder->grouping->is_stored[result->id];
    in.stored = stored && in.action != THLO_DO_ACCUMULATE;
    in.overshoots = in.stored && !in.by_row && !is_read_from_memory(b, buffer_of(b, result));
    if (stored)
        in.address = thlo_address_of(b->binder, (thlo_view){.array = result});
    b->binder->stream_of[result->id] = append(b, in);
}

/* The shortest innermost run of the loads that have several, or 0. */
static size_t shortest_run(const builder *b)
{
    size_t shortest = 0;
    for (const thlo_instruction *in = b->instructions; in < b->instructions + b->count; in++) {
        const size_t run =
            in->span_count > 1 && !in->by_row ? in->spans[in->span_count - 1].size : 0;
        shortest = run && (!shortest || run < shortest) ? run : shortest;
    }
    return shortest;
}

/* As many rows as fit a tile, and if it can be, a number that makes whole blocks. */
static size_t whole_rows(size_t row)
{
    size_t unit = row;
    while (unit % THLO_BLOCK && 2 * unit <= THLO_TILE)
        unit *= 2;
    return unit > THLO_TILE ? unit : THLO_TILE / unit * unit;
}

/* At their full size, these would not all stay in the first-level cache. */
static bool has_many_wide_tiles(const builder *b)
{
    size_t wide = 0;
    for (size_t k = 0; k < b->count; k++)
        wide += b->instructions[k].element_size >= sizeof(double);
    return wide > FEW_WIDE_TILES;
}

static void choose_tiles(const builder *b)
{
    thlo_fusion *f = b->fusion;
    const size_t run = shortest_run(b);
    f->segment = f->count;
    f->period = run;
    if (f->row) {
        f->tile = whole_rows(f->row);
    } else if (f->accumulation.length || !run) {
        f->tile = !f->accumulation.length && has_many_wide_tiles(b) ? THLO_TILE / 2 : THLO_TILE;
    } else if (run < LONG_RUN) {
        f->tile = whole_rows(run);
    } else {
        f->segment = run;
        f->tile = round_up(run / ((run + THLO_TILE - 1) / THLO_TILE) + 1, THLO_BLOCK);
        f->tile = run % THLO_TILE ? f->tile : THLO_TILE;
    }
    const size_t unit = f->segment < f->count && f->segment < TASK_WORK ? f->segment : f->tile;
    const size_t weight = b->count < 1 ? 1 : b->count < MOST_WEIGHT ? b->count : MOST_WEIGHT;
    const size_t fewest = TASK_WORK / weight;
    const size_t share = f->count / MANY_TASKS < TASK_WORK ? f->count / MANY_TASKS : TASK_WORK;
    f->grain = round_up(share > fewest ? share : fewest, unit);
}

const thlo_fusion *thlo_build_fusion(const thlo_binder *binder, const thlo_group *group)
{
    thlo_graph *g = binder->g;
    thlo_fusion *f = THLO_MAKE_KEPT(g, thlo_fusion, 1);
    const thlo_mark mark = thlo_arena_mark(&g->arena);
    const size_t room = group->size * (1 + THLO_MOST_SCALAR_OPERANDS) * sizeof(thlo_instruction);
    builder b = {g, binder, group, f, thlo_ensure_memory(g, thlo_arena_take(&g->arena, room)), 0};
    f->count = group->count;
    f->row = group->row;
    if (group->last->kind == THLO_NODE_ACCUMULATE)
        f->accumulation = group->last->accumulation;
    if (THLO_KEEPS_TRUTHS)
        thlo_find_masks(binder, group);
    for (size_t i = group->kernel != NULL; i < group->size; i++)
        add_node(&b, group->nodes[i]);
    choose_tiles(&b);
    thlo_instruction *instructions = thlo_order_instructions(g, f, b.instructions, b.count);
    thlo_schedule_tiles(g, binder->isa, f, instructions);
    f->instructions = instructions;
    thlo_arena_rewind(&g->arena, mark);
    return f;
}
