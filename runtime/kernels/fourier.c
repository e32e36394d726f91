/* The plain FFT: one line at a time along each dimension, in f64, rounded once. */
#include "kernels/fourier.h"

#include <math.h>

#include "kernels/index.h"
#include "kernels/prototypes.h"

thlo_phasor thlo_root_of_unity(size_t step, size_t steps)
{
    const double quarter_turn = 1.5707963267948966;
    const size_t quarters = (4 * (step % steps) + steps / 2) / steps;
    const double rest = (double)(4 * (step % steps)) - (double)(quarters * steps);
    const double angle = quarter_turn * rest / (double)steps, x = cos(angle), y = sin(angle);
    const thlo_phasor turned[] = {{x, -y}, {-y, -x}, {-x, y}, {y, x}};
    return turned[quarters % 4];
}

static thlo_phasor times(thlo_phasor a, thlo_phasor b)
{
    return (thlo_phasor){a.real * b.real - a.imaginary * b.imaginary,
                         a.real * b.imaginary + a.imaginary * b.real};
}

static thlo_phasor conjugate(thlo_phasor a)
{
    return (thlo_phasor){a.real, -a.imaginary};
}

/* Cooley and Tukey's method, on all `padded` values. */
static void transform_padded(const thlo_dft *dft, thlo_phasor *line)
{
    const size_t size = dft->padded;
    for (size_t i = 1, reversed = 0; i < size; i++) {
        size_t bit = size / 2;
        for (; reversed & bit; bit /= 2)
            reversed ^= bit;
        reversed |= bit;
        if (i < reversed) {
            const thlo_phasor kept = line[i];
            line[i] = line[reversed];
            line[reversed] = kept;
        }
    }
    for (size_t half = 1, stride = size / 2; half < size; half *= 2, stride /= 2)
        for (thlo_phasor *block = line; block < line + size; block += 2 * half)
            for (size_t i = 0; i < half; i++) {
                const thlo_phasor a = block[i];
                const thlo_phasor b =
                    i ? times(block[half + i], dft->roots[i * stride]) : block[half];
                block[i] = (thlo_phasor){a.real + b.real, a.imaginary + b.imaginary};
                block[half + i] = (thlo_phasor){a.real - b.real, a.imaginary - b.imaginary};
            }
}

static bool prepare_chirp(thlo_dft *dft, thlo_arena *arena)
{
    dft->chirp = THLO_NEW(arena, thlo_phasor, dft->length);
    dft->filter = THLO_NEW(arena, thlo_phasor, dft->padded);
    if (!dft->chirp || !dft->filter)
        return false;
    const double size = (double)dft->padded;
    for (size_t i = 0, square = 0; i < dft->length; i++) {
        const thlo_phasor chirp = dft->chirp[i] = thlo_root_of_unity(square, 2 * dft->length);
        dft->filter[i] = (thlo_phasor){chirp.real / size, -chirp.imaginary / size};
        dft->filter[i ? dft->padded - i : 0] = dft->filter[i];
        square = (square + 2 * i + 1) % (2 * dft->length);
    }
    transform_padded(dft, dft->filter);
    return true;
}

bool thlo_dft_prepare(thlo_dft *dft, thlo_arena *arena, size_t length)
{
    const bool is_power_of_two = (length & (length - 1)) == 0;
    *dft = (thlo_dft){.length = length, .padded = 1};
    while (dft->padded < (is_power_of_two ? length : 2 * length - 1))
        dft->padded *= 2;
    dft->roots = THLO_NEW(arena, thlo_phasor, dft->padded / 2);
    if (!dft->roots)
        return false;
    for (size_t i = 0; i < dft->padded / 2; i++)
        dft->roots[i] = thlo_root_of_unity(i, dft->padded);
    return is_power_of_two || prepare_chirp(dft, arena);
}

void thlo_dft_run(const thlo_dft *dft, thlo_phasor *line)
{
    if (!dft->chirp) {
        transform_padded(dft, line);
        return;
    }
    for (size_t i = 0; i < dft->padded; i++)
        line[i] = i < dft->length ? times(line[i], dft->chirp[i]) : (thlo_phasor){0, 0};
    transform_padded(dft, line);
    for (size_t i = 0; i < dft->padded; i++)
        line[i] = conjugate(times(line[i], dft->filter[i]));
    transform_padded(dft, line);
    for (size_t i = 0; i < dft->length; i++)
        line[i] = times(conjugate(line[i]), dft->chirp[i]);
}

/* A term that a half spectrum leaves out is the conjugate of its mirror image. */
static thlo_phasor read_term(const thlo_tensor *from, size_t first, size_t stride, size_t term,
                             size_t length, bool is_half)
{
    const size_t mirror = term ? length - term : 0;
    const bool mirrored = is_half && mirror < term;
    const thlo_number number = thlo_get(from, first + (mirrored ? mirror : term) * stride);
    const thlo_phasor value = {number.real, is_half && mirror == term ? 0 : number.imaginary};
    return mirrored ? conjugate(value) : value;
}

/* The two tensors may be one. Their sizes along `axis` differ if one holds a half spectrum. An
 * inverse transform is the conjugate of the conjugate's transform, over the length. */
static thlo_status transform_axis(thlo_call *call, const thlo_tensor *from, thlo_tensor *to,
                                  size_t axis, bool inverse)
{
    const size_t given = (size_t)from->type->dims[axis], wanted = (size_t)to->type->dims[axis];
    const size_t length = given > wanted ? given : wanted;
    const size_t stride = (size_t)thlo_strides_of(to).at[axis];
    const bool is_half = thlo_dtypes[to->type->element.dtype].kind == THLO_KIND_FLOAT;
    const double divisor = inverse ? (double)length : 1;
    thlo_dft dft;
    thlo_phasor *line = thlo_dft_prepare(&dft, call->scratch, length)
                            ? THLO_NEW(call->scratch, thlo_phasor, dft.padded)
                            : NULL;
    if (!line)
        return thlo_out_of_memory(call->diag);
    for (size_t index = 0; index < to->count / wanted; index++) {
        const size_t inner = index % stride, outer = index - inner;
        for (size_t i = 0; i < length; i++) {
            const thlo_phasor term =
                read_term(from, outer * given + inner, stride, i, length, is_half);
            line[i] = inverse ? conjugate(term) : term;
        }
        thlo_dft_run(&dft, line);
        for (size_t i = 0; i < wanted; i++) {
            const thlo_phasor term = inverse ? conjugate(line[i]) : line[i];
            thlo_set(to, outer * wanted + inner + i * stride,
                     (thlo_number){.kind = THLO_KIND_COMPLEX,
                                   .real = term.real / divisor,
                                   .imaginary = term.imaginary / divisor});
        }
    }
    return THLO_OK;
}

thlo_status thlo_kernel_fft(thlo_call *call, const thlo_fft_attrs *attrs,
                            const thlo_tensor *operand, thlo_tensor *result)
{
    if (!result->count)
        return THLO_OK;
    const bool inverse =
        attrs->fft_type == THLO_FFT_TYPE_IFFT || attrs->fft_type == THLO_FFT_TYPE_IRFFT;
    const size_t rank = operand->type->rank, count = attrs->fft_length.count;
    thlo_tensor *spectrum = result;
    if (count > 1)
        spectrum = thlo_scratch_tensor(call, (thlo_element){.dtype = THLO_C128},
                                       thlo_shape_of(inverse ? operand : result));
    if (!spectrum)
        return thlo_out_of_memory(call->diag);

    /* The last dimension is done on the signal's side, where that may be real. */
    for (size_t i = 0; i < count; i++)
        THLO_TRY(transform_axis(call, i ? spectrum : operand, i + 1 < count ? spectrum : result,
                                inverse ? rank - count + i : rank - 1 - i, inverse));
    return THLO_OK;
}
