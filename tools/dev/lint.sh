# Check formats, and run clang-tidy, ruff and mypy.
need_packages clang clang-format clang-tidy
need_python lint test
git ls-files -z '*.c' '*.h' '*.inc' ':!generated' | xargs -0 clang-format --dry-run --Werror
ruff format --check --quiet
ruff check --quiet
mypy
CC=clang build_in build-clang -Dwerror=true -Doptimization=0 -- all c_tests
git ls-files -z 'runtime/*.c' 'bindings/*.c' 'tests/*.c' ':!tests/dialect' | xargs -0 -n 1 -P "$(nproc)" clang-tidy --quiet -p build-clang
