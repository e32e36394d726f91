# The custom calls that are built in and have a signature, or that stand for an op. See docs/custom-calls.md.
format: 1

custom_calls:
  # Ops that StableHLO lacks or once lacked, as XLA and JAX call them.
  mhlo.acos: {op: chlo.acos}
  mhlo.acosh: {op: chlo.acosh}
  mhlo.asin: {op: chlo.asin}
  mhlo.asinh: {op: chlo.asinh}
  mhlo.atanh: {op: chlo.atanh}
  mhlo.cosh: {op: chlo.cosh}
  mhlo.erf: {op: chlo.erf}
  mhlo.sinh: {op: chlo.sinh}
  mhlo.tan: {op: tan}
  cpu_digamma_ffi: {op: chlo.digamma}
  cpu_lgamma_ffi: {op: chlo.lgamma}

  # JAX's linear algebra on the CPU.
  lapack_{s,d,c,z}potrf_ffi:
    lapack: potrf
    of: [f32, f64, c64, c128]
    settings: {uplo: LU}
    operands: {a: "T[..., n, n]"}
    results: {factor: "T[..., n, n] = a", info: "i32[...]"}
  lapack_{s,d,c,z}trsm_ffi:
    lapack: trsm
    of: [f32, f64, c64, c128]
    settings: {side: LR, uplo: LU, trans_x: NTC, diag: NU}
    operands: {a: "T[..., q, q]", b: "T[..., m, n]"}
    results: {x: "T[..., m, n] = b"}
    rules: ['q == (m if side == "L" else n)']
  lapack_{s,d,c,z}getrf_ffi:
    lapack: getrf
    of: [f32, f64, c64, c128]
    operands: {a: "T[..., m, n]"}
    results: {lu: "T[..., m, n] = a", pivots: "i32[..., k]", info: "i32[...]"}
    rules: ["k == min(m, n)"]
  lapack_{s,d,c,z}gtsv_ffi:
    lapack: gtsv
    of: [f32, f64, c64, c128]
    operands: {dl: "T[..., m]", d: "T[..., m]", du: "T[..., m]", b: "T[..., m, n]"}
    results: {lower: "T[..., m] = dl", main: "T[..., m] = d", upper: "T[..., m] = du", x: "T[..., m, n] = b", info: "i32[...]"}
  lapack_{s,d,c,z}geqrf_ffi:
    also: [Qr]
    lapack: geqrf
    of: [f32, f64, c64, c128]
    operands: {a: "T[..., m, n]"}
    results: {reflectors: "T[..., m, n] = a", tau: "T[..., k]"}
    rules: ["k == min(m, n)"]
  lapack_{s,d,c,z}geqp3_ffi:
    lapack: geqp3
    of: [f32, f64, c64, c128]
    operands: {a: "T[..., m, n]", fixed: "i32[..., n]"}
    results: {reflectors: "T[..., m, n] = a", pivots: "i32[..., n] = fixed", tau: "T[..., k]"}
    rules: ["k == min(m, n)"]
  lapack_{sor,dor,cun,zun}gqr_ffi:
    also: [ProductOfElementaryHouseholderReflectors]
    lapack: orgqr
    of: [f32, f64, c64, c128]
    operands: {reflectors: "T[..., m, n]", tau: "T[..., k]"}
    results: {q: "T[..., m, n] = reflectors"}
    rules: [m >= n >= k]
  lapack_{sor,dor,cun,zun}mqr_ffi:
    lapack: ormqr
    of: [f32, f64, c64, c128]
    settings: {left: number, transpose: number}
    operands: {reflectors: "T[..., q, r]", tau: "T[..., k]", c: "T[..., m, n]"}
    results: {product: "T[..., m, n] = c"}
    rules: [q == (m if left > 0 else n), "k <= min(q, r)"]
  lapack_{ssy,dsy,che,zhe}evd_ffi:
    lapack: syevd
    of: [f32, f64, c64, c128]
    settings: {mode: NV, uplo: LU}
    operands: {a: "T[..., n, n]"}
    results: {vectors: "T[..., n, n] = a", values: "real[..., n]", info: "i32[...]"}
  lapack_{s,d,c,z}gesdd_ffi:
    lapack: gesdd
    of: [f32, f64, c64, c128]
    settings: {mode: ASN}
    operands: {a: "T[..., m, n]"}
    results: {scratch: "T[..., m, n] = a", s: "real[..., k]", left: "T[..., m, u]", right: "T[..., v, n]", info: "i32[...]"}
    rules: ["k == min(m, n)", 'mode == "N" or [u, v] == ([m, n] if mode == "A" else [k, k])']
  lapack_{s,d,c,z}gesvd_ffi:
    lapack: gesvd
    of: [f32, f64, c64, c128]
    settings: {mode: ASN}
    operands: {a: "T[..., m, n]"}
    results: {scratch: "T[..., m, n] = a", s: "real[..., k]", left: "T[..., m, u]", right: "T[..., v, n]", info: "i32[...]"}
    rules: ["k == min(m, n)", 'mode == "N" or [u, v] == ([m, n] if mode == "A" else [k, k])']
  lapack_{s,d}geev_ffi:
    lapack: real_geev
    of: [f32, f64]
    settings: {compute_left: NV, compute_right: NV}
    operands: {a: "T[..., n, n]"}
    results: {real: "T[..., n]", imaginary: "T[..., n]", left: "complex[..., n, n]", right: "complex[..., n, n]", info: "i32[...]"}
  lapack_{c,z}geev_ffi:
    lapack: complex_geev
    of: [c64, c128]
    settings: {compute_left: NV, compute_right: NV}
    operands: {a: "T[..., n, n]"}
    results: {values: "T[..., n]", left: "T[..., n, n]", right: "T[..., n, n]", info: "i32[...]"}
  lapack_{s,d}gees_ffi:
    lapack: gees
    of: [f32, f64]
    settings: {mode: NV, sort: "N"}
    operands: {a: "T[..., n, n]"}
    results: {form: "T[..., n, n] = a", vectors: "T[..., n, n]", real: "T[..., n]", imaginary: "T[..., n]", count: "i32[...]", info: "i32[...]"}
  lapack_{c,z}gees_ffi:
    lapack: gees
    of: [c64, c128]
    settings: {mode: NV, sort: "N"}
    operands: {a: "T[..., n, n]"}
    results: {form: "T[..., n, n] = a", vectors: "T[..., n, n]", values: "T[..., n]", count: "i32[...]", info: "i32[...]"}
  lapack_{s,d,c,z}gehrd_ffi:
    lapack: gehrd
    of: [f32, f64, c64, c128]
    settings: {low: number, high: number}
    operands: {a: "T[..., n, n]"}
    results: {reflectors: "T[..., n, n] = a", tau: "T[..., p]", info: "i32[...]"}
    rules: ["p == max(n - 1, 0)", n == 0 or 1 <= low <= high <= n]
  lapack_{ssy,dsy,che,zhe}trd_ffi:
    lapack: sytrd
    of: [f32, f64, c64, c128]
    settings: {uplo: LU}
    operands: {a: "T[..., n, n]"}
    results: {reflectors: "T[..., n, n] = a", d: "real[..., n]", e: "real[..., p]", tau: "T[..., p]", info: "i32[...]"}
    rules: ["p == max(n - 1, 0)"]
  tridiagonal_solve_perturbed_ffi:
    of: [f32, f64, c64, c128]
    operands: {dl: "T[..., m]", d: "T[..., m]", du: "T[..., m]", b: "T[..., m, n]"}
    results: {x: "T[..., m, n]"}
  cpu_csr_sparse_dense_ffi:
    of: [i32, i64, f32, f64, c64, c128]
    operands: {values: "T[z]", row_starts: "integer[p]", columns: "integer[z]", dense: "T[k, ...]"}
    results: {product: "T[m, ...]"}
    rules: [p == m + 1]

  # XLA's own linear algebra, which JAX exports for the TPU. Qr and the Householder product are above.
  LuDecomposition:
    lapack: lu_decomposition
    of: [f32, f64, c64, c128]
    operands: {a: "T[..., m, n]"}
    results: {lu: "T[..., m, n] = a", pivots: "i32[..., k]", permutation: "i32[..., m]"}
    rules: ["k == min(m, n)"]
  Eigh:
    lapack: eigh
    of: [f32, f64, c64, c128]
    operands: {a: "T[..., n, n]"}
    results: {vectors: "T[..., n, n] = a", values: "real[..., n]"}
