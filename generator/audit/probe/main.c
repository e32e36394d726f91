#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "probe.h"

thlo_context *context;

void give_up(const char *why)
{
    fprintf(stderr, "audit_probe: %s\n", why);
    exit(2);
}

void *zeroed(size_t count, size_t size)
{
    void *memory = calloc(count + 1, size);
    if (!memory)
        give_up("out of memory");
    return memory;
}

/* Also takes the one character that follows. */
int64_t read_number(void)
{
    char digits[24] = "";
    for (size_t i = 0;; i++) {
        const int c = getchar();
        if (c == EOF || i + 1 == sizeof digits)
            give_up("a number is missing");
        if (c == ' ' || c == ':')
            return strtoimax(digits, NULL, 10);
        digits[i] = (char)c;
    }
}

size_t read_count(void)
{
    return (size_t)read_number();
}

char *read_bytes(size_t *size)
{
    const size_t count = read_count();
    char *bytes = zeroed(count, 1);
    if (fread(bytes, 1, count, stdin) != count || getchar() != ' ')
        give_up("a string is cut short");
    if (size)
        *size = count;
    return bytes;
}

void write_bytes(const void *bytes, size_t size)
{
    printf("%zu:", size);
    if (size)
        fwrite(bytes, 1, size, stdout);
    putchar(' ');
}

int main(int argc, char **argv)
{
    if (argc != 2 || thlo_context_new(NULL, NULL, NULL, &context) != THLO_OK)
        give_up("usage: audit_probe judge|run");
    if (strcmp(argv[1], "judge") == 0)
        judge_programs();
    else
        run_programs();
    thlo_context_free(context);
    return 0;
}
