/* Matching a call's tensors and settings with its row, which gives each letter its size. */
#include <string.h>

#include "interpret/target_rows.h"
#include "kernels/index.h"

enum { UNKNOWN = -1 };

typedef struct matcher {
    const thlo_op *op;
    thlo_arena *arena;
    thlo_diag *diag;
    const thlo_named_target *name;
    thlo_target_match match;
    bool has_batch;
} matcher;

#define REFUSE(m, format, ...)                                                                     \
    thlo_op_fail((m)->diag, (m)->op, THLO_INVALID, NULL, "@%s needs " format, (m)->name->name,     \
                 __VA_ARGS__)

const thlo_named_target *thlo_target_named(thlo_string name)
{
    for (const thlo_named_target *each = thlo_named_targets; each->name; each++)
        if (thlo_string_is(name, each->name))
            return each;
    return NULL;
}

static thlo_dtype dtype_wanted(const matcher *m, thlo_holds holds, thlo_dtype found)
{
    const thlo_dtype real = thlo_dtypes[m->match.dtype].part;
    switch (holds) {
    case THLO_HOLDS_T:
        return m->match.dtype;
    case THLO_HOLDS_REAL:
        return real;
    case THLO_HOLDS_COMPLEX:
        return real == THLO_F64 ? THLO_C128 : THLO_C64;
    case THLO_HOLDS_INTEGER:
        return thlo_dtype_is_integer(found) ? found : THLO_I32;
    case THLO_HOLDS_I32:
        break;
    }
    return THLO_I32;
}

/* The first value to have a letter, or the batch, gives it its size. */
static bool match_shape(matcher *m, const char *sizes, thlo_dims shape)
{
    const size_t named = strlen(sizes) - (strchr(sizes, '.') != NULL);
    if (shape.count < named || (shape.count > named && !strchr(sizes, '.')))
        return false;
    for (size_t axis = 0; *sizes; sizes++) {
        if (*sizes == '.') {
            const thlo_dims batch = {shape.at + axis, shape.count - named};
            if (m->has_batch && !thlo_dims_match(batch, m->match.batch))
                return false;
            m->has_batch = true;
            m->match.batch = batch;
            axis += batch.count;
            continue;
        }
        int64_t *size = &m->match.sizes[*sizes - 'a'];
        if (*size != UNKNOWN && *size != shape.at[axis])
            return false;
        *size = shape.at[axis++];
    }
    return true;
}

static thlo_status match_values(matcher *m, const char *noun, const thlo_target_value *wanted,
                                thlo_types types)
{
    size_t i = 0;
    for (; wanted[i].name && i < types.count; i++) {
        const thlo_type *type = types.at[i];
        const thlo_dtype dtype = dtype_wanted(m, wanted[i].holds, type->element.dtype);
        if (type->kind != THLO_TYPE_TENSOR || type->element.quant || type->element.dtype != dtype ||
            !match_shape(m, wanted[i].sizes, thlo_type_shape(type)))
            return REFUSE(m, "%s %zu to hold %s, with shape %s", noun, i, thlo_dtypes[dtype].name,
                          wanted[i].shape);
    }
    return !wanted[i].name && i == types.count
               ? THLO_OK
               : REFUSE(m, "%s %ss", wanted[i].name ? "more" : "fewer", noun);
}

static const thlo_attr *setting_of(const thlo_op *op, const char *name)
{
    const thlo_attr *config = thlo_entries_find(op->attrs, "backend_config");
    if (!config || config->kind != THLO_ATTR_DICTIONARY)
        config = thlo_entries_find(op->attrs, "mhlo.backend_config");
    return config && config->kind == THLO_ATTR_DICTIONARY ? thlo_entries_find(config->entries, name)
                                                          : NULL;
}

static thlo_status match_settings(matcher *m)
{
    const thlo_target_setting *settings = m->match.row->settings;
    for (size_t i = 0; settings[i].name; i++) {
        const char *letters = settings[i].letters;
        const thlo_attr *attr = setting_of(m->op, settings[i].name);
        const bool is_number = attr && attr->kind == THLO_ATTR_SCALAR &&
                               thlo_dtypes[attr->type->element.dtype].kind < THLO_KIND_FLOAT;
        const int64_t value = is_number ? thlo_attr_int(attr, 0) : -1;
        if (value < 0 || value > (letters ? 'Z' : INT32_MAX) ||
            (letters && (value == 0 || !strchr(letters, (int)value))))
            return REFUSE(m, "`%s` in its backend_config to be %s%s", settings[i].name,
                          letters ? "the ASCII code of one of " : "a natural number or a boolean",
                          letters ? letters : "");
        m->match.settings[i] = (int32_t)value;
    }
    return THLO_OK;
}

static void show_sizes(const matcher *m)
{
    thlo_text text = {.ctx = m->arena->ctx};
    for (size_t i = 0; i < THLO_LETTERS; i++) {
        if (m->match.sizes[i] == UNKNOWN)
            continue;
        thlo_text_int(&text, m->match.sizes[i]);
        thlo_diag_show(m->diag, (const char[]){(char)('a' + i), '\0'}, &text);
    }
    thlo_text_free(&text);
}

static thlo_status check_rules(const matcher *m)
{
    thlo_rules r = {.op = m->op, .arena = m->arena};
    for (const thlo_target_rule *rule = m->match.row->rules; rule && rule->text; rule++) {
        const thlo_term verdict = rule->holds(&r, &m->match);
        if (r.out_of_memory)
            return thlo_out_of_memory(m->diag);
        if (verdict->kind != THLO_TERM_TRUTH || verdict->truth != THLO_TRUE) {
            REFUSE(m, "%s", rule->text);
            show_sizes(m);
            return THLO_INVALID;
        }
    }
    return THLO_OK;
}

thlo_status thlo_match_row(const thlo_op *op, const thlo_named_target *name, thlo_types operands,
                           thlo_types results, thlo_arena *arena, thlo_target_match *out,
                           thlo_diag *diag)
{
    const thlo_dtype given = operands.count ? operands.at[0]->element.dtype : THLO_I1;
    const bool allowed = (name->dtypes & THLO_ONLY(given)) != 0;
    if (!allowed && __builtin_popcountll(name->dtypes) > 1)
        return thlo_op_fail(diag, op, THLO_UNSUPPORTED, NULL, "@%s has no kernel for %s",
                            name->name, thlo_dtypes[given].name);
    matcher m = {op, arena, diag, name,
                 .match = {.row = name->row,
                           .dtype = allowed ? given : (thlo_dtype)__builtin_ctzll(name->dtypes)}};
    for (size_t i = 0; i < THLO_LETTERS; i++)
        m.match.sizes[i] = UNKNOWN;
    THLO_TRY(match_values(&m, "operand", name->row->operands, operands));
    THLO_TRY(match_values(&m, "result", name->row->results, results));
    THLO_TRY(match_settings(&m));
    THLO_TRY(check_rules(&m));
    *out = m.match;
    return THLO_OK;
}

thlo_status thlo_run_with_row(thlo_call *call, const thlo_named_target *name, thlo_target_fn *run)
{
    thlo_op op = *call->op;
    thlo_call flat = *call;
    flat.op = &op;
    if (op.result_count == 1 && call->results[0]->type->kind == THLO_TYPE_TUPLE) {
        op.result_count = call->results[0]->count;
        flat.results = thlo_members(call->results[0]);
    }
    const size_t operands = op.operand_count, results = op.result_count;
    const thlo_type **types = THLO_NEW(call->scratch, const thlo_type *, operands + results);
    if (!types)
        return thlo_out_of_memory(call->diag);
    for (size_t i = 0; i < operands + results; i++)
        types[i] = (i < operands ? flat.operands[i] : flat.results[i - operands])->type;
    thlo_target_match match;
    THLO_TRY(thlo_match_row(call->op, name, (thlo_types){types, operands},
                            (thlo_types){types + operands, results}, call->scratch, &match,
                            call->diag));
    flat.attrs = &match;
    return run(&flat);
}
