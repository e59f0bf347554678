/* Where a server listens. */
#ifndef DAEMON_HTTP_ADDRESS_H
#define DAEMON_HTTP_ADDRESS_H

#include "engine/base/error.h"

#include <netinet/in.h>

struct address {
    struct sockaddr_storage socket;
    socklen_t size; /* 0 for nowhere */
};

struct address_text {
    char text[INET6_ADDRSTRLEN + 32];
};

/* Reads PORT, HOST:PORT or [IPV6]:PORT. HOST is 127.0.0.1 if it is left out. */
bool address_read(const char *text, struct address *address, struct error *error);

struct address_text address_spell(const struct address *address);
bool address_is_loopback(const struct address *address);

/* Returns a listening socket, or -1. A port of 0 becomes the one that was picked. */
int address_listen(struct address *address, struct error *error);

#endif
