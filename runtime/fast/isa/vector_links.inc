/* Defines RUN_LINKS, which takes the vectors from `first` to `end` through a chain, AT_ONCE at a
 * time. As in the register machine, each link has a jump of its own to the next, which the CPU
 * predicts far better than one jump that all share. */

/* NOLINTNEXTLINE(readability-function-*): one label for each link */
static void RUN_LINKS(const thlo_link *links, const thlo_stream *streams, size_t first, size_t end,
                      size_t block_count)
{
    static const void *const handlers[] = {[THLO_LINK_END] = &&do_END,
                                           [THLO_LINK_STORE] = &&do_STORE,
                                           [THLO_LINK_PREFETCH] = &&do_PREFETCH,
                                           COMPUTING_LINKS(HANDLER)};
    enum { vectors = AT_ONCE };
    V latest[vectors];
    FOR_EACH_VECTOR latest[i] = v_all(0);
    const thlo_link *link;
    size_t block, within; /* the latter is in bytes */

do_END:
    if (first >= end)
        return;
    block = first / PER_BLOCK;
    within = (size_t)vectors < PER_BLOCK ? first % PER_BLOCK * sizeof(V) : 0;
    first += vectors;
    GO_TO(links);

    COMPUTING_LINKS(HANDLE)

do_STORE : {
    const thlo_stream stream = streams[link->stream];
    char *const at = PLACE_IN(stream, link->moves);
    FOR_EACH_VECTOR *IN_STREAM(at, stream.step) = latest[i];
    GO_TO_IF(LOAD, true)
    GO_TO(link + 1);
}
do_PREFETCH : {
    const thlo_stream stream = streams[link->stream];
    const char *const next_tile = PLACE_IN(stream, link->moves) + block_count * stream.step;
    for (size_t i = 0; i < vectors * sizeof(V); i += THLO_CACHE_LINE)
        __builtin_prefetch(next_tile + i, 0, 2);
    GO_TO(link + 1);
}
}

#undef RUN_LINKS
#undef AT_ONCE
