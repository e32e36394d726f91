# Run the tests that edit a copy of the project and build it.
build
need_packages git chromium
command -v rustc >/dev/null || need_packages rustc
need_python test browser
python -m pytest -q tests/slow "$@"
