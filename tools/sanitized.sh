# The build with ASan and UBSan that ./dev fuzz and ./dev sanitize share.
# shellcheck shell=bash

sanitizers=(-g1 '-fsanitize=address,undefined' -fno-sanitize=float-divide-by-zero -fno-sanitize-recover=all)

build_sanitized() {
  need_packages clang libclang-rt-dev llvm
  CC=clang CFLAGS="${sanitizers[*]} -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp -fno-vectorize -fno-unroll-loops" \
    LDFLAGS="${sanitizers[*]}" build_in build-asan -Doptimization=1 -Db_lundef=false -Dmpi=disabled -- "$@"
}
