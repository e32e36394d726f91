/* One element of any dtype, held exactly, and the one rounding that stores it as another. */
#ifndef THLO_IR_NUMBER_H
#define THLO_IR_NUMBER_H

#include "base/text.h"
#include "ir/dtype.h"

enum { THLO_LARGEST_ELEMENT = 16 }; /* bytes */

typedef struct thlo_number {
    thlo_dtype_kind kind; /* a boolean is held as an unsigned 0 or 1 */
    uint64_t bits;        /* of an integer, in two's complement */
    double real, imaginary;
} thlo_number;

static inline thlo_number thlo_number_int(int64_t value)
{
    return (thlo_number){.kind = THLO_KIND_SIGNED, .bits = (uint64_t)value};
}

static inline thlo_number thlo_number_real(double value)
{
    return (thlo_number){.kind = THLO_KIND_FLOAT, .real = value};
}

/* The bit pattern of an element of up to 8 bytes. */
uint64_t thlo_load_bits(size_t size, const void *data, size_t index);
void thlo_store_bits(size_t size, void *data, size_t index, uint64_t bits);

thlo_number thlo_load(thlo_dtype dtype, const void *data, size_t index);

/* Converts as the `convert` op does: floats round once, integers wrap, and a float saturates on
 * its way to an integer. */
void thlo_store(thlo_dtype dtype, void *data, size_t index, thlo_number number);

/* An integer element as a position: an unsigned value past INT64_MAX saturates. */
int64_t thlo_load_index(thlo_dtype dtype, const void *data, size_t index);

double thlo_float_decode(thlo_dtype dtype, uint64_t bits);
uint64_t thlo_float_encode(thlo_dtype dtype, double value);

/* Reads a decimal float whatever the locale. False if the C locale cannot be had. */
bool thlo_read_double(const char *text, double *out);

/* Adds the shortest text that reads back as the same element. An infinity or a NaN is a bit
 * pattern for MLIR, and a word `for_people`. */
void thlo_text_element(thlo_text *text, thlo_dtype dtype, const void *data, size_t index,
                       bool for_people);

#endif
