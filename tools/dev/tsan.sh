# Run concurrent runs and the thread transport under ThreadSanitizer.
need_python test
build_in build/tsan -Db_sanitize=thread -Dbuildtype=debug -Dlapack=disabled -Dmpi=disabled -Dtests=disabled \
  -Disas=baseline \
  -- tablehlo concurrent_runs
export TSAN_OPTIONS=halt_on_error=1
build/tsan/concurrent_runs
TABLEHLO=$PWD/build/tsan/tablehlo python -m pytest -q tests/python/test_grid.py -k threads "$@"
