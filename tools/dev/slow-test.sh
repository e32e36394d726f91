# Run the tests that edit a copy of the project and build it.
need_build_tools
need_packages git chromium
need_python test browser
python -m pytest -q tests/slow "$@"
