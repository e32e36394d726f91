# Run the C and Python tests.
need_packages openmpi-bin graphviz locales
need_python test
build all c_tests
build/c_tests
python -m pytest -q --numprocesses=auto --dist=loadfile "$@"
