# The tuned kernels. Files in isa/ are compiled once for each instruction set, with THLO_ISA naming it.
instruction_sets = {'baseline': []}
if host_machine.cpu_family() == 'x86_64'
  avx2 = ['-mavx2', '-mfma', '-mf16c', '-mbmi2']
  instruction_sets += {
    'avx2': avx2,
    'avx512': avx2 + ['-mavx512f', '-mavx512bw', '-mavx512dq', '-mavx512vl', '-mprefer-vector-width=512'],
  }
endif

parts += static_library('fast', sources['fast'], fresh, include_directories: headers)
foreach name, flags : 'fast_isa' in sources ? instruction_sets : {}
  parts += static_library(
    'fast_' + name,
    sources['fast_isa'],
    fresh,
    include_directories: headers,
    # Nothing reads the floating-point flags, and keeping them exact stops loops from vectorising.
    c_args: flags + ['-DTHLO_ISA=' + name, '-fno-trapping-math'],
  )
endforeach
