#include "daemon/http/lobby.h"
#include "tests/support/check.h"

#include <sys/socket.h>
#include <unistd.h>

struct client {
    int ends[2]; /* the server's, and its own */
    struct guest *guest;
};

static struct client come(struct lobby *lobby, double now)
{
    struct client client;
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, client.ends), 0);
    client.guest = lobby_enter(lobby, client.ends[0], now);
    return client;
}

static bool is_shut(const struct client *client)
{
    return recv(client->ends[1], &(char){0}, 1, MSG_DONTWAIT) == 0;
}

static bool is_listened_to(const struct client *client)
{
    return recv(client->ends[0], &(char){0}, 1, MSG_DONTWAIT | MSG_PEEK) != 0;
}

static void go(struct lobby *lobby, const struct client *client)
{
    if (client->guest)
        lobby_leave(lobby, client->guest);
    close(client->ends[0]);
    close(client->ends[1]);
}

/* The second at which it is shut, if it sends so much in each; 0 if it lasts for an hour. */
static int shut_at(enum guest_state state, size_t first, size_t each)
{
    struct lobby *lobby = lobby_new(1);
    struct client client = come(lobby, 0);
    lobby_note(lobby, client.guest, state, 0, 0);
    lobby_credit(lobby, client.guest, first, 0);
    int now = 0;
    while (!is_shut(&client) && ++now < 3600) {
        lobby_credit(lobby, client.guest, each, now);
        lobby_patrol(lobby, now);
    }
    go(lobby, &client);
    lobby_free(lobby);
    return now % 3600;
}

TEST(only_progress_earns_time)
{
    const size_t rate = LOBBY_BYTES_A_SECOND;
    assert_int_equal(shut_at(GUEST_IDLE, 0, 0), 31);
    assert_int_equal(shut_at(GUEST_BUSY, 0, 1), 31);
    assert_int_equal(shut_at(GUEST_BUSY, 1000 * rate, 0), 31);
    assert_int_equal(shut_at(GUEST_BUSY, 0, rate / 2), 61);
    assert_int_equal(shut_at(GUEST_BUSY, 0, rate), 0);
    assert_int_equal(shut_at(GUEST_WAITING, 0, 0), 0);
}

TEST(a_long_answer_has_longer_to_go)
{
    struct lobby *lobby = lobby_new(1);
    struct client client = come(lobby, 0);
    lobby_note(lobby, client.guest, GUEST_BUSY, 10 * (size_t)LOBBY_BYTES_A_SECOND, 0);
    lobby_patrol(lobby, 39);
    assert_false(is_shut(&client));
    lobby_patrol(lobby, 41);
    assert_true(is_shut(&client));
    go(lobby, &client);
    lobby_free(lobby);
}

TEST(only_the_idle_make_way)
{
    struct lobby *lobby = lobby_new(4);
    struct client busy = come(lobby, 0), unheard = come(lobby, 0);
    lobby_note(lobby, busy.guest, GUEST_BUSY, 0, 0);
    assert_int_equal(write(unheard.ends[1], "G", 1), 1);
    struct client older = come(lobby, 1), newer = come(lobby, 1), early = come(lobby, 1.1);
    assert_null(early.guest);
    struct client late = come(lobby, 2);
    assert_non_null(late.guest);
    const struct client *all[] = {&older, &busy, &unheard, &newer, &early, &late};
    for (size_t i = 0; i < sizeof all / sizeof(void *); i++) {
        assert_int_equal(is_listened_to(all[i]), i != 0);
        go(lobby, all[i]);
    }
    lobby_free(lobby);
}

TEST(talking_keeps_a_place_only_for_a_first_request)
{
    struct lobby *lobby = lobby_new(1);
    struct client talker = come(lobby, 0);
    assert_int_equal(write(talker.ends[1], "G", 1), 1);
    for (int request = 1; request <= 2; request++) {
        lobby_note(lobby, talker.guest, GUEST_KNOCKING, 0, request);
        struct client next = come(lobby, request);
        assert_int_equal(is_shut(&talker), request == 2);
        lobby_note(lobby, talker.guest, GUEST_IDLE, 0, request);
        go(lobby, &next);
    }
    go(lobby, &talker);
    lobby_free(lobby);
}

TEST(a_first_request_that_was_read_but_not_yet_noted_is_answered)
{
    struct lobby *lobby = lobby_new(1);
    struct client first = come(lobby, 0);
    char byte = 0;
    assert_int_equal(write(first.ends[1], "G", 1), 1);
    assert_int_equal(read(first.ends[0], &byte, 1), 1);
    struct client next = come(lobby, 1);
    assert_non_null(next.guest);
    lobby_note(lobby, next.guest, GUEST_WAITING, 0, 1);
    lobby_note(lobby, first.guest, GUEST_BUSY, 0, 1);
    assert_int_equal(send(first.ends[0], "H", 1, MSG_NOSIGNAL), 1);
    assert_int_equal(read(first.ends[1], &byte, 1), 1);
    assert_false(is_shut(&first));
    lobby_patrol(lobby, 32);
    assert_true(is_shut(&first));
    go(lobby, &first);
    struct client third = come(lobby, 33);
    assert_null(third.guest);
    go(lobby, &third);
    go(lobby, &next);
    lobby_free(lobby);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_progress_earns_time),
        cmocka_unit_test(a_long_answer_has_longer_to_go),
        cmocka_unit_test(only_the_idle_make_way),
        cmocka_unit_test(talking_keeps_a_place_only_for_a_first_request),
        cmocka_unit_test(a_first_request_that_was_read_but_not_yet_noted_is_answered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
