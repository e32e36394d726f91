/* As much of FlatBuffers as an export needs. Every step checks its bounds: one that leaves the
 * buffer marks it as broken, and gives an empty table, an empty vector or zero. */
#ifndef THLO_FORMATS_FLATBUFFER_H
#define THLO_FORMATS_FLATBUFFER_H

#include "base/map.h"

typedef struct thlo_flatbuffer {
    const uint8_t *bytes;
    size_t size;
    bool broken;
} thlo_flatbuffer;

/* A table is its offset in the buffer, or 0 if it is absent. */
typedef size_t thlo_flat_table;

typedef struct thlo_flat_vector {
    size_t start, count, item_size;
} thlo_flat_vector;

enum { THLO_FLAT_OFFSET = 4 }; /* the item size of a vector of tables or strings */

thlo_flat_table thlo_flat_root(thlo_flatbuffer *buffer);

/* The field in a table's `slot`. */
uint32_t thlo_flat_number(thlo_flatbuffer *buffer, thlo_flat_table table, size_t slot, size_t size);
thlo_flat_table thlo_flat_child(thlo_flatbuffer *buffer, thlo_flat_table table, size_t slot);
thlo_string thlo_flat_string(thlo_flatbuffer *buffer, thlo_flat_table table, size_t slot);
thlo_flat_vector thlo_flat_list(thlo_flatbuffer *buffer, thlo_flat_table table, size_t slot,
                                size_t item_size);

/* An item of a vector. */
uint32_t thlo_flat_number_at(thlo_flatbuffer *buffer, thlo_flat_vector vector, size_t index);
thlo_flat_table thlo_flat_table_at(thlo_flatbuffer *buffer, thlo_flat_vector vector, size_t index);
thlo_string thlo_flat_string_at(thlo_flatbuffer *buffer, thlo_flat_vector vector, size_t index);

#endif
