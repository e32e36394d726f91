/* The part of Criterion that the kernels' tests use. Criterion starts its program afresh for each
 * test, which one that runs under an emulator cannot do. Here the first failure ends the run. */
#ifndef THLO_TESTS_CROSS_CRITERION_H
#define THLO_TESTS_CROSS_CRITERION_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct cross_test {
    const char *name;
    void (*run)(void);
    struct cross_test *next;
} cross_test;

/* Both are the running test. */
extern const cross_test *criterion_current_suite, *criterion_current_test;

void cross_register(cross_test *test);
_Noreturn void cross_fail(const char *file, int line, const char *format, ...);

#define TestSuite(...) struct cross_test
#define Test(suite, ...) CROSS_TEST(suite, __VA_ARGS__, )
#define CROSS_TEST(suite, name, ...)                                                               \
    static void suite##_##name(void);                                                              \
    __attribute__((constructor)) static void register_##suite##_##name(void)                       \
    {                                                                                              \
        static cross_test test = {#suite "/" #name, suite##_##name, NULL};                         \
        cross_register(&test);                                                                     \
    }                                                                                              \
    static void suite##_##name(void)

#define cr_assert_fail(...) cross_fail(__FILE__, __LINE__, "" __VA_ARGS__)
#define cr_assert(condition, ...) ((condition) ? (void)0 : cr_assert_fail(__VA_ARGS__))
#define cr_assert_not(condition, ...) cr_assert(!(condition), __VA_ARGS__)
#define cr_assert_not_null(pointer, ...) cr_assert(pointer, __VA_ARGS__)
#define cr_assert_null(pointer, ...) cr_assert(!(pointer), __VA_ARGS__)
#define cr_assert_eq(a, b, ...) cr_assert((a) == (b), __VA_ARGS__)
#define cr_assert_neq(a, b, ...) cr_assert((a) != (b), __VA_ARGS__)
#define cr_assert_lt(a, b, ...) cr_assert((a) < (b), __VA_ARGS__)
#define cr_assert_leq(a, b, ...) cr_assert((a) <= (b), __VA_ARGS__)
#define cr_assert_gt(a, b, ...) cr_assert((a) > (b), __VA_ARGS__)
#define cr_assert_geq(a, b, ...) cr_assert((a) >= (b), __VA_ARGS__)
#define cr_assert_str_eq(a, b, ...) cr_assert(strcmp(a, b) == 0, __VA_ARGS__)
#define cr_assert_arr_eq(a, b, size, ...) cr_assert(memcmp(a, b, size) == 0, __VA_ARGS__)
#define cr_expect cr_assert
#define cr_expect_not cr_assert_not
#define cr_expect_eq cr_assert_eq
#define cr_expect_neq cr_assert_neq
#define cr_expect_lt cr_assert_lt
#define cr_expect_leq cr_assert_leq
#define cr_expect_gt cr_assert_gt
#define cr_expect_geq cr_assert_geq
#define cr_expect_str_eq cr_assert_str_eq
#define cr_expect_arr_eq cr_assert_arr_eq

#endif
