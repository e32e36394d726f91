# JAX's LAPACK custom calls.
