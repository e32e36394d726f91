/* Saying what went wrong: to a person, and as JSON. */
#include <stdarg.h>
#include <string.h>

#include <tablehlo/values.h>

#include "cli/inputs.h"

enum { LONGEST_COMPLAINT = 4096 };

char *made_harmless(char *text)
{
    for (unsigned char *at = (unsigned char *)text; *at; at++) {
        if (at[0] == 0xC2 && at[1] >= 0x80 && at[1] < 0xA0) /* U+0080 to U+009F */
            at[0] = at[1] = '?';
        if (*at < ' ' || *at == 0x7F)
            *at = '?';
    }
    return text;
}

int add_to_shown(void *user, const char *text, size_t size)
{
    shown *to = user;
    const size_t room = sizeof to->text - 1 - to->size, taken = size < room ? size : room;
    memcpy(to->text + to->size, text, taken);
    to->text[to->size += taken] = '\0';
    made_harmless(to->text);
    return 0;
}

shown origin_of(const thlo_op *op)
{
    shown origin = {0};
    thlo_op_write_origin(op, add_to_shown, &origin);
    return origin;
}

shown place_of(const thlo_op *op)
{
    shown place = origin_of(op);
    if (!place.size)
        place.size = (size_t)snprintf(place.text, sizeof place.text, "line %zu", thlo_op_line(op));
    return place;
}

exit_status complain(exit_status status, const char *format, ...)
{
    char message[LONGEST_COMPLAINT];
    va_list arguments;
    va_start(arguments, format);
    /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): said wrongly of a file built twice */
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    hide_progress();
    fprintf(stderr, "tablehlo: %s\n", made_harmless(message));
    return status;
}

int write_to_file(void *file, const char *text, size_t size)
{
    return fwrite(text, 1, size, file) != size;
}

exit_status report(const job *j, thlo_status status)
{
    if (status == THLO_OK)
        return EXIT_FINE;
    hide_progress();
    if (status == THLO_CANCELLED && was_interrupted())
        return explain_cancellation();
    if (thlo_diag_write(j->diag, j->source, j->source_size, write_to_file, stderr) ==
        THLO_NO_MEMORY)
        complain(EXIT_UNSUPPORTED, "out of memory");
    if (status == THLO_BAD_INPUT)
        advise_on_dtypes(j);
    switch (status) {
    case THLO_INVALID:
    case THLO_BAD_INPUT:
    case THLO_CHECK_FAILED:
        return EXIT_INVALID;
    case THLO_USAGE:
    case THLO_IO:
        return EXIT_USAGE;
    default:
        return EXIT_UNSUPPORTED;
    }
}

/* The length of the well-formed UTF-8 sequence of several bytes at `at`, or 0. */
static int sequence_length(const unsigned char *at)
{
    const int length = at[0] >= 0xF0 ? 4 : at[0] >= 0xE0 ? 3 : 2;
    const int least = at[0] == 0xE0 || at[0] == 0xC2 ? 0xA0 : at[0] == 0xF0 ? 0x90 : 0x80;
    const int most = at[0] == 0xED ? 0x9F : at[0] == 0xF4 ? 0x8F : 0xBF;
    if (at[0] < 0xC2 || at[0] > 0xF4 || at[1] < least || at[1] > most)
        return 0;
    for (int i = 2; i < length; i++)
        if ((at[i] & 0xC0) != 0x80)
            return 0;
    return length;
}

void print_json_string(FILE *file, const char *text)
{
    fputc('"', file);
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        const int length = sequence_length(at);
        if (length) {
            fprintf(file, "%.*s", length, (const char *)at);
            at += length - 1;
        } else if (*at < ' ' || *at > '~') {
            fprintf(file, "\\u%04x", *at);
        } else {
            fprintf(file, *at == '"' || *at == '\\' ? "\\%c" : "%c", *at);
        }
    }
    fputc('"', file);
}

static void print_member(const char *before, const char *name, const char *value)
{
    fputs(before, stdout);
    print_json_string(stdout, name);
    fputs(": ", stdout);
    print_json_string(stdout, value);
}

void print_json_diagnostics(const job *j)
{
    const thlo_diag *diag = j->diag;
    printf("{\"valid\": %s, \"diagnostics\": [", thlo_diag_count(diag) ? "false" : "true");
    for (size_t i = 0; i < thlo_diag_count(diag); i++) {
        print_member(i ? ", {" : "{", "label", thlo_diag_label(diag, i));
        print_member(", ", "op", thlo_diag_op(diag, i));
        print_member(", ", "message", thlo_diag_message(diag, i));
        print_member(", ", "origin", thlo_diag_origin(diag, i));
        printf(", \"line\": %zu, \"column\": %zu, \"values\": {", thlo_diag_line(diag, i),
               thlo_diag_column(diag, i));
        for (size_t v = 0; v < thlo_diag_value_count(diag, i); v++)
            print_member(v ? ", " : "", thlo_diag_value_name(diag, i, v),
                         thlo_diag_value_text(diag, i, v));
        fputs("}}", stdout);
    }
    puts("]}");
}
