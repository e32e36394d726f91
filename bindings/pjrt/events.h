/* Events. All work is done before its call returns, so nearly every event is the one that is always
 * ready. The exception tells a client when a buffer lets go of the host's memory. */
#ifndef TABLEHLO_PJRT_EVENTS_H
#define TABLEHLO_PJRT_EVENTS_H

#include "errors.h"

pjrt_event *ready_event(void);

/* It lives until it has been both finished and destroyed. NULL if memory has run out. */
pjrt_event *pending_event(void);
void finish_event(pjrt_event *event);

pjrt_error *event_destroy(pjrt_subject *args);
pjrt_error *event_is_ready(pjrt_ask_flag *args);
pjrt_error *event_await(pjrt_subject *args);
pjrt_error *event_on_ready(pjrt_listen *args);

#endif
