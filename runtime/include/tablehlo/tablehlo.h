/* TableHLO: parse, verify, infer, print and run StableHLO programs.
 *
 * Every function that can fail returns a status and, unless `diag` is NULL, appends the reason to
 * it. On failure each `out` pointer is set to NULL and nothing is left allocated. Pointers passed
 * in are borrowed for the call unless a comment says otherwise. Every `_free` accepts NULL, and
 * so does every function that only reads a fact from a handle: it then gives NULL, 0 or "". */
#ifndef TABLEHLO_TABLEHLO_H
#define TABLEHLO_TABLEHLO_H

#include <stddef.h>
#include <stdint.h>

#include <tablehlo/dtypes.h>
#include <tablehlo/opcodes.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum thlo_status {
    THLO_OK = 0,
    THLO_INVALID = 1,      /* the program breaks the grammar or a rule */
    THLO_BAD_INPUT = 2,    /* the tensors given do not fit the program */
    THLO_CHECK_FAILED = 3, /* an assertion inside the program failed */
    THLO_USAGE = 4,        /* the caller broke a function's contract */
    THLO_IO = 5,           /* a callback of the caller's reported failure */
    THLO_UNSUPPORTED = 6,  /* valid, but TableHLO cannot do it */
    THLO_LIMIT = 7,        /* past a limit, which the diagnostic names */
    THLO_NO_MEMORY = 8,
    THLO_CANCELLED = 9
} thlo_status;

/* The library's version, such as "0.1.0". */
const char *thlo_version(void);

/* Receives text in pieces. Returns 0, or anything else to stop with THLO_IO. */
typedef int thlo_write_fn(void *user, const char *text, size_t size);

/* ---- Contexts: an allocator and options. A context outlives all that is made from it. ---- */

typedef struct thlo_context thlo_context;

/* `alignment` is a power of two and `size` a non-zero multiple of it. Returns NULL on failure.
 * Both functions may be called from several threads at once. */
typedef void *thlo_allocate_fn(void *user, size_t size, size_t alignment);
typedef void thlo_release_fn(void *user, void *memory);

/* With `allocate` and `release` both NULL, memory comes from the C library. */
thlo_status thlo_context_new(thlo_allocate_fn *allocate, thlo_release_fn *release, void *user,
                             thlo_context **out);
void thlo_context_free(thlo_context *ctx);

typedef enum thlo_profile {
    THLO_PROFILE_UPSTREAM = 0, /* the verdicts of upstream's verifier */
    THLO_PROFILE_SPEC = 1,     /* the letter of the specification */
    THLO_PROFILE_HLO = 2       /* XLA's mixed precision */
} thlo_profile;

typedef enum thlo_option {
    THLO_OPTION_PROFILE = 0,          /* a thlo_profile; upstream by default */
    THLO_OPTION_THREADS = 1,          /* 0, the default, takes one for each CPU */
    THLO_OPTION_REFERENCE = 2,        /* 1 runs the plain kernels alone */
    THLO_OPTION_MAX_DIAGNOSTICS = 3,  /* errors reported for one program; 20 by default */
    THLO_OPTION_MAX_NESTING = 4,      /* depth of regions, attributes, types and calls */
    THLO_OPTION_MAX_ISA = 5,          /* a thlo_isa; by default the best that the CPU has */
    THLO_OPTION_MAX_RANK = 6,         /* 64, the default, is also the most */
    THLO_OPTION_MAX_TENSOR_BYTES = 7, /* of one tensor of a run; 64 GiB by default */
    THLO_OPTION_MAX_MEMORY = 8, /* bytes held at once under the context; by default the machine's */
    THLO_OPTION_NO_THRESHOLDS = 9 /* 1 runs small dots and convolutions as large ones, for tests */
} thlo_option;

typedef enum thlo_isa {
    THLO_ISA_BASELINE = 0,
    THLO_ISA_AVX2 = 1,
    THLO_ISA_AVX512 = 2,
    THLO_ISA_AMX = 3 /* AVX-512, and matrix tiles for dots of bytes and bf16 */
} thlo_isa;

/* Set options before other threads use `ctx`. THLO_USAGE if the value is out of range. */
thlo_status thlo_context_set(thlo_context *ctx, thlo_option option, int64_t value);

/* While `cancelled` is non-zero, every run under `ctx` soon stops with THLO_CANCELLED. It may be
 * called from any thread, and from a signal handler. */
void thlo_context_cancel(thlo_context *ctx, int cancelled);

/* ---- Diagnostics: a list of errors, as data. One thread per list at a time. ---- */

typedef struct thlo_diag thlo_diag;

thlo_status thlo_diag_new(thlo_context *ctx, thlo_diag **out);
void thlo_diag_free(thlo_diag *diag);
void thlo_diag_clear(thlo_diag *diag);
size_t thlo_diag_count(const thlo_diag *diag);

/* Facts about error `index`. Strings live until the list is cleared or freed. What an error lacks,
 * or an index out of range, gives "" or 0. */
thlo_status thlo_diag_status(const thlo_diag *diag, size_t index);
const char *thlo_diag_label(const thlo_diag *diag, size_t index); /* "slice_c3", "syntax", ... */
const char *thlo_diag_op(const thlo_diag *diag, size_t index);    /* "stablehlo.slice" */
const char *thlo_diag_message(const thlo_diag *diag, size_t index);
const char *thlo_diag_origin(const thlo_diag *diag, size_t index); /* from the program's `loc` */
size_t thlo_diag_line(const thlo_diag *diag, size_t index);
size_t thlo_diag_column(const thlo_diag *diag, size_t index);
size_t thlo_diag_value_count(const thlo_diag *diag, size_t index);
const char *thlo_diag_value_name(const thlo_diag *diag, size_t index, size_t value);
const char *thlo_diag_value_text(const thlo_diag *diag, size_t index, size_t value);

/* Writes every error for a person to read, with control characters escaped. Given the program's
 * text as `source` (NULL otherwise), it quotes each offending line. */
thlo_status thlo_diag_write(const thlo_diag *diag, const char *source, size_t source_size,
                            thlo_write_fn *write, void *user);

/* ---- Modules ---- */

typedef struct thlo_module thlo_module;

/* Reads MLIR text, pretty or generic. `name` stands for the text in diagnostics. The module is not
 * yet verified. The caller passes *out to thlo_module_free. */
thlo_status thlo_parse(thlo_context *ctx, const char *name, const char *text, size_t size,
                       thlo_module **out, thlo_diag *diag);
void thlo_module_free(thlo_module *module);

/* Checks every op under the context's profile, and reports each invalid one up to the cap. */
thlo_status thlo_verify(const thlo_module *module, thlo_diag *diag);

/* Makes a verified copy of `module` whose types are as exact as inference makes them. The first
 * `count` arguments of `entry` take the given types, such as "tensor<2x3xf32>". A NULL `entry`
 * means `main`, or the only function. */
thlo_status thlo_infer(const thlo_module *module, const char *entry,
                       const char *const *argument_types, size_t count, thlo_module **out,
                       thlo_diag *diag);

typedef enum thlo_form { THLO_FORM_PRETTY = 0, THLO_FORM_GENERIC = 1 } thlo_form;

thlo_status thlo_print(const thlo_module *module, thlo_form form, thlo_write_fn *write, void *user,
                       thlo_diag *diag);

/* ---- Tensors: dense and row-major. An element under 8 bits fills the low bits of a byte. ---- */

typedef struct thlo_tensor thlo_tensor;

const char *thlo_dtype_name(thlo_dtype dtype); /* "f32"; NULL if there is no such dtype */
size_t thlo_dtype_size(thlo_dtype dtype);      /* bytes per element; 0 if there is no such dtype */

/* Wraps `data`, which must outlive the tensor and be aligned for its elements. With `data` NULL
 * the tensor owns new, uninitialised memory. */
thlo_status thlo_tensor_new(thlo_context *ctx, thlo_dtype dtype, const int64_t *shape, size_t rank,
                            void *data, thlo_tensor **out, thlo_diag *diag);
void thlo_tensor_free(thlo_tensor *tensor);

thlo_dtype thlo_tensor_dtype(const thlo_tensor *tensor);
size_t thlo_tensor_rank(const thlo_tensor *tensor);
const int64_t *thlo_tensor_shape(const thlo_tensor *tensor);
size_t thlo_tensor_bytes(const thlo_tensor *tensor);
void *thlo_tensor_data(const thlo_tensor *tensor);

/* Writes the type and the values: all of them, exactly, unless there are over `max_elements`. */
thlo_status thlo_tensor_write(const thlo_tensor *tensor, size_t max_elements, thlo_write_fn *write,
                              void *user);

/* ---- Running ---- */

typedef struct thlo_program thlo_program;

/* Verifies `module` and prepares `entry` (NULL: `main`, or the only function) to run. The module
 * must outlive the program and stay unchanged. An op that cannot run is refused here. */
thlo_status thlo_compile(const thlo_module *module, const char *entry, thlo_program **out,
                         thlo_diag *diag);
void thlo_program_free(thlo_program *program);

/* Inputs and outputs are the tensors of the entry's signature in order: tuples are flattened and
 * tokens left out. A quantized tensor crosses as its storage integers. */
size_t thlo_program_input_count(const thlo_program *program);
size_t thlo_program_output_count(const thlo_program *program);
thlo_dtype thlo_program_input_dtype(const thlo_program *program, size_t index);

/* Runs the program; several threads may do so at once. Where outputs[i] is a tensor, the result is
 * written into it, and it must have the result's type. Where it is NULL, it is set to a new tensor
 * that the caller frees, or stays NULL on failure. An output may be one of the inputs, which is
 * then updated in place and holds no particular values if the run fails. It must not overlap one in
 * any other way. Any byte of a boolean input but 0 counts as true. */
thlo_status thlo_run(thlo_program *program, thlo_tensor *const *inputs, size_t input_count,
                     thlo_tensor **outputs, size_t output_count, thlo_diag *diag);

/* ---- Facts from the op table. An unknown opcode gives NULL or 0. ---- */

size_t thlo_opcode_count(void); /* opcodes run from 1 to this count; 0 is THLO_OP_UNKNOWN */
thlo_opcode thlo_opcode_named(const char *name); /* "stablehlo.slice" */
const char *thlo_opcode_name(thlo_opcode opcode);
const char *thlo_opcode_summary(thlo_opcode opcode);
const char *thlo_opcode_labels(thlo_opcode opcode);    /* the specification's: "I1 I2 C1" */
const char *thlo_opcode_reference(thlo_opcode opcode); /* its page of the manual, in Markdown */

/* "free", "memory", "arithmetic", "transcendental", "reduction", "contraction", "control" or
 * "communication". */
const char *thlo_opcode_cost(thlo_opcode opcode);

/* 1 if it has the trait, such as "elementwise", "commutative", "side_effects" or "terminator". */
int thlo_opcode_has_trait(thlo_opcode opcode, const char *trait);

/* Its named operands. One that is variadic stands for any number of values. */
size_t thlo_opcode_operand_count(thlo_opcode opcode);
const char *thlo_opcode_operand_name(thlo_opcode opcode, size_t index);
int thlo_opcode_operand_is_variadic(thlo_opcode opcode, size_t index);

/* 1 if the specification lets that operand hold elements of `dtype`. */
int thlo_opcode_operand_takes(thlo_opcode opcode, size_t index, thlo_dtype dtype);

#ifdef __cplusplus
}
#endif

#endif
