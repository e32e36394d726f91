/* A key is an expression that the comparator computes alike for its two elements, and compares.
 * What is left is a formula in the outcomes of those comparisons. It is evaluated for every
 * combination of outcomes, so any way of spelling an order is recognised. */
#include "fast/regions/comparator.h"

#include <string.h>

#include "fast/regions/lanewise.h"

enum { MOST_VISITS = 1 << 21 }; /* values may be shared, so that walks grow exponentially */

typedef enum outcome { EQUAL, LESS, GREATER, OUTCOME_COUNT } outcome;

typedef struct analysis {
    const thlo_region *region;
    size_t key_count, visits;
    thlo_sort_key keys[THLO_MOST_SORT_KEYS];
    bool failed;
} analysis;

static bool same_constant(const thlo_op *a, const thlo_op *b)
{
    return memcmp(thlo_entries_find(a->attrs, "value")->data,
                  thlo_entries_find(b->attrs, "value")->data,
                  thlo_dtypes[a->results[0].type->element.dtype].size) == 0;
}

static bool same_function(const thlo_op *a, const thlo_op *b)
{
    if (a->opcode != b->opcode || !thlo_type_equal(a->results[0].type, b->results[0].type))
        return false;
    if (a->opcode != THLO_OP_COMPARE)
        return !thlo_op_has(a, THLO_TRAIT_CONSTANT) || same_constant(a, b);
    bool a_swapped, b_swapped;
    return thlo_comparison_of(a, &a_swapped) == thlo_comparison_of(b, &b_swapped) &&
           a_swapped == b_swapped;
}

/* Whether `first` reads only the first element, and `other` is the same expression of the element
 * on `side`, which is 0 or 1. */
static bool matches(analysis *a, const thlo_value *first, const thlo_value *other, ptrdiff_t side)
{
    if (++a->visits > MOST_VISITS || !first->op != !other->op)
        return false;
    if (!first->op)
        return (first - a->region->arguments) % 2 == 0 && other - first == side &&
               thlo_type_equal(first->type, other->type);
    bool same = same_function(first->op, other->op);
    for (size_t i = 0; same && i < first->op->operand_count; i++)
        same = matches(a, first->op->operands[i], other->op->operands[i], side);
    return same;
}

/* Key number `k` has the outcome that is digit `k` of `outcomes`, in base 3. */
static outcome outcome_of(size_t outcomes, size_t key)
{
    for (; key; key--)
        outcomes /= OUTCOME_COUNT;
    return (outcome)(outcomes % OUTCOME_COUNT);
}

static size_t key_number(analysis *a, thlo_value *value, bool total)
{
    for (size_t k = 0; k < a->key_count; k++)
        if (a->keys[k].total == total && matches(a, a->keys[k].value, value, 0))
            return k;
    a->failed |= a->key_count == THLO_MOST_SORT_KEYS;
    if (a->failed)
        return 0;
    a->keys[a->key_count] = (thlo_sort_key){.value = value, .total = total};
    return a->key_count++;
}

static bool compares(analysis *a, const thlo_op *op, size_t outcomes)
{
    bool swapped;
    const thlo_scalar scalar = thlo_comparison_of(op, &swapped);
    const bool turned = !matches(a, op->operands[0], op->operands[1], 1);
    a->failed |= turned && !matches(a, op->operands[1], op->operands[0], 1);
    const bool total = scalar == THLO_SCALAR_TOTAL_LESS || scalar == THLO_SCALAR_TOTAL_AT_MOST ||
                       scalar == THLO_SCALAR_TOTAL_EQUAL || scalar == THLO_SCALAR_TOTAL_UNEQUAL;
    const outcome found = outcome_of(outcomes, key_number(a, op->operands[turned], total));
    const bool is_less = found == (turned == swapped ? LESS : GREATER);
    if (scalar == THLO_SCALAR_LESS || scalar == THLO_SCALAR_TOTAL_LESS)
        return is_less;
    if (scalar == THLO_SCALAR_AT_MOST || scalar == THLO_SCALAR_TOTAL_AT_MOST)
        return is_less || found == EQUAL;
    return (found == EQUAL) == (scalar == THLO_SCALAR_EQUAL || scalar == THLO_SCALAR_TOTAL_EQUAL);
}

/* Visits every operand, so that the first evaluation meets all the keys. */
static bool holds(analysis *a, const thlo_value *value, size_t outcomes)
{
    const thlo_op *op = value->op;
    a->failed |= !op || value->type->element.dtype != THLO_I1 || ++a->visits > MOST_VISITS;
    if (!op || a->failed)
        return false;
    if (op->opcode == THLO_OP_COMPARE)
        return compares(a, op, outcomes);
    if (thlo_op_has(op, THLO_TRAIT_CONSTANT))
        return thlo_attr_int(thlo_entries_find(op->attrs, "value"), 0);
    bool in[3] = {0};
    for (size_t i = 0; i < op->operand_count; i++)
        in[i] = holds(a, op->operands[i], outcomes);
    switch (op->opcode) {
    case THLO_OP_AND:
        return in[0] && in[1];
    case THLO_OP_OR:
        return in[0] || in[1];
    case THLO_OP_XOR:
        return in[0] != in[1];
    case THLO_OP_NOT:
        return !in[0];
    case THLO_OP_SELECT:
        return in[0] ? in[1] : in[2];
    default:
        a->failed = true;
        return false;
    }
}

typedef struct truth_table {
    size_t size;
    bool holds[729]; /* OUTCOME_COUNT to the power of THLO_MOST_SORT_KEYS */
    bool open[729];  /* not yet explained by a key */
} truth_table;

/* Whether `key` alone explains each open row in which it is unequal. If so, those are closed. */
static bool decides(truth_table *table, size_t key, bool descending)
{
    size_t rows = 0;
    for (size_t row = 0; row < table->size; row++) {
        const outcome found = outcome_of(row, key);
        if (!table->open[row] || found == EQUAL)
            continue;
        if (table->holds[row] != ((found == LESS) != descending))
            return false;
        rows++;
    }
    for (size_t row = 0; row < table->size; row++)
        table->open[row] &= outcome_of(row, key) == EQUAL;
    return rows != 0;
}

static bool add_next_key(const analysis *a, truth_table *table, thlo_sort_order *order)
{
    for (size_t k = 0; k < 2 * a->key_count; k++)
        if (decides(table, k / 2, k % 2)) {
            order->keys[order->count] = a->keys[k / 2];
            order->keys[order->count++].descending = k % 2;
            return true;
        }
    return false;
}

bool thlo_find_sort_order(const thlo_region *comparator, thlo_sort_order *out)
{
    const thlo_value *answer = comparator->last->operands[0];
    analysis a = {.region = comparator};
    *out = (thlo_sort_order){.reverses_ties = holds(&a, answer, 0)};
    truth_table table = {.size = 1};
    for (size_t k = 0; k < a.key_count; k++)
        table.size *= OUTCOME_COUNT;
    for (size_t row = 0; row < table.size; row++) {
        table.holds[row] = holds(&a, answer, row);
        table.open[row] = true;
    }
    while (add_next_key(&a, &table, out))
        continue;
    for (size_t row = 0; row < table.size; row++)
        a.failed |= table.open[row] && table.holds[row] != out->reverses_ties;
    return !a.failed && a.visits <= MOST_VISITS && out->count == a.key_count;
}
