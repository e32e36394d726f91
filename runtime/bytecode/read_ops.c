/* Reading ops and regions. A region numbers all its own values first, and those inside it count on
 * from there, unless they are isolated. */
#include <string.h>

#include "bytecode/reader.h"

/* A region being read. The numbers of its values count from `base` in r->values. */
typedef struct open_region {
    thlo_region *region;
    thlo_opcode owner;
    size_t base, next, end;
} open_region;

static const char *mnemonic_of(thlo_opcode opcode)
{
    return strchr(thlo_ops[opcode].name, '.') + 1;
}

/* `all_gather_v2` is the second revision of all_gather. */
static void look_up_vhlo(thlo_reader *r, thlo_op_kind *kind)
{
    const char *suffix = strrchr(kind->mnemonic.at, '_');
    const bool numbered = suffix && strlen(suffix) == 3 && suffix[1] == 'v' && suffix[2] > '0';
    const size_t revision = numbered ? (size_t)(suffix[2] - '1') : 0;
    for (size_t opcode = 1; numbered && opcode <= thlo_last_opcode; opcode++) {
        const thlo_stored_op *row = &thlo_stored_ops[opcode];
        const thlo_string stem = {kind->mnemonic.at, (size_t)(suffix - kind->mnemonic.at)};
        if (!row->is_vhlo || revision >= row->revision_count ||
            !thlo_string_is(stem, mnemonic_of((thlo_opcode)opcode)))
            continue;
        const bool is_home = thlo_dialect_is_known(thlo_string_of(thlo_ops[opcode].name));
        kind->twin = is_home ? kind->opcode : (thlo_opcode)opcode;
        kind->opcode = is_home || !kind->opcode ? (thlo_opcode)opcode : kind->opcode;
        kind->version = row->revisions[revision];
    }
    if (!kind->opcode)
        thlo_too_new(r, kind->name);
    kind->name = thlo_ops[kind->opcode].name;
}

static void look_up(thlo_reader *r, thlo_op_kind *kind)
{
    thlo_text_format(&r->text, "%s.%s", kind->dialect, kind->mnemonic.at);
    const thlo_string name = thlo_keep_spelling(r);
    r->op_name = kind->name = name.at;
    if (strcmp(kind->dialect, "vhlo") == 0) {
        look_up_vhlo(r, kind);
        return;
    }
    kind->opcode = thlo_opcode_find(name);
    if (thlo_stored_ops[kind->opcode].is_vhlo || strchr(kind->dialect, '.'))
        thlo_corrupt(r, "an op is not of the dialect that it says");
    kind->version = thlo_newest_opset;
    kind->is_cast = thlo_string_is(name, THLO_CAST_NAME);
    if (!kind->opcode && thlo_dialect_is_known(name))
        thlo_too_new(r, name.at);
}

/* VHLO has one `return`, which in a function is func.return. */
static thlo_opcode opcode_within(const thlo_op_kind *kind, thlo_opcode owner)
{
    if (!kind->twin || !owner)
        return kind->opcode;
    const char *twin = thlo_ops[kind->twin].name;
    const size_t dialect = (size_t)(mnemonic_of(kind->twin) - twin);
    return strncmp(thlo_ops[owner].name, twin, dialect) == 0 ? kind->twin : kind->opcode;
}

static size_t reserve_values(thlo_reader *r, open_region *in, size_t count)
{
    if (count > in->end - in->next)
        thlo_corrupt(r, "a region has more values than it says");
    in->next += count;
    return in->next - count;
}

static thlo_value *take_operand(thlo_reader *r, thlo_cursor *from, const open_region *in)
{
    const size_t number = thlo_take_index(r, from, r->values.count - in->base);
    thlo_value *value = r->values.at[in->base + number];
    if (!value || value->region->scope != in->region->scope)
        thlo_reject(r, THLO_INVALID, "an operand of %s is not defined before this use", r->op_name);
    return value;
}

/* The order of a value's uses means nothing to a program. */
static void skip_use_orders(thlo_reader *r, thlo_cursor *from, size_t value_count)
{
    for (size_t left = value_count > 1 ? thlo_take_count(r, from) : 1; left; left--) {
        if (value_count > 1)
            thlo_take_number(r, from);
        for (uint64_t uses = thlo_take_number(r, from) >> 1; uses; uses--)
            thlo_take_number(r, from);
    }
}

static void read_arguments(thlo_reader *r, thlo_cursor *from, open_region *in)
{
    const size_t count = thlo_take_count(r, from), first = reserve_values(r, in, count);
    const thlo_type **types = THLO_TAKE(r, &r->scratch, const thlo_type *, count);
    const thlo_location **locations = THLO_TAKE(r, &r->scratch, const thlo_location *, count);
    const bool flagged = r->format >= THLO_FORMAT_OPTIONAL_LOCATIONS;
    for (size_t i = 0; i < count; i++) {
        const uint64_t type = thlo_take_number(r, from);
        types[i] = thlo_type_at(r, type >> flagged);
        if (!flagged || type & 1)
            locations[i] = thlo_location_at(r, thlo_take_number(r, from));
    }
    if (!thlo_region_set_arguments(in->region, (thlo_types){types, count}))
        thlo_have(r, NULL);
    for (size_t i = 0; i < count; i++) {
        in->region->arguments[i].loc = locations[i];
        r->values.at[first + i] = &in->region->arguments[i];
    }
    if (r->format >= THLO_FORMAT_USE_ORDERS && thlo_take_byte(r, from))
        skip_use_orders(r, from, count);
}

static void read_op(thlo_reader *r, thlo_cursor *from, open_region *in);

static void read_block(thlo_reader *r, thlo_cursor *from, open_region *in)
{
    const uint64_t head = thlo_take_number(r, from);
    if (head & 1)
        read_arguments(r, from, in);
    for (size_t left = thlo_check_count(r, from, head >> 1); left; left--)
        read_op(r, from, in);
}

static void read_region(thlo_reader *r, thlo_cursor *from, open_region in)
{
    const uint64_t blocks = thlo_take_number(r, from);
    if (!blocks)
        return;
    if (blocks > 1)
        thlo_reject(r, THLO_INVALID, "a region has one block in StableHLO");
    const size_t count = thlo_take_count(r, from), outer = r->values.count;
    thlo_spend(r, count, sizeof(thlo_value *));
    for (size_t i = 0; i < count; i++)
        if (!THLO_PUSH(&r->tables, r->values, NULL))
            thlo_have(r, NULL);
    in.next = outer;
    in.end = r->values.count;
    thlo_descend(r, 1);
    read_block(r, from, &in);
    r->depth--;
    r->values.count = outer;
}

static void read_regions(thlo_reader *r, thlo_cursor *from, const open_region *in,
                         thlo_op_parts *parts)
{
    const uint64_t head = thlo_take_number(r, from);
    const bool numbers_afresh = head & 1;
    thlo_cursor section;
    if (numbers_afresh && head >> 1 && r->format >= THLO_FORMAT_REGION_SECTIONS) {
        unsigned id;
        section = thlo_take_section(r, from, &id);
        from = &section;
        if (id != THLO_SECTION_OPS)
            thlo_corrupt(r, "a region is not where it should be");
    }
    parts->region_count = thlo_check_count(r, from, head >> 1);
    thlo_region **regions = THLO_TAKE(r, &r->scratch, thlo_region *, parts->region_count);
    parts->regions = regions;
    const bool isolated = thlo_ops[parts->opcode].traits & THLO_TRAIT_ISOLATED;
    for (size_t i = 0; i < parts->region_count; i++) {
        regions[i] = thlo_have(r, thlo_region_create(in->region, isolated));
        const size_t base = numbers_afresh ? r->values.count : in->base;
        read_region(r, from,
                    (open_region){.region = regions[i], .owner = parts->opcode, .base = base});
    }
}

static void read_signature(thlo_reader *r, thlo_cursor *from, const open_region *in, unsigned has,
                           thlo_op_parts *parts)
{
    if (has & THLO_HAS_RESULTS) {
        const size_t count = thlo_take_count(r, from);
        const thlo_type **types = THLO_TAKE(r, &r->scratch, const thlo_type *, count);
        for (size_t i = 0; i < count; i++)
            types[i] = thlo_take_type(r, from);
        parts->result_types = (thlo_types){types, count};
    }
    if (has & THLO_HAS_OPERANDS) {
        parts->operand_count = thlo_take_count(r, from);
        thlo_value **operands = THLO_TAKE(r, &r->scratch, thlo_value *, parts->operand_count);
        for (size_t i = 0; i < parts->operand_count; i++)
            operands[i] = take_operand(r, from, in);
        parts->operands = operands;
    }
    if (has & THLO_HAS_SUCCESSORS)
        thlo_reject(r, THLO_INVALID, "%s branches, but a region has one block in StableHLO",
                    r->op_name);
    if (has & THLO_HAS_USE_ORDERS && r->format >= THLO_FORMAT_USE_ORDERS)
        skip_use_orders(r, from, parts->result_types.count);
}

/* Casts join VHLO's types to MLIR's own, which are one and the same here. */
static bool is_idle_cast(const thlo_op_kind *kind, const thlo_op_parts *parts)
{
    return kind->is_cast && parts->operand_count == 1 && parts->result_types.count == 1 &&
           !parts->region_count &&
           thlo_type_equal(parts->operands[0]->type, parts->result_types.at[0]);
}

static void read_op(thlo_reader *r, thlo_cursor *from, open_region *in)
{
    const thlo_mark mark = thlo_arena_mark(&r->scratch);
    thlo_op_kind *kind = &r->kinds[thlo_take_index(r, from, r->kind_count)];
    const unsigned has = thlo_take_byte(r, from);
    const thlo_location *location = thlo_location_at(r, thlo_take_number(r, from));
    r->op_location = location;
    if (!kind->name)
        look_up(r, kind);
    r->op_name = kind->name;
    if (thlo_ops[kind->opcode].is_left_out)
        thlo_reject(r, THLO_UNSUPPORTED, THLO_LEFT_OUT, kind->name);
    const size_t dictionary =
        has & THLO_HAS_DICTIONARY ? thlo_take_index(r, from, r->attrs.count) : THLO_NO_INDEX;
    const size_t properties =
        has & THLO_HAS_PROPERTIES ? thlo_take_index(r, from, r->property_count) : THLO_NO_INDEX;
    thlo_op_parts parts = {.opcode = opcode_within(kind, in->owner),
                           .name = kind->name,
                           .attrs = thlo_attrs_of_op(r, kind, properties, dictionary)};
    read_signature(r, from, in, has, &parts);
    const size_t first = reserve_values(r, in, parts.result_types.count);
    if (has & THLO_HAS_REGIONS)
        read_regions(r, from, in, &parts);
    if (is_idle_cast(kind, &parts)) {
        r->values.at[first] = parts.operands[0];
    } else {
        thlo_spend(r, parts.attrs.count, sizeof(thlo_entry));
        thlo_op *op = thlo_have(r, thlo_op_create(in->region, &parts));
        op->loc = location;
        if (!thlo_op_append(op))
            thlo_have(r, NULL);
        for (size_t i = 0; i < op->result_count; i++)
            r->values.at[first + i] = &op->results[i];
    }
    thlo_arena_rewind(&r->scratch, mark);
}

/* Before any op is read, since plain bytecode may lay out even its module otherwise. */
static void refuse_plain_bytecode(thlo_reader *r)
{
    for (size_t i = 0; i < r->kind_count; i++) {
        const thlo_op_kind *kind = &r->kinds[i];
        if (strcmp(kind->dialect, "func") == 0 || strcmp(kind->dialect, "stablehlo") == 0)
            thlo_reject(r, THLO_UNSUPPORTED,
                        "this is plain MLIR bytecode, with %s.%.200s, and not a portable artifact. "
                        "Its layout may change with any release. Convert it with "
                        "`stablehlo-translate --serialize --target=1.0.0`, or to text with "
                        "`stablehlo-opt`",
                        kind->dialect, kind->mnemonic.at);
    }
}

void thlo_read_ops(thlo_reader *r)
{
    refuse_plain_bytecode(r);
    r->op_name = "the outermost op"; /* until it says what it is */
    thlo_cursor from = r->sections[THLO_SECTION_OPS];
    read_block(r, &from, &(open_region){.region = r->module->top});
    if (!r->module->top->first || from.at != from.end)
        thlo_corrupt(r, "its ops do not fill their section");
}
