# Bring the stored cases up to date, and list the verdicts that moved: cases [--only OP...] [--accept].
need_python test
need_jax newest
build generator/audit/probe/audit_probe
python -m generator.audit --cases --build build "$@"
