#include "web/network.h"

#include <arpa/inet.h>
#include <glib.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <string.h>

#include "base/util.h"

struct in6_addr network_address(const struct sockaddr *address)
{
	struct in6_addr mapped = { .s6_addr = { [10] = 0xff, [11] = 0xff } };
	if (address->sa_family == AF_INET6)
		return ((const struct sockaddr_in6 *)address)->sin6_addr;
	if (address->sa_family == AF_INET)
		memcpy(mapped.s6_addr + 12, &((const struct sockaddr_in *)address)->sin_addr, 4);
	return mapped;
}

static bool is_within(struct in6_addr address, const char *network, int bits)
{
	struct in6_addr start;
	inet_pton(AF_INET6, network, &start);
	return !memcmp(&address, &start, bits / 8) &&
	       (bits % 8 == 0 ||
		(address.s6_addr[bits / 8] ^ start.s6_addr[bits / 8]) >> (8 - bits % 8) == 0);
}

bool network_is_loopback(struct in6_addr address)
{
	return is_within(address, "::1", 128) || is_within(address, "::ffff:127.0.0.0", 104);
}

static bool is_link_local(struct in6_addr address)
{
	return is_within(address, "fe80::", 10) || is_within(address, "::ffff:169.254.0.0", 112);
}

static bool has_address(const struct ifaddrs *interface)
{
	return interface->ifa_addr && interface->ifa_netmask &&
	       interface->ifa_flags & IFF_RUNNING &&
	       (interface->ifa_addr->sa_family == AF_INET ||
		interface->ifa_addr->sa_family == AF_INET6);
}

/* A public IPv4 subnet holds a provider's other customers, but an IPv6 one is the shop's own. */
static bool is_neighbour(struct in6_addr address)
{
	struct ifaddrs *all = NULL;
	bool found = false;
	getifaddrs(&all);
	for (const struct ifaddrs *one = all; one; one = one->ifa_next)
		if (has_address(one) && one->ifa_addr->sa_family == AF_INET6 &&
		    !(one->ifa_flags & IFF_LOOPBACK)) {
			struct in6_addr own = network_address(one->ifa_addr);
			found |= !memcmp(&own, &address, 8);
		}
	freeifaddrs(all);
	return found;
}

bool network_is_local(struct in6_addr address)
{
	return network_is_loopback(address) || is_link_local(address) ||
	       is_within(address, "::ffff:10.0.0.0", 104) ||
	       is_within(address, "::ffff:172.16.0.0", 108) ||
	       is_within(address, "::ffff:192.168.0.0", 112) || is_within(address, "fc00::", 7) ||
	       is_neighbour(address);
}

/* IPv4 is easier to type, and a cable or Wi-Fi is likelier than a container's bridge. */
static int merit(const struct ifaddrs *interface)
{
	if (!has_address(interface) || interface->ifa_flags & IFF_LOOPBACK ||
	    is_link_local(network_address(interface->ifa_addr)))
		return 0;
	return 1 + (interface->ifa_addr->sa_family == AF_INET) +
	       2 * (interface->ifa_name[0] == 'e' || interface->ifa_name[0] == 'w');
}

char *network_own_host(void)
{
	struct ifaddrs *all = NULL;
	const struct ifaddrs *best = NULL;
	char *host = NULL, text[INET6_ADDRSTRLEN];
	getifaddrs(&all);
	for (const struct ifaddrs *one = all; one; one = one->ifa_next)
		if (merit(one) > (best ? merit(best) : 0))
			best = one;
	if (best) {
		struct in6_addr address = network_address(best->ifa_addr);
		if (best->ifa_addr->sa_family == AF_INET)
			host = g_strdup(
				inet_ntop(AF_INET, address.s6_addr + 12, text, sizeof(text)));
		else
			host = g_strdup_printf("[%s]",
					       inet_ntop(AF_INET6, &address, text, sizeof(text)));
	}
	freeifaddrs(all);
	return host;
}
