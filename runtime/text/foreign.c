/* Recognising files that are not MLIR text, to say what they are rather than where parsing stops.
 */
#include <string.h>

#include "text/parser.h"

#define GET_TEXT "jax.jit(f).lower(*args).as_text()"

static const struct foreign {
    const char *start;
    size_t size;
    thlo_status status;
    const char *advice;
} foreign_files[] = {
#define STARTS(text) text, sizeof(text) - 1
    {STARTS("ML\xEF\xBF\xBDR"), THLO_INVALID,
     "this was an artifact, but has been saved as text, which lost some of its bytes; copy it "
     "again as binary"},
    {STARTS("HloModule"), THLO_UNSUPPORTED,
     "this is XLA's HLO text, and TableHLO reads StableHLO: save " GET_TEXT
     " before compiling, or convert it with `hlo-translate --hlo-to-mlir`"},
    {STARTS("ENTRY "), THLO_UNSUPPORTED,
     "this is XLA's HLO text, and TableHLO reads StableHLO: save " GET_TEXT},
    {STARTS("\xFF\xFE"), THLO_INVALID, "this file is UTF-16; save it as UTF-8"},
    {STARTS("\xFE\xFF"), THLO_INVALID, "this file is UTF-16; save it as UTF-8"},
    {STARTS("\x93NUMPY"), THLO_INVALID,
     "this is a NumPy .npy array, not a program; give arrays with --input"},
    {STARTS("\x1F\x8B"), THLO_INVALID, "this file is compressed with gzip; unpack it first"},
    {STARTS("PK\x03\x04"), THLO_INVALID, "this is a zip archive, not a program; unpack it first"},
#undef STARTS
};

void thlo_refuse_foreign(thlo_parser *p)
{
    thlo_peek(p);
    const size_t size = (size_t)(p->end - p->at);
    for (size_t i = 0; i < THLO_COUNT_OF(foreign_files); i++) {
        const struct foreign *kind = &foreign_files[i];
        if (size >= kind->size && memcmp(p->at, kind->start, kind->size) == 0)
            thlo_refuse(p, kind->status, "format", "%s", kind->advice);
    }
    if (size > 1 && memchr(p->at, '\0', size < 64 ? size : 64))
        thlo_refuse(p, THLO_INVALID, "format",
                    "this is not UTF-8 text: it is UTF-16, or binary but neither an artifact nor a "
                    "JAX export");
}
