/* Runs the tests whose names, such as `matmul/batches`, fit one of the patterns given. */
#include <fnmatch.h>
#include <stdarg.h>

#include "criterion/criterion.h"

static cross_test *tests;
const cross_test *criterion_current_suite, *criterion_current_test;

void cross_register(cross_test *test)
{
    test->next = tests;
    tests = test;
}

void cross_fail(const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "failed at %s:%d: ", file, line);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    _Exit(EXIT_FAILURE);
}

int main(int count, char **patterns)
{
    for (int i = 1; i < count; i++) {
        bool found = false;
        for (const cross_test *test = tests; test; test = test->next) {
            if (fnmatch(patterns[i], test->name, 0) == 0) {
                fprintf(stderr, "%s\n", test->name);
                criterion_current_suite = criterion_current_test = test;
                test->run();
                found = true;
            }
        }
        if (!found)
            cross_fail(__FILE__, __LINE__, "no test fits %s", patterns[i]);
    }
    return count > 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
