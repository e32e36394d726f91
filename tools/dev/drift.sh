# List what the newest JAX that we support has and the table lacks. With --latest, ask the latest release.
need_jax newest
python=.venv/jax-newest/bin/python
if [[ ${1-} == --latest ]]; then
  "$python" -m pip install --quiet --upgrade --target .venv/jax-latest jax >&2
  export PYTHONPATH=.venv/jax-latest
fi
"$python" -m generator.audit.jaxlib_drift
