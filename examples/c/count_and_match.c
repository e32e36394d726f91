/* Counts ops by class with the visitor, and finds `x * y + x`, in any order, with the matchers. */
#include <stdio.h>
#include <string.h>

#include <tablehlo.h>

static const char program[] =
    "func.func @main(%a: tensor<4xf32>, %b: tensor<4xf32>) -> tensor<4xf32> {\n"
    "  %0 = stablehlo.tanh %b : tensor<4xf32>\n"
    "  %1 = stablehlo.multiply %0, %a : tensor<4xf32>\n"
    "  %2 = stablehlo.add %a, %1 : tensor<4xf32>\n"
    "  %3 = stablehlo.add %2, %1 : tensor<4xf32>\n"
    "  return %3 : tensor<4xf32>\n"
    "}\n";

enum { X, Y, CAPTURES };

typedef struct survey {
    const thlo_pattern *pattern;
    int unary, binary, others;
} survey;

static int count_unary(void *user, const thlo_op *op)
{
    (void)op;
    ((survey *)user)->unary++;
    return 0;
}

static int count_binary(void *user, const thlo_op *op)
{
    (void)op;
    ((survey *)user)->binary++;
    return 0;
}

static int count_other(void *user, const thlo_op *op)
{
    (void)op;
    ((survey *)user)->others++;
    return 0;
}

static int look_at_add(void *user, const thlo_op *op)
{
    const thlo_value *found[CAPTURES];
    if (thlo_pattern_matches(((survey *)user)->pattern, thlo_op_result(op, 0), found, CAPTURES))
        printf("line %zu is x * y + x, with y from %s\n", thlo_op_line(op),
               thlo_value_op(found[Y]) ? thlo_op_name(thlo_value_op(found[Y])) : "an argument");
    return count_binary(user, op);
}

int main(void)
{
    thlo_context *ctx;
    thlo_module *module;
    thlo_pattern_set *set;
    if (thlo_context_new(NULL, NULL, NULL, &ctx) || thlo_pattern_set_new(ctx, &set) ||
        thlo_parse(ctx, "example", program, strlen(program), &module, NULL))
        return 1;

    const thlo_pattern *x = thlo_pattern_capture(set, X, thlo_pattern_any(set));
    const thlo_pattern *y = thlo_pattern_capture(set, Y, thlo_pattern_any(set));
    survey s = {.pattern = thlo_match_add(set, thlo_match_multiply(set, x, y), x)};
    const thlo_visitor visitor = {.on_add = look_at_add,
                                  .on_elementwise_unary = count_unary,
                                  .on_elementwise_binary = count_binary,
                                  .on_any = count_other};
    thlo_visit(thlo_module_body(module), &visitor, sizeof visitor, &s);
    printf("%d unary, %d binary, %d others\n", s.unary, s.binary, s.others);

    thlo_pattern_set_free(set);
    thlo_module_free(module);
    thlo_context_free(ctx);
    return 0;
}
