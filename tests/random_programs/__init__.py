"""Random whole programs, on the tuned path against the plain kernels and XLA:CPU."""
