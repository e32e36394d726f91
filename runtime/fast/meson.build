# The tuned kernels. Files in isa/ are compiled once for each instruction set, with THLO_ISA naming it.
parts += static_library('fast', sources['fast'], fresh, include_directories: headers, override_options: is_trimmed ? modest : [])
foreach name, flags : 'fast_isa' in sources ? instruction_sets : {}
  parts += static_library(
    'fast_' + name,
    sources['fast_isa'],
    fresh,
    include_directories: headers,
    # Nothing reads the floating-point flags, and keeping them exact stops loops from vectorising.
    c_args: flags + ['-DTHLO_ISA=' + name, '-fno-trapping-math'],
    # A trimmed build keeps a small baseline, unless that is all that it has.
    override_options: is_trimmed and name == 'baseline' and instruction_sets.keys().length() > 1 ? modest : [],
  )
endforeach
