#include "formats/flatbuffer.h"

#include <string.h>

/* A table starts with the distance back to its layout: that layout's own size, the table's size,
 * and where each field is, all in two bytes each. */
enum { LAYOUT_ITEM = 2, LAYOUT_HEAD = 2 * LAYOUT_ITEM };

static bool holds(thlo_flatbuffer *buffer, size_t offset, uint64_t size)
{
    buffer->broken |= offset > buffer->size || size > buffer->size - offset;
    return !buffer->broken;
}

static uint32_t load(thlo_flatbuffer *buffer, size_t offset, size_t size)
{
    uint32_t value = 0;
    if (holds(buffer, offset, size))
        memcpy(&value, buffer->bytes + offset, size);
    return value;
}

/* Offsets point forwards, so nothing can hold itself. */
static size_t follow(thlo_flatbuffer *buffer, size_t offset)
{
    const uint32_t distance = load(buffer, offset, THLO_FLAT_OFFSET);
    buffer->broken |= !distance;
    return holds(buffer, offset, distance) ? offset + distance : 0;
}

static size_t field(thlo_flatbuffer *buffer, thlo_flat_table table, size_t slot)
{
    if (!table)
        return 0;
    const size_t layout = table - (size_t)(int32_t)load(buffer, table, THLO_FLAT_OFFSET);
    const size_t item = LAYOUT_HEAD + slot * LAYOUT_ITEM;
    if (item + LAYOUT_ITEM > load(buffer, layout, LAYOUT_ITEM))
        return 0;
    const size_t place = load(buffer, layout + item, LAYOUT_ITEM);
    return place ? table + place : 0;
}

static thlo_flat_vector vector_at(thlo_flatbuffer *buffer, size_t offset, size_t item_size)
{
    const size_t count = offset ? load(buffer, offset, THLO_FLAT_OFFSET) : 0;
    const size_t start = offset + THLO_FLAT_OFFSET;
    if (!count || !holds(buffer, start, (uint64_t)count * item_size))
        return (thlo_flat_vector){.item_size = item_size};
    return (thlo_flat_vector){start, count, item_size};
}

static thlo_string string_at(thlo_flatbuffer *buffer, size_t offset)
{
    const thlo_flat_vector bytes = vector_at(buffer, offset, 1);
    return (thlo_string){(const char *)buffer->bytes + bytes.start, bytes.count};
}

thlo_flat_table thlo_flat_root(thlo_flatbuffer *buffer)
{
    return follow(buffer, 0);
}

uint32_t thlo_flat_number(thlo_flatbuffer *buffer, thlo_flat_table table, size_t slot, size_t size)
{
    const size_t offset = field(buffer, table, slot);
    return offset ? load(buffer, offset, size) : 0;
}

thlo_flat_table thlo_flat_child(thlo_flatbuffer *buffer, thlo_flat_table table, size_t slot)
{
    const size_t offset = field(buffer, table, slot);
    return offset ? follow(buffer, offset) : 0;
}

thlo_string thlo_flat_string(thlo_flatbuffer *buffer, thlo_flat_table table, size_t slot)
{
    return string_at(buffer, thlo_flat_child(buffer, table, slot));
}

thlo_flat_vector thlo_flat_list(thlo_flatbuffer *buffer, thlo_flat_table table, size_t slot,
                                size_t item_size)
{
    return vector_at(buffer, thlo_flat_child(buffer, table, slot), item_size);
}

uint32_t thlo_flat_number_at(thlo_flatbuffer *buffer, thlo_flat_vector vector, size_t index)
{
    buffer->broken |= index >= vector.count;
    return load(buffer, vector.start + index * vector.item_size, vector.item_size);
}

thlo_flat_table thlo_flat_table_at(thlo_flatbuffer *buffer, thlo_flat_vector vector, size_t index)
{
    buffer->broken |= index >= vector.count;
    return follow(buffer, vector.start + index * THLO_FLAT_OFFSET);
}

thlo_string thlo_flat_string_at(thlo_flatbuffer *buffer, thlo_flat_vector vector, size_t index)
{
    return string_at(buffer, thlo_flat_table_at(buffer, vector, index));
}
