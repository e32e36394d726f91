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

/* MLIR also stores quantized types in odd integers of up to 32 bits, and in narrow floats. */
static bool is_foreign_storage(thlo_string word)
{
    thlo_dtype dtype;
    if (thlo_dtype_find(word, &dtype) && thlo_dtypes[dtype].kind == THLO_KIND_FLOAT)
        return thlo_dtypes[dtype].bits <= 8;
    size_t bits = 0;
    for (size_t i = 1; i < word.size && bits <= 32; i++)
        bits = word.at[i] >= '0' && word.at[i] <= '9' ? 10 * bits + (size_t)(word.at[i] - '0') : 99;
    return word.size && (*word.at == 'i' || *word.at == 'u') && 0 < bits && bits <= 32;
}

/* A word, or the name of the type that an alias stands for. */
static thlo_string read_type_name(thlo_parser *p)
{
    if (thlo_peek(p) != '!')
        return thlo_read_word(p);
    const thlo_type *type = thlo_parse_type(p);
    const bool plain = type->kind == THLO_TYPE_ELEMENT && !type->element.quant;
    return thlo_string_of(plain ? thlo_dtypes[type->element.dtype].name : "");
}

static bool parse_storage(thlo_parser *p, thlo_quant *quant, thlo_dtype *dtype)
{
    const thlo_string word = read_type_name(p);
    if (!find_storage(word, quant, dtype) ||
        !thlo_storage_limits(*dtype, &quant->storage_min, &quant->storage_max)) {
        if (is_foreign_storage(word))
            return false;
        THLO_SYNTAX_ERROR(p,
                          "a quantized type is stored in iN or uN, where N is 2, 4, 8, 16 or 32");
    }
    if (thlo_accept(p, "<")) {
        quant->storage_min = thlo_read_int(p);
        thlo_expect(p, ":");
        quant->storage_max = thlo_read_int(p);
        thlo_expect(p, ">");
    }
    return true;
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

bool thlo_parse_quantized(thlo_parser *p, thlo_element *out)
{
    thlo_quant *quant = thlo_need(p, THLO_NEW(p->arena, thlo_quant, 1));
    thlo_expect(p, "<");
    out->quant = quant;
    if (!parse_storage(p, quant, &out->dtype))
        return false;
    thlo_expect(p, ":");
    if (!thlo_dtype_find(read_type_name(p), &quant->expressed))
        thlo_expected(p, "a float type");
    quant->dimension = THLO_PER_TENSOR;
    if (thlo_sees(p, ": {")) /* by blocks along several dimensions */
        return false;
    if (thlo_accept(p, ":")) {
        const int64_t dimension = thlo_read_int(p);
        /* A written -1 is a fault, and must not pass for no dimension. */
        quant->dimension = dimension == THLO_PER_TENSOR ? INT64_MIN : dimension;
    }
    parse_scales(p, quant);
    thlo_expect(p, ">");
    return true;
}
