# Compare the tuned path with the plain kernels on random JAX programs; see --help.
need_python test
build
python -m tests.random_programs "$@"
