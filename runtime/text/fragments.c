/* Single types and attributes to and from text, for the reader and the builder. */
#include "builder/builder.h"
#include "text/printer.h"
#include "text/text.h"

static thlo_status hand_over(thlo_text *text, thlo_write_fn *write, void *user)
{
    const thlo_status status = thlo_text_flush(text, write, user);
    thlo_text_free(text);
    return status;
}

thlo_status thlo_type_write(thlo_context *ctx, const thlo_type *type, thlo_write_fn *write,
                            void *user)
{
    if (!type)
        return THLO_USAGE;
    thlo_text text = {.ctx = ctx};
    thlo_text_type(&text, type);
    return hand_over(&text, write, user);
}

thlo_status thlo_attr_write(thlo_context *ctx, const thlo_attr *attr, thlo_write_fn *write,
                            void *user)
{
    if (!attr)
        return THLO_USAGE;
    thlo_text text = {.ctx = ctx};
    thlo_text_attr(&text, attr);
    return hand_over(&text, write, user);
}

const thlo_type *thlo_make_type(thlo_builder *builder, const char *text)
{
    const thlo_type *type = NULL;
    const thlo_status status = thlo_parse_type_text(builder->module, text, &type, builder->diag);
    return thlo_builder_note(builder, status) ? type : NULL;
}

const thlo_attr *thlo_make_attr(thlo_builder *builder, const char *text)
{
    const thlo_attr *attr = NULL;
    const thlo_status status = thlo_parse_attr_text(builder->module, text, &attr, builder->diag);
    return thlo_builder_note(builder, status) ? attr : NULL;
}
