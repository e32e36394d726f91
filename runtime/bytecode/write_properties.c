/* An op's attributes as its row says that they are stored, and whether the target can hold them.
 * This is the reverse of read_properties.c. */
#include <stdio.h>
#include <string.h>

#include "bytecode/writer.h"

typedef struct stored_entry {
    const char *name;
    size_t index; /* SIZE_MAX for an optional one that is absent */
} stored_entry;

static thlo_term evaluate(thlo_writer *w, thlo_formula *formula)
{
    thlo_rules rules;
    thlo_rules_start(&rules, w->op, &w->scratch);
    const thlo_term term = rules.out_of_memory ? NULL : formula(&rules);
    return thlo_got(w, rules.out_of_memory ? NULL : term);
}

bool thlo_holds_of_op(thlo_writer *w, thlo_formula *formula)
{
    const thlo_term term = evaluate(w, formula);
    return term->kind == THLO_TERM_TRUTH && term->truth == THLO_TRUE;
}

static void check_gates(thlo_writer *w, const thlo_stored_op *row)
{
    for (size_t i = 0; i < row->gate_count; i++)
        if (row->gates[i].since > w->needed && !thlo_holds_of_op(w, row->gates[i].goes_without))
            thlo_require(w, row->gates[i].since, row->gates[i].feature);
}

static const thlo_attr *blank_of(thlo_writer *w, const thlo_stored_attr *stored)
{
    const thlo_term fallback = stored->fallback ? evaluate(w, stored->fallback) : NULL;
    const size_t length = fallback && fallback->kind == THLO_TERM_LIST ? fallback->count : 0;
    if (stored->blank == THLO_BLANK_NEVER)
        thlo_cannot_write(w, "%s cannot be written without `%s`", w->op->name, stored->name);
    /* Long elements are not copied until the end, so a list outlives the op. */
    return thlo_got(w, thlo_blank_attr(length ? &w->arena : &w->scratch, stored, length));
}

static const thlo_attr *as_array(thlo_writer *w, const thlo_attr *numbers)
{
    thlo_attr *array = thlo_got(w, thlo_attr_new(&w->scratch, THLO_ATTR_ARRAY));
    array->entries.count = numbers->count;
    array->entries.at = thlo_got(w, THLO_NEW(&w->scratch, thlo_entry, numbers->count));
    for (size_t i = 0; i < numbers->count; i++) {
        const int64_t value = thlo_attr_int(numbers, i);
        array->entries.at[i].value = thlo_got(
            w, thlo_attr_new_ints(&w->scratch, THLO_ATTR_SCALAR, THLO_I64, (thlo_dims){&value, 1}));
    }
    return array;
}

/* A struct that has no code, and is not flattened, is stored as a dictionary, with arrays for its
 * lists of integers. */
static const thlo_attr *as_stored(thlo_writer *w, const thlo_attr *attr)
{
    static const thlo_type boolean = {.kind = THLO_TYPE_ELEMENT, .element = {.dtype = THLO_I1}};
    static const thlo_attr truth = {
        .kind = THLO_ATTR_SCALAR, .type = &boolean, .data = "\1", .count = 1};
    if (attr->kind != THLO_ATTR_STRUCT)
        return attr->kind == THLO_ATTR_UNIT ? &truth : attr;
    for (const thlo_stored_kind *kind = thlo_stored_kinds; kind->code; kind++)
        if (kind->structure == attr->structure)
            return attr;
    thlo_attr *dictionary = thlo_got(w, thlo_attr_new(&w->scratch, THLO_ATTR_DICTIONARY));
    thlo_entries *entries = &dictionary->entries;
    entries->at = thlo_got(w, THLO_NEW(&w->scratch, thlo_entry, attr->entries.count));
    for (size_t i = 0; i < attr->entries.count; i++) {
        thlo_entry field = attr->entries.at[i];
        if (!field.value)
            continue;
        const bool is_list = attr->structure->fields[i].form == THLO_AS_INTS;
        field.value = (is_list ? as_array : as_stored)(w, field.value);
        entries->at[entries->count++] = field;
    }
    thlo_entries_sort(*entries);
    return dictionary;
}

static size_t store_inherent(thlo_writer *w, const thlo_stored_attr *stored, const thlo_attr *attr)
{
    if (!thlo_stored_ops[w->op->opcode].is_vhlo)
        return attr ? thlo_store_builtin_attr(w, attr) : SIZE_MAX;
    const thlo_opset needed = w->needed;
    const size_t mark = w->out.size;
    const bool is_blank = !attr || thlo_is_blank(stored, attr);
    attr = attr ? as_stored(w, attr) : blank_of(w, stored);
    if (stored->code) {
        thlo_emit_number(w, stored->code);
        thlo_emit_number(w, (uint32_t)thlo_attr_int(attr, 0));
        return thlo_pool_top(w, &w->attrs, mark, THLO_IN_VHLO);
    }
    const size_t index = thlo_store_vhlo_attr(w, attr);
    if (is_blank) /* an older version would simply not store it */
        w->needed = needed;
    return index;
}

static void check_age(thlo_writer *w, const thlo_stored_attr *stored, const thlo_attr *attr)
{
    if (!attr || stored->since <= w->needed || thlo_is_blank(stored, attr))
        return;
    char feature[128];
    const bool is_whole_struct = stored->blank == THLO_BLANK_NONE;
    snprintf(feature, sizeof feature, "`%s`", is_whole_struct ? stored->info.name : stored->name);
    thlo_require(w, stored->since, feature);
}

static bool is_inherent(const thlo_stored_op *row, const char *name)
{
    for (size_t i = 0; i < row->attr_count; i++)
        if (row->attrs[i].info.name && strcmp(row->attrs[i].info.name, name) == 0)
            return true;
    return false;
}

static size_t store_dictionary(thlo_writer *w, const stored_entry *entries, size_t count)
{
    const size_t mark = w->out.size;
    thlo_emit_number(w, THLO_BUILTIN_DICTIONARY);
    thlo_emit_number(w, count);
    for (size_t i = 0; i < count; i++) {
        thlo_emit_number(w, thlo_store_builtin_string(w, thlo_string_of(entries[i].name)));
        thlo_emit_number(w, entries[i].index);
    }
    return thlo_pool_top(w, &w->attrs, mark, THLO_IN_BUILTIN);
}

static void check_name_is_free(thlo_writer *w, const thlo_stored_op *row, const char *name)
{
    for (size_t i = 0; i < row->attr_count; i++)
        if (strcmp(row->attrs[i].name, name) == 0 && thlo_is_stored_in(&row->attrs[i], w->target))
            thlo_cannot_write(w, "%s cannot be written with an attribute called `%s`", w->op->name,
                              name);
}

thlo_stored_attrs thlo_store_attrs_of_op(thlo_writer *w, const thlo_op *op)
{
    const thlo_stored_op *row = &thlo_stored_ops[op->opcode];
    check_gates(w, row);
    stored_entry *named =
        thlo_got(w, THLO_NEW(&w->scratch, stored_entry, row->attr_count + op->attrs.count));
    size_t named_count = 0;
    const size_t mark = w->out.size;
    for (size_t i = 0; i < row->attr_count; i++) {
        const thlo_stored_attr *stored = &row->attrs[i];
        const thlo_attr *attr = stored->info.name ? thlo_attr_find(op->attrs, &stored->info) : NULL;
        check_age(w, stored, attr);
        if (!thlo_is_stored_in(stored, w->target))
            continue;
        const size_t index = store_inherent(w, stored, attr);
        if (w->format < THLO_FORMAT_PROPERTIES && index != SIZE_MAX)
            named[named_count++] = (stored_entry){stored->name, index};
        else if (w->format >= THLO_FORMAT_PROPERTIES && !row->is_vhlo && stored->blank)
            thlo_emit_number(w, index == SIZE_MAX ? 0 : index << 1 | 1);
        else if (w->format >= THLO_FORMAT_PROPERTIES)
            thlo_emit_number(w, index);
    }
    thlo_stored_attrs indices = {SIZE_MAX, SIZE_MAX};
    if (w->out.size > mark)
        indices.properties = thlo_pool_top(w, &w->properties, mark, THLO_IN_BUILTIN);
    for (size_t i = 0; i < op->attrs.count; i++) {
        const thlo_entry *entry = &op->attrs.at[i];
        if (is_inherent(row, entry->name))
            continue;
        check_name_is_free(w, row, entry->name);
        const size_t index =
            (row->is_vhlo ? thlo_store_vhlo_attr : thlo_store_builtin_attr)(w, entry->value);
        named[named_count++] = (stored_entry){entry->name, index};
    }
    if (named_count)
        indices.dictionary = store_dictionary(w, named, named_count);
    return indices;
}
