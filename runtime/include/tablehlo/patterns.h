/* Patterns of ops, which nest and capture. <tablehlo/matchers.h> has a function for each op.
 *
 * A pattern belongs to its set. Making one gives NULL if memory runs out, if a part is NULL, or if
 * it would have over THLO_LARGEST_PATTERN parts. Any number of threads may match at once. */
#ifndef TABLEHLO_PATTERNS_H
#define TABLEHLO_PATTERNS_H

#include <tablehlo/reader.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { THLO_LARGEST_PATTERN = 64 };

typedef struct thlo_pattern_set thlo_pattern_set;
typedef struct thlo_pattern thlo_pattern;

thlo_status thlo_pattern_set_new(thlo_context *ctx, thlo_pattern_set **out);
void thlo_pattern_set_free(thlo_pattern_set *set);

const thlo_pattern *thlo_pattern_any(thlo_pattern_set *set);

/* Matches as `inner` does, and stores the value in captures[slot]. A slot that is used twice must
 * see the same value. */
const thlo_pattern *thlo_pattern_capture(thlo_pattern_set *set, size_t slot,
                                         const thlo_pattern *inner);

/* Any result of such an op. The operands of a commutative op match in either order. */
const thlo_pattern *thlo_pattern_op(thlo_pattern_set *set, thlo_opcode opcode,
                                    const thlo_pattern *const *operands, size_t count);

/* 1 if `value` matches. Otherwise 0, with every capture NULL; so too if `pattern` or `value` is
 * NULL, or a slot is not below `capture_count`. */
int thlo_pattern_matches(const thlo_pattern *pattern, const thlo_value *value,
                         const thlo_value **captures, size_t capture_count);

#ifdef __cplusplus
}
#endif

#endif
