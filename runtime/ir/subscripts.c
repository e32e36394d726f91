#include "ir/subscripts.h"

#include <string.h>

static bool accept(thlo_string *rest, const char *word)
{
    for (; rest->size && *rest->at == ' '; rest->size--)
        rest->at++;
    const size_t size = strlen(word);
    if (rest->size < size || memcmp(rest->at, word, size) != 0)
        return false;
    *rest = (thlo_string){rest->at + size, rest->size - size};
    return true;
}

static bool is_letter(char character)
{
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

/* Reads letters, and gives the place of the `...` among them, or SIZE_MAX. */
static size_t read_letters(thlo_string *rest, thlo_subscripts *out)
{
    size_t ellipsis = SIZE_MAX;
    for (out->count = 0;; *rest = (thlo_string){rest->at + 1, rest->size - 1}) {
        if (ellipsis == SIZE_MAX && accept(rest, "..."))
            ellipsis = out->count;
        accept(rest, "");
        if (!rest->size || !is_letter(*rest->at) || out->count == THLO_MAX_RANK)
            return ellipsis;
        out->at[out->count++] = (unsigned char)*rest->at;
    }
}

/* The labels under `...` count from the right, as broadcasting does. */
static bool expand(thlo_subscripts *term, size_t place, size_t count)
{
    if (count > THLO_MAX_RANK - term->count)
        return false;
    memmove(term->at + place + count, term->at + place, (term->count - place) * sizeof *term->at);
    for (size_t i = 0; i < count; i++)
        term->at[place + i] = (int64_t)(THLO_ELLIPSIS + count - 1 - i);
    term->count += count;
    return true;
}

static bool read_result(thlo_string rest, size_t *uses, thlo_subscripts *out)
{
    size_t ellipsis = 0, hidden = 0;
    while (hidden < THLO_MAX_RANK && uses[THLO_ELLIPSIS + hidden])
        hidden++;
    if (accept(&rest, "->")) {
        ellipsis = read_letters(&rest, out);
    } else {
        out->count = 0;
        for (int64_t letter = 0; letter < THLO_ELLIPSIS; letter++)
            if (uses[letter] == 1)
                out->at[out->count++] = letter;
    }
    if (rest.size || (ellipsis != SIZE_MAX && !expand(out, ellipsis, hidden)))
        return false;
    for (size_t i = 0; i < out->count; uses[out->at[i++]] = 0)
        if (!uses[out->at[i]])
            return false;
    return true;
}

bool thlo_read_subscripts(thlo_string text, thlo_dims ranks, thlo_subscripts *out)
{
    size_t uses[THLO_LABEL_LIMIT] = {0};
    for (size_t operand = 0; operand < ranks.count; operand++, out++) {
        const size_t rank = (size_t)ranks.at[operand];
        if (operand && !accept(&text, ","))
            return false;
        const size_t ellipsis = read_letters(&text, out);
        if (ellipsis != SIZE_MAX && out->count <= rank)
            expand(out, ellipsis, rank - out->count);
        if (out->count != rank)
            return false;
        for (size_t i = 0; i < rank; i++)
            uses[out->at[i]]++;
    }
    return read_result(text, uses, out);
}
