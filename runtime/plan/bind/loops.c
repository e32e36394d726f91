/* The loops that an instruction set has for what a node computes. */
#include "plan/bind/bind.h"

thlo_chain_fn *thlo_chain_for_size(thlo_isa isa, size_t element_size)
{
    if (element_size == sizeof(float))
        return THLO_PICK_FOR_ISA(thlo_vector_chain_32, isa)();
    return THLO_KEEPS_SIZE(8) && element_size == sizeof(double)
               ? THLO_PICK_FOR_ISA(thlo_vector_chain_64, isa)()
               : NULL;
}

static thlo_link_choice link_for(thlo_map_function function)
{
    const thlo_chained_function *each = thlo_chained_functions;
    while (each->scalar && (each->scalar != function.scalar || each->lane != function.from))
        each++;
    return each->link;
}

thlo_operation thlo_vector_operation(thlo_map_function function, thlo_isa isa)
{
    thlo_operation operation = thlo_plain_operation(function);
    const size_t size = thlo_dtypes[function.to].size;
    switch (function.kind) {
    case THLO_MAP_SCALAR:
        operation.vector = thlo_approximate_loop(isa, function.scalar, function.from);
        if (!operation.vector)
            operation.vector = thlo_exact_loop(isa, function.scalar, function.from);
        operation.link = link_for(function);
        break;
    case THLO_MAP_CONVERT:
        operation.vector = THLO_PICK_FOR_ISA(thlo_vector_convert, isa)(function.to, function.from);
        operation.small_convert =
            THLO_PICK_FOR_ISA(thlo_vector_small_convert, isa)(function.to, function.from);
        break;
    case THLO_MAP_SELECT:
        operation.vector = THLO_PICK_FOR_ISA(thlo_vector_select, isa)(size);
        break;
    case THLO_MAP_IOTA:
        operation.vector = THLO_PICK_FOR_ISA(thlo_vector_iota, isa)(function.to);
        break;
    case THLO_MAP_ROTATE:
        operation.vector = THLO_PICK_FOR_ISA(thlo_vector_rotate, isa);
        operation.link = (thlo_link_choice){THLO_LINK_ROTATE, THLO_LINK_END, 2, THLO_LINK_END};
        break;
    case THLO_MAP_TAKE:
        operation.vector = THLO_PICK_FOR_ISA(thlo_vector_take, isa)(size);
        break;
    }
    return operation;
}

thlo_folder thlo_vector_fold(const thlo_node *node, thlo_isa isa)
{
    return THLO_PICK_FOR_ISA(thlo_vector_folder, isa)(node->folds_by, node->operands[0].dtype);
}
