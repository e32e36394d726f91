/* Evaluates formulas without compiling them, so that a mutant of a rule needs no build. Each step
 * is the very function that a generated verifier calls, found by its name. */
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

#include "probe.h"

enum { MOST_PARAMETERS = 8 };

/* As Step in ../graph.py, which says what the parts of each are. */
typedef enum step {
    CALL,
    MAP,
    PORT,
    ATTRIBUTE_OR,
    BOOL,
    INT,
    REAL,
    WORD,
    DTYPE,
    LIST,
    VARIABLE,
    EACH,
    INLINED,
    GUARDED,
    EXPECT_VALUES,
    EXPECT_ATTRIBUTE,
    EXPECT_REGION,
} step;

typedef struct node {
    step step;
    char *text;
    int64_t number;
    bool option;
    thlo_bounds bounds;
    bool varies; /* it reads a variable, so its value cannot be kept */
    size_t count, *parts;
    void (*function)(void);
    uint64_t dtypes;
    thlo_term value;
    size_t valued_in; /* the round that `value` belongs to */
} node;

static node *nodes;
static size_t current_round;

static thlo_dtype dtype_named(const char *name)
{
    thlo_dtype dtype;
    if (!thlo_dtype_find(thlo_string_of(name), &dtype))
        give_up("no such dtype");
    return dtype;
}

static uint64_t set_of(char *names)
{
    uint64_t set = 0;
    char *rest;
    for (char *name = strtok_r(names, " ", &rest); name; name = strtok_r(NULL, " ", &rest))
        set |= strcmp(name, "per_tensor") == 0 ? THLO_SET_PER_TENSOR
               : strcmp(name, "per_axis") == 0 ? THLO_SET_PER_AXIS
                                               : THLO_ONLY(dtype_named(name));
    return set;
}

void read_formulas(void)
{
    void *self = dlopen(NULL, RTLD_NOW);
    const size_t count = read_count();
    nodes = zeroed(count, sizeof *nodes);
    for (node *n = nodes; n < nodes + count; n++) {
        n->step = (step)read_number();
        n->text = read_bytes(NULL);
        n->number = read_number();
        n->option = read_number();
        n->bounds = (thlo_bounds)read_number();
        n->varies = read_number();
        n->count = read_count();
        n->parts = zeroed(n->count, sizeof *n->parts);
        for (size_t i = 0; i < n->count; i++)
            n->parts[i] = read_count();
        if (n->step == EXPECT_VALUES)
            n->dtypes = set_of(n->text);
        if (n->step == CALL || n->step == MAP || n->step == PORT) {
            const void *address = dlsym(self, n->text);
            if (!address)
                give_up(dlerror());
            memcpy((void *)&n->function, (const void *)&address, sizeof address);
        }
    }
}

void forget_values(void)
{
    current_round++;
}

static thlo_term call(thlo_rules *r, const node *n, const thlo_term *a)
{
    typedef thlo_term t;
    switch (n->count) {
    case 0:
        return ((t(*)(thlo_rules *))n->function)(r);
    case 1:
        return n->step == MAP ? thlo_map1(r, (thlo_unary *)n->function, a[0])
                              : ((thlo_unary *)n->function)(r, a[0]);
    case 2:
        return n->step == MAP ? thlo_map2(r, (thlo_binary *)n->function, a[0], a[1])
                              : ((thlo_binary *)n->function)(r, a[0], a[1]);
    case 3:
        return n->step == MAP ? thlo_map3(r, (thlo_ternary *)n->function, a[0], a[1], a[2])
                              : ((thlo_ternary *)n->function)(r, a[0], a[1], a[2]);
    case 4:
        return ((t(*)(thlo_rules *, t, t, t, t))n->function)(r, a[0], a[1], a[2], a[3]);
    case 5:
        return ((t(*)(thlo_rules *, t, t, t, t, t))n->function)(r, a[0], a[1], a[2], a[3], a[4]);
    case 6:
        return ((t(*)(thlo_rules *, t, t, t, t, t, t))n->function)(r, a[0], a[1], a[2], a[3], a[4],
                                                                   a[5]);
    default:
        give_up("a function of over six parameters cannot be audited");
    }
}

/* The parts are a list of lists, a body, and a variable for each list. */
static thlo_term comprehend(thlo_rules *r, const node *n)
{
    thlo_each each = thlo_each_of(r, evaluate(r, n->parts[0]));
    while (thlo_more(&each)) {
        for (size_t i = 2; i < n->count; i++)
            nodes[n->parts[i]].value = thlo_current(&each, i - 2);
        thlo_yield(&each, evaluate(r, n->parts[1]));
    }
    return thlo_collected(r, &each);
}

/* The parts are the arguments, as many variables, and a body. With `option` it maps over lists. */
static thlo_term apply_body(thlo_rules *r, const node *n, const thlo_term *arguments)
{
    const size_t count = n->count / 2;
    thlo_term list = NULL;
    for (size_t i = 0; n->option && i < count; i++) {
        THLO_PASS_FAULT(arguments[i]);
        if (arguments[i]->kind != THLO_TERM_LIST)
            continue;
        if (list && list->count != arguments[i]->count)
            return THLO_FAULT("lists differ in length");
        list = arguments[i];
    }
    if (!list) {
        for (size_t i = 0; i < count; i++)
            nodes[n->parts[count + i]].value = arguments[i];
        return evaluate(r, n->parts[2 * count]);
    }
    thlo_term *results = thlo_items(r, list->count);
    for (size_t k = 0; results && k < list->count; k++) {
        thlo_term items[MOST_PARAMETERS] = {0};
        for (size_t i = 0; i < count; i++)
            items[i] = arguments[i]->kind == THLO_TERM_LIST ? arguments[i]->items[k] : arguments[i];
        results[k] = apply_body(r, n, items);
    }
    return thlo_list(r, results, list->count);
}

/* Whether an input is as its declaration asks. */
static thlo_term expect(thlo_rules *r, const node *n)
{
    const thlo_label any = (thlo_label)1;
    r->verdict = (thlo_verdict){0};
    if (n->step == EXPECT_VALUES)
        thlo_expect_values(r, any, "", "", evaluate(r, n->parts[0]), (unsigned)n->number,
                           n->dtypes);
    else if (n->step == EXPECT_ATTRIBUTE)
        thlo_expect_attribute(r, any, "", "", (size_t)n->number, n->option);
    else
        thlo_expect_region(r, any, "", evaluate(r, n->parts[0]));
    return thlo_bool(!r->verdict.label);
}

static thlo_term compute(thlo_rules *r, const node *n)
{
    switch (n->step) {
    case CALL:
    case MAP:
    case INLINED: {
        thlo_term arguments[MOST_PARAMETERS] = {0};
        const size_t count = n->step == INLINED ? n->count / 2 : n->count;
        for (size_t i = 0; i < count && i < MOST_PARAMETERS; i++)
            arguments[i] = evaluate(r, n->parts[i]);
        r->bounds = n->bounds;
        return n->step == INLINED ? apply_body(r, n, arguments) : call(r, n, arguments);
    }
    case PORT:
        return ((thlo_term(*)(thlo_rules *, size_t))n->function)(r, (size_t)n->number);
    case ATTRIBUTE_OR:
        return thlo_attribute_or(r, (size_t)n->number, n->option && r->profile != THLO_PROFILE_SPEC,
                                 evaluate(r, n->parts[0]));
    case BOOL:
        return thlo_bool(n->number);
    case INT:
        return thlo_int(r, n->number);
    case REAL:
        return thlo_real(r, strtod(n->text, NULL));
    case WORD:
        return thlo_word(r, n->text);
    case DTYPE:
        return thlo_dtype_term(r, dtype_named(n->text));
    case LIST: {
        thlo_term *items = thlo_items(r, n->count);
        for (size_t i = 0; items && i < n->count; i++)
            items[i] = evaluate(r, n->parts[i]);
        return thlo_list(r, items, n->count);
    }
    case VARIABLE:
        return n->value;
    case EACH:
        return comprehend(r, n);
    case GUARDED:
        return thlo_applies(r, evaluate(r, n->parts[0])) ? evaluate(r, n->parts[1])
                                                         : thlo_bool(true);
    case EXPECT_VALUES:
    case EXPECT_ATTRIBUTE:
    case EXPECT_REGION:
        return expect(r, n);
    }
    give_up("no such step");
}

thlo_term evaluate(thlo_rules *r, size_t formula)
{
    node *n = &nodes[formula];
    if (n->varies || n->valued_in != current_round) {
        n->value = compute(r, n);
        n->valued_in = current_round;
    }
    return n->value;
}
