/* A target is kept as the attributes that its file was parsed into. generator/emit/target_file.py
 * writes that file, and describes it. */
#ifndef THLO_TARGETS_TARGET_H
#define THLO_TARGETS_TARGET_H

#include <tablehlo/targets.h>

#include "rules/rules.h"

struct thlo_target {
    thlo_module *file;
    const char *name;
    const thlo_attr *dtypes, *rules, *ops;
};

enum { THLO_MOST_PARAMETERS = 6, THLO_TAKES_ANY = 0 };

/* A function of the rule language, with the sorts that it counts on being given. */
typedef struct thlo_formula_function {
    const char *name;
    size_t count;
    union {
        thlo_term (*of0)(thlo_rules *);
        thlo_unary *of1;
        thlo_binary *of2;
        thlo_ternary *of3;
        thlo_term (*of4)(thlo_rules *, thlo_term, thlo_term, thlo_term, thlo_term);
        thlo_term (*of5)(thlo_rules *, thlo_term, thlo_term, thlo_term, thlo_term, thlo_term);
        thlo_term (*of6)(thlo_rules *, thlo_term, thlo_term, thlo_term, thlo_term, thlo_term,
                         thlo_term);
    } call;
    struct thlo_parameter_sort {
        uint16_t kinds; /* a bit for each thlo_term_kind, or THLO_TAKES_ANY */
        uint16_t depth; /* of lists around them */
        bool or_deeper;
    } parameters[THLO_MOST_PARAMETERS];
} thlo_formula_function;

typedef struct thlo_built_in_target {
    const char *name, *text;
} thlo_built_in_target;

/* Generated. The functions are sorted by name, and the targets end in a NULL name. */
extern const thlo_formula_function thlo_formula_functions[];
extern const size_t thlo_formula_function_count;
extern const thlo_built_in_target thlo_built_in_targets[];

/* The value of a formula for r->op. One that is damaged, or is for another row, gives a fault. */
thlo_term thlo_evaluate(thlo_rules *r, const thlo_attr *formula);

/* These take NULL, and an attribute of the wrong kind, as having nothing in it. */
static inline size_t thlo_item_count(const thlo_attr *array)
{
    return array && array->kind == THLO_ATTR_ARRAY ? array->entries.count : 0;
}

static inline const thlo_attr *thlo_item_at(const thlo_attr *array, size_t index)
{
    return index < thlo_item_count(array) ? array->entries.at[index].value : NULL;
}

static inline const thlo_attr *thlo_item_named(const thlo_attr *dictionary, const char *name)
{
    return dictionary && dictionary->kind == THLO_ATTR_DICTIONARY
               ? thlo_entries_find(dictionary->entries, name)
               : NULL;
}

static inline const char *thlo_item_text(const thlo_attr *string)
{
    return string && string->kind == THLO_ATTR_STRING ? string->text.at : "";
}

#endif
