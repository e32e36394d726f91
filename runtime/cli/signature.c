/* `tablehlo signature`. */
#include <inttypes.h>

#include "cli/inputs.h"

static void print_integers(const char *name, const int64_t *values, size_t count)
{
    printf(", \"%s\": [", name);
    for (size_t i = 0; i < count; i++)
        printf("%s%" PRId64, i ? ", " : "", values[i]);
    putchar(']');
}

static void print_json_quantization(const thlo_type *type)
{
    printf(", \"quantization\": {\"expressed\": \"%s\", \"dimension\": %" PRId64 ", \"scales\": [",
           thlo_dtype_name(thlo_type_expressed_dtype(type)), thlo_type_quantized_dimension(type));
    for (size_t i = 0; i < thlo_type_scale_count(type); i++)
        printf("%s%.17g", i ? ", " : "", thlo_type_scales(type)[i]);
    putchar(']');
    print_integers("zero_points", thlo_type_zero_points(type), thlo_type_scale_count(type));
    putchar('}');
}

static void print_json_port(const thlo_signature *signature, thlo_side side, size_t index)
{
    const thlo_type *type = thlo_signature_type(signature, side, index);
    int64_t bounds[MOST_DIMENSIONS];
    bool is_bounded = false;
    for (size_t axis = 0; axis < thlo_type_rank(type); axis++)
        is_bounded |= (bounds[axis] = thlo_type_bound(type, axis)) >= 0;
    printf("%s{\"name\": ", index ? ", " : "");
    print_json_string(stdout, thlo_signature_name(signature, side, index));
    printf(", \"dtype\": \"%s\"", thlo_dtype_name(thlo_type_dtype(type)));
    print_integers("shape", thlo_type_dims(type), thlo_type_rank(type));
    if (is_bounded)
        print_integers("bounds", bounds, thlo_type_rank(type));
    if (thlo_type_scale_count(type))
        print_json_quantization(type);
    if (side == THLO_INPUTS)
        printf(", \"donated\": %s", thlo_signature_is_donated(signature, index) ? "true" : "false");
    if (side == THLO_INPUTS && thlo_signature_alias(signature, index) >= 0)
        printf(", \"alias\": %" PRId64, thlo_signature_alias(signature, index));
    putchar('}');
}

static void print_port(const job *j, thlo_side side, size_t index)
{
    char name[LONGEST_SHOWN];
    snprintf(name, sizeof name, "%s", thlo_signature_name(j->signature, side, index));
    printf("%s %zu%s%s: ", side == THLO_INPUTS ? "input" : "output", index, *name ? " " : "",
           made_harmless(name));
    thlo_type_write(j->ctx, thlo_signature_type(j->signature, side, index), write_to_file, stdout);
    if (side == THLO_INPUTS && thlo_signature_is_donated(j->signature, index))
        fputs(", donated", stdout);
    if (side == THLO_INPUTS && thlo_signature_alias(j->signature, index) >= 0)
        printf(" to output %" PRId64, thlo_signature_alias(j->signature, index));
    putchar('\n');
}

exit_status signature_command(job *j)
{
    OR_RETURN(read_source(j));
    OR_RETURN(report(j, parse_source(j)));
    OR_RETURN(report(j, apply_argument_types(j)));
    OR_RETURN(read_signature(j));
    for (thlo_side side = THLO_INPUTS; side <= THLO_OUTPUTS; side++) {
        if (j->options.json)
            fputs(side == THLO_INPUTS ? "{\"inputs\": [" : "], \"outputs\": [", stdout);
        for (size_t i = 0; i < thlo_signature_count(j->signature, side); i++) {
            if (j->options.json)
                print_json_port(j->signature, side, i);
            else
                print_port(j, side, i);
        }
    }
    if (j->options.json)
        puts("]}");
    return EXIT_FINE;
}
