/* What users do to a league. Each of these is one transaction. None reopens a
 * cancelled league but changes_extend(). Those that have an asker refuse one who is barred; a
 * trial may come and go after the deadline, since it is in nobody's standings. */
#ifndef SCHEMA_LEAGUE_CHANGES_H
#define SCHEMA_LEAGUE_CHANGES_H

#include "engine/referee/referee.h"
#include "schema/league/contest.h"
#include "schema/league/tunings.h"
#include "schema/league/versions.h"
#include "schema/queue/programs.h"

/* Refuses a batch that is no league, or is a part of one. */
bool changes_are_allowed(const struct batch *batch, struct error *error);

struct submission {
    const char *player; /* from versions_spell_player() */
    const char *protocol, *args;
    bool is_trial;
    int64_t tuning; /* that it is a trial of, or 0 */
    const struct program *program;
    struct asker *asker;
};

/* Stores a new version, to be checked; or finds that the player's latest is the same. */
bool changes_submit(struct db *db, int64_t batch, const struct submission *submission,
                    struct version *version, bool *is_new, struct error *error);

/* The same for a built-in player, which has one version and takes no check. */
bool changes_enter_built_in(struct db *db, int64_t batch, const char *name, struct asker *asker,
                            struct version *version, bool *is_new, struct error *error);

/* Starts a tuning, with a trial of the program for each combination; or finds the same one, as
 * tunings_find() does. */
bool changes_tune(struct db *db, int64_t batch, struct submission submission,
                  const struct tuning_request *request, int64_t *id, bool *is_new,
                  struct error *error);

/* Takes out a player's trials, which ends its tunings. */
bool changes_withdraw_trials(struct db *db, int64_t batch, const char *player, int64_t *count,
                             struct error *error);

/* Takes out the version if it was named by number, and otherwise all of its player's. */
bool changes_withdraw(struct db *db, int64_t batch, const struct version *version,
                      struct asker *asker, struct error *error);

/* Makes the version current; one that has not passed its entry check takes that first. It is loaded
 * again. */
bool changes_promote(struct db *db, int64_t batch, struct version *version, struct asker *asker,
                     struct error *error);

/* Gives a refereed league this referee, and has the field play again. Unless `program` is empty, it
 * becomes the referee's. Nothing changes if it is the one that the league has. */
bool changes_set_referee(struct db *db, int64_t batch, const struct program *program,
                         struct referee *referee, bool *is_new, struct error *error);

/* Gives each pair this many more matches. */
bool changes_extend(struct db *db, int64_t batch, int64_t repeat, struct error *error);

#endif
