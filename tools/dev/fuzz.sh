# Fuzz: fuzz [SECONDS [text|artifacts|weights|programs]...]. With 0 seconds, only replay the seeds and kept cases.
source tools/sanitized.sh
need_python test
seconds=${1:-1200}
fuzzers=("${@:2}")
((${#fuzzers[@]})) || fuzzers=(text artifacts weights programs)

build tablehlo
build_sanitized libtablehlo.a
PYTHONPATH=$PWD python tests/fuzz/seeds.py build-asan/corpus build/tablehlo

for fuzzer in "${fuzzers[@]}"; do
  clang -O1 "${sanitizers[@]}" -fsanitize=fuzzer -Iruntime -Igenerated -Iruntime/include -Igenerated/include \
    "tests/fuzz/$fuzzer.c" build-asan/libtablehlo.a -lm -lz -ldl -o "build-asan/fuzz_$fuzzer"
  inputs=("build-asan/corpus/$fuzzer")
  [[ ! -d tests/fuzz/kept/$fuzzer ]] || inputs+=("tests/fuzz/kept/$fuzzer")
  length=-runs=0
  ((seconds == 0)) || length=-max_total_time=$seconds
  echo "$fuzzer: a finding is saved as build-asan/$fuzzer-*; once it is fixed, keep it in tests/fuzz/kept/$fuzzer"
  "build-asan/fuzz_$fuzzer" "$length" -max_len=4096 -timeout=30 -print_final_stats=1 \
    -artifact_prefix="build-asan/$fuzzer-" "${inputs[@]}" 2>&1 | grep -vE '^#[0-9]+\s+(NEW|REDUCE|pulse)|NEW_FUNC'
done
