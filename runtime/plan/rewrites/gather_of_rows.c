/* Marks a gather that is `table[indices]`, as an embedding is. The group that reads it can then
 * look the rows up itself, and they are never written out. */
#include "plan/rewrite.h"

enum { SHORTEST_ROW = 16 };

bool thlo_rewrite_gather_of_rows(thlo_rewriter *r, thlo_node *node)
{
    (void)r;
    const thlo_gather_attrs *attrs = node->call->attrs;
    const thlo_view table = node->operands[0];
    const thlo_array *result = node->results[0];
    bool whole_rows =
        attrs->start_index_map.count == 1 && attrs->start_index_map.at[0] == 0 &&
        attrs->collapsed_slice_dims.count == 1 && attrs->collapsed_slice_dims.at[0] == 0 &&
        !attrs->operand_batching_dims.count && attrs->slice_sizes.at[0] == 1 &&
        !thlo_has_quantized_values(node->op) && result->dtype == table.dtype && result->count;
    size_t length = 1;
    for (size_t i = 1; i < table.rank && whole_rows; length *= (size_t)table.dims[i++])
        whole_rows =
            attrs->slice_sizes.at[i] == table.dims[i] &&
            attrs->offset_dims.at[i - 1] == (int64_t)(result->shape.count - table.rank + i);
    if (!whole_rows || length < SHORTEST_ROW)
        return false;
    node->call->looked_up_row = length;
    return true;
}
