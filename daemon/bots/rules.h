/* How seats are played to a result and a log. There is a file for each way: rounds.c for throws,
 * and refereed.c for a game of one's own. */
#ifndef DAEMON_BOTS_RULES_H
#define DAEMON_BOTS_RULES_H

#include "daemon/bots/seats.h"
#include "daemon/bots/setup.h"

struct rules {
    /* Plays until the end, a fault or a stop, and then ends the seats. `standing` is the longest
     * log of the earlier tries. */
    void (*play)(struct seats *seats, const struct bot_match_setup *setup,
                 const struct buffer *standing, struct match *match);

    /* Once the machine has been ruled out: completes the result, and the causes of any faults. */
    void (*conclude)(struct seat seats[SEATS], const struct bot_match_setup *setup,
                     struct match *match);
};

extern const struct rules rounds_rules, refereed_rules;

#endif
