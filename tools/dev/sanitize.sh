# Run the C tests under ASan and UBSan and, given DIR, upstream's tests too: sanitize [DIR].
source tools/sanitized.sh
need_python test
build_sanitized tablehlo c_tests
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1
build-asan/c_tests
if (($#)); then
  python -m tools.conformance --binary build-asan/tablehlo "$(from_caller "$1")" \
    verdicts dynamic interpret math testdata quantized
fi
