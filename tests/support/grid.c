#include "support/grid.h"

#include <tablehlo/grid.h>

#include "ir/number.h"

static grid_size in_use;

void use_grid(grid_size grid)
{
    in_use = grid;
}

static int count_up(void *user, size_t process, int64_t channel, thlo_tensor *const *tensors,
                    size_t count)
{
    (void)user;
    (void)process;
    (void)channel;
    for (size_t k = 0; k < count; k++) {
        const thlo_dtype dtype = thlo_tensor_dtype(tensors[k]);
        for (size_t i = 0; i < thlo_tensor_bytes(tensors[k]) / thlo_dtype_size(dtype); i++)
            thlo_store(dtype, thlo_tensor_data(tensors[k]), i, thlo_number_int((int64_t)i + 1));
    }
    return 0;
}

thlo_status run_example(fixture *f, thlo_program *program, thlo_tensor *const *inputs,
                        size_t input_count, thlo_tensor **outputs, size_t output_count)
{
    if (!in_use.replicas)
        return thlo_run(program, inputs, input_count, outputs, output_count, f->diag);
    cr_assert_eq(thlo_context_set_feeds(f->ctx, count_up, NULL, NULL), THLO_OK);
    return thlo_run_grid(program, (size_t)in_use.replicas, (size_t)in_use.partitions, inputs,
                         input_count, outputs, output_count, f->diag);
}
