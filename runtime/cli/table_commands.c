/* The commands that show the op table. */
#include <ctype.h>
#include <string.h>

#include <tablehlo/hlo.h>

#include "cli/cli.h"

enum { LONGEST_NAME = 128 };

static void print_json_op(thlo_opcode opcode)
{
    fputs("{\"name\": ", stdout);
    print_json_string(stdout, thlo_opcode_name(opcode));
    fputs(", \"summary\": ", stdout);
    print_json_string(stdout, thlo_opcode_summary(opcode));
    fputs(", \"labels\": [", stdout);
    for (const char *at = thlo_opcode_labels(opcode); *at;) {
        const int size = (int)strcspn(at, " ");
        printf(at[size] ? "\"%.*s\", " : "\"%.*s\"", size, at);
        at += size + (at[size] != '\0');
    }
    fputs("]}", stdout);
}

static void print_hlo_opcode(thlo_hlo_opcode opcode, bool json)
{
    const char *op = thlo_opcode_name(thlo_hlo_op(opcode));
    char arity[16];
    snprintf(arity, sizeof arity, "%d", thlo_hlo_arity(opcode));
    const bool variadic = thlo_hlo_arity(opcode) == THLO_HLO_VARIADIC;
    if (!json) {
        printf("%-26s %-9s %s%s\n", thlo_hlo_name(opcode), variadic ? "variadic" : arity,
               op ? op : "no op: ", thlo_hlo_why_no_op(opcode));
        return;
    }
    printf("{\"name\": \"%s\", \"arity\": %s, \"commutative\": %s, \"async\": %s, \"op\": ",
           thlo_hlo_name(opcode), variadic ? "null" : arity,
           thlo_hlo_is_commutative(opcode) ? "true" : "false",
           thlo_hlo_is_async(opcode) ? "true" : "false");
    fputs(op ? "" : "null, \"why_no_op\": ", stdout);
    print_json_string(stdout, op ? op : thlo_hlo_why_no_op(opcode));
    putchar('}');
}

static exit_status list_hlo_opcodes(bool json)
{
    const char *before = "[\n  ";
    for (size_t number = 0; number < thlo_hlo_count(); number++) {
        if (thlo_hlo_name((thlo_hlo_opcode)number)) {
            fputs(json ? before : "", stdout);
            print_hlo_opcode((thlo_hlo_opcode)number, json);
            before = ",\n  ";
        }
    }
    fputs(json ? "\n]\n" : "", stdout);
    return EXIT_FINE;
}

exit_status ops_command(job *j)
{
    if (j->options.hlo)
        return list_hlo_opcodes(j->options.json);
    const char *before = "[\n  ";
    for (size_t number = 1; number <= thlo_opcode_count(); number++) {
        const thlo_opcode opcode = (thlo_opcode)number;
        if (thlo_opcode_name(opcode) && j->options.json) {
            fputs(before, stdout);
            print_json_op(opcode);
            before = ",\n  ";
        } else if (thlo_opcode_name(opcode)) {
            printf("%-36s %s\n", thlo_opcode_name(opcode), thlo_opcode_summary(opcode));
        }
    }
    fputs(j->options.json ? "\n]\n" : "", stdout);
    return EXIT_FINE;
}

/* Without a dialect, a name is StableHLO's if it can be. */
static thlo_opcode find_op(const char *name, size_t size)
{
    char full[LONGEST_NAME];
    snprintf(full, sizeof full, "%s%.*s", memchr(name, '.', size) ? "" : "stablehlo.", (int)size,
             name);
    thlo_opcode found = thlo_opcode_named(full);
    for (size_t number = 1; !found && number <= thlo_opcode_count(); number++) {
        const char *other = thlo_opcode_name((thlo_opcode)number);
        other = other ? strchr(other, '.') + 1 : "";
        if (size && strlen(other) == size && memcmp(other, name, size) == 0)
            found = (thlo_opcode)number;
    }
    return found;
}

/* Prints the lines of the op's page that start with the label. */
static bool print_label(thlo_opcode opcode, const char *code)
{
    char start[LONGEST_NAME];
    snprintf(start, sizeof start, "\n- (%c%s) ", toupper((unsigned char)code[0]), code + 1);
    const char *line = strstr(thlo_opcode_reference(opcode), start);
    if (!line)
        return false;
    printf("%s: %s\n", thlo_opcode_name(opcode), thlo_opcode_summary(opcode));
    for (; line; line = strstr(line + 1, start))
        printf("%.*s\n", (int)strcspn(line + 1, "\n"), line + 1);
    return true;
}

exit_status explain_command(job *j)
{
    const char *name = j->options.subject, *underscore = strrchr(name, '_');
    thlo_opcode opcode = find_op(name, strlen(name));
    if (opcode) {
        fputs(thlo_opcode_reference(opcode), stdout);
        return EXIT_FINE;
    }
    opcode =
        underscore && underscore[1] ? find_op(name, (size_t)(underscore - name)) : THLO_OP_UNKNOWN;
    if (opcode && print_label(opcode, underscore + 1))
        return EXIT_FINE;
    return complain(EXIT_USAGE, "`%s` is neither an op nor a label; tablehlo ops lists the ops",
                    name);
}
