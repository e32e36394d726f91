#include "base/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static bool reserve(thlo_text *text, size_t more)
{
    if (text->failed)
        return false;
    if (more < text->capacity - text->size)
        return true;
    const size_t capacity = 2 * text->capacity + more + 128;
    char *larger = thlo_allocate(text->ctx, capacity);
    if (!larger) {
        text->failed = true;
        return false;
    }
    if (text->size)
        memcpy(larger, text->at, text->size);
    thlo_release(text->ctx, text->at);
    text->at = larger;
    text->capacity = capacity;
    return true;
}

void thlo_text_bytes(thlo_text *text, const char *bytes, size_t size)
{
    if (!size || !reserve(text, size))
        return;
    memcpy(text->at + text->size, bytes, size);
    text->size += size;
}

void thlo_text_add(thlo_text *text, const char *string)
{
    thlo_text_bytes(text, string, strlen(string));
}

void thlo_text_int(thlo_text *text, int64_t value)
{
    thlo_text_format(text, "%" PRId64, value);
}

void thlo_text_vformat(thlo_text *text, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    const int size = vsnprintf(NULL, 0, format, again);
    va_end(again);
    if (size > 0 && reserve(text, (size_t)size))
        text->size += (size_t)vsnprintf(text->at + text->size, (size_t)size + 1, format, arguments);
}

void thlo_text_format(thlo_text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    thlo_text_vformat(text, format, arguments);
    va_end(arguments);
}

void thlo_text_comma(thlo_text *text, size_t index)
{
    if (index)
        thlo_text_add(text, ", ");
}

void thlo_text_quote(thlo_text *text, thlo_string string)
{
    thlo_text_add(text, "\"");
    for (size_t i = 0; i < string.size; i++) {
        const unsigned char byte = (unsigned char)string.at[i];
        if (byte == '\\')
            thlo_text_add(text, "\\\\");
        else if (byte < ' ' || byte > '~' || byte == '"')
            thlo_text_format(text, "\\%02X", byte);
        else
            thlo_text_bytes(text, &string.at[i], 1);
    }
    thlo_text_add(text, "\"");
}

void thlo_text_name(thlo_text *text, thlo_string name)
{
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_";
    bool plain = name.size > 0;
    for (size_t i = 0; plain && i < name.size; i++)
        plain = name.at[i] &&
                (strchr(letters, name.at[i]) || (i && strchr("0123456789$.", name.at[i])));
    if (plain)
        thlo_text_bytes(text, name.at, name.size);
    else
        thlo_text_quote(text, name);
}

void thlo_text_symbol(thlo_text *text, thlo_string name)
{
    thlo_text_add(text, "@");
    thlo_text_name(text, name);
}

/* U+0080 to U+009F, which some terminals obey. */
static bool is_c1_control(const unsigned char *at)
{
    return at[0] == 0xC2 && at[1] >= 0x80 && at[1] < 0xA0;
}

void thlo_text_kept(thlo_text *text, const char *kept)
{
    for (const unsigned char *at = (const unsigned char *)kept; *at; at++) {
        const unsigned char *plain = at;
        while ((*at >= ' ' && *at != 0x7F && !is_c1_control(at)) || *at == '\n' || *at == '\t')
            at++;
        thlo_text_bytes(text, (const char *)plain, (size_t)(at - plain));
        if (!*at)
            break;
        if (*at == '\r')
            thlo_text_add(text, at[1] == '\n' ? "" : "\n");
        else
            thlo_text_format(text, "\\%02X", *at);
        if (is_c1_control(at))
            thlo_text_format(text, "\\%02X", *++at);
    }
}

const char *thlo_text_string(const thlo_text *text)
{
    if (text->failed || !text->at)
        return "";
    text->at[text->size] = '\0';
    return text->at;
}

thlo_status thlo_text_flush(thlo_text *text, thlo_write_fn *write, void *user)
{
    if (text->failed)
        return THLO_NO_MEMORY;
    const size_t size = text->size;
    text->size = 0;
    return size && write(user, text->at, size) != 0 ? THLO_IO : THLO_OK;
}

void thlo_text_free(thlo_text *text)
{
    thlo_release(text->ctx, text->at);
    *text = (thlo_text){.ctx = text->ctx};
}
