# Test the Python package with the oldest and the newest JAX, and the JAX plugin with both that it knows.
need_python test
need_jax oldest
need_jax newest
stage_package
.venv/jax-oldest/bin/python -m pytest -q tests/python/test_bindings_jax.py "$@"
.venv/jax-newest/bin/python -m pytest -q tests/python/test_{bindings_jax,artifacts,jax_exports}.py "$@"
for python in python .venv/jax-newest/bin/python; do
  JAX_PLATFORMS=tablehlo TABLEHLO_DEVICES=4 "$python" -m pytest -q tests/pjrt "$@"
done
