/* What cannot be tried on loopback. Nothing is sent to these addresses. */
#include "web/guard.h"

#include <arpa/inet.h>

#include "test.h"

static struct in6_addr address(const char *text)
{
	struct in6_addr parsed;
	assert_int_equal(inet_pton(AF_INET6, text, &parsed), 1);
	return parsed;
}

static bool admits(const struct guard *guard, const char *from, const char *host)
{
	return guard_admit(guard, &(struct visitor){ .address = address(from), .host = host },
			   &(struct refusal){ 0 });
}

static void only_the_local_network(UNUSED void **state)
{
	static const char *const near[] = {
		"::1",     "::ffff:10.9.8.7", "::ffff:172.31.0.1", "::ffff:192.168.1.9",
		"fe80::1", "fd12::1"
	};
	static const char *const far[] = { "::ffff:203.0.113.9", "::ffff:172.32.0.1",
					   "::ffff:100.64.0.1", "2001:db8:ffff::1" };
	for (size_t i = 0; i < LENGTH(near); i++)
		assert_true(admits(&(struct guard){ 0 }, near[i], "localhost"));
	for (size_t i = 0; i < LENGTH(far); i++) {
		assert_false(admits(&(struct guard){ 0 }, far[i], "localhost"));
		assert_true(admits(&(struct guard){ .anywhere = true }, far[i], "localhost"));
	}
}

static void only_our_names(UNUSED void **state)
{
	static const char *const foreign[] = {
		NULL,         "",       "localhost.example", "10.0.0.1.example",
		"[::1",       "[::1]x", "localhost:x",       "localhost/\"",
		"a@localhost"
	};
	const struct guard guard = { 0 };
	for (size_t i = 0; i < LENGTH(foreign); i++)
		assert_false(admits(&guard, "::1", foreign[i]));
	g_autofree char *own = g_strdelimit(g_strdup(g_get_host_name()), ".", '\0');
	g_autofree char *local = g_strconcat(own, ".local.:80", NULL),
			*sold = g_strconcat(own, ".example", NULL);
	assert_true(admits(&guard, "::1", local));
	assert_false(admits(&guard, "::1", sold));
	assert_true(admits(&guard, "::1", "[fd12::1]:80"));
}

static void guesses_are_counted_by_address_and_in_all(UNUSED void **state)
{
	struct guard guard = { 0 };
	struct refusal refusal;
	struct in6_addr from = address("fd12::");
	int allowed = 0;
	for (int i = 0; i < 2 * MAX_GUESSES; i++)
		allowed += guard_allow_guess(&guard, from, 1, &refusal);
	assert_int_equal(allowed, MAX_GUESSES);
	for (from.s6_addr[15] = 1; from.s6_addr[15] < 250; from.s6_addr[15]++)
		allowed += guard_allow_guess(&guard, from, 1, &refusal);
	assert_int_equal(allowed, MAX_GUESSES_OF_ALL);
	assert_true(guard_allow_guess(&guard, address("fd12::"), 61 * NS_PER_S, &refusal));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(only_the_local_network),
		cmocka_unit_test(only_our_names),
		cmocka_unit_test(guesses_are_counted_by_address_and_in_all),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
