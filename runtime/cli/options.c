/* The flags: reading them, and describing them. */
#include <getopt.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"

enum { DEFAULT_RUNS = 10, MOST_RUNS = 100000000, MOST_THREADS = 1024 };

/* What the 8 MB stack of a main thread holds. */
enum { MOST_NESTING = 2048 };

typedef enum flag_id {
    PROFILE,
    JSON,
    TARGET,
    TARGET_VERSION,
    ARG_TYPE,
    GENERIC,
    INPUT,
    INPUTS,
    OUTPUT_DIR,
    OUTPUT,
    SAVE,
    STOP_AT,
    TRACE,
    ENTRY,
    THREADS,
    REFERENCE,
    MAX_ISA,
    NO_THRESHOLDS,
    RUNS,
    PER_OP,
    REPLICAS,
    PARTITIONS,
    MPI,
    HLO,
    STAGE,
    TIMEOUT,
    MAX_NESTING,
    MAX_RANK,
    MAX_TENSOR_BYTES,
    MAX_MEMORY,
    HELP,
    FLAG_COUNT
} flag_id;

static const struct flag {
    const char *name, *value, *help;
} flags[FLAG_COUNT] = {
    [PROFILE] = {"profile", "NAME", "whose rules apply: upstream (default), spec or hlo"},
    [JSON] = {"json", NULL, "write JSON"},
    [TARGET] = {"target", "NAME", "also check it against a backend: a name, or a .target file"},
    [TARGET_VERSION] = {"target-version", "X.Y.Z",
                        "the oldest StableHLO that must be able to read it"},
    [ARG_TYPE] = {"arg-type", "TYPE", "the type of the entry's next argument"},
    [GENERIC] = {"generic", NULL, "use MLIR's generic form"},
    [INPUT] = {"input", "X.npy", "the entry's next argument"},
    [INPUTS] = {"inputs", "SOURCE", "arguments by name: a .safetensors or .npz file, or a folder"},
    [OUTPUT] = {"output", "OUT", "the one file to write"},
    [SAVE] = {"save", "OPS", "also give the values of these: a line, an op's name, or model.py:12"},
    [STOP_AT] = {"stop-at", "WHAT",
                 "stop at the first op that gives a nan, or anything non-finite"},
    [TRACE] = {"trace", "OUT", "write the steps of a run as JSON that Perfetto opens"},
    [OUTPUT_DIR] = {"output-dir", "DIR", "save DIR/output_0.npy and so on"},
    [ENTRY] = {"entry", "NAME", "the function to start from; main by default"},
    [THREADS] = {"threads", "N", "how many threads to use; one for each CPU by default"},
    [REFERENCE] = {"reference", NULL, "run the plain kernels alone"},
    [RUNS] = {"runs", "N", "how many warm runs to time; 10 by default"},
    [MAX_ISA] = {"max-isa", "NAME", "the most to use of baseline, avx2, avx512 and amx"},
    [NO_THRESHOLDS] = {"no-thresholds", NULL, "run small dots and convolutions as large ones"},
    [PER_OP] = {"per-op", NULL, "show where the time goes"},
    [REPLICAS] = {"replicas", "R", "run on a grid of R replicas"},
    [PARTITIONS] = {"partitions", "P", "run on a grid of P partitions"},
    [MPI] = {"mpi", NULL, "be one process of the grid, under mpirun"},
    [HLO] = {"hlo", NULL, "list XLA's opcodes instead"},
    [STAGE] = {"stage", "NAME",
               "trace, rewrite, constants, kernels, hoist, fuse, buffers or steps"},
    [TIMEOUT] = {"timeout", "S", "give up after this many seconds"},
    [MAX_NESTING] = {"max-nesting", "N",
                     "the deepest regions, attributes and calls; 128 by default"},
    [MAX_RANK] = {"max-rank", "N", "the most dimensions; 64 by default, and at most"},
    [MAX_TENSOR_BYTES] = {"max-tensor-bytes", "N",
                          "the largest tensor of a run; 64 GiB by default"},
    [MAX_MEMORY] = {"max-memory", "N", "the most bytes held at once; the machine's by default"},
    [HELP] = {"help", NULL, "show this"},
};

static bool takes(const command *chosen, flag_id id)
{
    char word[32];
    snprintf(word, sizeof word, " %s ", flags[id].name);
    const bool is_limit = id >= TIMEOUT && id <= MAX_MEMORY; /* for all that read a program */
    return id == HELP || strstr(chosen->flags, is_limit ? " profile " : word);
}

void print_command_help(const command *chosen)
{
    printf("%s\n\nusage: tablehlo %s %s\n\n", chosen->summary, chosen->name,
           chosen->subject ? chosen->subject : "");
    for (int id = 0; id < FLAG_COUNT; id++)
        if (takes(chosen, (flag_id)id))
            printf("  --%-16s %-6s %s\n", flags[id].name, flags[id].value ? flags[id].value : "",
                   flags[id].help);
    printf("\nexample:\n  tablehlo %s %s\n", chosen->name, chosen->example);
}

static exit_status read_count(flag_id id, const char *text, long most, long *out)
{
    char *end;
    *out = strtol(text, &end, 10);
    if (*end || *out < 1 || *out > most)
        return complain(EXIT_USAGE, "--%s takes a number from 1 to %ld, not `%s`", flags[id].name,
                        most, text);
    return EXIT_FINE;
}

static exit_status read_seconds(const char *text, double *out)
{
    char *end;
    *out = strtod(text, &end);
    if (*end || !(*out > 0 && *out < INT32_MAX))
        return complain(EXIT_USAGE, "--timeout takes seconds, such as 2.5, not `%s`", text);
    return EXIT_FINE;
}

typedef struct choices {
    const char *in_words, *names[5]; /* the names end in NULL */
} choices;

static const choices profiles = {"upstream, spec or hlo", {"upstream", "spec", "hlo"}};
static const choices instruction_sets = {"baseline, avx2, avx512 or amx",
                                         {"baseline", "avx2", "avx512", "amx"}};

static exit_status read_choice(flag_id id, const char *text, const choices *among, int *out)
{
    for (*out = 0; among->names[*out]; ++*out)
        if (strcmp(text, among->names[*out]) == 0)
            return EXIT_FINE;
    return complain(EXIT_USAGE, "--%s is %s, not `%s`", flags[id].name, among->in_words, text);
}

static exit_status set_flag(flag_id id, const char *value, options *out)
{
    int choice;
    switch (id) {
    case PROFILE:
        OR_RETURN(read_choice(id, value, &profiles, &choice));
        out->profile = (thlo_profile)choice;
        break;
    case MAX_ISA:
        OR_RETURN(read_choice(id, value, &instruction_sets, &choice));
        out->max_isa = (thlo_isa)choice;
        break;
    case REPLICAS:
    case PARTITIONS:
        return read_count(id, value, INT32_MAX, id == REPLICAS ? &out->replicas : &out->partitions);
    case THREADS:
        return read_count(id, value, MOST_THREADS, &out->threads);
    case TIMEOUT:
        return read_seconds(value, &out->timeout);
    case MAX_NESTING:
        return read_count(id, value, MOST_NESTING, &out->max_nesting);
    case MAX_RANK:
        return read_count(id, value, MOST_DIMENSIONS, &out->max_rank);
    case MAX_TENSOR_BYTES:
    case MAX_MEMORY:
        return read_count(id, value, LONG_MAX / 2,
                          id == MAX_MEMORY ? &out->max_memory : &out->max_tensor_bytes);
    case RUNS:
        return read_count(id, value, MOST_RUNS, &out->runs);
    case ARG_TYPE:
        out->argument_types.at[out->argument_types.count++] = value;
        break;
    case INPUT:
        out->inputs.at[out->inputs.count++] = value;
        break;
    case TARGET_VERSION:
        out->target_version = value;
        break;
    case TARGET:
        out->target = value;
        break;
    case INPUTS:
        out->sources.at[out->sources.count++] = value;
        break;
    case SAVE:
        out->saved.at[out->saved.count++] = value;
        break;
    case STOP_AT:
        if (strcmp(value, "nan") != 0 && strcmp(value, "non-finite") != 0)
            return complain(EXIT_USAGE, "--stop-at is nan or non-finite, not `%s`", value);
        out->stop_at = strcmp(value, "nan") == 0 ? STOP_AT_NAN : STOP_AT_NON_FINITE;
        break;
    case TRACE:
        out->trace = value;
        break;
    case OUTPUT:
        out->output = value;
        break;
    case OUTPUT_DIR:
        out->output_dir = value;
        break;
    case STAGE:
        out->stage = value;
        break;
    case ENTRY:
        out->entry = value + (value[0] == '@');
        break;
    default:
        out->json |= id == JSON;
        out->generic |= id == GENERIC;
        out->reference |= id == REFERENCE;
        out->no_thresholds |= id == NO_THRESHOLDS;
        out->per_op |= id == PER_OP;
        out->mpi |= id == MPI;
        out->hlo |= id == HLO;
        out->help |= id == HELP;
    }
    return EXIT_FINE;
}

exit_status read_options(const command *chosen, int count, char **arguments, options *out)
{
    *out = (options){.command_line = arguments - 1, .runs = DEFAULT_RUNS, .max_isa = THLO_ISA_AMX};
    words *const lists[] = {&out->inputs, &out->sources, &out->argument_types, &out->saved};
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++)
        if (!(lists[i]->at = calloc((size_t)count, sizeof(char *))))
            return complain(EXIT_UNSUPPORTED, "out of memory");
    struct option known[FLAG_COUNT + 1] = {0};
    for (int id = 0, used = 0; id < FLAG_COUNT; id++)
        if (takes(chosen, (flag_id)id))
            known[used++] = (struct option){
                flags[id].name, flags[id].value ? required_argument : no_argument, NULL, id};

    for (int id; (id = getopt_long(count, arguments, ":h", known, NULL)) != -1;) {
        if (id == ':')
            return complain(EXIT_USAGE, "%s needs a value", arguments[optind - 1]);
        if (id == '?')
            return complain(EXIT_USAGE, "%s has no option %s; see tablehlo %s --help", chosen->name,
                            arguments[optind - 1], chosen->name);
        OR_RETURN(set_flag(id == 'h' ? HELP : (flag_id)id, optarg, out));
    }
    if (!out->help && count - optind != (chosen->subject != NULL))
        return complain(EXIT_USAGE, "%s takes %s%s, as in: tablehlo %s %s", chosen->name,
                        chosen->subject ? "one " : "only options",
                        chosen->subject ? chosen->subject : "", chosen->name, chosen->example);
    out->subject = arguments[optind];
    return EXIT_FINE;
}
