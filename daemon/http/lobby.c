#include "daemon/http/lobby.h"

#include "engine/base/memory.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/queue.h>
#include <sys/socket.h>

/* A newcomer keeps its place for this long, whatever it does. */
#define GRACE_SECONDS 0.25

struct guest {
    int fd;
    bool has_room, is_heard;
    enum guest_state state;
    double entered, deadline;
    TAILQ_ENTRY(guest) line;
};

struct lobby {
    pthread_mutex_t mutex;
    size_t room;                /* that is left */
    TAILQ_HEAD(, guest) guests; /* the longest unheard first */
};

struct lobby *lobby_new(size_t room)
{
    struct lobby *lobby = memory_zeroed(1, sizeof *lobby);
    pthread_mutex_init(&lobby->mutex, NULL);
    lobby->room = room;
    TAILQ_INIT(&lobby->guests);
    return lobby;
}

void lobby_free(struct lobby *lobby)
{
    pthread_mutex_destroy(&lobby->mutex);
    free(lobby);
}

static void shut(struct lobby *lobby, struct guest *guest, int how)
{
    shutdown(guest->fd, how);
    lobby->room += guest->has_room;
    guest->has_room = false;
}

/* Only a first request is waited for, or a client could keep its place by talking. One that we have
 * yet to read is not to blame for that. */
static bool may_make_way(const struct guest *guest, double now)
{
    int unread = 0;
    if (now - guest->entered < GRACE_SECONDS)
        return false;
    return guest->is_heard ? guest->state <= GUEST_KNOCKING
                           : guest->state == GUEST_IDLE &&
                                 (ioctl(guest->fd, FIONREAD, &unread) != 0 || unread == 0);
}

/* The thread of one that is unheard may have read a request, and be about to say so. So only the
 * reading end is shut, and an answer can still go out. */
struct guest *lobby_enter(struct lobby *lobby, int fd, double now)
{
    pthread_mutex_lock(&lobby->mutex);
    for (struct guest *other = TAILQ_FIRST(&lobby->guests); other && !lobby->room;
         other = TAILQ_NEXT(other, line))
        if (may_make_way(other, now))
            shut(lobby, other, other->is_heard ? SHUT_RDWR : SHUT_RD);
    struct guest *guest = NULL;
    if (lobby->room) {
        guest = memory_zeroed(1, sizeof *guest);
        *guest = (struct guest){
            .fd = fd, .has_room = true, .entered = now, .deadline = now + LOBBY_SECONDS};
        TAILQ_INSERT_TAIL(&lobby->guests, guest, line);
        lobby->room--;
    }
    pthread_mutex_unlock(&lobby->mutex);
    return guest;
}

void lobby_leave(struct lobby *lobby, struct guest *guest)
{
    pthread_mutex_lock(&lobby->mutex);
    TAILQ_REMOVE(&lobby->guests, guest, line);
    lobby->room += guest->has_room;
    pthread_mutex_unlock(&lobby->mutex);
    free(guest);
}

void lobby_note(struct lobby *lobby, struct guest *guest, enum guest_state state, size_t bytes,
                double now)
{
    pthread_mutex_lock(&lobby->mutex);
    guest->state = state;
    guest->is_heard |= state != GUEST_KNOCKING;
    guest->deadline = now + LOBBY_SECONDS + (double)bytes / LOBBY_BYTES_A_SECOND;
    TAILQ_REMOVE(&lobby->guests, guest, line);
    TAILQ_INSERT_TAIL(&lobby->guests, guest, line);
    pthread_mutex_unlock(&lobby->mutex);
}

void lobby_credit(struct lobby *lobby, struct guest *guest, size_t bytes, double now)
{
    pthread_mutex_lock(&lobby->mutex);
    guest->deadline =
        MINIMUM(guest->deadline + (double)bytes / LOBBY_BYTES_A_SECOND, now + LOBBY_SECONDS);
    pthread_mutex_unlock(&lobby->mutex);
}

void lobby_patrol(struct lobby *lobby, double now)
{
    pthread_mutex_lock(&lobby->mutex);
    for (struct guest *guest = TAILQ_FIRST(&lobby->guests); guest; guest = TAILQ_NEXT(guest, line))
        if (guest->state != GUEST_WAITING && now > guest->deadline)
            shut(lobby, guest, SHUT_RDWR);
    pthread_mutex_unlock(&lobby->mutex);
}
