#include "fast/tiles/operation.h"

#include <string.h>

void thlo_operation_apply(const thlo_operation *operation, void *result, const thlo_stream *streams,
                          const uint16_t *operands, size_t count)
{
    if (operation->vector) {
        operation->vector(result, streams, operands, count);
        return;
    }
    if (operation->small_convert) {
        operation->small_convert(result, streams[operands[0]], count, operation->to,
                                 operation->from);
        return;
    }
    for (size_t block = 0; block * THLO_BLOCK < count; block++) {
        const size_t rest = count - block * THLO_BLOCK,
                     size = rest < THLO_BLOCK ? rest : THLO_BLOCK;
        char *out = (char *)result + block * THLO_BLOCK * thlo_dtypes[operation->to].size;
        const void *in[THLO_MOST_SCALAR_OPERANDS];
        for (size_t k = 0; k < THLO_MOST_SCALAR_OPERANDS; k++)
            in[k] = streams[operands[k]].at + block * streams[operands[k]].step;
        thlo_operation_apply_plain(operation, out, in, size);
    }
}

#define DEFINE_SELECT(size)                                                                        \
    static void select_##size(void *result, const void *const *in, size_t count)                   \
    {                                                                                              \
        for (size_t i = 0; i < count; i++)                                                         \
            memmove((char *)result + i * (size),                                                   \
                    (const char *)in[((const uint8_t *)in[0])[i] ? 1 : 2] + i * (size), size);     \
    }

DEFINE_SELECT(1)
DEFINE_SELECT(2)
DEFINE_SELECT(4)
DEFINE_SELECT(8)
DEFINE_SELECT(16)

thlo_loop_fn *thlo_select_loop(size_t element_size)
{
    static thlo_loop_fn *const by_log[] = {select_1, select_2, select_4, select_8, select_16};
    return by_log[__builtin_ctzll(element_size)];
}
