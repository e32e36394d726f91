/* CHLO's functions of integers. */

static inline T SCALAR(chlo_mulhi)(T lhs, T rhs)
{
    const uint64_t a = (uint64_t)lhs, b = (uint64_t)rhs;
#if BITS < 64
    return (T)(a * b >> BITS);
#else
    /* Long multiplication of halves. A negative factor was read as 2^64 too large. */
    const uint64_t a_low = (uint32_t)a, a_high = a >> 32, b_low = (uint32_t)b, b_high = b >> 32;
    const uint64_t first = a_high * b_low + (a_low * b_low >> 32);
    const uint64_t second = a_low * b_high + (uint32_t)first;
    const uint64_t excess = (HELPER(is_negative)(lhs) ? b : 0) + (HELPER(is_negative)(rhs) ? a : 0);
    return (T)(a_high * b_high + (first >> 32) + (second >> 32) - excess);
#endif
}
