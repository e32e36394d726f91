/* Takes the nodes that work on few elements, and gives instructions for the register machine. Each
 * element of a small array lives in a register, so slicing and joining such arrays costs nothing:
 *
 *     %1 = concatenate(%0[1], sine(%0[0]));  %2 = add(%0, %1)
 *         =>    r2 = sine r0;  r3 = add r0, r1;  r4 = add r1, r2
 *
 * A small array is also stored in its buffer, as soon as it is made, if a step reads it there. Any
 * other array is read by a load for each element that is needed. All jumps are instructions too. */
#include "plan/bind/scalars.h"

enum { LONGEST_DIRECT_COPY = 1024 }; /* bytes */

typedef struct thlo_array_home {
    const thlo_register *registers; /* one for each element, or NULL if it is only in memory */
    bool needs_memory;
    bool is_holder; /* of what a loop or a branch carries */

    /* A window lies as many bytes from `base` as the register `shift` says. */
    thlo_address base;
    thlo_register shift;
} home;

static home *home_of(const thlo_scalar_writer *w, const thlo_array *array)
{
    return &w->homes[array->id];
}

static bool are_few(size_t count, const thlo_array *array)
{
    return count && count <= THLO_FEW_ELEMENTS && array->element_size <= THLO_REGISTER_SIZE;
}

static bool is_small(const thlo_array *array)
{
    return are_few(array->count, array);
}

static size_t piece_count(const thlo_node *node)
{
    return node->operand_count - node->start_count;
}

bool thlo_is_scalar_group(const thlo_group *group)
{
    const thlo_node *node = group->last;
    switch (node->kind) {
    case THLO_NODE_MAP:
        return node->direct;
    case THLO_NODE_PLACE:
        return is_small(node->results[0]);
    case THLO_NODE_WINDOW:
    case THLO_NODE_BRANCH:
    case THLO_NODE_JUMP:
    case THLO_NODE_LABEL:
    case THLO_NODE_JOIN:
        return true;
    default:
        return false;
    }
}

static bool reads_memory(const thlo_group *group, const thlo_node *node, size_t k)
{
    const thlo_view operand = node->operands[k];
    if (node->kind == THLO_NODE_PLACE)
        return k < piece_count(node) && !are_few(thlo_view_count(operand), operand.array);
    if (node->kind == THLO_NODE_WINDOW)
        return k == 0 && !operand.array->within;
    return !thlo_is_scalar_group(group);
}

thlo_scalar_writer thlo_start_scalars(const thlo_binder *binder)
{
    thlo_graph *g = binder->g;
    const thlo_scalar_writer w = {binder, thlo_start_assembler(g),
                                  .homes = THLO_MAKE(g, home, g->array_count)};
    for (size_t i = 0; i < g->nodes.count; i++) {
        const thlo_node *node = g->nodes.at[i];
        const thlo_group *group = thlo_group_of(binder->grouping, node);
        for (size_t k = 0; group && k < node->operand_count; k++)
            home_of(&w, node->operands[k].array)->needs_memory |= reads_memory(group, node, k);
        for (size_t k = 0; k < node->result_count; k++) {
            const thlo_array *pinned = node->results[k]->pinned;
            if (pinned && pinned->producer)
                home_of(&w, pinned)->is_holder = true;
            else if (pinned) /* an output */
                home_of(&w, node->results[k])->needs_memory = true;
        }
    }
    return w;
}

/* The offset of an element, by its place in row-major order. */
static int64_t offset_of(thlo_view view, size_t position)
{
    int64_t offset = view.offset;
    for (size_t i = view.rank; i--; position /= (size_t)view.dims[i])
        offset += (int64_t)(position % (size_t)view.dims[i]) * view.strides[i];
    return offset;
}

/* An instruction on the element at `offset`, in memory. */
static thlo_machine_instruction at_element(const thlo_scalar_writer *w, uint32_t code,
                                           const thlo_array *array, int64_t offset)
{
    const home *h = home_of(w, array);
    const thlo_address base =
        array->within ? h->base
                      : (thlo_address){w->binder->placement->buffer_of[array->id]->slot, 0};
    return (thlo_machine_instruction){code, .a = h->shift, .number = (uint32_t)base.slot,
                                      .immediate =
                                          base.offset + offset * (int64_t)array->element_size};
}

static thlo_register element_of(thlo_scalar_writer *w, const thlo_node *reader, thlo_view view,
                                size_t position)
{
    const thlo_array *array = view.array;
    const int64_t offset = offset_of(view, position), size = (int64_t)array->element_size;
    if (array->constant)
        return thlo_constant_register(&w->assembler, (const char *)array->constant + offset * size,
                                      array->element_size);
    if (home_of(w, array)->registers)
        return home_of(w, array)->registers[offset];
    const uint32_t load = thlo_sized_code(THLO_CODE_LOAD_1, array->element_size);
    return thlo_assemble_once(&w->assembler, at_element(w, load, array, offset), array,
                              reader->block);
}

static void store(thlo_scalar_writer *w, const thlo_array *array, int64_t offset,
                  thlo_register shift, thlo_register value)
{
    thlo_machine_instruction instruction =
        at_element(w, thlo_sized_code(THLO_CODE_STORE_1, array->element_size), array, offset);
    instruction.a = shift, instruction.b = value;
    thlo_assemble(&w->assembler, instruction);
}

static void define(thlo_scalar_writer *w, const thlo_array *array, const thlo_register *registers)
{
    home_of(w, array)->registers = registers;
    for (size_t i = 0; home_of(w, array)->needs_memory && i < array->count; i++)
        store(w, array, (int64_t)i, 0, registers[i]);
}

static thlo_machine_instruction instruction_for(thlo_map_function function)
{
    if (function.kind == THLO_MAP_SELECT)
        return (thlo_machine_instruction){
            .code = thlo_sized_code(THLO_CODE_SELECT_1, thlo_dtypes[function.to].size)};
    return function.kind == THLO_MAP_CONVERT
               ? thlo_convert_instruction(function.to, function.from)
               : thlo_function_instruction(function.scalar, function.from);
}

static void write_map(thlo_scalar_writer *w, const thlo_node *node)
{
    const thlo_array *result = node->results[0];
    thlo_register *registers = THLO_MAKE(w->binder->g, thlo_register, result->count);
    for (size_t i = 0; i < result->count; i++) {
        thlo_machine_instruction instruction = instruction_for(node->function);
        thlo_register *operands[] = {&instruction.a, &instruction.b, &instruction.c};
        for (size_t k = 0; k < node->operand_count && k < THLO_COUNT_OF(operands); k++)
            *operands[k] = element_of(w, node, node->operands[k], i);
        registers[i] = thlo_assemble_value(&w->assembler, instruction);
    }
    define(w, result, registers);
}

static thlo_register add_starts(thlo_scalar_writer *w, const thlo_node *node, thlo_register shift)
{
    for (size_t i = 0; i < node->start_count; i++) {
        const thlo_start *start = &node->starts[i];
        const thlo_view index = node->operands[piece_count(node) + i];
        const uint32_t general = start->drops ? THLO_CODE_CHECKED : THLO_CODE_CLAMPED;
        const uint32_t in_i32 = start->drops ? THLO_CODE_CHECKED_I32 : THLO_CODE_CLAMPED_I32;
        const thlo_register value = element_of(w, node, index, 0);
        const thlo_machine_instruction instruction = {
            .code = index.dtype == THLO_I32 ? in_i32 : general,
            .a = value,
            .b = shift,
            .c = thlo_constant_register(&w->assembler, &start->most, sizeof start->most),
            .number = index.dtype,
            .immediate = start->stride * (int64_t)node->results[0]->element_size};
        shift = thlo_assemble_once(&w->assembler, instruction, NULL, node->block);
    }
    return shift;
}

thlo_register thlo_write_shift(thlo_scalar_writer *w, const thlo_node *node, size_t k)
{
    return k + 1 == piece_count(node) ? add_starts(w, node, 0) : 0;
}

/* Where operand k of a copy goes in the result. */
static thlo_view target_of(const thlo_node *node, size_t k)
{
    thlo_view target = node->operands[k];
    target.offset = node->pieces[k].offset, target.strides = node->pieces[k].strides;
    return target;
}

/* A row or so, which lies together on both sides, takes less time to copy than a step to start. */
static bool write_short_run(thlo_scalar_writer *w, const thlo_node *node, size_t k)
{
    const thlo_view from = node->operands[k], target = target_of(node, k);
    const int64_t size = (int64_t)(thlo_view_count(from) * from.array->element_size);
    if (!size || size > LONGEST_DIRECT_COPY || !thlo_view_is_dense(from) ||
        !thlo_view_is_dense(target))
        return false;
    const thlo_address source = thlo_address_of(w->binder, from);
    thlo_machine_instruction copy = at_element(w, THLO_CODE_COPY, node->results[0], target.offset);
    copy.to = (uint32_t)source.slot;
    copy.a = thlo_write_shift(w, node, k);
    copy.b = thlo_constant_register(&w->assembler, &(int64_t){source.offset}, sizeof(int64_t));
    copy.c = thlo_constant_register(&w->assembler, &size, sizeof size);
    thlo_assemble(&w->assembler, copy);
    return true;
}

bool thlo_write_small_piece(thlo_scalar_writer *w, const thlo_node *node, size_t k)
{
    const thlo_view from = node->operands[k];
    if (!are_few(thlo_view_count(from), from.array))
        return write_short_run(w, node, k);
    const thlo_register shift = thlo_write_shift(w, node, k);
    for (size_t i = 0; i < thlo_view_count(from); i++)
        store(w, node->results[0], offset_of(target_of(node, k), i), shift,
              element_of(w, node, from, i));
    return true;
}

static const thlo_register *carried_registers(thlo_scalar_writer *w, const thlo_array *holder)
{
    thlo_register *registers = THLO_MAKE(w->binder->g, thlo_register, holder->count);
    for (size_t i = 0; i < holder->count; i++)
        registers[i] = thlo_carried_register(&w->assembler);
    return home_of(w, holder)->registers = registers;
}

static void add_moves(thlo_scalar_writer *w, const thlo_array *holder, const thlo_register *values)
{
    const thlo_register *held = home_of(w, holder)->registers;
    for (size_t i = 0; i < holder->count; i++)
        THLO_APPEND(w->binder->g, w->moves,
                    ((thlo_register_move){held[i], values[i], holder->element_size}));
}

static void write_moves(thlo_scalar_writer *w)
{
    thlo_assemble_moves(&w->assembler, w->moves.at, w->moves.count);
    w->moves.count = 0;
}

static void write_small_copy(thlo_scalar_writer *w, const thlo_node *node)
{
    const thlo_array *result = node->results[0];
    const size_t fixed = piece_count(node) - (node->start_count != 0);
    thlo_register *registers = THLO_MAKE(w->binder->g, thlo_register, result->count);
    for (size_t k = 0; k < fixed; k++)
        for (size_t i = 0; i < thlo_view_count(node->operands[k]); i++)
            registers[offset_of(target_of(node, k), i)] = element_of(w, node, node->operands[k], i);
    if (node->start_count) { /* no register can be picked at run time */
        for (size_t i = 0; i < result->count; i++)
            store(w, result, (int64_t)i, 0, registers[i]);
        thlo_write_small_piece(w, node, fixed);
    } else if (home_of(w, result)->is_holder) {
        carried_registers(w, result);
        add_moves(w, result, registers);
    } else if (result->pinned && result->pinned->producer) {
        add_moves(w, result->pinned, registers);
    } else {
        define(w, result, registers);
    }
}

static void write_window(thlo_scalar_writer *w, const thlo_node *node)
{
    const thlo_view whole = node->operands[0];
    thlo_machine_instruction point = at_element(w, THLO_CODE_POINT, whole.array, whole.offset);
    home *h = home_of(w, node->results[0]);
    h->base = (thlo_address){point.number, point.immediate};
    h->shift = point.a = add_starts(w, node, point.a);
    point.to = (uint32_t)w->binder->placement->buffer_of[node->results[0]->id]->slot;
    if (h->needs_memory)
        thlo_assemble(&w->assembler, point);
}

static void write_label(thlo_scalar_writer *w, const thlo_node *node)
{
    thlo_assemble_label(&w->assembler, node);
    for (size_t k = 0; k < node->result_count; k++) {
        const thlo_array *result = node->results[k];
        const thlo_array *holder =
            node->kind == THLO_NODE_JOIN ? node->operands[k].array : result->pinned;
        if (home_of(w, holder)->registers)
            define(w, result, home_of(w, holder)->registers);
    }
}

static void jump_to(thlo_scalar_writer *w, uint32_t code, const thlo_node *label,
                    thlo_register condition)
{
    thlo_assemble(&w->assembler, (thlo_machine_instruction){code, .a = condition,
                                                            .immediate = (int64_t)label->index});
}

/* The first target comes next. */
static void write_branch(thlo_scalar_writer *w, const thlo_node *node)
{
    const thlo_register choice = element_of(w, node, node->operands[0], 0);
    for (size_t k = 0; k < node->result_count; k++)
        if (is_small(node->results[k]))
            carried_registers(w, node->results[k]);
    if (node->operands[0].dtype == THLO_I1) {
        jump_to(w, THLO_CODE_JUMP_UNLESS, node->targets[1], choice);
        return;
    }
    if (node->target_count == 2) {
        jump_to(w, THLO_CODE_JUMP_IF_NONZERO, node->targets[1], choice);
        return;
    }
    thlo_assemble(&w->assembler,
                  (thlo_machine_instruction){THLO_CODE_SWITCH, .a = choice,
                                             .number = (uint32_t)node->target_count - 1});
    for (size_t i = 0; i < node->target_count; i++)
        jump_to(w, THLO_CODE_JUMP, node->targets[i], 0);
}

static void write_jump(thlo_scalar_writer *w, const thlo_node *node, const size_t *first_steps)
{
    const thlo_node *label = node->targets[0];
    write_moves(w);
    if (label->index > node->index) {
        jump_to(w, THLO_CODE_JUMP, label, 0);
        return;
    }
    const size_t step = first_steps[thlo_group_of(w->binder->grouping, label)->step];
    thlo_assemble(&w->assembler,
                  (thlo_machine_instruction){THLO_CODE_REPEAT, .number = (uint32_t)step,
                                             .immediate = (int64_t)label->index});
}

void thlo_write_scalar_group(thlo_scalar_writer *w, const thlo_group *group,
                             const size_t *first_steps)
{
    const thlo_node *node = group->last;
    switch (node->kind) {
    case THLO_NODE_MAP:
        write_map(w, node);
        break;
    case THLO_NODE_PLACE:
        write_small_copy(w, node);
        if (home_of(w, node->results[0])->is_holder)
            write_moves(w);
        break;
    case THLO_NODE_WINDOW:
        write_window(w, node);
        break;
    case THLO_NODE_BRANCH:
        write_branch(w, node);
        break;
    case THLO_NODE_JUMP:
        write_jump(w, node, first_steps);
        break;
    default:
        write_label(w, node);
    }
}
