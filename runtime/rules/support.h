/* What generated verifiers call besides the built-ins. */
#ifndef THLO_RULES_SUPPORT_H
#define THLO_RULES_SUPPORT_H

#include "ir/attrs.h"
#include "rules/functions.h"
#include "rules/labels.h"
#include "rules/rules.h"

/* An op's inputs and outputs by their place in its row. A variadic one is a list. */
thlo_term thlo_operand(thlo_rules *r, size_t group);
thlo_term thlo_result(thlo_rules *r, size_t group);
thlo_term thlo_body(thlo_rules *r, size_t group);
thlo_term thlo_attribute(thlo_rules *r, size_t index);
thlo_term thlo_has_operand(thlo_rules *r, size_t group);
thlo_term thlo_has_attribute(thlo_rules *r, size_t index);
thlo_term thlo_has_body(thlo_rules *r, size_t group);

/* Whether it is `dense<[]> : tensor<0xi64>`, which is how upstream writes a matrix of no rows. */
bool thlo_has_no_rows(thlo_rules *r, size_t index);

/* `fallback` if the attribute is absent, or if `empty_too` and it is an empty list. */
thlo_term thlo_attribute_or(thlo_rules *r, size_t index, bool empty_too, thlo_term fallback);

/* Bits for thlo_expect_values. */
#define THLO_ALLOW(kind) (1U << THLO_TYPE_##kind)
#define THLO_TYPE_NUMBER THLO_TYPE_ELEMENT

/* The checks that an input's or an output's declaration implies. */
void thlo_expect_values(thlo_rules *r, thlo_label label, const char *name, const char *wanted,
                        thlo_term values, unsigned kinds, uint64_t dtypes);
void thlo_expect_attribute(thlo_rules *r, thlo_label label, const char *name, const char *wanted,
                           size_t index, bool required);
void thlo_expect_region(thlo_rules *r, thlo_label label, const char *name, thlo_term bodies);

/* Records a rule's outcome. True if it is now the one to report, whose values are then shown. */
bool thlo_breaks(thlo_rules *r, thlo_label label, const char *rule, thlo_term outcome);
void thlo_show(thlo_rules *r, const char *name, thlo_term value);

/* Whether a rule under `guard` is in force. While inferring, a guard that reads results may lack
 * them, and then counts as true. */
bool thlo_applies(thlo_rules *r, thlo_term guard);

/* `a and b and ...`, and the same for `or`. */
thlo_term thlo_and_each(thlo_rules *r, const thlo_term *truths);
thlo_term thlo_or_each(thlo_rules *r, const thlo_term *truths);
#define THLO_AND(r, ...) thlo_and_each(r, (const thlo_term[]){__VA_ARGS__, NULL})
#define THLO_OR(r, ...) thlo_or_each(r, (const thlo_term[]){__VA_ARGS__, NULL})

/* Whether a declared part of a result fits its definition. */
thlo_term thlo_fits(thlo_rules *r, thlo_term declared, thlo_term defined);

void thlo_define(thlo_rules *r, size_t group, thlo_part part, thlo_term value);
void thlo_define_each(thlo_rules *r, size_t group, thlo_part part, thlo_term values);

/* For attribute structs. An absent attribute gives zero, NULL or an empty list. */
void *thlo_new_attrs(thlo_rules *r, size_t size);
int64_t thlo_as_int(thlo_term term);
double thlo_as_real(thlo_term term);
thlo_string thlo_as_string(thlo_term term);
int thlo_as_case(thlo_rules *r, size_t index, thlo_term term);
thlo_dims thlo_as_dims(thlo_rules *r, thlo_term term);
thlo_matrix thlo_as_matrix(thlo_rules *r, thlo_term term);
const thlo_attr *thlo_as_written(thlo_rules *r, size_t index);

/* Between thlo_check_op and thlo_infer_op. */
thlo_status thlo_check_structure(const thlo_rules *r, thlo_diag *diag);
thlo_status thlo_report_verdict(const thlo_rules *r, thlo_diag *diag);

#endif
