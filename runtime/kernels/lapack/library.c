/* Reaching OpenBLAS and calling Fortran. */
#include <string.h>

#include "kernels/lapack/lapack.h"

#ifdef THLO_OPENBLAS

#include <dlfcn.h>

static thlo_fortran_fn *find(void *library, const char *symbol)
{
    const void *address = library ? dlsym(library, symbol) : NULL;
    thlo_fortran_fn *function;
    memcpy(&function, &address, sizeof function);
    return function;
}

/* The loader keeps the library, so later calls only look it up. */
thlo_status thlo_lapack_load(const thlo_call *call, const char *symbol, thlo_fortran_fn **out)
{
    void *library = dlopen(THLO_OPENBLAS, RTLD_LAZY | RTLD_LOCAL | RTLD_NODELETE);
    thlo_fortran_fn *set_threads = find(library, "openblas_set_num_threads");
    *out = set_threads ? find(library, symbol) : NULL;
    thlo_status status = THLO_OK;
    if (*out)
        ((void (*)(int))set_threads)(1);
    else
        status = thlo_op_fail(call->diag, call->op, THLO_UNSUPPORTED, NULL,
                              "LAPACK calls need OpenBLAS to be installed: %s", dlerror());
    if (library)
        dlclose(library);
    return status;
}

#else

thlo_status thlo_lapack_load(const thlo_call *call, const char *symbol, thlo_fortran_fn **out)
{
    *out = NULL;
    return thlo_op_fail(call->diag, call->op, THLO_UNSUPPORTED, NULL,
                        "calling LAPACK's %.*s needs a build with -Dlapack=enabled",
                        (int)strlen(symbol) - 1, symbol);
}

#endif

/* Fortran takes a pointer for each argument and then a length for each string, all of which are
 * one letter here. So the words after the pointers are ones, and those not wanted go unread. */
void thlo_fortran_call(thlo_fortran_fn *fortran, const void *const *arguments)
{
    typedef uintptr_t word;
    typedef void with_words(word, word, word, word, word, word, word, word, word, word, word, word,
                            word, word, word, word, word, word);
    word w[18];
    for (size_t i = 0; i < THLO_COUNT_OF(w); i++)
        w[i] = *arguments ? (word)*arguments++ : 1;
    ((with_words *)fortran)(w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7], w[8], w[9], w[10],
                            w[11], w[12], w[13], w[14], w[15], w[16], w[17]);
}
