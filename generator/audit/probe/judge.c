/* For each program and each mode: the verdict of the generated verifiers, and the mutants of one
 * op's rules that would give another. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "probe.h"

/* As MODES in ../graph.py. */
static const struct {
    thlo_profile profile;
    bool running;
} modes[] = {{THLO_PROFILE_SPEC, false},
             {THLO_PROFILE_UPSTREAM, false},
             {THLO_PROFILE_HLO, false},
             {THLO_PROFILE_UPSTREAM, true}};

typedef struct check {
    size_t label; /* counting from 1 */
    size_t modes; /* a bit for each in which it is in force */
    size_t formula;
} check;

typedef enum difference { SAME_VERDICT, OTHER_LABEL, OPPOSITE_VERDICT } difference;

/* The op's checks, with some formulas replaced. The first variant replaces none. */
typedef struct variant {
    size_t count, *checks, *formulas;
    size_t verdict; /* a label, or 0 */
    difference difference;
} variant;

typedef enum outcome { HOLDS, FAULTS, FAILS } outcome;

static thlo_opcode subject;
static check *checks;
static outcome *outcomes;
static variant *variants;
static size_t check_count, variant_count;

typedef struct hearing {
    thlo_arena arena;
    int64_t replicas, partitions;
    size_t mode, broken;
    const char *verdict;   /* of the generated C; NULL while all is well */
    bool beside_the_point; /* another op is wrong, or the subject's structure is */
    const thlo_op *first_subject;
} hearing;

static void read_variants(void)
{
    check_count = read_count();
    checks = zeroed(check_count, sizeof *checks);
    outcomes = zeroed(check_count, sizeof *outcomes);
    for (check *c = checks; c < checks + check_count; c++) {
        c->label = read_count();
        c->modes = read_count();
        c->formula = read_count();
    }
    variant_count = read_count() + 1;
    variants = zeroed(variant_count, sizeof *variants);
    for (variant *v = variants + 1; v < variants + variant_count; v++) {
        v->count = read_count();
        v->checks = zeroed(v->count, sizeof *v->checks);
        v->formulas = zeroed(v->count, sizeof *v->formulas);
        for (size_t i = 0; i < v->count; i++) {
            v->checks[i] = read_count();
            v->formulas[i] = read_count();
        }
    }
}

static outcome outcome_of(thlo_rules *r, size_t mode, size_t index, size_t formula)
{
    if (!(checks[index].modes >> mode & 1))
        return HOLDS;
    const thlo_term term = evaluate(r, formula);
    return term->kind == THLO_TERM_FAULT ? FAULTS : term->truth == THLO_FALSE ? FAILS : HOLDS;
}

/* The first check that fails or else the first that faults, as in thlo_breaks. */
static size_t verdict_of(thlo_rules *r, size_t mode, const variant *v)
{
    size_t faulted = 0, replaced = 0;
    for (size_t i = 0; i < check_count; i++) {
        const bool is_replaced = replaced < v->count && v->checks[replaced] == i;
        const outcome found =
            is_replaced ? outcome_of(r, mode, i, v->formulas[replaced++]) : outcomes[i];
        if (found == FAILS)
            return checks[i].label;
        if (found == FAULTS && !faulted)
            faulted = checks[i].label;
    }
    return faulted;
}

static thlo_rules rules_for(hearing *h, const thlo_op *op)
{
    thlo_rules r;
    thlo_rules_start(&r, op, &h->arena);
    r.profile = modes[h->mode].profile;
    r.running = modes[h->mode].running;
    r.num_replicas = h->replicas;
    r.num_partitions = h->partitions;
    return r;
}

static void try_variants(hearing *h, const thlo_op *op)
{
    thlo_rules r = rules_for(h, op);
    forget_values();
    for (size_t i = 0; i < check_count; i++) {
        outcomes[i] = outcome_of(&r, h->mode, i, checks[i].formula);
        h->broken += outcomes[i] != HOLDS;
    }
    for (variant *v = variants; v < variants + variant_count; v++)
        if (!v->verdict)
            v->verdict = verdict_of(&r, h->mode, v);
}

static void hear_region(hearing *h, const thlo_region *region)
{
    for (const thlo_op *op = region->first; op; op = op->next) {
        thlo_rules r = rules_for(h, op);
        const bool valid = thlo_check_op(&r, NULL) == THLO_OK;
        if (!valid && (op->opcode != subject || !r.verdict.label)) {
            h->beside_the_point = true;
        } else if (op->opcode == subject) {
            h->first_subject = h->first_subject ? h->first_subject : op;
            h->verdict = h->verdict || valid ? h->verdict : thlo_label_codes[r.verdict.label];
            try_variants(h, op);
        }
        for (size_t i = 0; i < op->region_count; i++)
            hear_region(h, op->regions[i]);
    }
}

/* Writes the generated verdict, the interpreted one, and how many checks are broken. */
static void hear(hearing *h, const thlo_module *module)
{
    for (variant *v = variants; v < variants + variant_count; v++)
        v->verdict = 0;
    h->broken = 0;
    h->verdict = NULL;
    h->beside_the_point = !module;
    if (module)
        hear_region(h, module->top);
    const char *verdict = h->beside_the_point ? "?" : h->verdict ? h->verdict : "-";
    printf("%s %zu %zu ", verdict, variants->verdict, h->broken);
    for (variant *v = variants; v < variants + variant_count && !h->beside_the_point; v++) {
        if (!v->verdict != !variants->verdict)
            v->difference = OPPOSITE_VERDICT;
        else if (v->verdict != variants->verdict && v->difference == SAME_VERDICT)
            v->difference = OTHER_LABEL;
    }
}

/* The results that would suit the subject's inputs, which a search can try next. */
static void write_inferred(hearing *h)
{
    h->mode = 1;
    thlo_rules r = rules_for(h, h->first_subject);
    r.result_types.count = 0;
    if (thlo_infer_op(&r, NULL) != THLO_OK) {
        r = rules_for(h, h->first_subject); /* leave the shapes open, but keep the element types */
        const thlo_type **hints = THLO_NEW(&h->arena, const thlo_type *, r.result_types.count);
        thlo_type *elements = THLO_NEW(&h->arena, thlo_type, r.result_types.count);
        for (size_t i = 0; hints && elements && i < r.result_types.count; i++) {
            const thlo_type *declared = r.result_types.at[i];
            elements[i] = (thlo_type){.kind = THLO_TYPE_ELEMENT, .element = declared->element};
            hints[i] = declared->kind == THLO_TYPE_TENSOR ? &elements[i] : declared;
        }
        r.result_types.at = hints;
        if (!hints || !elements || thlo_infer_op(&r, NULL) != THLO_OK)
            return;
    }
    thlo_text text = {.ctx = context};
    for (size_t i = 0; i < r.result_types.count; i++) {
        thlo_text_add(&text, "\t");
        thlo_text_type(&text, r.result_types.at[i]);
    }
    fputs(thlo_text_string(&text), stdout);
    thlo_text_free(&text);
}

static void judge_program(bool infers)
{
    hearing h = {.arena = {.ctx = context}};
    h.replicas = read_number();
    h.partitions = read_number();
    size_t size;
    char *text = read_bytes(&size);
    thlo_module *module;
    thlo_parse(context, "case", text, size, &module, NULL);
    for (h.mode = 0; h.mode < sizeof modes / sizeof *modes; h.mode++)
        hear(&h, module);
    for (size_t i = 1; i < variant_count; i++) {
        if (variants[i].difference != SAME_VERDICT)
            printf("%zu %d ", i - 1, variants[i].difference == OPPOSITE_VERDICT);
        variants[i].difference = SAME_VERDICT;
    }
    if (infers && h.first_subject && h.verdict)
        write_inferred(&h);
    putchar('\n');
    thlo_arena_free(&h.arena);
    thlo_module_free(module);
    free(text);
}

void judge_programs(void)
{
    char *name = read_bytes(NULL);
    subject = thlo_opcode_named(name);
    free(name);
    if (subject == THLO_OP_UNKNOWN)
        give_up("the library lacks this op");
    const bool infers = read_number();
    read_formulas();
    read_variants();
    for (size_t left = read_count(); left; left--)
        judge_program(infers);
}
