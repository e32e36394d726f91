/* Files of tensors. Reading a file only lists its entries; each is described and loaded when it is
 * first wanted, so one that nothing wants costs nothing and cannot fail. */
#ifndef THLO_WEIGHTS_WEIGHTS_H
#define THLO_WEIGHTS_WEIGHTS_H

#include <stdio.h>

#include <tablehlo/weights.h>

#include "ir/tensor.h"

typedef struct thlo_bytes {
    uint8_t *at;
    size_t size;
} thlo_bytes;

/* How a file lays out one tensor. */
typedef struct thlo_array_header {
    char code[16]; /* the file's word for the dtype */
    enum { THLO_TYPED, THLO_BARE, THLO_FOREIGN } elements;
    thlo_dtype dtype; /* for bare bytes, the unsigned integer of their size */
    bool big_endian, column_major;
    thlo_dims shape;
} thlo_array_header;

typedef struct thlo_stored {
    const char *name, *file;
    const char *where; /* both, for messages */
    enum {
        THLO_STORED_ELEMENTS, /* `bytes` are the elements alone */
        THLO_STORED_NPY,      /* they are a .npy file */
        THLO_STORED_ZIPPED,   /* likewise, with a checksum */
        THLO_STORED_DEFLATED, /* likewise, and compressed */
    } form;
    bool in_folder; /* its file is not mapped until it is wanted */
    thlo_bytes bytes;
    uint32_t checksum;
    bool is_described;
    thlo_array_header header;
    thlo_tensor *tensor; /* NULL until it is loaded */
} thlo_stored;

struct thlo_weights {
    thlo_arena arena;
    THLO_VECTOR(thlo_stored) entries;
    THLO_VECTOR(thlo_bytes) mappings;
    THLO_VECTOR(thlo_tensor *) retyped; /* views of bare bytes */
};

/* weights.c. The strings of `entry` are the arena's, but for `where`, which is set here. */
thlo_status thlo_add_stored(thlo_weights *weights, thlo_stored entry, thlo_diag *diag);
thlo_status thlo_add_file_entries(thlo_weights *weights, const char *file, thlo_bytes bytes,
                                  thlo_diag *diag);
thlo_status thlo_describe_stored(thlo_weights *weights, thlo_stored *entry, thlo_diag *diag);
thlo_status thlo_fail_errno(thlo_diag *diag, const char *verb, const char *path, int error);

/* stream.c. The bytes of a file or of an entry, in order. */
typedef struct thlo_stream {
    const char *where;
    FILE *file;
    thlo_bytes rest; /* of an entry */
    struct thlo_inflater *inflater;
    bool checks;
    uint32_t checksum; /* of what has been read */
} thlo_stream;

thlo_status thlo_stream_open(const thlo_context *ctx, const thlo_stored *entry, thlo_stream *out,
                             thlo_diag *diag);
void thlo_stream_close(const thlo_context *ctx, thlo_stream *stream);
bool thlo_stream_read(thlo_stream *stream, void *to,
                      size_t size);                 /* false unless it has them all */
size_t thlo_stream_most(const thlo_stream *stream); /* that can be left to read */
uint32_t thlo_crc32(uint32_t so_far, const void *bytes, size_t size);

/* npy.c. The shape is in `arena`. */
bool thlo_is_npy(thlo_bytes bytes);
thlo_status thlo_read_npy_header(thlo_stream *stream, thlo_arena *arena, thlo_array_header *out,
                                 thlo_diag *diag);

/* Whether the elements can be taken for `dtype`. */
bool thlo_header_holds(const thlo_array_header *header, thlo_dtype dtype);

/* Makes a tensor of the header's dtype from the rest of the stream. Where it can, it points into
 * the stream's memory. */
thlo_status thlo_read_elements(thlo_context *ctx, thlo_stream *stream,
                               const thlo_array_header *header, thlo_tensor **out, thlo_diag *diag);

/* Padded so that, in a file where it starts at `offset`, the elements are aligned. */
void thlo_text_npy_header(thlo_text *text, const thlo_tensor *tensor, uint64_t offset);

typedef struct thlo_named_tensors {
    const thlo_context *ctx;
    const char *const *names;
    thlo_tensor *const *at;
    size_t count;
} thlo_named_tensors;

/* npz.c and safetensors.c. A writer leaves it to its caller to ask `file` whether it failed. */
bool thlo_is_zip(thlo_bytes bytes);
bool thlo_is_safetensors(thlo_bytes bytes);
thlo_status thlo_list_npz(thlo_weights *weights, const char *file, thlo_bytes bytes,
                          thlo_diag *diag);
thlo_status thlo_list_safetensors(thlo_weights *weights, const char *file, thlo_bytes bytes,
                                  thlo_diag *diag);
thlo_status thlo_write_npz(FILE *file, thlo_named_tensors tensors, thlo_diag *diag);
thlo_status thlo_write_safetensors(FILE *file, thlo_named_tensors tensors, thlo_diag *diag);

/* `text` without `ending`; all of it if it does not end so. */
thlo_string thlo_without_ending(thlo_string text, const char *ending);

#endif
