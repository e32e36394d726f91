/* A result that is returned transposed is copied into that order. If it is made element by element
 * from a narrower array, as when an image is normalised, copying that one moves fewer bytes:
 *
 *     copy(transposed (convert(bytes) - mean))    =>    convert(copy(transposed bytes)) - mean
 */
#include "plan/stages.h"

enum { LEAST_ELEMENTS = 1 << 14, LONGEST_RUN = 16 /* maps */ };

static void count_read(void *read_counts, thlo_view *view)
{
    ((size_t *)read_counts)[view->array->id]++;
}

/* The one operand of a map that repeats nothing, if the others are far smaller; or NULL. */
static const thlo_view *main_operand(const thlo_node *map)
{
    const thlo_view *found = NULL;
    for (const thlo_view *each = map->operands; each < map->operands + map->operand_count; each++) {
        if (!each->array->within && each->array->count <= map->results[0]->count / THLO_TILE)
            continue;
        if (found || !thlo_view_is_whole(*each))
            return NULL;
        found = each;
    }
    return found;
}

/* Lists the maps that lead to `array` and to nothing else, last first. Returns how many of them
 * follow an array with narrower elements. */
static size_t find_widening_maps(const size_t *read_counts, const thlo_array *array,
                                 const thlo_node **maps)
{
    size_t found = 0, narrowest = array->element_size;
    for (size_t count = 0; count < LONGEST_RUN;) {
        const thlo_node *map = maps[count++] = array->producer;
        if (!map || map->kind != THLO_NODE_MAP || !thlo_has_plain_loop(map->function) ||
            read_counts[array->id] != 1 || !main_operand(map))
            break;
        array = main_operand(map)->array;
        if (array->element_size < narrowest)
            found = count, narrowest = array->element_size;
    }
    return found;
}

static void copy_earlier(thlo_graph *g, const size_t *read_counts, thlo_view *copied)
{
    const thlo_node *maps[LONGEST_RUN];
    const size_t count = find_widening_maps(read_counts, copied->array, maps);
    thlo_view operands[LONGEST_RUN][THLO_MOST_SCALAR_OPERANDS], made = {0};
    for (size_t n = 0; n < count; n++)
        for (size_t k = 0; k < maps[n]->operand_count; k++) {
            thlo_view outer = *copied;
            outer.dtype = maps[n]->operands[k].dtype;
            if (maps[n]->block != g->block ||
                !thlo_view_compose(g, outer, maps[n]->operands[k], &operands[n][k]))
                return;
        }
    for (size_t n = count; n--;) {
        thlo_view *source = &operands[n][main_operand(maps[n]) - maps[n]->operands];
        made.dtype = source->dtype;
        *source = made.array ? made : thlo_make_dense(g, *source);
        made = thlo_add_map(g, maps[n]->function, operands[n], maps[n]->operand_count);
    }
    made.dtype = copied->dtype;
    *copied = count ? made : *copied;
}

static bool rearranges_a_result(const thlo_node *node)
{
    return node->kind == THLO_NODE_PLACE && node->operand_count == 1 && node->overwrites &&
           node->results[0]->count >= LEAST_ELEMENTS &&
           node->results[0]->count == node->operands[0].array->count &&
           !thlo_view_is_dense(node->operands[0]);
}

void thlo_copy_while_narrow(thlo_graph *g)
{
    bool any = false;
    for (size_t i = 0; i < g->nodes.count; i++)
        any |= rearranges_a_result(g->nodes.at[i]);
    if (!any)
        return;
    size_t *read_counts = THLO_MAKE(g, size_t, g->array_count);
    const thlo_nodes nodes = thlo_take_nodes(g);
    for (size_t i = 0; i < nodes.count; i++)
        thlo_visit_reads(nodes.at[i], count_read, read_counts);
    for (size_t i = 0; i < nodes.count; i++) {
        thlo_go_to_node(g, nodes.at[i]);
        if (rearranges_a_result(nodes.at[i]))
            copy_earlier(g, read_counts, nodes.at[i]->operands);
        thlo_put_back(g, nodes.at[i]);
    }
    thlo_drop_dead_nodes(g);
}
