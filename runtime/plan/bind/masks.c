/* Finds the truths of a fusion that only go from comparisons to selects. As bytes, they would end a
 * chain at each step. As masks, which are as wide as the elements around them, they are links:
 *
 *     %2 = less(%0, 0.0);  %3 = multiply(%0, 0.1);  %4 = choice(%2, %3, %0)    =>    one chain
 */
#include "plan/bind/bind.h"

#define SYMMETRIC(code) ((thlo_link_choice){THLO_LINK_##code, THLO_LINK_##code, 2, THLO_LINK_END})
#define ORDERED(code)                                                                              \
    ((thlo_link_choice){THLO_LINK_##code, THLO_LINK_##code##_SWAPPED, 2, THLO_LINK_END})
#define BY_KIND(function, kind)                                                                    \
    ((kind) == THLO_KIND_FLOAT    ? ORDERED(function##_FLOAT)                                      \
     : (kind) == THLO_KIND_SIGNED ? ORDERED(function##_SIGNED)                                     \
                                  : ORDERED(function##_UNSIGNED))

thlo_link_choice thlo_mask_link(thlo_map_function function)
{
    const thlo_link_choice none = {0};
    if (function.kind == THLO_MAP_SELECT)
        return (thlo_link_choice){THLO_LINK_SELECT_BY, THLO_LINK_SELECT_IF, 3,
                                  THLO_LINK_SELECT_UNLESS};
    const thlo_dtype_kind kind = thlo_dtypes[function.from].kind;
    if (function.kind != THLO_MAP_SCALAR || function.to != THLO_I1 || kind == THLO_KIND_COMPLEX)
        return none;
    const bool of_truths = function.from == THLO_I1;
    switch (function.scalar) {
    case THLO_SCALAR_LESS:
        return of_truths ? none : BY_KIND(LESS, kind);
    case THLO_SCALAR_AT_MOST:
        return of_truths ? none : BY_KIND(AT_MOST, kind);
    case THLO_SCALAR_EQUAL:
        return kind == THLO_KIND_FLOAT ? SYMMETRIC(EQUAL_FLOAT) : SYMMETRIC(EQUAL_BITS);
    case THLO_SCALAR_UNEQUAL:
        return kind == THLO_KIND_FLOAT ? SYMMETRIC(UNEQUAL_FLOAT) : SYMMETRIC(UNEQUAL_BITS);
    case THLO_SCALAR_XOR:
        return SYMMETRIC(UNEQUAL_BITS);
    case THLO_SCALAR_AND:
        return SYMMETRIC(AND_MASK);
    case THLO_SCALAR_OR:
        return SYMMETRIC(OR_MASK);
    case THLO_SCALAR_NOT:
        return (thlo_link_choice){THLO_LINK_NOT_MASK, THLO_LINK_NOT_MASK, 1, THLO_LINK_END};
    default:
        return none;
    }
}

static bool is_select(const thlo_node *node)
{
    return node->kind == THLO_NODE_MAP && node->function.kind == THLO_MAP_SELECT;
}

/* The size of mask that the node could give, going by what its operands are for now; or 0. */
static size_t size_given(const thlo_binder *binder, const thlo_node *node)
{
    if (node->kind != THLO_NODE_MAP || is_select(node) ||
        thlo_mask_link(node->function).as_first == THLO_LINK_END ||
        binder->grouping->is_stored[node->results[0]->id])
        return 0;
    if (node->function.from != THLO_I1) {
        const size_t size = thlo_dtypes[node->function.from].size;
        return thlo_chain_for_size(binder->isa, size) ? size : 0;
    }
    const size_t size = binder->mask_sizes[node->operands[0].array->id];
    return binder->mask_sizes[node->operands[node->operand_count - 1].array->id] == size ? size : 0;
}

bool thlo_takes_narrow_mask(const thlo_binder *binder, const thlo_node *node)
{
    return THLO_KEEPS_SIZE(8) && is_select(node) &&
           node->results[0]->element_size == sizeof(int64_t) &&
           binder->mask_sizes[node->operands[0].array->id] == sizeof(int32_t);
}

/* The size of mask that the node takes as its operand k, or 0. */
static size_t size_taken(const thlo_binder *binder, const thlo_node *node, size_t k)
{
    if (!thlo_view_is_whole(node->operands[k]))
        return 0;
    if (is_select(node) && k == 0 && thlo_takes_narrow_mask(binder, node))
        return sizeof(int32_t);
    if (is_select(node))
        return k == 0 ? node->results[0]->element_size : 0;
    return binder->mask_sizes[node->results[0]->id];
}

/* A truth that is not stored has all its readers in the group. One that any of them needs as a
 * byte is no mask, and then neither are those that it is combined with. */
void thlo_find_masks(const thlo_binder *binder, const thlo_group *group)
{
    uint8_t *sizes = binder->mask_sizes;
    const size_t first = group->kernel != NULL;
    bool changed = false;
    for (size_t i = first; i < group->size; i++)
        changed |= sizes[group->nodes[i]->results[0]->id] =
            (uint8_t)size_given(binder, group->nodes[i]);
    while (changed) {
        changed = false;
        for (size_t i = group->size; i-- > first;) {
            const thlo_node *node = group->nodes[i];
            uint8_t *own = &sizes[node->results[0]->id];
            if (*own && *own != size_given(binder, node))
                *own = 0, changed = true;
            for (size_t k = 0; k < node->operand_count; k++) {
                uint8_t *read = &sizes[node->operands[k].array->id];
                if (*read && *read != size_taken(binder, node, k))
                    *read = 0, changed = true;
            }
        }
    }
}
