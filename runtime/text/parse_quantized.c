#include "text/parse_quantized.h"

#include <string.h>

#include "ir/quantized.h"

/* As thlo_dtype_find, but `u8` is `ui8` too. No StableHLO op takes a type stored as `si8`. */
static bool find_storage(thlo_string word, thlo_quant *quant, thlo_dtype *out)
{
    char name[sizeof "ui32"] = "ui";
    if (word.size < 2 || word.size >= sizeof name || word.at[0] == 's')
        return false;
    quant->names_sign = word.at[1] == 'i';
    if (word.at[0] != 'u' || quant->names_sign || word.size >= sizeof "u32")
        return thlo_dtype_find(word, out);
    memcpy(name + 2, word.at + 1, word.size - 1);
    return thlo_dtype_find(thlo_string_of(name), out);
}

static thlo_dtype parse_storage(thlo_parser *p, thlo_quant *quant)
{
    thlo_dtype dtype;
    if (!find_storage(thlo_read_word(p), quant, &dtype) ||
        !thlo_storage_limits(dtype, &quant->storage_min, &quant->storage_max))
        THLO_SYNTAX_ERROR(p,
                          "a quantized type is stored in iN or uN, where N is 2, 4, 8, 16 or 32");
    if (thlo_accept(p, "<")) {
        quant->storage_min = thlo_read_int(p);
        thlo_expect(p, ":");
        quant->storage_max = thlo_read_int(p);
        thlo_expect(p, ">");
    }
    return dtype;
}

static void parse_scales(thlo_parser *p, thlo_quant *quant)
{
    const bool per_axis = quant->dimension != THLO_PER_TENSOR;
    THLO_VECTOR(double) scales = {0};
    thlo_int_list zero_points = {0};
    thlo_expect(p, per_axis ? ", {" : ",");
    do {
        double scale;
        thlo_parse_element(p, THLO_F64, &scale, 0);
        THLO_KEEP(p, scales, scale);
        THLO_KEEP(p, zero_points, thlo_accept(p, ":") ? thlo_read_int(p) : 0);
    } while (per_axis && thlo_next_item(p, scales.count, "}"));
    quant->count = scales.count;
    quant->scales =
        thlo_need(p, thlo_arena_copy(p->arena, scales.at, scales.count * sizeof(double)));
    quant->zero_points =
        thlo_need(p, thlo_arena_copy(p->arena, zero_points.at, scales.count * sizeof(int64_t)));
}

thlo_element thlo_parse_quantized(thlo_parser *p)
{
    thlo_quant *quant = thlo_need(p, THLO_NEW(p->arena, thlo_quant, 1));
    thlo_expect(p, "<");
    const thlo_dtype storage = parse_storage(p, quant);
    thlo_expect(p, ":");
    if (!thlo_dtype_find(thlo_read_word(p), &quant->expressed))
        thlo_expected(p, "a float type");
    quant->dimension = THLO_PER_TENSOR;
    if (thlo_accept(p, ":")) {
        const int64_t dimension = thlo_read_int(p);
        /* A written -1 is a fault, and must not pass for no dimension. */
        quant->dimension = dimension == THLO_PER_TENSOR ? INT64_MIN : dimension;
    }
    parse_scales(p, quant);
    thlo_expect(p, ">");
    return (thlo_element){storage, quant};
}
