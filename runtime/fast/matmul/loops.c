/* Building a nest of loops, and walking it. */
#include "fast/matmul/matmul.h"

bool thlo_matmul_continues(thlo_matmul_loop outer, thlo_matmul_loop inner)
{
    const ptrdiff_t size = (ptrdiff_t)inner.size;
    return outer.lhs == inner.lhs * size && outer.rhs == inner.rhs * size &&
           outer.result == inner.result * size;
}

void thlo_matmul_add_loop(thlo_matmul_problem *problem, thlo_matmul_loop loop)
{
    thlo_matmul_nest *loops = &problem->loops;
    if (loop.size == 1)
        return;
    if (loop.size && loops->count && thlo_matmul_continues(loops->at[loops->count - 1], loop))
        loop.size *= loops->at[--loops->count].size;
    if (problem->loops.count == THLO_MATMUL_MOST_LOOPS)
        problem->too_deep = true;
    else
        problem->loops.at[problem->loops.count++] = loop;
}

size_t thlo_matmul_size_of(const thlo_matmul_nest *nest)
{
    size_t size = 1;
    for (size_t i = 0; i < nest->count; i++)
        size *= nest->at[i].size;
    return size;
}

thlo_matmul_place thlo_matmul_step(thlo_matmul_place from, thlo_matmul_loop loop, size_t count)
{
    const ptrdiff_t steps = (ptrdiff_t)count;
    return (thlo_matmul_place){from.lhs + steps * loop.lhs, from.rhs + steps * loop.rhs,
                               from.result + steps * loop.result};
}

thlo_matmul_place thlo_matmul_walk(thlo_matmul_place from, const thlo_matmul_nest *nest,
                                   size_t index)
{
    for (size_t i = nest->count; index && i--; index /= nest->at[i].size)
        from = thlo_matmul_step(from, nest->at[i], index % nest->at[i].size);
    return from;
}
