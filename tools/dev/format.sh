# Format the hand-written C and Python.
need_packages clang-format
need_python lint
git ls-files -z --cached --others --exclude-standard '*.c' '*.h' '*.inc' ':!generated' | xargs -0 clang-format -i
ruff check --quiet --select I --fix
ruff format --quiet
