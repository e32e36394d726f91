/* Programs repeat themselves, so an op just like one that has passed need not be checked. */
#ifndef THLO_RULES_PRECEDENTS_H
#define THLO_RULES_PRECEDENTS_H

#include "ir/module.h"

enum { THLO_PRECEDENT_SETS = 128, THLO_PRECEDENT_WAYS = 4 };

/* Starts as zeros. It keeps only recent ops, so it never allocates. */
typedef struct thlo_precedents {
    const thlo_op *ops[THLO_PRECEDENT_SETS][THLO_PRECEDENT_WAYS];
} thlo_precedents;

bool thlo_has_precedent(const thlo_precedents *precedents, const thlo_op *op);

/* For an op that passed on its types and attributes alone. */
void thlo_add_precedent(thlo_precedents *precedents, const thlo_op *op);

#endif
