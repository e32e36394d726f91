# Compare verdicts with jaxlib's verifier on mutants of every op's example; see --help.
need_python test
build
python -m tools.conformance.differential "$@"
