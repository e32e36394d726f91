# Score a checkout of upstream's tests: conformance DIR [SET...] [--reference|--no-thresholds].
need_python test
build
project=$PWD
cd "$caller_folder"
PYTHONPATH=$project python -m tools.conformance "$@"
