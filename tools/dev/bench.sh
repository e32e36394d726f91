# Race other runtimes, and rewrite the figures of docs/performance.md: bench [models|idioms|plugin|smollm2] [--help].

# Makes the environment of the race of models, unless MODELS_ENV names one.
need_peers() {
  peers=${MODELS_ENV:-$PWD/.venv/models}
  [[ -n ${MODELS_ENV:-} ]] || cmp -s tools/requirements/models.txt .venv/installed-models && return
  if ! command -v micromamba >/dev/null; then
    echo "The race of models needs micromamba, to install PyTorch and llama.cpp." >&2
    exit 2
  fi
  # torchax 0.0.13 does not import under PyTorch 2.13, and exports with an older JAX than races.
  micromamba create -y -p "$peers" -c conda-forge python=3.12 pytorch-cpu=2.10.0 pip
  micromamba create -y -p "$peers/llama" -c conda-forge 'llama.cpp=9222=cpu*'
  "$peers/bin/pip" install -r tools/requirements/models.txt
  "$peers/bin/pip" uninstall -y openvino-telemetry
  "$peers/bin/pip" install --upgrade --no-deps --target "$peers/export-jax" jax==0.10.2 jaxlib==0.10.2
  cp tools/requirements/models.txt .venv/installed-models
}

race_plugin() {
  stage_package
  python -m benchmarks.jax_plugin
}

build
need_python bench
export JAX_PLATFORMS=cpu PYTHONPATH=tests
rm -f build/standings.json
case ${1:-} in
models)
  need_peers
  "$peers/bin/python" -m benchmarks.models "${@:2}"
  ;;
idioms)
  need_jax newest
  .venv/jax-newest/bin/python -m benchmarks.race_idioms "${@:2}"
  ;;
plugin) race_plugin ;;
smollm2) python -m benchmarks.language_model ;;
"")
  python -m benchmarks
  python -m benchmarks.language_model
  race_plugin
  ;;
*) python -m benchmarks "$@" ;;
esac
[[ ! -f build/standings.json ]] || python -m benchmarks.publish
