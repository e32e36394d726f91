/* Finding the keys that a comparator sorts by. */
#ifndef THLO_FAST_REGIONS_COMPARATOR_H
#define THLO_FAST_REGIONS_COMPARATOR_H

#include "ir/module.h"

enum { THLO_MOST_SORT_KEYS = 6 };

typedef struct thlo_sort_key {
    thlo_value *value; /* as the comparator computes it for its first element */
    bool total, descending;
} thlo_sort_key;

typedef struct thlo_sort_order {
    size_t count;
    thlo_sort_key keys[THLO_MOST_SORT_KEYS]; /* each breaks the ties of those before */
    bool reverses_ties;                      /* the comparator holds for equal elements */
} thlo_sort_order;

/* For a comparator that compiles lanewise. False if it is no lexicographic order of keys. */
bool thlo_find_sort_order(const thlo_region *comparator, thlo_sort_order *out);

#endif
