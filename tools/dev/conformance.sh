# Score a checkout of upstream's tests: conformance DIR [SET...] [--reference|--no-thresholds].
need_python test
need_jax newest
build
project=$PWD
cd "$caller_folder"
PYTHONPATH=$project python -m tools.conformance "$@"
