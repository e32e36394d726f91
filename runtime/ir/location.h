/* Where a producer says that an op or an argument came from. NULL is the unknown location.
 *
 * Locations share their parts, and never form a cycle. A chain of call sites can be as long as the
 * producer's stack was, so nothing recurses into them without a bound. */
#ifndef THLO_IR_LOCATION_H
#define THLO_IR_LOCATION_H

#include "ir/attr.h"

typedef enum thlo_location_kind {
    THLO_LOCATION_UNKNOWN,   /* also text that is no location, which is kept all the same */
    THLO_LOCATION_FILE,      /* "name":line:column, maybe with an end */
    THLO_LOCATION_NAME,      /* "name"(part) */
    THLO_LOCATION_CALL_SITE, /* callsite(callee at caller) */
    THLO_LOCATION_FUSED,     /* fused<metadata>[parts] */
    THLO_LOCATION_ALIAS,     /* #name: its one part, once that is defined */
} thlo_location_kind;

typedef struct thlo_location {
    thlo_location_kind kind;
    uint32_t line, column, end_line, end_column; /* a point ends where it starts */
    thlo_string name;
    const char *text; /* what stands for it inside `loc(...)`; NULL if it is only a part */
    size_t part_count;
    const struct thlo_location **parts;
    const thlo_attr *metadata;
} thlo_location;

/* With `part_count` unknown parts. NULL when memory has run out. */
thlo_location *thlo_location_new(thlo_arena *arena, thlo_location_kind kind, size_t part_count);

/* What `location` means, past any aliases. */
const thlo_location *thlo_location_meant(const thlo_location *location);

/* The `x` of `loc("x")`, which is how producers name arguments. Empty if it is no name. */
thlo_string thlo_location_name(const thlo_location *location);

static inline bool thlo_location_is_range(const thlo_location *location)
{
    return location->end_line != location->line || location->end_column != location->column;
}

/* Spells one level as MLIR does. Each part must have its `text`. */
void thlo_text_location(thlo_text *text, const thlo_location *location,
                        void (*add_attr)(thlo_text *, const thlo_attr *));

#endif
