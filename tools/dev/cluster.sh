# Under MPI on this machine: `bench [RANKS]` times all_reduce, and `large` sends over 2 GiB (16 GB of memory).
need_packages openmpi-bin
launch() {
  mpirun --allow-run-as-root --oversubscribe --mca btl self,vader --mca oob_tcp_if_include lo "$@"
}
case ${1:-} in
bench)
  build runtime/grid/all_reduce_benchmark
  launch -n "${2:-2}" build/runtime/grid/all_reduce_benchmark
  ;;
large)
  build
  for entry in all_reduce all_gather all_to_all collective_broadcast collective_permute; do
    launch -n 2 build/tablehlo run --mpi tests/cluster/large_messages.mlir --entry "$entry"
    echo "$entry: fine"
  done
  ;;
*)
  echo "usage: ./dev cluster bench [RANKS] | large" >&2
  exit 2
  ;;
esac
