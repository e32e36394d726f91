#include "weights/json.h"

#include <string.h>

enum { HIGH_SURROGATES = 0xD800, LOW_SURROGATES = 0xDC00, SURROGATE_BITS = 10 };

/* NUL at the end. */
static char peek(const thlo_json *json)
{
    return (char)(json->failed || json->at == json->end ? '\0' : *json->at);
}

static char next(thlo_json *json)
{
    const char character = peek(json);
    json->failed |= !character;
    json->at += !json->failed;
    return character;
}

/* Its place in `set`, or -1. */
static int place_in(const char *set, char character)
{
    const char *found = character ? strchr(set, character) : NULL;
    return found ? (int)(found - set) : -1;
}

static char peek_past_space(thlo_json *json)
{
    while (place_in(" \t\n\r", peek(json)) >= 0)
        json->at++;
    return peek(json);
}

bool thlo_json_takes(thlo_json *json, char mark)
{
    const bool found = peek_past_space(json) == mark && mark;
    json->at += found;
    return found;
}

void thlo_json_expect(thlo_json *json, char mark)
{
    json->failed |= !thlo_json_takes(json, mark);
}

bool thlo_json_has_item(thlo_json *json, const char brackets[2], size_t index)
{
    if (!index)
        thlo_json_expect(json, brackets[0]);
    if (thlo_json_takes(json, brackets[1]))
        return false;
    if (index)
        thlo_json_expect(json, ',');
    if (brackets[0] == '{') {
        thlo_json_string(json);
        thlo_json_expect(json, ':');
    }
    return !json->failed;
}

static uint32_t four_hex_digits(thlo_json *json)
{
    uint32_t value = 0;
    for (int i = 0; i < 4; i++) {
        const int digit = place_in("0123456789abcdefABCDEF", next(json));
        json->failed |= digit < 0;
        value = value << 4 | (uint32_t)(digit < 16 ? digit : digit - 6) % 16;
    }
    return value;
}

static void add_escaped_character(thlo_json *json)
{
    uint32_t code = four_hex_digits(json);
    if (code >> SURROGATE_BITS == HIGH_SURROGATES >> SURROGATE_BITS) {
        json->failed |= next(json) != '\\';
        json->failed |= next(json) != 'u';
        const uint32_t low = four_hex_digits(json) - LOW_SURROGATES;
        json->failed |= low >> SURROGATE_BITS != 0;
        code = 0x10000 + ((code - HIGH_SURROGATES) << SURROGATE_BITS) + low;
    }
    json->failed |= !code; /* names are C strings */
    const size_t more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    char bytes[4] = {(char)(more ? 0xFF80 >> more | code >> 6 * more : code)};
    for (size_t i = 1; i <= more; i++)
        bytes[i] = (char)(0x80 | (code >> 6 * (more - i) & 0x3F));
    thlo_text_bytes(&json->string, bytes, 1 + more);
}

const char *thlo_json_string(thlo_json *json)
{
    json->string.size = 0;
    thlo_json_expect(json, '"');
    for (char character; (character = next(json)) && character != '"';) {
        if (character != '\\') {
            thlo_text_bytes(&json->string, &character, 1);
        } else if ((character = next(json)) == 'u') {
            add_escaped_character(json);
        } else {
            const int escape = place_in("\"\\/bfnrt", character);
            json->failed |= escape < 0;
            thlo_text_bytes(&json->string, &"\"\\/\b\f\n\r\t"[escape < 0 ? 0 : escape], 1);
        }
    }
    json->failed |= json->string.failed;
    return thlo_text_string(&json->string);
}

int64_t thlo_json_size(thlo_json *json)
{
    int64_t value = 0;
    json->failed |= place_in("0123456789", peek_past_space(json)) < 0;
    for (int digit; (digit = place_in("0123456789", peek(json))) >= 0; json->at++) {
        json->failed = value > (INT64_MAX - digit) / 10;
        value = json->failed ? 0 : value * 10 + digit;
    }
    return value;
}

void thlo_json_skip(thlo_json *json, size_t most_depth)
{
    const char first = peek_past_space(json);
    if (first == '"') {
        thlo_json_string(json);
    } else if (first == '{' || first == '[') {
        json->failed |= !most_depth;
        for (size_t i = 0; thlo_json_has_item(json, first == '{' ? "{}" : "[]", i); i++)
            thlo_json_skip(json, most_depth - 1);
    } else {
        const char *start = json->at; /* of a number, true, false or null */
        while (place_in("0123456789+-.Eaeflnrstu", peek(json)) >= 0)
            json->at++;
        json->failed |= json->at == start;
    }
}

void thlo_text_json_string(thlo_text *text, const char *string)
{
    thlo_text_add(text, "\"");
    for (const char *at = string; *at; at++) {
        if ((unsigned char)*at < ' ' || *at == '"' || *at == '\\')
            thlo_text_format(text, "\\u%04x", *at);
        else
            thlo_text_bytes(text, at, 1);
    }
    thlo_text_add(text, "\"");
}
