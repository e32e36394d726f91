# Run JAX's own tests on the plugin: jax-tests DIR [FILE...], or --harnesses; see --help.
need_python jax-tests
stage_package
project=$PWD
cd "$caller_folder"
PYTHONPATH=$project:$PYTHONPATH python -m tools.jax_tests "$@"
