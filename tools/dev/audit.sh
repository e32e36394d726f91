# Show which parts of the specification have code and a passing test; see --help.
need_build_tools
project=$PWD
cd "$caller_folder"
PYTHONPATH=$project python -m generator.audit "$@"
