/* This machine's place on the shop's network. */
#pragma once

#include <netinet/in.h>
#include <stdbool.h>

/* An IPv4 address is given as IPv6 maps it. */
struct in6_addr network_address(const struct sockaddr *address);
bool network_is_loopback(struct in6_addr address);
/* Loopback, private, link-local, or in the IPv6 subnet of one of our interfaces. */
bool network_is_local(struct in6_addr address);
/* The address that a phone would reach us by, as in a URL, for g_free(); NULL with no network. */
char *network_own_host(void);
