/* Numbers to and from text, in the C locale whatever the process has chosen. */
#include <inttypes.h>
#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/float_mode.h"
#include "ir/number.h"

enum { MOST_DIGITS = 17, LARGEST_PLAIN_EXPONENT = 6 };

/* Returns the locale to give back to leave_c_locale, or 0 on failure. */
static locale_t enter_c_locale(void)
{
    const locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    return plain ? uselocale(plain) : (locale_t)0;
}

static void leave_c_locale(locale_t before)
{
    freelocale(uselocale(before));
}

bool thlo_read_double(const char *text, double *out)
{
    const locale_t before = enter_c_locale();
    if (!before)
        return false;
    *out = strtod(text, NULL);
    leave_c_locale(before);
    return true;
}

static void add_finite(thlo_text *text, thlo_dtype dtype, uint64_t bits)
{
    const locale_t before = enter_c_locale();
    if (!before) {
        text->failed = true;
        return;
    }
    const double value = thlo_float_decode(dtype, bits);
    char digits[48];
    /* Types of a few bits have short exact decimals, which say more than the shortest would. */
    int precision = thlo_dtypes[dtype].bits <= 8 ? LARGEST_PLAIN_EXPONENT + 3 : 1;
    if (fabs(value) >= 1 && fabs(value) < pow(10, LARGEST_PLAIN_EXPONENT))
        precision = (int)fmax(precision, log10(fabs(value)) + 1);
    do
        (void)snprintf(digits, sizeof digits, "%.*g", precision, value);
    while (precision++ < MOST_DIGITS && thlo_float_encode(dtype, strtod(digits, NULL)) != bits);
    leave_c_locale(before);

    const size_t significand = strcspn(digits, "e");
    thlo_text_bytes(text, digits, significand);
    thlo_text_add(text, strchr(digits, '.') ? "" : ".0"); /* MLIR's floats need the point */
    thlo_text_add(text, digits + significand);
}

static void add_float(thlo_text *text, thlo_dtype dtype, uint64_t bits, bool for_people)
{
    THLO_IN_OWN_FLOAT_MODE;
    const double value = thlo_float_decode(dtype, bits);
    if (isfinite(value))
        add_finite(text, dtype, bits);
    else if (!for_people)
        thlo_text_format(text, "0x%0*" PRIX64, 2 * (int)thlo_dtypes[dtype].size, bits);
    else if (isnan(value))
        thlo_text_add(text, "nan");
    else
        thlo_text_add(text, value < 0 ? "-inf" : "inf");
}

void thlo_text_element(thlo_text *text, thlo_dtype dtype, const void *data, size_t index,
                       bool for_people)
{
    const thlo_dtype_info *info = &thlo_dtypes[dtype];
    switch (info->kind) {
    case THLO_KIND_BOOLEAN:
        thlo_text_add(text, thlo_load_bits(info->size, data, index) ? "true" : "false");
        break;
    case THLO_KIND_SIGNED:
        thlo_text_int(text, (int64_t)thlo_load(dtype, data, index).bits);
        break;
    case THLO_KIND_UNSIGNED:
        thlo_text_format(text, "%" PRIu64, thlo_load(dtype, data, index).bits);
        break;
    case THLO_KIND_FLOAT:
        add_float(text, dtype, thlo_load_bits(info->size, data, index), for_people);
        break;
    case THLO_KIND_COMPLEX:
        thlo_text_add(text, "(");
        thlo_text_element(text, info->part, data, 2 * index, for_people);
        thlo_text_add(text, ",");
        thlo_text_element(text, info->part, data, 2 * index + 1, for_people);
        thlo_text_add(text, ")");
        break;
    }
}
