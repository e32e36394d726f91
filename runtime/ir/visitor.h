/* Where a thlo_visitor keeps the handlers of each op. */
#ifndef THLO_IR_VISITOR_H
#define THLO_IR_VISITOR_H

#include <tablehlo/visitor.h>

/* Offsets in the struct. An op that the table lacks has 0 for both, which is that of `on_any`. */
typedef struct thlo_handler_offsets {
    uint16_t own, of_class;
} thlo_handler_offsets;

extern const thlo_handler_offsets thlo_handlers[]; /* generated, by opcode */

#endif
