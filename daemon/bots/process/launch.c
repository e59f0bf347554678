#include "daemon/bots/process/launch.h"

#include "engine/base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

/* A launch is one packet: its settings, and then texts, each after a letter that says its part. */
enum { FOLDER = 'f', COMMAND = 'c', VARIABLE = 'v', ALLOWED = 'a' };

enum { STREAMS_SIZE = 3 * sizeof(int) };

struct attachment {
    _Alignas(struct cmsghdr) char bytes[CMSG_SPACE(STREAMS_SIZE)];
};

static struct msghdr envelope(struct iovec *content, struct attachment *attachment)
{
    return (struct msghdr){.msg_iov = content,
                           .msg_iovlen = 1,
                           .msg_control = attachment,
                           .msg_controllen = sizeof *attachment};
}

static void pack(struct buffer *packet, char part, char *const *texts, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        buffer_add(packet, &part, 1);
        buffer_add(packet, texts[i], strlen(texts[i]) + 1);
    }
}

bool launch_send(int lifeline, const struct launch *launch, const int streams[3])
{
    struct buffer packet = {0};
    buffer_add(&packet, &launch->settings, sizeof launch->settings);
    pack(&packet, FOLDER, &launch->folder, launch->folder != NULL);
    pack(&packet, COMMAND, launch->command.items, launch->command.count);
    pack(&packet, VARIABLE, launch->variables.items, launch->variables.count);
    pack(&packet, ALLOWED, launch->allowed.items, launch->allowed.count);

    struct iovec content = {packet.bytes, packet.size};
    struct attachment attachment = {0};
    struct msghdr message = envelope(&content, &attachment);
    struct cmsghdr *header = CMSG_FIRSTHDR(&message);
    *header = (struct cmsghdr){
        .cmsg_len = CMSG_LEN(STREAMS_SIZE), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
    memcpy(CMSG_DATA(header), streams, STREAMS_SIZE);
    bool sent = sendmsg(lifeline, &message, MSG_NOSIGNAL) >= 0;
    buffer_destroy(&packet);
    return sent;
}

void launch_send_kill(int lifeline)
{
    send(lifeline, "k", 1, MSG_NOSIGNAL | MSG_DONTWAIT);
}

static void unpack(const char *packet, size_t size, struct launch *launch)
{
    *launch = (struct launch){0};
    memcpy(&launch->settings, packet, sizeof launch->settings);
    for (const char *part = packet + sizeof launch->settings; part < packet + size;
         part += strlen(part) + 1) {
        if (*part == FOLDER)
            launch->folder = memory_copy_text(part + 1);
        else
            words_add(*part == COMMAND    ? &launch->command
                      : *part == VARIABLE ? &launch->variables
                                          : &launch->allowed,
                      part + 1);
    }
}

bool launch_receive(int lifeline, struct launch *launch, int streams[3])
{
    for (ssize_t size; (size = recv(lifeline, NULL, 0, MSG_PEEK | MSG_TRUNC)) > 0;) {
        struct iovec content = {memory_zeroed((size_t)size, 1), (size_t)size};
        struct attachment attachment;
        struct msghdr message = envelope(&content, &attachment);
        bool is_launch =
            recvmsg(lifeline, &message, MSG_CMSG_CLOEXEC) == size && CMSG_FIRSTHDR(&message);
        if (is_launch) {
            memcpy(streams, CMSG_DATA(CMSG_FIRSTHDR(&message)), STREAMS_SIZE);
            unpack(content.iov_base, content.iov_len, launch);
        }
        free(content.iov_base);
        if (is_launch)
            return true;
    }
    return false;
}

void launch_destroy(struct launch *launch)
{
    free(launch->folder);
    words_destroy(&launch->command);
    words_destroy(&launch->variables);
    words_destroy(&launch->allowed);
}
