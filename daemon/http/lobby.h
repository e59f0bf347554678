/* A server's open connections: how many may stay, and for how long. Any thread may call. It shuts a
 * connection down, and leaves closing it to the server. Times are those of clock_seconds(). */
#ifndef DAEMON_HTTP_LOBBY_H
#define DAEMON_HTTP_LOBBY_H

#include <stdbool.h>
#include <stddef.h>

/* A client has this long to send a request's headers. A body or an answer gets as long, and a
 * second more for each LOBBY_BYTES_A_SECOND. */
enum { LOBBY_SECONDS = 30, LOBBY_BYTES_A_SECOND = 16384 };

struct lobby *lobby_new(size_t room);
void lobby_free(struct lobby *lobby);

/* If there is no room, the connection that has been idle longest makes way. Returns NULL if none
 * can yet. */
struct guest *lobby_enter(struct lobby *lobby, int fd, double now);
void lobby_leave(struct lobby *lobby, struct guest *guest);

enum guest_state {
    GUEST_IDLE,     /* between requests, or at one that anybody might make */
    GUEST_KNOCKING, /* we are finding out whose request it is */
    GUEST_BUSY,     /* sending a body or taking an answer, and keeps its place */
    GUEST_WAITING,  /* for us, so its time does not run */
};

/* Starts the guest's time afresh, with more for an answer of so many bytes. */
void lobby_note(struct lobby *lobby, struct guest *guest, enum guest_state state, size_t bytes,
                double now);

/* Gives back the time for bytes that have come, but never more than LOBBY_SECONDS in hand. */
void lobby_credit(struct lobby *lobby, struct guest *guest, size_t bytes, double now);

/* Shuts those whose time is up. */
void lobby_patrol(struct lobby *lobby, double now);

#endif
