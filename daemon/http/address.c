#include "daemon/http/address.h"

#include "engine/base/memory.h"
#include "engine/base/number.h"

#include <errno.h>
#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool address_read(const char *text, struct address *address, struct error *error)
{
    const char *colon = strrchr(text, ':');
    int64_t port;
    if (!number_parse(colon ? colon + 1 : text, 0, UINT16_MAX, &port, error))
        return error_within(error, "the port");
    int brackets = colon && *text == '[' && colon[-1] == ']';
    char *host = colon ? memory_format("%.*s", (int)(colon - text) - 2 * brackets, text + brackets)
                       : memory_copy_text("127.0.0.1");
    char *service = memory_format("%d", (int)port);
    struct addrinfo *found = NULL;
    int status = getaddrinfo(
        host, service,
        &(struct addrinfo){.ai_family = brackets ? AF_INET6 : AF_INET, .ai_socktype = SOCK_STREAM},
        &found);
    if (status == 0) {
        address->size = found->ai_addrlen;
        memcpy(&address->socket, found->ai_addr, address->size);
        freeaddrinfo(found);
    } else {
        error_set(error, ERROR_REFUSED, "the host '%s': %s; 0.0.0.0 stands for every address", host,
                  gai_strerror(status));
    }
    free(host);
    free(service);
    return status == 0;
}

struct address_text address_spell(const struct address *address)
{
    char host[INET6_ADDRSTRLEN + 16] = "", port[8] = "";
    getnameinfo((const struct sockaddr *)&address->socket, address->size, host, sizeof host, port,
                sizeof port, NI_NUMERICHOST | NI_NUMERICSERV);
    struct address_text spelled;
    snprintf(spelled.text, sizeof spelled.text, strchr(host, ':') ? "[%s]:%s" : "%s:%s", host,
             port);
    return spelled;
}

bool address_is_loopback(const struct address *address)
{
    struct address_text spelled = address_spell(address);
    return strncmp(spelled.text, "127.", 4) == 0 || strncmp(spelled.text, "[::1]", 5) == 0;
}

/* Our own socket, because libmicrohttpd would not say why it could not listen. */
int address_listen(struct address *address, struct error *error)
{
    struct sockaddr *name = (struct sockaddr *)&address->socket;
    int fd = socket(name->sa_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (fd >= 0 && setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
        bind(fd, name, address->size) == 0 && listen(fd, SOMAXCONN) == 0 &&
        getsockname(fd, name, &address->size) == 0)
        return fd;
    const char *cause = strerror(errno);
    error_set(error, ERROR_FAILED, "cannot listen on %s: %s; port 0 picks a free one",
              address_spell(address).text, cause);
    if (fd >= 0)
        close(fd);
    return -1;
}
