/* The values that formulas compute with. Terms are immutable, and every step is total: one that
 * cannot be taken gives a fault, which later steps pass along as arithmetic does a NaN. */
#ifndef THLO_RULES_TERM_H
#define THLO_RULES_TERM_H

#include "ir/module.h"

typedef struct thlo_rules thlo_rules;
typedef const struct thlo_term_data *thlo_term;

typedef enum thlo_term_kind {
    THLO_TERM_FAULT,
    THLO_TERM_TRUTH,
    THLO_TERM_INT,
    THLO_TERM_REAL,
    THLO_TERM_STRING, /* also an enum's case */
    THLO_TERM_ELEMENT,
    THLO_TERM_TYPE,
    THLO_TERM_FUNCTION,
    THLO_TERM_ATTR,
    THLO_TERM_LIST,
} thlo_term_kind;

/* Ordered, so that `and` is the minimum and `or` the maximum. */
typedef enum thlo_truth { THLO_FALSE, THLO_MAYBE, THLO_TRUE } thlo_truth;

struct thlo_term_data {
    thlo_term_kind kind;
    bool known; /* of an int: it is `low`, rather than somewhere from `low` to `high` */
    union {
        const char *fault;
        thlo_truth truth;
        struct {
            int64_t low, high; /* INT64_MIN and INT64_MAX stand for no limit */
        };
        double real;
        thlo_string string;
        thlo_element element;
        struct {
            const thlo_type *type; /* also a function's */
            union {
                size_t operand;          /* of a type: which operand has it, counting from 1 */
                const thlo_region *body; /* of a function, or NULL */
            };
        };
        const thlo_attr *attr;
        struct {
            thlo_term *items; /* never faults */
            size_t count;
        };
    };
};

/* Lists that a formula makes from a number, as `range` does, fault beyond this length. */
enum { THLO_LONGEST_LIST = 1 << 22 };

#define THLO_FAULT(reason)                                                                         \
    __extension__({                                                                                \
        static const struct thlo_term_data fault_ = {.kind = THLO_TERM_FAULT, .fault = (reason)};  \
        &fault_;                                                                                   \
    })

/* Returns `term` from the calling function if it is a fault. */
#define THLO_PASS_FAULT(term)                                                                      \
    do {                                                                                           \
        if ((term)->kind == THLO_TERM_FAULT)                                                       \
            return (term);                                                                         \
    } while (0)

thlo_term thlo_no_memory(thlo_rules *r);
thlo_term thlo_truth_term(thlo_truth truth);
thlo_term thlo_bool(bool value);
thlo_term thlo_int(thlo_rules *r, int64_t value);
thlo_term thlo_unknown(thlo_rules *r, int64_t low, int64_t high);
thlo_term thlo_real(thlo_rules *r, double value);
thlo_term thlo_word(thlo_rules *r, const char *text);
thlo_term thlo_string_term(thlo_rules *r, thlo_string string);
thlo_term thlo_dtype_term(thlo_rules *r, thlo_dtype dtype);
thlo_term thlo_element_term(thlo_rules *r, thlo_element element);
thlo_term thlo_type_term(thlo_rules *r, const thlo_type *type);
thlo_term thlo_types_term(thlo_rules *r, thlo_types types);
thlo_term thlo_new_term(thlo_rules *r, struct thlo_term_data data);

/* A type term for a copy of `type` itself; what that points to is borrowed. */
thlo_term thlo_new_type(thlo_rules *r, const thlo_type *type);

/* A list is made by filling thlo_items and handing them to thlo_list, which gives the first fault
 * among them instead, if there is one. thlo_items gives NULL when memory has run out, and thlo_list
 * accepts that. */
thlo_term *thlo_items(thlo_rules *r, size_t count);
thlo_term thlo_list(thlo_rules *r, thlo_term *items, size_t count);
thlo_term thlo_list_of(thlo_rules *r, const thlo_term *items, size_t count);
thlo_term thlo_empty_list(void);

#define THLO_LIST(r, ...)                                                                          \
    thlo_list_of(r, (thlo_term[]){__VA_ARGS__},                                                    \
                 sizeof((thlo_term[]){__VA_ARGS__}) / sizeof(thlo_term))

/* A comprehension: `for (each = thlo_each_of(...); thlo_more(&each); thlo_yield(&each, ...))`. */
typedef struct thlo_each {
    thlo_term sources; /* a list of lists of one length, or a fault */
    thlo_term *results;
    size_t index, count;
} thlo_each;

thlo_each thlo_each_of(thlo_rules *r, thlo_term sources);
bool thlo_more(const thlo_each *each);
thlo_term thlo_current(const thlo_each *each, size_t source);
void thlo_yield(thlo_each *each, thlo_term result);
thlo_term thlo_collected(thlo_rules *r, const thlo_each *each);

/* Apply a function of single values to each item of lists, repeating what is not a list. */
typedef thlo_term thlo_unary(thlo_rules *r, thlo_term a);
typedef thlo_term thlo_binary(thlo_rules *r, thlo_term a, thlo_term b);
typedef thlo_term thlo_ternary(thlo_rules *r, thlo_term a, thlo_term b, thlo_term c);
thlo_term thlo_map1(thlo_rules *r, thlo_unary *function, thlo_term a);
thlo_term thlo_map2(thlo_rules *r, thlo_binary *function, thlo_term a, thlo_term b);
thlo_term thlo_map3(thlo_rules *r, thlo_ternary *function, thlo_term a, thlo_term b, thlo_term c);

/* The term that an attribute stands for, by what it holds. */
thlo_term thlo_attr_term(thlo_rules *r, const thlo_attr *attr, const thlo_attr_info *info);

/* The element type of a type or of an element type, or a fault. */
thlo_term thlo_element_of(thlo_rules *r, thlo_term typed);

/* Whether the element type of `typed` is in a set of ir/dtype_sets.h. */
thlo_term thlo_is_in(thlo_term typed, uint64_t set);
bool thlo_element_in(thlo_element element, uint64_t set);

/* The most specific term that fits both, or a fault. With `bounds`, a size must keep to a bound. */
thlo_term thlo_meet(thlo_rules *r, thlo_term lhs, thlo_term rhs, bool bounds);

void thlo_text_term(thlo_text *text, thlo_term term);

#endif
