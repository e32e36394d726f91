/* What the factorization and the solve share: moving matrices into panels, and sharing out work. */
#ifndef THLO_FAST_TRIANGULAR_PANELS_H
#define THLO_FAST_TRIANGULAR_PANELS_H

#include "fast/tiles/vectors.h"
#include "fast/triangular/triangular.h"

/* A matrix as the loops see it, which may be transposed or reversed. All are in elements. */
typedef struct thlo_orientation {
    ptrdiff_t first, down, across;
} thlo_orientation;

typedef struct thlo_triangles {
    const thlo_triangular_loops *loops; /* NULL if the request does not suit */
    thlo_plane_fn *copy;
    size_t order, count;  /* of each matrix, and of the matrices */
    size_t panels;        /* in a triangle */
    size_t packed_size;   /* of a triangle, in bytes */
    size_t matrices_each; /* in a task; or 0 if the workers share each matrix instead */
} thlo_triangles;

/* For a request whose first operand holds the triangles, each of which meets so many columns. */
thlo_triangles thlo_describe_triangles(const thlo_request *request, size_t columns);

/* Calls `run` for each matrix, with a pool only if the workers are to share it. */
typedef void thlo_matrix_fn(void *state, size_t matrix, size_t worker, thlo_pool *pool);
void thlo_for_each_matrix(const thlo_triangles *t, thlo_pool *pool, thlo_matrix_fn *run,
                          void *state);

/* A block of a matrix that is a panel, or its top. */
typedef struct thlo_panel_block {
    thlo_orientation matrix;
    size_t first_column, rows, columns;
} thlo_panel_block;

thlo_panel_block thlo_triangle_block(const thlo_triangles *t, thlo_orientation matrix,
                                     size_t panel);
char *thlo_triangle_panel(const thlo_triangles *t, char *triangle, size_t panel);

/* The first fills the columns that the block lacks with zeros. */
void thlo_pack_panel(const thlo_triangles *t, char *panel, const char *matrix,
                     thlo_panel_block block);
void thlo_unpack_panel(const thlo_triangles *t, char *matrix, const char *panel,
                       thlo_panel_block block);

#endif
