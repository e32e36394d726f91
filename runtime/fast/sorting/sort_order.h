/* Finding the keys that a comparator sorts by. */
#ifndef THLO_FAST_SORTING_SORT_ORDER_H
#define THLO_FAST_SORTING_SORT_ORDER_H

#include "fast/regions/circuit.h"

enum { THLO_MOST_SORT_KEYS = 6 };

typedef struct thlo_sort_key {
    size_t gate; /* that computes it for the comparator's first element */
    bool total, descending;
} thlo_sort_key;

typedef struct thlo_sort_order {
    size_t count;
    thlo_sort_key keys[THLO_MOST_SORT_KEYS]; /* each breaks the ties of those before */
    bool reverses_ties;                      /* the comparator holds for equal elements */
} thlo_sort_order;

/* False if the comparator is no lexicographic order of keys. */
bool thlo_find_sort_order(const thlo_circuit *comparator, thlo_sort_order *out);

#endif
