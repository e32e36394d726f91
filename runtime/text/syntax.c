/* Walking a row's syntax steps, to parse and to print. */
#include "text/syntax.h"

#include <string.h>

static const thlo_attr_info *attr_info(thlo_opcode opcode, const thlo_step *step)
{
    return &thlo_ops[opcode].attrs[step->index];
}

static void parse_attribute(thlo_parser *p, thlo_draft *draft, const thlo_attr_info *info)
{
    const thlo_attr *value = thlo_parse_bare(p, info);
    if (!info->field) {
        thlo_set_attr(p, draft, info->name, value);
        return;
    }
    const thlo_attr *holder =
        thlo_entries_find((thlo_entries){draft->attrs.at, draft->attrs.count}, info->name);
    if (!holder || holder->structure != info->structure) {
        holder = thlo_need(p, thlo_attr_new_struct(p->arena, info->structure));
        thlo_set_attr(p, draft, info->name, holder);
    }
    for (size_t i = 0; i < holder->entries.count; i++)
        if (strcmp(holder->entries.at[i].name, info->field) == 0)
            holder->entries.at[i].value = value;
}

/* An optional group starts with text, with operands, or with an attribute that is a word. */
static bool sees_group(thlo_parser *p, const thlo_step *first)
{
    if (first->kind == THLO_STEP_TEXT && first[1].kind == THLO_STEP_OPERAND) {
        const char *from = p->at;
        const bool seen = thlo_accept(p, first->text) && thlo_peek(p) == '%';
        p->at = from;
        return seen;
    }
    if (first->kind == THLO_STEP_TEXT)
        return thlo_sees(p, first->text);
    const char next = thlo_peek(p);
    return first->kind == THLO_STEP_OPERAND ? next == '%' : next >= 'A' && next <= 'Z';
}

void thlo_parse_pretty(thlo_parser *p, thlo_draft *draft)
{
    for (const thlo_step *step = thlo_syntax[draft->opcode]; step->kind != THLO_STEP_END; step++) {
        switch (step->kind) {
        case THLO_STEP_TEXT:
            thlo_expect(p, step->text);
            break;
        case THLO_STEP_OPERAND:
            if (thlo_ops[draft->opcode].operands.variadic >> step->index & 1)
                thlo_parse_operands(p, draft);
            else
                THLO_KEEP(p, draft->operands, thlo_parse_operand(p));
            break;
        case THLO_STEP_ATTRIBUTE:
            parse_attribute(p, draft, attr_info(draft->opcode, step));
            break;
        case THLO_STEP_REGION:
            thlo_parse_region(p, draft, NULL);
            break;
        case THLO_STEP_DIRECTIVE:
            step->directive->parse(p, draft);
            break;
        default:
            step += sees_group(p, step + 1) ? 0 : step->index;
        }
    }
}

static thlo_range operand_range(const thlo_op *op, const thlo_step *step)
{
    return thlo_group_range(thlo_ops[op->opcode].operands, op->operand_count, step->index);
}

/* A struct's empty list is as good as absent; an attribute of its own is not. */
static bool has_something(const thlo_op *op, const thlo_step *group)
{
    for (const thlo_step *step = group + 1; step <= group + group->index; step++) {
        if (step->kind == THLO_STEP_OPERAND && operand_range(op, step).count)
            return true;
        const thlo_attr_info *info =
            step->kind == THLO_STEP_ATTRIBUTE ? attr_info(op->opcode, step) : NULL;
        const thlo_attr *attr = info ? thlo_attr_find(op->attrs, info) : NULL;
        if (attr && (!info->field || attr->kind != THLO_ATTR_DENSE_ARRAY || attr->count))
            return true;
    }
    return false;
}

/* The step itself, unless it opens a group that the op has no use for. */
static const thlo_step *skip_unused(const thlo_op *op, const thlo_step *step)
{
    while (step->kind == THLO_STEP_OPTIONAL)
        step += has_something(op, step) ? 1 : step->index + 1;
    return step;
}

bool thlo_can_print_pretty(const thlo_op *op)
{
    const thlo_op_info *info = &thlo_ops[op->opcode];
    if (!thlo_syntax[op->opcode] || op->spelling != THLO_SPELLED_FREELY ||
        !thlo_groups_accept(info->operands, op->operand_count) ||
        !thlo_groups_accept(info->results, op->result_count) ||
        !thlo_groups_accept(info->regions, op->region_count))
        return false;
    for (size_t i = 0; i < info->attr_count; i++) {
        const thlo_attr *attr = thlo_attr_find(op->attrs, &info->attrs[i]);
        if (attr && !thlo_attr_fits(attr, &info->attrs[i]))
            return false;
    }
    for (const thlo_step *step = thlo_syntax[op->opcode]; (step = skip_unused(op, step))->kind;
         step++) {
        if (step->kind == THLO_STEP_ATTRIBUTE &&
            !thlo_attr_find(op->attrs, attr_info(op->opcode, step)))
            return false;
        if (step->kind == THLO_STEP_DIRECTIVE && step->directive->can_print &&
            !step->directive->can_print(op))
            return false;
    }
    return true;
}

void thlo_print_pretty(thlo_printer *out, const thlo_op *op)
{
    const thlo_step *step = thlo_syntax[op->opcode];
    thlo_put(out, step->kind == THLO_STEP_TEXT && step->text[0] == '(' ? "" : " ");
    for (; (step = skip_unused(op, step))->kind; step++) {
        if (step->kind == THLO_STEP_TEXT) {
            thlo_put(out, step->text);
        } else if (step->kind == THLO_STEP_OPERAND) {
            const thlo_range range = operand_range(op, step);
            thlo_put_values(out, op->operands + range.first, range.count);
        } else if (step->kind == THLO_STEP_ATTRIBUTE) {
            thlo_text_bare(&out->text, thlo_attr_find(op->attrs, attr_info(op->opcode, step)));
        } else if (step->kind == THLO_STEP_REGION) {
            thlo_put_region(out, op->regions[step->index], true);
        } else {
            step->directive->print(out, op);
        }
    }
}

static bool is_spelled(thlo_opcode opcode, const char *name)
{
    for (const thlo_step *step = thlo_syntax[opcode]; step->kind != THLO_STEP_END; step++) {
        if (step->kind == THLO_STEP_ATTRIBUTE && strcmp(attr_info(opcode, step)->name, name) == 0)
            return true;
        const char *const *names =
            step->kind == THLO_STEP_DIRECTIVE ? step->directive->attrs : NULL;
        for (; names && *names; names++)
            if (strcmp(*names, name) == 0)
                return true;
    }
    return false;
}

void thlo_parse_other_attrs(thlo_parser *p, thlo_draft *draft, const char *keyword)
{
    if (*keyword ? thlo_accept(p, keyword) : thlo_peek(p) == '{')
        thlo_parse_entries(p, &draft->attrs);
}

void thlo_put_other_attrs(thlo_printer *out, const thlo_op *op, const char *keyword)
{
    THLO_VECTOR(thlo_entry) others = {0};
    for (size_t i = 0; i < op->attrs.count; i++)
        if (!is_spelled(op->opcode, op->attrs.at[i].name))
            out->text.failed |= !THLO_PUSH(&out->scratch, others, op->attrs.at[i]);
    if (!others.count)
        return;
    thlo_put(out, " ");
    thlo_put(out, keyword);
    thlo_put(out, " ");
    thlo_text_entries(&out->text, (thlo_entries){others.at, others.count});
}
