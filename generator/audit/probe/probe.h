/* The audit's helper: it answers a batch of questions about the library that it is linked with.
 * Requests and answers are numbers and `size:bytes` strings between spaces; see ../probing.py.
 * Its only caller is the audit, so anything unexpected ends the process. */
#ifndef PROBE_H
#define PROBE_H

#include "rules/support.h"

extern thlo_context *context;

_Noreturn void give_up(const char *why);
void *zeroed(size_t count, size_t size); /* the caller frees it */

int64_t read_number(void);
size_t read_count(void);
char *read_bytes(size_t *size); /* ends in a NUL; `size` may be NULL; the caller frees it */
void write_bytes(const void *bytes, size_t size);

/* Formulas, as a graph that shares equal parts. */
void read_formulas(void);
void forget_values(void);
thlo_term evaluate(thlo_rules *r, size_t formula);

void judge_programs(void);
void run_programs(void);

#endif
