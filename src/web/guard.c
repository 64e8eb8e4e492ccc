#include "web/guard.h"

#include <arpa/inet.h>
#include <string.h>

/* Without its port; or NULL if the header is not a host with perhaps a port. */
static char *host_name(const char *header)
{
	size_t length = header[0] == '['
				? strspn(header + 1, G_CSET_DIGITS "abcdefABCDEF:.") + 2
				: strspn(header, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-._");
	if (length == 0 || (header[0] == '[' && header[length - 1] != ']'))
		return NULL;
	const char *port = header + length;
	if (*port &&
	    (*port != ':' || port[1 + strspn(port + 1, G_CSET_DIGITS)] || strlen(port) > 6))
		return NULL;
	return g_ascii_strdown(header, (gssize)(length - (header[length - 1] == '.')));
}

/* A stranger's name can be made to point here. An address cannot, nor a name that is not sold. */
static bool is_our_name(const struct guard *guard, const char *name)
{
	static const char *const endings[] = { "",           ".local",    ".lan",        ".home",
					       ".home.arpa", ".internal", ".localdomain" };
	struct in_addr address;
	if (name[0] == '[' || inet_pton(AF_INET, name, &address) == 1 || !strcmp(name, "localhost"))
		return true;
	for (guint i = 0; guard->hosts && i < guard->hosts->len; i++)
		if (!g_ascii_strcasecmp(name, guard->hosts->pdata[i]))
			return true;
	const char *own = g_get_host_name();
	size_t length = strcspn(own, ".");
	for (size_t i = 0; i < LENGTH(endings); i++)
		if (!g_ascii_strncasecmp(name, own, length) && !strcmp(name + length, endings[i]))
			return true;
	return !g_ascii_strcasecmp(name, own);
}

static bool is_from_our_page(const struct visitor *visitor)
{
	const char *origin = visitor->origin, *site = visitor->fetch_site;
	const char *authority = origin ? strstr(origin, "://") : NULL;
	return (!origin || (authority && !g_ascii_strcasecmp(authority + 3, visitor->host))) &&
	       (!site || !strcmp(site, "same-origin") || !strcmp(site, "none"));
}

bool guard_admit(const struct guard *guard, const struct visitor *visitor, struct refusal *refusal)
{
	if (!guard->anywhere && !network_is_local(visitor->address))
		return refuse(refusal, 403, "the editor answers only on the shop's own network");
	g_autofree char *name = visitor->host ? host_name(visitor->host) : NULL;
	if (!name || !is_our_name(guard, name))
		return refuse(refusal, 403,
			      "the editor is not known by that host name; use its address, or give "
			      "the name to \"snowpane serve --host\"");
	return !visitor->for_api || is_from_our_page(visitor) ||
	       refuse(refusal, 403, "the editor takes no requests from other sites");
}

bool guard_allow_guess(struct guard *guard, struct in6_addr from, int64_t now,
		       struct refusal *refusal)
{
	struct guess *spare = NULL;
	int count = 0;
	for (struct guess *guess = guard->guesses; guess < guard->guesses + MAX_GUESSES_OF_ALL;
	     guess++)
		if (guess->forgotten <= now)
			spare = guess;
		else
			count += !memcmp(&guess->from, &from, sizeof(from));
	if (!spare || count >= MAX_GUESSES)
		return refuse(refusal, 429, "too many wrong codes; wait a minute, and try again");
	*spare = (struct guess){ from, now + 60 * NS_PER_S };
	return true;
}

void guard_forgive(struct guard *guard, struct in6_addr from)
{
	for (struct guess *guess = guard->guesses; guess < guard->guesses + MAX_GUESSES_OF_ALL;
	     guess++)
		if (!memcmp(&guess->from, &from, sizeof(from)))
			guess->forgotten = 0;
}
