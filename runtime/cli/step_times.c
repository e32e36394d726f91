#include "cli/step_times.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* A trace of more would be too large to open. */
enum { MOST_EVENTS = 1000000 };

void start_timing_steps(step_times *times)
{
    times->runs++, times->event_count = 0, times->run_ms = 0;
    times->last_ms = now_ms();
}

/* Gives `items` a zeroed place `index`. */
static void *with_room(step_times *times, void *items, size_t *capacity, size_t index, size_t size)
{
    char *larger = index < *capacity ? items : realloc(items, 2 * (index + 1) * size);
    times->out_of_memory |= !larger;
    if (larger && index >= *capacity) {
        memset(larger + *capacity * size, 0, (2 * (index + 1) - *capacity) * size);
        *capacity = 2 * (index + 1);
    }
    return larger ? larger : items;
}

static step_time describe(step_times *times, const thlo_op *op, const char *method,
                          const char *note)
{
    shown type = {0};
    const thlo_value *value =
        thlo_op_result_count(op) ? thlo_op_result(op, 0) : thlo_op_operand(op, 0);
    thlo_type_write(times->j->ctx, thlo_value_type(value), add_to_shown, &type);
    const step_time step = {.op = strdup(thlo_op_name(op)),
                            .type = strdup(type.text),
                            .origin = strdup(origin_of(op).text),
                            .method = method,
                            .note = note,
                            .line = thlo_op_line(op)};
    times->out_of_memory |= !step.op || !step.type || !step.origin;
    return step;
}

void note_step(void *user, size_t step, const thlo_op *op, const char *method, const char *note)
{
    step_times *times = user;
    const double ms = now_ms() - times->last_ms;
    const bool is_traced = times->j->options.trace && times->event_count < MOST_EVENTS;
    times->steps = with_room(times, times->steps, &times->step_capacity, step, sizeof(step_time));
    if (is_traced)
        times->events = with_room(times, times->events, &times->event_capacity, times->event_count,
                                  sizeof(step_event));
    if (times->out_of_memory)
        return;
    if (!times->steps[step].op)
        times->steps[step] = describe(times, op, method, note);
    times->steps[step].turns++, times->steps[step].ms += ms;
    if (is_traced)
        times->events[times->event_count++] = (step_event){step, times->run_ms, ms};
    times->run_ms += ms;
    times->last_ms = now_ms();
}

static void print_json_facts(FILE *file, const step_time *s)
{
    fputs("\"type\": ", file);
    print_json_string(file, s->type);
    fputs(", \"origin\": ", file);
    print_json_string(file, s->origin);
    fprintf(file, ", \"line\": %zu", s->line);
    if (s->note) {
        fputs(", \"note\": ", file);
        print_json_string(file, s->note);
    }
}

/* In Chrome's trace event format, whose times are microseconds. */
exit_status write_trace(const step_times *times, const char *path)
{
    FILE *file = fopen(path, "w");
    if (!file)
        return complain(EXIT_USAGE, "cannot write %s: %s", path, strerror(errno));
    fputs("{\"traceEvents\": [", file);
    for (size_t i = 0; i < times->event_count; i++) {
        const step_event *event = &times->events[i];
        const step_time *s = &times->steps[event->step];
        fputs(i ? ",\n{\"name\": " : "\n{\"name\": ", file);
        print_json_string(file, s->op);

        /* Whole nanoseconds, or rounding would make neighbours overlap. */
        const long long start = (long long)(1e6 * event->start_ms);
        const long long end = (long long)(1e6 * (event->start_ms + event->ms));
        fprintf(file,
                ", \"cat\": \"%s\", \"ph\": \"X\", \"pid\": 1, \"tid\": 1, \"ts\": %.3f, "
                "\"dur\": %.3f, \"args\": {",
                s->method, (double)start / 1e3, (double)(end - start) / 1e3);
        print_json_facts(file, s);
        fputs("}}", file);
    }
    fputs("\n]}\n", file);
    const bool failed = ferror(file);
    if (fclose(file) != 0 || failed)
        return complain(EXIT_USAGE, "cannot write %s: %s", path, strerror(errno));
    if (times->event_count == MOST_EVENTS)
        complain(EXIT_FINE, "warning: the trace stops after %d steps", MOST_EVENTS);
    return EXIT_FINE;
}

static int slowest_first(const void *lhs, const void *rhs)
{
    const step_time *a = lhs, *b = rhs;
    return a->op && b->op ? (a->ms < b->ms) - (a->ms > b->ms) : !a->op - !b->op;
}

static int by_kind(const void *lhs, const void *rhs)
{
    const step_time *a = lhs, *b = rhs;
    const int order = strcmp(a->method, b->method);
    return order ? order : strcmp(a->op, b->op);
}

static void print_rows(const step_times *times, size_t count, bool are_totals)
{
    for (size_t i = 0; i < count; i++) {
        const step_time *s = &times->steps[i];
        const double ms = s->ms / (double)times->runs;
        const size_t turns = s->turns / times->runs;
        if (times->j->options.json) {
            fputs(i ? ", {\"op\": " : "{\"op\": ", stdout);
            print_json_string(stdout, s->op);
            printf(", \"method\": \"%s\", \"turns\": %zu, \"mean_ms\": %.6f%s", s->method, turns,
                   ms, are_totals ? "" : ", ");
            if (!are_totals)
                print_json_facts(stdout, s);
            putchar('}');
        } else if (are_totals) {
            printf("%10.4f %8zu  %-12s %s\n", ms, turns, s->method, s->op);
        } else {
            printf("%10.4f %8zu %6zu  %-12s %s  %s%s%s%s%s\n", ms, turns, s->line, s->method, s->op,
                   s->type, *s->origin ? "  " : "", s->origin, s->note ? "  // " : "",
                   s->note ? s->note : "");
        }
    }
}

/* Leaves one step of each kind at the front, with the sums of its kind. Returns how many. */
static size_t add_up_kinds(step_time *steps, size_t count)
{
    qsort(steps, count, sizeof *steps, by_kind);
    size_t kinds = 0;
    for (size_t i = 0; i < count; i++) {
        const step_time step = steps[i];
        if (kinds && by_kind(&steps[kinds - 1], &step) == 0) {
            steps[kinds - 1].ms += step.ms, steps[kinds - 1].turns += step.turns;
        } else {
            steps[i] = steps[kinds];
            steps[kinds++] = step;
        }
    }
    qsort(steps, kinds, sizeof *steps, slowest_first);
    return kinds;
}

void print_step_times(step_times *times)
{
    const bool json = times->j->options.json;
    size_t count = 0;
    if (times->steps)
        qsort(times->steps, times->step_capacity, sizeof(step_time), slowest_first);
    while (times->steps && count < times->step_capacity && times->steps[count].op)
        count++;
    fputs(json ? ", \"per_op\": [" : "\n   mean ms    turns   line  method       op\n", stdout);
    print_rows(times, count, false);
    fputs(json ? "], \"by_kind\": [" : "\n  total ms    turns  method       op\n", stdout);
    print_rows(times, count ? add_up_kinds(times->steps, count) : 0, true);
    fputs(json ? "]" : "", stdout);
}

void free_step_times(step_times *times)
{
    for (size_t i = 0; i < times->step_capacity; i++)
        free(times->steps[i].op), free(times->steps[i].type), free(times->steps[i].origin);
    free(times->steps);
    free(times->events);
}
