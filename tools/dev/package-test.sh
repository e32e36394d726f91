# Install the library and the Python package as their users do, and try them.
need_packages gcc g++ libc6-dev binutils ninja-build pkg-config cmake make git libcriterion-dev libopenblas-dev libopenmpi-dev zlib1g-dev ccache
need_python build test
python -m pytest -q -o pythonpath=tests tests/package "$@"
