/* The plain batch norms. They work in f64, one feature at a time, and round once. */
#include <math.h>

#include "kernels/index.h"
#include "kernels/prototypes.h"

/* The elements that share one index along the feature dimension. */
typedef struct feature {
    size_t index, features;
    size_t count, run; /* they lie in runs of neighbours */
} feature;

static feature first_feature(const thlo_tensor *operand, int64_t dimension)
{
    const size_t features = (size_t)operand->type->dims[dimension];
    return (feature){.features = features,
                     .count = features ? operand->count / features : 0,
                     .run = (size_t)thlo_strides_of(operand).at[dimension]};
}

static size_t place(feature f, size_t i)
{
    return (i / f.run * f.features + f.index) * f.run + i % f.run;
}

static double get(const thlo_tensor *tensor, size_t index)
{
    return thlo_get(tensor, index).real;
}

static void set(thlo_tensor *tensor, size_t index, double value)
{
    thlo_set(tensor, index, thlo_number_real(value));
}

static void normalize(feature f, const thlo_tensor *operand, double scale, double offset,
                      double mean, double deviation, thlo_tensor *result)
{
    for (size_t i = 0; i < f.count; i++)
        set(result, place(f, i), scale * ((get(operand, place(f, i)) - mean) / deviation) + offset);
}

thlo_status thlo_kernel_batch_norm_inference(thlo_call *call,
                                             const thlo_batch_norm_inference_attrs *attrs,
                                             const thlo_tensor *operand, const thlo_tensor *scale,
                                             const thlo_tensor *offset, const thlo_tensor *mean,
                                             const thlo_tensor *variance, thlo_tensor *result)
{
    (void)call;
    for (feature f = first_feature(operand, attrs->feature_index); f.index < f.features; f.index++)
        normalize(f, operand, get(scale, f.index), get(offset, f.index), get(mean, f.index),
                  sqrt(get(variance, f.index) + attrs->epsilon), result);
    return THLO_OK;
}

thlo_status thlo_kernel_batch_norm_training(thlo_call *call,
                                            const thlo_batch_norm_training_attrs *attrs,
                                            const thlo_tensor *operand, const thlo_tensor *scale,
                                            const thlo_tensor *offset, thlo_tensor *output,
                                            thlo_tensor *batch_mean, thlo_tensor *batch_var)
{
    (void)call;
    for (feature f = first_feature(operand, attrs->feature_index); f.index < f.features;
         f.index++) {
        double sum = 0, squares = 0;
        for (size_t i = 0; i < f.count; i++)
            sum += get(operand, place(f, i));
        const double mean = sum / (double)f.count;
        for (size_t i = 0; i < f.count; i++) {
            const double centred = get(operand, place(f, i)) - mean;
            squares += centred * centred;
        }
        const double variance = squares / (double)f.count;
        normalize(f, operand, get(scale, f.index), get(offset, f.index), mean,
                  sqrt(variance + attrs->epsilon), output);
        set(batch_mean, f.index, mean);
        set(batch_var, f.index, variance);
    }
    return THLO_OK;
}

thlo_status thlo_kernel_batch_norm_grad(thlo_call *call, const thlo_batch_norm_grad_attrs *attrs,
                                        const thlo_tensor *operand, const thlo_tensor *scale,
                                        const thlo_tensor *mean, const thlo_tensor *variance,
                                        const thlo_tensor *grad_output, thlo_tensor *grad_operand,
                                        thlo_tensor *grad_scale, thlo_tensor *grad_offset)
{
    (void)call;
    for (feature f = first_feature(operand, attrs->feature_index); f.index < f.features;
         f.index++) {
        const double centre = get(mean, f.index), count = (double)f.count;
        const double spread = get(variance, f.index) + attrs->epsilon, deviation = sqrt(spread);
        const double factor = get(scale, f.index) / deviation / count;
        double sum = 0, moment = 0;
        for (size_t i = 0; i < f.count; i++) {
            const double gradient = get(grad_output, place(f, i));
            sum += gradient;
            moment += gradient * (get(operand, place(f, i)) - centre);
        }
        for (size_t i = 0; i < f.count; i++) {
            const size_t at = place(f, i);
            const double centred = get(operand, at) - centre;
            set(grad_operand, at,
                factor * (get(grad_output, at) * count - sum - moment * centred / spread));
        }
        set(grad_scale, f.index, moment / deviation);
        set(grad_offset, f.index, sum);
    }
    return THLO_OK;
}
