#include "ir/visitor.h"

#include <string.h>

#include "ir/module.h"

/* A caller that was compiled against an older table has a shorter struct. */
static thlo_handler_fn *handler_at(const thlo_visitor *visitor, size_t size, size_t offset)
{
    thlo_handler_fn *handler = NULL;
    if (offset + sizeof handler <= size)
        memcpy(&handler, (const char *)visitor + offset, sizeof handler);
    return handler;
}

int thlo_visit(const thlo_region *region, const thlo_visitor *visitor, size_t size, void *user)
{
    int outcome = 0;
    for (const thlo_op *op = thlo_region_first_op(region); op && !outcome; op = op->next) {
        thlo_handler_fn *handler = handler_at(visitor, size, thlo_handlers[op->opcode].own);
        if (!handler)
            handler = handler_at(visitor, size, thlo_handlers[op->opcode].of_class);
        if (!handler)
            handler = visitor->on_any;
        outcome = handler ? handler(user, op) : 0;
        for (size_t i = 0; i < op->region_count && !outcome; i++)
            outcome = thlo_visit(op->regions[i], visitor, size, user);
    }
    return outcome;
}
