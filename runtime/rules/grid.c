/* Built-ins that read the attributes and regions of the grid's ops. */
#include "ir/mesh.h"
#include "rules/support.h"

static thlo_mesh_reader reader_for(thlo_rules *r)
{
    return (thlo_mesh_reader){.op = thlo_op_in_place(r), .arena = r->arena};
}

static thlo_term fault_of(thlo_rules *r, const thlo_mesh_reader *reader)
{
    if (reader->out_of_memory)
        return thlo_no_memory(r);
    return thlo_new_term(r,
                         (struct thlo_term_data){.kind = THLO_TERM_FAULT, .fault = reader->fault});
}

thlo_term thlo_f_groups_of(thlo_rules *r, thlo_term groups)
{
    THLO_PASS_FAULT(groups);
    thlo_mesh_reader reader = reader_for(r);
    const thlo_matrix matrix = thlo_read_replica_groups(&reader, groups->attr);
    if (reader.fault)
        return fault_of(r, &reader);
    thlo_term *rows = thlo_items(r, matrix.rows);
    for (size_t i = 0; rows && i < matrix.rows; i++) {
        thlo_term *ids = thlo_items(r, matrix.columns);
        for (size_t j = 0; ids && j < matrix.columns; j++)
            ids[j] = thlo_int(r, matrix.at[i * matrix.columns + j]);
        rows[i] = thlo_list(r, ids, matrix.columns);
    }
    return thlo_list(r, rows, matrix.rows);
}

thlo_term thlo_f_is_replica_groups(thlo_rules *r, thlo_term groups)
{
    THLO_PASS_FAULT(groups);
    thlo_mesh_reader reader = reader_for(r);
    thlo_read_replica_groups(&reader, groups->attr);
    return reader.out_of_memory ? thlo_no_memory(r) : thlo_bool(reader.well_formed);
}

thlo_term thlo_f_is_dense(thlo_rules *r, thlo_term attribute)
{
    (void)r;
    THLO_PASS_FAULT(attribute);
    return thlo_bool(attribute->attr->kind == THLO_ATTR_ELEMENTS);
}

thlo_term thlo_f_is_int_array(thlo_rules *r, thlo_term attribute)
{
    (void)r;
    THLO_PASS_FAULT(attribute);
    const thlo_attr *array = attribute->attr;
    bool holds = array->kind == THLO_ATTR_ARRAY;
    for (size_t i = 0; holds && i < array->entries.count; i++) {
        const thlo_attr *item = array->entries.at[i].value;
        holds = item->kind == THLO_ATTR_SCALAR &&
                thlo_dtypes[item->type->element.dtype].kind != THLO_KIND_FLOAT;
    }
    return thlo_bool(holds);
}

thlo_term thlo_f_functions_in(thlo_rules *r, thlo_term array)
{
    static const thlo_attr_info symbols = {.form = THLO_AS_SYMBOL, .list = true};
    THLO_PASS_FAULT(array);
    return thlo_attr_term(r, array->attr, &symbols);
}

thlo_term thlo_f_mesh_size(thlo_rules *r, thlo_term mesh)
{
    THLO_PASS_FAULT(mesh);
    thlo_mesh_reader reader = reader_for(r);
    const int64_t size = thlo_read_mesh(&reader, mesh->attr).size;
    return reader.fault ? fault_of(r, &reader) : thlo_int(r, size);
}

typedef thlo_term sharding_fact(thlo_rules *r, const thlo_sharding *sharding);

static thlo_term for_each_sharding(thlo_rules *r, thlo_term shardings, const thlo_attr *manual_axes,
                                   sharding_fact *fact)
{
    THLO_PASS_FAULT(shardings);
    thlo_mesh_reader reader = reader_for(r);
    const thlo_shardings all = thlo_read_shardings(&reader, shardings->attr, manual_axes);
    if (reader.fault)
        return fault_of(r, &reader);
    thlo_term *facts = thlo_items(r, all.count);
    for (size_t i = 0; facts && i < all.count; i++)
        facts[i] = fact(r, &all.at[i]);
    return thlo_list(r, facts, all.count);
}

static thlo_term rank_of(thlo_rules *r, const thlo_sharding *sharding)
{
    return thlo_int(r, (int64_t)sharding->dimensions.count);
}

static thlo_term devices_of(thlo_rules *r, const thlo_sharding *sharding)
{
    return thlo_int(r, sharding->mesh.size);
}

static thlo_term pieces_of(thlo_rules *r, const thlo_sharding *sharding)
{
    thlo_term *counts = thlo_items(r, sharding->dimensions.count);
    for (size_t i = 0; counts && i < sharding->dimensions.count; i++)
        counts[i] = thlo_int(r, thlo_mesh_axes_size(sharding->dimensions.at[i]));
    return thlo_list(r, counts, sharding->dimensions.count);
}

thlo_term thlo_f_sharded_ranks(thlo_rules *r, thlo_term shardings)
{
    return for_each_sharding(r, shardings, NULL, rank_of);
}

thlo_term thlo_f_mesh_sizes(thlo_rules *r, thlo_term shardings)
{
    return for_each_sharding(r, shardings, NULL, devices_of);
}

thlo_term thlo_f_pieces(thlo_rules *r, thlo_term shardings, thlo_term manual_axes)
{
    THLO_PASS_FAULT(manual_axes);
    return for_each_sharding(r, shardings, manual_axes->attr, pieces_of);
}

thlo_term thlo_f_op_names(thlo_rules *r, thlo_term function)
{
    THLO_PASS_FAULT(function);
    THLO_VECTOR(thlo_term) names = {0};
    for (const thlo_op *op = function->body ? function->body->first : NULL; op; op = op->next) {
        const thlo_term name = thlo_word(r, op->name);
        if (!THLO_PUSH(r->arena, names, name))
            return thlo_no_memory(r);
    }
    return thlo_list_of(r, names.at, names.count);
}

thlo_term thlo_f_forwards_inputs(thlo_rules *r, thlo_term function)
{
    (void)r;
    THLO_PASS_FAULT(function);
    const thlo_region *body = function->body;
    bool forwards = body && body->first && body->first->operand_count == body->argument_count;
    for (size_t i = 0; forwards && i < body->argument_count; i++)
        forwards = body->first->operands[i] == &body->arguments[i];
    return thlo_bool(forwards);
}
