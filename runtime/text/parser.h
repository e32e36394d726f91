/* The parser's state and its parts. There is no token stream: each function reads characters, after
 * skipping white space and comments. An error jumps out of all of them, which is safe because
 * everything that they allocate is in arenas. */
#ifndef THLO_TEXT_PARSER_H
#define THLO_TEXT_PARSER_H

#include <setjmp.h>

#include "ir/module.h"
#include "ir/placement.h"

/* A value's name, and what it meant before, to be restored when its region ends. */
typedef struct thlo_binding thlo_binding;

typedef struct thlo_parser {
    const char *start, *at, *end;
    const char *counted, *line_start; /* newlines up to `counted` are in `line` */
    size_t line;

    thlo_module *module;
    thlo_arena *arena;  /* the module's */
    thlo_arena tables;  /* for as long as parsing lasts */
    thlo_arena scratch; /* for as long as the current op lasts */
    thlo_region *region;
    size_t depth, deepest;
    thlo_string skipped; /* the latest run of blanks and comments */
    size_t aliased;      /* bytes that the aliases used so far stand for */

    thlo_map values, aliases, locations, known_types, known_ops;
    bool in_alias;             /* of a location, whose definition is being read */
    bool in_mhlo;              /* the op being read is one of MHLO, taken for its twin */
    bool may_use_later_values; /* as far as MLIR is concerned */
    thlo_binding *newest_binding;
    thlo_map blobs; /* where each resource is in the text */
    THLO_VECTOR(thlo_attr *) resource_users;
    THLO_VECTOR(thlo_string) resource_sections;

    thlo_diag *diag;
    thlo_status status;
    jmp_buf bail;
} thlo_parser;

typedef THLO_VECTOR(const thlo_type *) thlo_type_list;
typedef THLO_VECTOR(thlo_entry) thlo_entry_list;
typedef THLO_VECTOR(int64_t) thlo_int_list;

/* An op being read. */
typedef struct thlo_draft {
    thlo_opcode opcode;
    thlo_spelling spelling;
    THLO_VECTOR(thlo_value *) operands;
    thlo_type_list operand_types; /* as written; checked against the operands' own */
    thlo_type_list result_types;
    thlo_entry_list attrs;
    THLO_VECTOR(thlo_region *) regions;
} thlo_draft;

/* A region's argument, where the syntax names it before the region. */
typedef struct thlo_argument {
    thlo_string name;
    const thlo_type *type;
    const thlo_location *loc;
} thlo_argument;

typedef THLO_VECTOR(thlo_argument) thlo_argument_list;

/* lexer.c */
_Noreturn void thlo_refuse(thlo_parser *p, thlo_status status, const char *label,
                           const char *format, ...) THLO_PRINTF(4);
#define THLO_SYNTAX_ERROR(p, ...) thlo_refuse(p, THLO_INVALID, "syntax", __VA_ARGS__)
_Noreturn void thlo_expected(thlo_parser *p, const char *what);
_Noreturn void thlo_parser_out_of_memory(thlo_parser *p);

static inline void *thlo_need(thlo_parser *p, const void *memory)
{
    if (!memory)
        thlo_parser_out_of_memory(p);
    return (void *)memory;
}

/* Appends to a vector in the scratch arena. `item` is evaluated first, so it may parse. */
#define THLO_KEEP(p, vector, item)                                                                 \
    do {                                                                                           \
        __typeof__(*(vector).at) kept_ = (item);                                                   \
        if (!THLO_PUSH(&(p)->scratch, vector, kept_))                                              \
            thlo_parser_out_of_memory(p);                                                          \
    } while (0)

void thlo_locate(thlo_parser *p, const char *at, uint32_t *line, uint32_t *column);
void thlo_nest(thlo_parser *p); /* undo with `p->depth--` */

char thlo_skip_blanks(thlo_parser *p);

/* The next character that is not blank or in a comment; NUL at the end. */
static inline char thlo_peek(thlo_parser *p)
{
    if (p->at<p->end && * p->at> ' ' && *p->at != '/')
        return *p->at;
    return thlo_skip_blanks(p);
}

/* `text` may be several tokens. One that ends in a letter does not match a longer word. */
bool thlo_accept(thlo_parser *p, const char *text);
bool thlo_sees(thlo_parser *p, const char *text);
void thlo_expect(thlo_parser *p, const char *text);

/* Steps through a list with commas: `for (size_t i = 0; thlo_next_item(p, i, "]"); i++)`. */
bool thlo_next_item(thlo_parser *p, size_t index, const char *closing);

thlo_string thlo_read_word(thlo_parser *p);                   /* empty if there is none */
thlo_string thlo_read_sigil_name(thlo_parser *p, char sigil); /* `%name`, with the sigil */
thlo_string thlo_read_string(thlo_parser *p);                 /* decoded, in the module's arena */
thlo_string thlo_read_symbol(thlo_parser *p);                 /* `@name`, without the sigil */
int64_t thlo_read_int(thlo_parser *p);
int64_t thlo_read_size(thlo_parser *p); /* decimal digits, or `?` */
void thlo_skip_brackets(thlo_parser *p);
const char *thlo_keep_text(thlo_parser *p, const char *from); /* up to here, in the module */
int thlo_hex_digit(char character);                           /* -1 if it is none */

/* parse_type.c */
const thlo_type *thlo_parse_type(thlo_parser *p);
/* Gives the op the types of `function`, and is false if that is no function type. */
bool thlo_take_signature(thlo_parser *p, thlo_draft *draft, const thlo_type *function);
const char *thlo_keep_made_text(thlo_parser *p, thlo_text *text); /* and frees it */
void thlo_parse_types(thlo_parser *p, thlo_type_list *list);      /* one or more */
const thlo_type *thlo_function_type_of(thlo_parser *p, thlo_type_list inputs,
                                       thlo_type_list outputs);

/* parse_elements.c */
void thlo_parse_element(thlo_parser *p, thlo_dtype dtype, void *data, size_t index);
const thlo_attr *thlo_parse_scalar(thlo_parser *p, const thlo_type *type); /* NULL: as written */
const thlo_attr *thlo_parse_dense(thlo_parser *p);
/* What stands between `dense<` and `>`, which takes no more than `text_size` bytes. */
const thlo_attr *thlo_parse_contents(thlo_parser *p, const thlo_type *type, size_t text_size);
const thlo_attr *thlo_elements_from_hex(thlo_parser *p, const thlo_type *type, thlo_string digits);
const thlo_attr *thlo_parse_dense_array(thlo_parser *p);

/* parse_sparse.c */
const thlo_attr *thlo_parse_sparse(thlo_parser *p, const thlo_type *type, size_t text_size);

/* parse_encoding.c */
void thlo_parse_encoding(thlo_parser *p, thlo_type *type); /* after a shaped type's `,` */

/* mhlo.c */
thlo_opcode thlo_twin_of_mhlo(thlo_string name); /* THLO_OP_UNKNOWN if there is none */
void thlo_parse_mhlo_elementwise(thlo_parser *p, thlo_draft *draft);
void thlo_adapt_mhlo(thlo_parser *p, thlo_draft *draft);

/* parse_attr.c */
const thlo_attr *thlo_parse_attr(thlo_parser *p);
const thlo_attr *thlo_parse_bare(thlo_parser *p, const thlo_attr_info *info);
void thlo_parse_entries(thlo_parser *p, thlo_entry_list *list);
thlo_int_list thlo_parse_ints(thlo_parser *p);
const thlo_attr *thlo_ints_attr(thlo_parser *p, thlo_int_list values);
const thlo_attr *thlo_opaque_attr(thlo_parser *p, const char *from);
const thlo_attr *thlo_collection_attr(thlo_parser *p, thlo_attr_kind kind, thlo_entry_list items);

/* parse_location.c */
const thlo_location *thlo_parse_loc(thlo_parser *p); /* NULL if none follows */
const thlo_attr *thlo_parse_location_alias(thlo_parser *p, thlo_string name); /* at its `loc` */

/* parse_placement.c. These read nothing and give NULL if no such attribute follows. */
const thlo_attr *thlo_parse_placement(thlo_parser *p, thlo_string name); /* after its `#name` */
const thlo_attr *thlo_parse_bare_placement(thlo_parser *p, thlo_placement_kind kind);

/* parse_op.c */
void thlo_parse_ops(thlo_parser *p, bool at_top);
thlo_value *thlo_parse_operand(thlo_parser *p);
void thlo_parse_operands(thlo_parser *p, thlo_draft *draft); /* none or more */
void thlo_parse_signature(thlo_parser *p, thlo_draft *draft);
thlo_argument thlo_parse_argument(thlo_parser *p); /* `%name: type` */
void thlo_parse_region(thlo_parser *p, thlo_draft *draft, const thlo_argument_list *arguments);
thlo_region *thlo_add_region(thlo_parser *p, thlo_draft *draft);
thlo_opcode thlo_parse_op_name(thlo_parser *p);
void thlo_set_attr(thlo_parser *p, thlo_draft *draft, const char *name, const thlo_attr *value);

/* parse.c */
/* Runs `step`. If the text is not what that expects, gives false and reads nothing. */
bool thlo_attempt(thlo_parser *p, void (*step)(thlo_parser *, void *), void *out);
void thlo_parse_alias(thlo_parser *p);
const void *thlo_expand_alias(thlo_parser *p, thlo_string name); /* NULL if there is none */

/* resources.c */
void thlo_parse_resources(thlo_parser *p);
void thlo_fill_resources(thlo_parser *p);

/* foreign.c */
void thlo_refuse_foreign(thlo_parser *p);

#endif
