# Fail every allocation of every example in turn, and measure growth at ten times the usual size.
need_packages time
build tablehlo c_tests
evidence=build/failures.tsv
rm -f "$evidence"
THLO_UNPOOLED=1 THLO_EVIDENCE=$evidence build/c_tests --filter '*/@(example_runs|every_allocation*)'
awk -F '\t' '$2 == "failures" { sum += $4 } END { print sum " failed allocations survived" }' "$evidence"
python tests/benchmarks/growth.py build/tablehlo
