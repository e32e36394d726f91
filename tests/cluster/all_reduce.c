/* Times a program that is one all_reduce beside a plain MPI_Allreduce of the same floats. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <tablehlo/mpi.h>

enum { RUNS = 21, LONGEST_PROGRAM = 1024 };

static const char program_format[] =
    "func.func @main(%%x: tensor<%1$dxf32>) -> tensor<%1$dxf32> {\n"
    "  %%sum = \"stablehlo.all_reduce\"(%%x) ({ ^bb0(%%a: tensor<f32>, %%b: tensor<f32>):\n"
    "    %%c = stablehlo.add %%a, %%b : tensor<f32>\n"
    "    stablehlo.return %%c : tensor<f32>\n"
    "  }) {replica_groups = dense<> : tensor<0x0xi64>} : (tensor<%1$dxf32>) -> tensor<%1$dxf32>\n"
    "  return %%sum : tensor<%1$dxf32>\n"
    "}\n";

static void need(int holds, const char *what)
{
    if (holds)
        return;
    fprintf(stderr, "failed: %s\n", what);
    MPI_Abort(MPI_COMM_WORLD, 1);
}
#define NEED_OK(call) need((call) == THLO_OK, #call)

static double now_together(void)
{
    MPI_Barrier(MPI_COMM_WORLD);
    return MPI_Wtime();
}

static int by_value(const void *lhs, const void *rhs)
{
    const double a = *(const double *)lhs, b = *(const double *)rhs;
    return (a > b) - (a < b);
}

static double median_ms(double *seconds)
{
    qsort(seconds, RUNS, sizeof *seconds, by_value);
    return 1e3 * seconds[RUNS / 2];
}

static void race(thlo_context *ctx, thlo_mpi *mpi, int rank, int ranks, int count)
{
    char text[LONGEST_PROGRAM];
    snprintf(text, sizeof text, program_format, count);
    const int64_t shape[] = {count};
    thlo_module *module;
    thlo_program *program;
    thlo_tensor *input, *ours, *plain;
    NEED_OK(thlo_parse(ctx, "all_reduce", text, strlen(text), &module, NULL));
    NEED_OK(thlo_compile(module, NULL, &program, NULL));
    NEED_OK(thlo_tensor_new(ctx, THLO_F32, shape, 1, NULL, &input, NULL));
    NEED_OK(thlo_tensor_new(ctx, THLO_F32, shape, 1, NULL, &ours, NULL));
    NEED_OK(thlo_tensor_new(ctx, THLO_F32, shape, 1, NULL, &plain, NULL));
    float *values = thlo_tensor_data(input);
    for (int i = 0; i < count; i++)
        values[i] = (float)((i + rank) % 1000);

    double our_times[RUNS], plain_times[RUNS];
    for (int run = 0; run < RUNS; run++) {
        const double start = now_together();
        MPI_Allreduce(values, thlo_tensor_data(plain), count, MPI_FLOAT, MPI_SUM, MPI_COMM_WORLD);
        const double between = now_together();
        NEED_OK(thlo_mpi_run(mpi, program, (size_t)ranks, 1, &input, 1, &ours, 1, NULL));
        our_times[run] = now_together() - between;
        plain_times[run] = between - start;
    }
    need(memcmp(thlo_tensor_data(ours), thlo_tensor_data(plain), thlo_tensor_bytes(ours)) == 0,
         "the sums are equal");
    if (rank == 0)
        printf("%5d %10zu %12.3f %12.3f %6.2f\n", ranks, thlo_tensor_bytes(input),
               median_ms(our_times), median_ms(plain_times),
               median_ms(our_times) / median_ms(plain_times));
    thlo_tensor_free(input);
    thlo_tensor_free(ours);
    thlo_tensor_free(plain);
    thlo_program_free(program);
    thlo_module_free(module);
}

int main(void)
{
    int provided, rank, ranks;
    MPI_Init_thread(NULL, NULL, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    thlo_context *ctx;
    thlo_mpi *mpi;
    NEED_OK(thlo_context_new(NULL, NULL, NULL, &ctx));
    NEED_OK(thlo_context_set(ctx, THLO_OPTION_THREADS, 1));
    NEED_OK(thlo_mpi_new(ctx, MPI_COMM_WORLD, &mpi, NULL));
    if (rank == 0)
        printf("ranks      bytes  tablehlo_ms       mpi_ms  ratio\n");
    for (int bits = 8; bits <= 24; bits += 8)
        race(ctx, mpi, rank, ranks, 1 << bits);
    thlo_mpi_free(mpi);
    thlo_context_free(ctx);
    MPI_Finalize();
    return 0;
}
