# Run the tests of the thread transport under ThreadSanitizer.
need_python test
build_in build/tsan -Db_sanitize=thread -Dbuildtype=debug -Dlapack=disabled -Dmpi=disabled -Dtests=disabled -- tablehlo
TABLEHLO=$PWD/build/tsan/tablehlo TSAN_OPTIONS=halt_on_error=1 \
  python -m pytest -q tests/python/test_grid.py -k threads "$@"
