/* Choosing a command, and the help. */
#include <errno.h>
#include <signal.h>
#include <string.h>

#include "cli/cli.h"
#include "cli/graph.h"

static const command commands[] = {
    {"verify", "FILE", " profile json target target-version ",
     "Check a program against the rules of its ops.", "model.mlir --profile spec", verify_command},
    {"infer", "FILE", " profile entry arg-type ",
     "Print a program with types as exact as inference makes them.",
     "model.mlir --arg-type 'tensor<8x4xf32>'", infer_command},
    {"print", "FILE", " profile generic ", "Print a program in pretty or generic form.",
     "model.mlir --generic", print_command},
    {"serialize", "FILE", " profile target-version output ",
     "Write a program as a portable artifact.",
     "model.mlir --target-version 1.5.0 --output model.mlirbc", serialize_command},
    {"signature", "FILE", " profile entry arg-type json ", "Show what a program takes and gives.",
     "model.mlir --json", signature_command},
    {"run", "FILE",
     " profile input inputs output-dir output entry threads reference max-isa save stop-at"
     " no-thresholds replicas partitions mpi ",
     "Run a program, and print or save its results.",
     "model.mlir --inputs weights.safetensors --input x.npy --output-dir results", run_command},
    {"bench", "FILE",
     " profile input inputs runs json per-op trace entry threads reference max-isa no-thresholds ",
     "Time parsing, compiling and running a program.", "model.mlir --input x.npy --runs 20",
     bench_command},
    {"plan", "FILE", " profile stage inputs entry arg-type threads max-isa no-thresholds ",
     "Show the steps that a program is compiled to.", "model.mlir --stage fuse", plan_command},
    {"graph", "FILE", " profile entry ", "Draw a program as Graphviz DOT.",
     "model.mlir | dot -Tsvg > model.svg", graph_command},
    {"ops", NULL, " json hlo ", "List the ops of the table.", "--json", ops_command},
    {"explain", "OP|LABEL", " ", "Show an op's page of the manual, or one of its rules.",
     "slice_c3", explain_command},
};

enum { COMMAND_COUNT = sizeof commands / sizeof *commands };

static void print_help(FILE *to)
{
    fputs("Check and run StableHLO programs.\n\nusage: tablehlo COMMAND [ARGUMENTS]\n\n", to);
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        fprintf(to, "  %-9s %s\n", commands[i].name, commands[i].summary);
    fputs("\nexamples:\n", to);
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        fprintf(to, "  tablehlo %s %s\n", commands[i].name, commands[i].example);
    fputs("\nFILE is MLIR text, a portable artifact, a jax.export file, or - for standard input.\n"
          "See also COMMAND --help, and --version.\n"
          "Exit status: 0 fine; 1 invalid program, wrong inputs or a failed check;\n"
          "2 usage or I/O error; 3 valid but unsupported, or past a limit.\n",
          to);
}

static exit_status run_chosen(const command *chosen, int count, char **arguments, job *j)
{
    OR_RETURN(read_options(chosen, count, arguments, &j->options));
    if (j->options.help) {
        print_command_help(chosen);
        return EXIT_FINE;
    }
    OR_RETURN(start_job(j));
    return chosen->run(j);
}

static exit_status dispatch(int count, char **arguments)
{
    if (count < 2) {
        print_help(stderr);
        return EXIT_USAGE;
    }
    const char *word = arguments[1];
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        if (strcmp(word, commands[i].name) == 0) {
            job j = {0};
            const exit_status status = run_chosen(&commands[i], count - 1, arguments + 1, &j);
            end_job(&j);
            return status;
        }
    }
    if (strcmp(word, "--version") == 0)
        printf("tablehlo %s\n", thlo_version());
    else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0)
        print_help(stdout);
    else
        return complain(EXIT_USAGE, "there is no command `%s`; see tablehlo --help", word);
    return EXIT_FINE;
}

int main(int count, char **arguments)
{
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGPIPE, SIG_IGN); /* both are reported like any other failed write */
    const exit_status status = dispatch(count, arguments);
    if ((fflush(stdout) != 0 || ferror(stdout)) && status == EXIT_FINE)
        return (int)complain(EXIT_USAGE, "cannot write to standard output: %s", strerror(errno));
    return (int)status;
}
