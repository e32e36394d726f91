"""The benchmark behind docs/performance.md; `./dev bench` runs it."""
