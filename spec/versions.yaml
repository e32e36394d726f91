# The versions of StableHLO that an artifact can be written for. Rows, inputs, enums and dtypes say
# for themselves since when they exist; here is only what belongs to none of them.
#
#   format     the version of MLIR's bytecode, from this version on
#   dialects   whose ops an artifact may hold as they are, beside VHLO's
#   features   types and attributes that the runtime has built in
format: 1

versions:
  0.9.0: {format: 0, dialects: [builtin]}
  0.10.0: {format: 1}
  0.11.0: {}
  0.12.0: {format: 3}
  0.13.0: {}
  0.14.0: {format: 4}
  0.15.0: {format: 6}
  0.16.0: {}
  0.17.0: {}
  0.18.0: {features: {per_axis: types that are quantized per axis}}
  0.19.0: {}
  0.20.0: {}
  1.0.0: {}
  1.1.0: {}
  1.2.0: {}
  1.3.0: {}
  1.4.0: {}
  1.5.0: {}
  1.6.0: {features: {none_type: the type `none`}}
  1.7.0: {}
  1.8.0: {}
  1.9.0: {features: {ranges: locations that are ranges}}
  1.10.0: {}
  1.11.0: {dialects: [sdy], features: {other_dialects: attributes of other dialects}}
  1.12.0: {}
  1.13.0: {features: {buffer: buffer types}}
  1.14.0: {}
  1.15.0: {features: {future: future types}}
  1.16.0: {features: {mesh: "meshes, and replica groups along their axes"}}
  1.17.0: {}
  1.18.0: {}
  1.19.0: {}
  1.20.0: {}
  1.21.0: {}
  1.22.0: {}
  1.23.0: {}
  1.24.0: {}
  1.25.0: {}
  1.26.0: {}
  1.27.0: {}
