/* Finding each input's entry, and saying all that is wrong when they do not pair up. */
#include <stdlib.h>
#include <string.h>

#include "weights/weights.h"

/* The ways in which an entry can name the input `params['a']['b']`, the surest first. */
typedef enum naming {
    EXACTLY,
    BY_NUMBER, /* input_3 */
    BY_PATH,   /* params.a.b */
    BY_KEYS,   /* a.b */
    NAMINGS
} naming;

/* Only the ends of long names are compared, and only so many letters in all. */
enum { MOST_COMPARED = 96, MOST_COMPARISONS = 1 << 28 };

typedef struct input {
    const char *name;
    const thlo_type *type;
    thlo_string path, keys;
    thlo_stored *entry;
    naming named;
} input;

typedef struct stray {
    const thlo_stored *entry;
    thlo_string path;
} stray;

typedef struct matcher {
    thlo_weights *weights;
    thlo_diag *diag;
    thlo_arena arena;
    input *inputs, several; /* the latter stands in a map for a name that is not one input's */
    size_t count;
    thlo_map inputs_by[NAMINGS];
    THLO_VECTOR(stray) strays; /* entries without an input */
    THLO_VECTOR(const input *) missing;
    int64_t comparisons_left;
    thlo_status status; /* of the first fault */
} matcher;

static void note(matcher *m, thlo_status status)
{
    if (m->status == THLO_OK || status == THLO_NO_MEMORY)
        m->status = status;
}

/* The words of a name, with a dot between each two. `at` is NULL when memory has run out. */
static thlo_string path_of(matcher *m, const char *name)
{
    static const char separators[] = "[]'\"./";
    char *path = thlo_arena_take(&m->arena, strlen(name) + 1);
    size_t size = 0;
    for (size_t word; path && *(name += strspn(name, separators)); name += word, size += word) {
        if (size)
            path[size++] = '.';
        memcpy(path + size, name, word = strcspn(name, separators));
    }
    return (thlo_string){path, size};
}

static bool enter(matcher *m, naming named, thlo_string key, input *in)
{
    if (!key.size)
        return true;
    void **slot = thlo_map_slot(&m->inputs_by[named], &m->arena, key);
    if (slot)
        *slot = *slot ? &m->several : in;
    return slot;
}

static bool list_inputs(matcher *m, const thlo_signature *signature)
{
    bool listed = (m->inputs = THLO_NEW(&m->arena, input, m->count));
    for (size_t i = 0; listed && i < m->count; i++) {
        input *in = &m->inputs[i];
        in->name = thlo_signature_name(signature, THLO_INPUTS, i);
        in->type = thlo_signature_type(signature, THLO_INPUTS, i);
        in->keys = in->path = path_of(m, in->name);
        const char *dot = in->path.at ? memchr(in->path.at, '.', in->path.size) : NULL;
        if (dot)
            in->keys = (thlo_string){dot + 1, in->path.size - (size_t)(dot + 1 - in->path.at)};
        listed = in->path.at && enter(m, EXACTLY, thlo_string_of(in->name), in) &&
                 enter(m, BY_PATH, in->path, in) && enter(m, BY_KEYS, in->keys, in);
    }
    return listed;
}

static input *numbered(const matcher *m, const char *name)
{
    const char *digits = strncmp(name, "input_", 6) == 0 ? name + 6
                         : strncmp(name, "arr_", 4) == 0 ? name + 4
                                                         : "";
    if (!*digits || digits[strspn(digits, "0123456789")])
        return NULL;
    const unsigned long long index = strtoull(digits, NULL, 10);
    return index < m->count ? &m->inputs[index] : NULL;
}

static void add_input(thlo_text *text, const matcher *m, const input *in)
{
    thlo_text_format(text, "input %zu", (size_t)(in - m->inputs));
    if (*in->name)
        thlo_text_format(text, " (%s)", in->name);
}

static void refuse(matcher *m, thlo_text *text)
{
    note(m, text->failed ? thlo_out_of_memory(m->diag)
                         : thlo_fail(m->diag, THLO_BAD_INPUT, "%s", thlo_text_string(text)));
    thlo_text_free(text);
}

/* A file in a folder gives way to an entry that names the input more surely. */
static void claim(matcher *m, input *in, thlo_stored *entry, naming named)
{
    if (!in->entry || (in->entry->in_folder && named < in->named)) {
        in->entry = entry, in->named = named;
    } else if (!entry->in_folder || named <= in->named) {
        thlo_text text = {.ctx = m->arena.ctx};
        thlo_text_format(&text, "both %s and %s are for ", in->entry->where, entry->where);
        add_input(&text, m, in);
        refuse(m, &text);
    }
}

static bool place(matcher *m, thlo_stored *entry)
{
    const thlo_string path = path_of(m, entry->name);
    if (!path.at)
        return false;
    input *const found[NAMINGS] = {
        thlo_map_find(&m->inputs_by[EXACTLY], thlo_string_of(entry->name)),
        numbered(m, entry->name), thlo_map_find(&m->inputs_by[BY_PATH], path),
        thlo_map_find(&m->inputs_by[BY_KEYS], path)};
    naming named = EXACTLY;
    while (named < NAMINGS && !found[named])
        named++;
    if (named < NAMINGS && found[named] != &m->several)
        claim(m, found[named], entry, named);
    else if (named < NAMINGS && !entry->in_folder)
        note(m, thlo_fail(m->diag, THLO_BAD_INPUT,
                          "%s could be for several inputs: give its name in full, or as input_N",
                          entry->where));
    else
        return THLO_PUSH(&m->arena, m->strays, ((stray){entry, path}));
    return true;
}

static thlo_string end_of(thlo_string name)
{
    const size_t cut = name.size > MOST_COMPARED ? name.size - MOST_COMPARED : 0;
    return (thlo_string){name.at + cut, name.size - cut};
}

/* How many letters must be added, dropped or changed; `limit` if it is no fewer. */
static size_t distance(matcher *m, thlo_string a, thlo_string b, size_t limit)
{
    a = end_of(a), b = end_of(b);
    size_t row[MOST_COMPARED + 1], least = 0;
    for (size_t k = 0; k <= b.size; k++)
        row[k] = k;
    for (size_t i = 0; i < a.size && least < limit; i++) {
        size_t diagonal = row[0];
        least = ++row[0];
        for (size_t k = 1; k <= b.size; k++) {
            const size_t changed = diagonal + (a.at[i] != b.at[k - 1]);
            const size_t moved = 1 + (row[k] < row[k - 1] ? row[k] : row[k - 1]);
            diagonal = row[k];
            row[k] = changed < moved ? changed : moved;
            least = row[k] < least ? row[k] : least;
        }
        m->comparisons_left -= (int64_t)b.size;
    }
    m->comparisons_left -= MOST_COMPARED;
    return least < limit && row[b.size] < limit ? row[b.size] : limit;
}

/* Lowers *best, and returns true, if these two are nearer than that. */
static bool are_nearer(matcher *m, const input *in, const stray *s, size_t *best)
{
    const size_t before = *best;
    if (*in->name)
        *best = distance(m, in->path, s->path, distance(m, in->keys, s->path, *best));
    return *best < before;
}

static void refuse_stray(matcher *m, const stray *s)
{
    const input *nearest = NULL;
    size_t best = SIZE_MAX;
    const size_t count = m->missing.count ? m->missing.count : m->count;
    for (size_t i = 0; i < count && m->comparisons_left > 0; i++) {
        const input *in = m->missing.count ? m->missing.at[i] : &m->inputs[i];
        nearest = are_nearer(m, in, s, &best) ? in : nearest;
    }
    thlo_text text = {.ctx = m->arena.ctx};
    thlo_text_format(&text, "%s is for no input", s->entry->where);
    if (nearest && m->comparisons_left > 0)
        thlo_text_format(&text, "; the nearest name is %s", nearest->name);
    else if (m->count && !m->inputs_by[EXACTLY].count)
        thlo_text_format(&text, "; the program names none, so call them input_0 to input_%zu",
                         m->count - 1);
    refuse(m, &text);
}

static void refuse_missing(matcher *m, const input *in)
{
    const stray *nearest = NULL;
    size_t best = SIZE_MAX;
    for (size_t i = 0; i < m->strays.count && m->comparisons_left > 0; i++)
        nearest = are_nearer(m, in, &m->strays.at[i], &best) ? &m->strays.at[i] : nearest;
    thlo_text text = {.ctx = m->arena.ctx};
    thlo_text_add(&text, "there is no entry for ");
    add_input(&text, m, in);
    thlo_text_add(&text, ", a ");
    thlo_text_type(&text, in->type);
    if (nearest && m->comparisons_left > 0)
        thlo_text_format(&text, "; the nearest name is %s", nearest->entry->name);
    refuse(m, &text);
}

static void check_fit(matcher *m, const input *in)
{
    const thlo_array_header *header = &in->entry->header;
    const bool has_shape = thlo_shape_suits(header->shape, in->type);
    if (has_shape && thlo_header_holds(header, in->type->element.dtype))
        return;
    thlo_text text = {.ctx = m->arena.ctx};
    thlo_text_format(&text, "%s is %s", in->entry->where,
                     header->elements == THLO_TYPED ? thlo_dtype_name(header->dtype)
                                                    : header->code);
    thlo_text_dims(&text, header->shape);
    thlo_text_add(&text, ", but ");
    add_input(&text, m, in);
    thlo_text_add(&text, " should be ");
    thlo_text_type(&text, in->type);
    if (has_shape)
        thlo_text_format(&text, "; a dtype is never converted, so cast it to %s",
                         thlo_dtype_name(in->type->element.dtype));
    refuse(m, &text);
}

static thlo_status load(matcher *m, const input *in, thlo_tensor **out)
{
    thlo_weights *weights = m->weights;
    THLO_TRY(thlo_weights_tensor(weights, (size_t)(in->entry - weights->entries.at), out, m->diag));
    if (in->entry->header.elements != THLO_BARE)
        return THLO_OK;
    thlo_type type = *(*out)->type;
    type.element.dtype = in->type->element.dtype;
    THLO_TRY(thlo_tensor_create(weights->arena.ctx, &type, (*out)->data, out, m->diag));
    if (THLO_PUSH(&weights->arena, weights->retyped, *out))
        return THLO_OK;
    thlo_tensor_free(*out);
    return thlo_out_of_memory(m->diag);
}

static thlo_status match(matcher *m, const thlo_signature *signature, size_t most_missing,
                         thlo_tensor **inputs)
{
    bool had_memory = list_inputs(m, signature);
    for (size_t i = 0; had_memory && i < m->weights->entries.count; i++)
        had_memory = place(m, &m->weights->entries.at[i]);
    for (size_t i = 0; had_memory && i < m->count; i++) {
        const input *in = &m->inputs[i];
        const thlo_status status =
            in->entry ? thlo_describe_stored(m->weights, in->entry, m->diag) : THLO_OK;
        note(m, status);
        if (!in->entry)
            had_memory = THLO_PUSH(&m->arena, m->missing, in);
        else if (status == THLO_OK)
            check_fit(m, in);
    }
    if (!had_memory)
        return thlo_out_of_memory(m->diag);
    for (size_t i = 0; i < m->missing.count && m->missing.count > most_missing; i++)
        refuse_missing(m, m->missing.at[i]);
    for (size_t i = 0; i < m->strays.count; i++)
        if (!m->strays.at[i].entry->in_folder)
            refuse_stray(m, &m->strays.at[i]);
    THLO_TRY(m->status);
    for (size_t i = 0; i < m->count; i++)
        if (m->inputs[i].entry)
            THLO_TRY(load(m, &m->inputs[i], &inputs[i]));
    return THLO_OK;
}

thlo_status thlo_weights_match(thlo_weights *weights, const thlo_signature *signature,
                               size_t most_missing, thlo_tensor **inputs, thlo_diag *diag)
{
    matcher m = {.weights = weights,
                 .diag = diag,
                 .arena = {.ctx = weights->arena.ctx},
                 .count = thlo_signature_count(signature, THLO_INPUTS),
                 .comparisons_left = MOST_COMPARISONS};
    for (size_t i = 0; i < m.count; i++)
        inputs[i] = NULL;
    const thlo_status status = match(&m, signature, most_missing, inputs);
    for (size_t i = 0; i < m.count && status != THLO_OK; i++)
        inputs[i] = NULL;
    thlo_arena_free(&m.arena);
    return status;
}
