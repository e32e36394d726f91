/* A key is an expression that the comparator computes alike for its two elements, and compares.
 * What is left is a formula in the outcomes of those comparisons. It is evaluated for every
 * combination of outcomes, so any way of spelling an order is recognised. */
#include "fast/sorting/sort_order.h"

#include <string.h>

typedef enum outcome { EQUAL, LESS, GREATER, OUTCOME_COUNT } outcome;

/* Which of the two elements a gate depends on. */
enum { FIRST = 1, SECOND = 2 };

typedef struct gate_facts {
    uint8_t sides;
    bool decides;  /* is a part of the formula, or one of the comparisons that it reads */
    bool is_test;  /* is such a comparison */
    uint8_t key;   /* that it compares */
    uint16_t twin; /* the first gate that is the same expression, of whichever element */
} gate_facts;

typedef struct analysis {
    const thlo_circuit *circuit;
    gate_facts facts[THLO_MOST_GATES];
    size_t key_count;
    thlo_sort_key keys[THLO_MOST_SORT_KEYS];
} analysis;

static bool are_twins(const analysis *a, size_t earlier, size_t later)
{
    const thlo_gate *x = &a->circuit->gates[earlier], *y = &a->circuit->gates[later];
    bool same = x->kind == y->kind && x->dtype == y->dtype && x->function == y->function &&
                x->outer == y->outer;
    if (same && x->kind == THLO_GATE_ARGUMENT)
        return earlier / 2 == later / 2;
    if (same && x->kind == THLO_GATE_CONSTANT)
        return memcmp(x->constant, y->constant, thlo_dtypes[x->dtype].size) == 0;
    for (size_t k = 0; same && k < x->operand_count; k++)
        same = a->facts[x->operands[k]].twin == a->facts[y->operands[k]].twin;
    return same;
}

static void find_twins(analysis *a)
{
    for (size_t n = 0; n < a->circuit->gate_count; n++) {
        const thlo_gate *gate = &a->circuit->gates[n];
        gate_facts *facts = &a->facts[n];
        if (gate->kind == THLO_GATE_ARGUMENT)
            facts->sides = n % 2 ? SECOND : FIRST;
        for (size_t k = 0; k < gate->operand_count; k++)
            facts->sides |= a->facts[gate->operands[k]].sides;
        while (facts->twin < n && !are_twins(a, facts->twin, n))
            facts->twin++;
    }
}

/* Whether the gate compares an expression of one element with the same of the other. */
static bool compares_a_key(const analysis *a, const thlo_gate *gate)
{
    const gate_facts *lhs = &a->facts[gate->operands[0]], *rhs = &a->facts[gate->operands[1]];
    return gate->compares && lhs->twin == rhs->twin &&
           ((lhs->sides == FIRST && rhs->sides == SECOND) ||
            (lhs->sides == SECOND && rhs->sides == FIRST));
}

/* Widening keeps the order, and narrow keys are sorted in fewer passes. */
static size_t before_widening(const thlo_circuit *circuit, size_t n)
{
    const thlo_gate *gate = &circuit->gates[n];
    const thlo_dtype_info *narrow = &thlo_dtypes[circuit->gates[gate->operands[0]].dtype];
    const bool widens = gate->kind == THLO_GATE_CONVERT && narrow->kind == THLO_KIND_FLOAT &&
                        narrow->lane == gate->dtype && narrow->specials == THLO_SPECIALS_IEEE;
    return widens ? gate->operands[0] : n;
}

static bool add_test(analysis *a, const thlo_gate *gate, gate_facts *facts)
{
    const thlo_scalar function = gate->function;
    const bool is_turned = a->facts[gate->operands[0]].sides == SECOND;
    const thlo_sort_key key = {
        .gate = before_widening(a->circuit, gate->operands[is_turned]),
        .total = function == THLO_SCALAR_TOTAL_LESS || function == THLO_SCALAR_TOTAL_AT_MOST ||
                 function == THLO_SCALAR_TOTAL_EQUAL || function == THLO_SCALAR_TOTAL_UNEQUAL};
    size_t k = 0;
    while (k < a->key_count && (a->keys[k].total != key.total ||
                                a->facts[a->keys[k].gate].twin != a->facts[key.gate].twin))
        k++;
    if (k == THLO_MOST_SORT_KEYS)
        return false;
    if (k == a->key_count)
        a->keys[a->key_count++] = key;
    facts->is_test = true;
    facts->key = (uint8_t)k;
    return true;
}

/* Walks back from the answer. False unless it is a formula in comparisons of keys. */
static bool find_formula(analysis *a)
{
    a->facts[a->circuit->results[0]].decides = true;
    for (size_t n = a->circuit->gate_count; n--;) {
        const thlo_gate *gate = &a->circuit->gates[n];
        if (!a->facts[n].decides)
            continue;
        if (gate->dtype != THLO_I1 || gate->kind == THLO_GATE_ARGUMENT ||
            gate->kind == THLO_GATE_OUTER)
            return false;
        if (compares_a_key(a, gate) && !add_test(a, gate, &a->facts[n]))
            return false;
        for (size_t k = 0; k < gate->operand_count && !a->facts[n].is_test; k++)
            a->facts[gate->operands[k]].decides = true;
    }
    return true;
}

/* Key number `k` has the outcome that is digit `k` of `outcomes`, in base 3. */
static outcome outcome_of(size_t outcomes, size_t key)
{
    for (; key; key--)
        outcomes /= OUTCOME_COUNT;
    return (outcome)(outcomes % OUTCOME_COUNT);
}

/* Runs the comparison on two numbers that have the key's outcome. */
static uint8_t passes_test(const analysis *a, size_t n, size_t outcomes)
{
    static const float first_minus_second[] = {[EQUAL] = 0, [LESS] = -1, [GREATER] = 1};
    const thlo_gate *gate = &a->circuit->gates[n];
    const float pair[] = {first_minus_second[outcome_of(outcomes, a->facts[n].key)], 0};
    const bool is_turned = a->facts[gate->operands[0]].sides == SECOND;
    uint8_t passes;
    thlo_loops[gate->function][THLO_F32].run(
        &passes, (const void *[]){&pair[is_turned], &pair[!is_turned]}, 1);
    return passes;
}

static bool holds(const analysis *a, size_t outcomes)
{
    uint8_t values[THLO_MOST_GATES] = {0};
    for (size_t n = 0; n < a->circuit->gate_count; n++) {
        const thlo_gate *gate = &a->circuit->gates[n];
        const size_t *in = gate->operands;
        if (!a->facts[n].decides)
            continue;
        if (a->facts[n].is_test)
            values[n] = passes_test(a, n, outcomes);
        else if (gate->kind == THLO_GATE_FUNCTION)
            thlo_loops[gate->function][THLO_I1].run(
                &values[n], (const void *[]){&values[in[0]], &values[in[1]], &values[in[2]]}, 1);
        else if (gate->kind == THLO_GATE_SELECT)
            values[n] = values[in[values[in[0]] ? 1 : 2]];
        else
            values[n] = gate->constant ? *(const uint8_t *)gate->constant : values[in[0]];
    }
    return values[a->circuit->results[0]];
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

bool thlo_find_sort_order(const thlo_circuit *comparator, thlo_sort_order *out)
{
    analysis a = {.circuit = comparator};
    find_twins(&a);
    if (!find_formula(&a))
        return false;
    *out = (thlo_sort_order){.reverses_ties = holds(&a, 0)};
    truth_table table = {.size = 1};
    for (size_t k = 0; k < a.key_count; k++)
        table.size *= OUTCOME_COUNT;
    for (size_t row = 0; row < table.size; row++) {
        table.holds[row] = holds(&a, row);
        table.open[row] = true;
    }
    while (add_next_key(&a, &table, out))
        continue;
    for (size_t row = 0; row < table.size; row++)
        if (table.open[row] && table.holds[row] != out->reverses_ties)
            return false;
    return out->count == a.key_count;
}
