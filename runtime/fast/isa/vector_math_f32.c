/* The transcendental functions that are computed in f32. */
#include "fast/isa/vector_math.inc"

/* erf_inv(x) / x is smooth in w = -log(1 - x^2), and far out in sqrt(w). These are least-squares
 * polynomials on Chebyshev nodes, in w - 2.5 up to w = 5, and then in sqrt(w) - 3. */
INLINE V v_erf_inv(V x)
{
    static const double centre[] = {
        1.50140936,       0.2466402785,     -0.004177388474, -0.001252725227, 0.0002183458868,
        -4.973069669e-06, -3.463093069e-06, 4.682669734e-07, 2.326480007e-08, -8.941414069e-09};
    static const double tail[] = {2.832976802,     1.001675205,      0.009445285356,
                                  -0.007642004415, 0.005687545681,   -0.003571941191,
                                  0.001477474408,  -0.0001087255515, -0.0002849052052,
                                  0.0001518243168, -2.276635873e-05};
    const V w = -v_log((1 - x) * (1 + x));
    const V near = v_polynomial(w - 2.5F, centre, THLO_COUNT_OF(centre));
    if (EVERY(LESS(w, v_all(5))))
        return x * near;
    const V far = v_polynomial(v_sqrt(w) - 3, tail, THLO_COUNT_OF(tail));
    return x * CHOOSE(LESS(w, v_all(5)), near, CHOOSE(LESS(w, v_all(INFINITY)), far, w));
}

DEFINE_UNARY(erf_inv_loop, float, V, v_erf_inv(x))

thlo_vector_fn *THLO_FOR_ISA(thlo_vector_math)(thlo_scalar scalar, thlo_dtype lane)
{
    thlo_vector_fn *found = scalar == THLO_SCALAR_CHLO_ERF_INV
                                ? THLO_IF_KEPT(THLO_SCALAR_CHLO_ERF_INV, THLO_F32, erf_inv_loop)
                                : find(scalar);
    return lane == THLO_F32 && found ? found : THLO_FOR_ISA(thlo_vector_math_in_f64)(scalar, lane);
}
