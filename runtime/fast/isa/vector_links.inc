/* Defines RUN_LINKS, which takes the bytes from `first` to `end` of a tile through a chain, AT_ONCE
 * vectors at a time. As in the register machine, each link has a jump of its own to the next, which
 * the CPU predicts far better than one jump that all share. */

/* NOLINTNEXTLINE(readability-function-*): one label for each link */
static void RUN_LINKS(const thlo_link *links, const thlo_stream *streams, size_t first, size_t end,
                      size_t tile_size)
{
    static const void *const handlers[] = {[THLO_LINK_END] = &&do_END,
                                           [THLO_LINK_STORE] = &&do_STORE,
                                           [THLO_LINK_PREFETCH] = &&do_PREFETCH,
                                           COMPUTING_LINKS(HANDLER)};
    enum { vectors = AT_ONCE };
    V latest[vectors];
    FOR_EACH_VECTOR latest[i] = v_all(0);
    const thlo_link *link;
    size_t offset;

do_END:
    if (first >= end)
        return;
    offset = first;
    first += sizeof latest;
    GO_TO(links);

    COMPUTING_LINKS(HANDLE)

do_STORE : {
    V *const to = (V *)PLACE_IN(streams[link->stream], link->moves);
    FOR_EACH_VECTOR to[i] = latest[i];
    GO_TO_IF(LOAD, true)
    GO_TO(link + 1);
}
do_PREFETCH : {
    const char *const next_tile = streams[link->stream].at + offset + tile_size;
    for (size_t i = 0; i < sizeof latest; i += THLO_CACHE_LINE)
        __builtin_prefetch(next_tile + i, 0, 2);
    GO_TO(link + 1);
}
}

#undef RUN_LINKS
#undef AT_ONCE
