/* Where the time of a run goes: `bench --per-op` and `bench --trace`. */
#ifndef THLO_CLI_STEP_TIMES_H
#define THLO_CLI_STEP_TIMES_H

#include <tablehlo/serving.h>

#include "cli/cli.h"

typedef struct step_time {
    char *op, *type, *origin; /* NULL for a step that never ran */
    const char *method, *note;
    size_t line, turns;
    double ms;
} step_time;

/* One turn of a step in the latest run. */
typedef struct step_event {
    size_t step;
    double start_ms, ms;
} step_event;

/* Starts zeroed but for `j`. */
typedef struct step_times {
    const job *j;
    step_time *steps;
    step_event *events;
    size_t step_capacity, event_count, event_capacity, runs;
    double last_ms, run_ms;
    bool out_of_memory;
} step_times;

/* Call this just before each run, whose options have `note_step` watch with `times`. */
void start_timing_steps(step_times *times);
thlo_step_op_fn note_step;

exit_status write_trace(const step_times *times, const char *path);
void print_step_times(step_times *times); /* spoils them for a trace */
void free_step_times(step_times *times);

#endif
