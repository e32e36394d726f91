/* Built-ins on element types. Each takes a tensor's type as well as an element type. */
#include "rules/support.h"

static const thlo_element *element_in(thlo_term typed)
{
    if (typed->kind == THLO_TERM_ELEMENT)
        return &typed->element;
    const bool has_one = typed->kind == THLO_TERM_TYPE && (thlo_type_is_shaped(typed->type) ||
                                                           typed->type->kind == THLO_TYPE_ELEMENT);
    return has_one ? &typed->type->element : NULL;
}

thlo_term thlo_element_of(thlo_rules *r, thlo_term typed)
{
    THLO_PASS_FAULT(typed);
    const thlo_element *element = element_in(typed);
    return element ? thlo_element_term(r, *element) : THLO_FAULT("a value is not a tensor");
}

bool thlo_element_in(thlo_element element, uint64_t set)
{
    if (!element.quant)
        return set >> element.dtype & 1;
    return set &
           (element.quant->dimension == THLO_PER_TENSOR ? THLO_SET_PER_TENSOR : THLO_SET_PER_AXIS);
}

thlo_term thlo_is_in(thlo_term typed, uint64_t set)
{
    THLO_PASS_FAULT(typed);
    const thlo_element *element = element_in(typed);
    return thlo_bool(element && thlo_element_in(*element, set));
}

thlo_term thlo_f_element_type(thlo_rules *r, thlo_term typed)
{
    return thlo_element_of(r, typed);
}

thlo_term thlo_f_baseline_element_type(thlo_rules *r, thlo_term typed)
{
    const thlo_term of = thlo_element_of(r, typed);
    if (of->kind == THLO_TERM_FAULT || !of->element.quant)
        return of;
    thlo_quant *quant = thlo_arena_copy(r->arena, of->element.quant, sizeof *quant);
    if (!quant)
        return thlo_no_memory(r);
    quant->baseline = true;
    return thlo_element_term(r, (thlo_element){of->element.dtype, quant});
}

thlo_term thlo_f_bits(thlo_rules *r, thlo_term typed)
{
    const thlo_term of = thlo_element_of(r, typed);
    THLO_PASS_FAULT(of);
    return thlo_int(r, thlo_dtypes[of->element.dtype].bits);
}

thlo_term thlo_f_real_of(thlo_rules *r, thlo_term typed)
{
    const thlo_term of = thlo_element_of(r, typed);
    THLO_PASS_FAULT(of);
    return of->element.quant ? of : thlo_dtype_term(r, thlo_dtypes[of->element.dtype].part);
}

thlo_term thlo_f_complex_of(thlo_rules *r, thlo_term typed)
{
    const thlo_term of = thlo_element_of(r, typed);
    THLO_PASS_FAULT(of);
    for (int dtype = 0; dtype < THLO_DTYPE_COUNT; dtype++)
        if (thlo_dtypes[dtype].kind == THLO_KIND_COMPLEX &&
            thlo_dtypes[dtype].part == of->element.dtype)
            return thlo_dtype_term(r, (thlo_dtype)dtype);
    return THLO_FAULT("no complex type has such parts");
}

/* XLA's order: by the range of the exponent, then by the significand. */
static bool is_wider(thlo_dtype a, thlo_dtype b)
{
    const thlo_dtype_info *x = &thlo_dtypes[a], *y = &thlo_dtypes[b];
    return x->exponent != y->exponent ? x->exponent > y->exponent : x->mantissa > y->mantissa;
}

thlo_term thlo_f_widest(thlo_rules *r, thlo_term elements)
{
    THLO_PASS_FAULT(elements);
    if (thlo_f_all(r, thlo_map1(r, thlo_f_is_float, elements)) != thlo_bool(true) ||
        !elements->count)
        return thlo_f_common(r, elements);
    thlo_term widest = elements->items[0];
    for (size_t i = 1; i < elements->count; i++)
        if (is_wider(elements->items[i]->element.dtype, widest->element.dtype))
            widest = elements->items[i];
    return widest;
}

/* The element type of `typed` if it is quantized, or a fault. */
static thlo_term quantized(thlo_rules *r, thlo_term typed)
{
    const thlo_term of = thlo_element_of(r, typed);
    return of->kind == THLO_TERM_FAULT || of->element.quant ? of
                                                            : THLO_FAULT("a type is not quantized");
}

thlo_term thlo_f_storage_type(thlo_rules *r, thlo_term typed)
{
    const thlo_term of = quantized(r, typed);
    THLO_PASS_FAULT(of);
    return thlo_dtype_term(r, of->element.dtype);
}

thlo_term thlo_f_storage_range(thlo_rules *r, thlo_term typed)
{
    const thlo_term of = quantized(r, typed);
    THLO_PASS_FAULT(of);
    return THLO_LIST(r, thlo_int(r, of->element.quant->storage_min),
                     thlo_int(r, of->element.quant->storage_max));
}

thlo_term thlo_f_expressed_type(thlo_rules *r, thlo_term typed)
{
    const thlo_term of = quantized(r, typed);
    THLO_PASS_FAULT(of);
    return thlo_dtype_term(r, of->element.quant->expressed);
}

thlo_term thlo_f_quantization_dimension(thlo_rules *r, thlo_term typed)
{
    const thlo_term of = quantized(r, typed);
    THLO_PASS_FAULT(of);
    const int64_t dimension = of->element.quant->dimension;
    return dimension == THLO_PER_TENSOR ? THLO_FAULT("a type is not quantized per axis")
                                        : thlo_int(r, dimension);
}

static thlo_term parameters(thlo_rules *r, thlo_term typed, bool scales)
{
    const thlo_term of = quantized(r, typed);
    THLO_PASS_FAULT(of);
    const thlo_quant *quant = of->element.quant;
    thlo_term *items = thlo_items(r, quant->count);
    for (size_t i = 0; items && i < quant->count; i++)
        items[i] = scales ? thlo_real(r, quant->scales[i]) : thlo_int(r, quant->zero_points[i]);
    return thlo_list(r, items, quant->count);
}

thlo_term thlo_f_scales(thlo_rules *r, thlo_term typed)
{
    return parameters(r, typed, true);
}

thlo_term thlo_f_zero_points(thlo_rules *r, thlo_term typed)
{
    return parameters(r, typed, false);
}
