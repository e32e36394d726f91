/* JAX's calls of two LAPACK routines compute what two ops do, and so go to the ops' tuned kernels:
 *
 *     custom_call @lapack_strsm_ffi(a, b)   =>   the kernel of triangular_solve(a, b)
 *
 * A call that does not fit its row is left to fail in the run. */
#include <string.h>

#include "fast/triangular/triangular.h"
#include "interpret/custom_call.h"
#include "interpret/target_rows.h"
#include "plan/rewrite.h"

static bool fits_its_row(thlo_graph *g, const thlo_node *node, const thlo_named_target *target,
                         thlo_target_match *match)
{
    const thlo_type **types = THLO_MAKE(g, const thlo_type *, node->operand_count);
    for (size_t k = 0; k < node->operand_count; k++) {
        const thlo_view operand = node->operands[k];
        types[k] = thlo_ensure_memory(
            g, (void *)thlo_tensor_type(&g->arena, operand.dtype, thlo_view_shape(operand)));
    }
    const thlo_status status =
        thlo_match_row(node->op, target, (thlo_types){types, node->operand_count},
                       node->call->result_types, &g->arena, match, NULL);
    if (status == THLO_NO_MEMORY)
        thlo_ensure(g, thlo_out_of_memory(g->diag));
    return status == THLO_OK;
}

bool thlo_rewrite_custom_call_triangular(thlo_rewriter *r, thlo_node *node)
{
    thlo_graph *g = r->g;
    const thlo_named_target *target = thlo_row_called(node->op);
    const char *routine = target && target->row->lapack ? target->row->lapack : "";
    const bool factors = strcmp(routine, "potrf") == 0;
    thlo_target_match match;
    if ((!factors && strcmp(routine, "trsm") != 0) || thlo_has_quantized_values(node->op) ||
        !fits_its_row(g, node, target, &match))
        return false;
    thlo_proposal kernel = {routine, .operands = node->operands,
                            .operand_count = node->operand_count};
    if (factors) {
        thlo_cholesky_attrs *attrs = THLO_MAKE_KEPT(g, thlo_cholesky_attrs, 1);
        attrs->lower = match.settings[0] == 'L';
        kernel.prepare = thlo_prepare_potrf, kernel.attrs = attrs;
    } else {
        thlo_triangular_solve_attrs *attrs = THLO_MAKE_KEPT(g, thlo_triangular_solve_attrs, 1);
        *attrs = (thlo_triangular_solve_attrs){.left_side = match.settings[0] == 'L',
                                               .lower = match.settings[1] == 'L',
                                               .transpose_a = match.settings[2] == 'N'
                                                                  ? THLO_TRANSPOSE_NO_TRANSPOSE
                                                                  : THLO_TRANSPOSE_TRANSPOSE,
                                               .unit_diagonal = match.settings[3] == 'U'};
        kernel.prepare = thlo_fast_triangular_solve, kernel.attrs = attrs;
    }
    thlo_propose(r, node, kernel);
    return true;
}
