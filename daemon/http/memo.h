/* An answer that is the same for all of a league's entrants. It is given again for twenty times as
 * long as it took to work out, so that however many ask, it takes a twentieth of a processor. */
#ifndef DAEMON_HTTP_MEMO_H
#define DAEMON_HTTP_MEMO_H

#include "daemon/web/route.h"

struct memo *memo_new(void);
void memo_free(struct memo *memo);

/* Any thread may call. `add` must depend on nothing but the call's batch, and its fields must be
 * the first of the answer. */
bool memo_add(struct memo *memo, struct call *call, void (*add)(struct call *call),
              struct error *error);

#endif
