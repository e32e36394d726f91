# Check each row against stored cases, and each kernel against outside answers; see --help.
need_build_tools
need_python test
project=$PWD
cd "$caller_folder"
PYTHONPATH=$project python -m generator.audit "$@"
