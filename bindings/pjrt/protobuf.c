#include "protobuf.h"

enum { VARINT = 0, FIXED_64 = 1, WITH_LENGTH = 2, FIXED_32 = 5 };

static bool damaged(message *m)
{
    m->is_damaged = true;
    return false;
}

bool read_varint(message *m, uint64_t *value)
{
    *value = 0;
    if (m->at == m->end)
        return false;
    for (unsigned shift = 0; shift < 64 && m->at < m->end; shift += 7) {
        const uint8_t byte = *m->at++;
        *value |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80)
            return true;
    }
    return damaged(m);
}

bool read_field(message *m, field *out)
{
    uint64_t key;
    if (!read_varint(m, &key))
        return false;
    *out = (field){.number = key >> 3};
    const uint64_t wire_type = key & 7;
    if (wire_type == VARINT)
        return read_varint(m, &out->value) || damaged(m);
    uint64_t length = wire_type == FIXED_64 ? 8 : 4;
    const bool is_known = wire_type == FIXED_64 || wire_type == FIXED_32 ||
                          (wire_type == WITH_LENGTH && read_varint(m, &length));
    if (!is_known || length > (uint64_t)(m->end - m->at))
        return damaged(m);
    out->inside = (message){m->at, m->at + length, false};
    m->at += length;
    return true;
}

static void write_varint(text *to, uint64_t value)
{
    do {
        const uint8_t byte = (uint8_t)((value & 0x7f) | (value > 0x7f ? 0x80 : 0));
        append_text(to, (const char *)&byte, 1);
    } while (value >>= 7);
}

void write_number(text *to, unsigned number, uint64_t value)
{
    write_varint(to, number << 3 | VARINT);
    write_varint(to, value);
}

void write_message(text *to, unsigned number, const text *inside)
{
    write_varint(to, number << 3 | WITH_LENGTH);
    write_varint(to, inside->size);
    append_text(to, inside->at, inside->size);
    to->out_of_memory |= inside->out_of_memory;
}
