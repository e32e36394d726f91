# Compare verdicts with the newest jaxlib's verifier on mutants of every op's example; see --help.
need_jax newest
build
.venv/jax-newest/bin/python -m tools.conformance.differential "$@"
