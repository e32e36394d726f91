/* Types. They are immutable, live in an arena, and are compared by content. */
#ifndef THLO_IR_TYPE_H
#define THLO_IR_TYPE_H

#include <tablehlo/reader.h>

#include "base/text.h"
#include "ir/dtype.h"

enum { THLO_DYNAMIC = -1, THLO_PER_TENSOR = -1 };

/* A list of sizes, positions or dimension numbers. */
typedef struct thlo_dims {
    const int64_t *at;
    size_t count;
} thlo_dims;

/* Row-major. */
typedef struct thlo_matrix {
    const int64_t *at;
    size_t rows, columns;
} thlo_matrix;

typedef struct thlo_quant {
    thlo_dtype expressed;
    int64_t storage_min, storage_max;
    int64_t dimension; /* or THLO_PER_TENSOR */
    size_t count;
    const double *scales;
    const int64_t *zero_points;
    bool names_sign; /* stored as `ui8`, which MLIR tells from `u8` */
    bool baseline;   /* within rules only: fits any scales and zero points */
} thlo_quant;

typedef struct thlo_element {
    thlo_dtype dtype;        /* the storage type, if quantized */
    const thlo_quant *quant; /* NULL unless quantized */
} thlo_element;

typedef struct thlo_types {
    const thlo_type *const *at;
    size_t count;
} thlo_types;

struct thlo_type {
    thlo_type_kind kind;
    thlo_element element;
    size_t rank;
    const int64_t *dims;   /* THLO_DYNAMIC where unknown */
    const int64_t *bounds; /* NULL, or for each dimension its bound or THLO_DYNAMIC */
    thlo_types members;    /* of a tuple or a future; a function's inputs */
    thlo_types outputs;    /* of a function */
    const char *text;      /* an opaque type; a tensor's unknown encoding; a buffer's layout */
};

static inline bool thlo_type_is_shaped(const thlo_type *type)
{
    return type->kind == THLO_TYPE_TENSOR || type->kind == THLO_TYPE_BUFFER;
}

/* Whether a value of this type is an array of elements. A bare number is one of rank 0. */
static inline bool thlo_type_has_elements(const thlo_type *type)
{
    return thlo_type_is_shaped(type) || type->kind == THLO_TYPE_ELEMENT;
}

static inline thlo_dims thlo_type_shape(const thlo_type *type)
{
    return (thlo_dims){type->dims, type->rank};
}

/* True if no size is unknown, in any member either. */
bool thlo_type_is_static(const thlo_type *type);

/* The number of elements of a static shape. False if it does not fit in 63 bits. */
bool thlo_shape_count(thlo_dims shape, size_t *out);

/* Whether a static shape is one that a shaped type allows. */
bool thlo_shape_suits(thlo_dims shape, const thlo_type *type);

bool thlo_element_equal(thlo_element lhs, thlo_element rhs);
bool thlo_type_equal(const thlo_type *lhs, const thlo_type *rhs);
bool thlo_types_equal(thlo_types lhs, thlo_types rhs);

/* These copy all that they are given into `arena`, and return NULL when memory has run out. */
const thlo_type *thlo_type_copy(thlo_arena *arena, const thlo_type *type);
const thlo_type *thlo_tensor_type(thlo_arena *arena, thlo_dtype dtype, thlo_dims shape);

/* Spelled as in MLIR. */
void thlo_text_element_type(thlo_text *text, thlo_element element);
void thlo_text_type(thlo_text *text, const thlo_type *type);
/* A tensor or a buffer; of `element` instead of its own, unless that is NULL. */
void thlo_text_shaped(thlo_text *text, const thlo_type *type, bool unranked,
                      const thlo_type *element);
void thlo_text_types(thlo_text *text, thlo_types types); /* with commas between */
void thlo_text_signature(thlo_text *text, thlo_types inputs, thlo_types outputs);
void thlo_text_dims(thlo_text *text, thlo_dims dims); /* in square brackets */

#endif
