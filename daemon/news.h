/* Keeps a job for each runnable batch, and tells it of changes. Runs on the loop. */
#ifndef DAEMON_NEWS_H
#define DAEMON_NEWS_H

#include "daemon/dispatcher.h"

bool news_follow(struct dispatcher *dispatcher, struct error *error);

#endif
