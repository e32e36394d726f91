# Race XLA, MLIR and OpenBLAS, and rewrite the figures of docs/performance.md.
build
need_python bench
JAX_PLATFORMS=cpu PYTHONPATH=tests python -m benchmarks "$@"
