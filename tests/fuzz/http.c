#include <string.h>

#include "fuzz.h"
#include "web/guard.h"
#include "web/page.h"
#include "web/routes.h"
#include "web/title.h"
#include "web/uploads.h"

enum { METHOD, PATH, HOST, ORIGIN, NUMBER, BODY, PARTS };

/* What libmicrohttpd hands us of a request, a line each. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	g_autofree char *input = g_strndup((const char *)data, size);
	g_auto(GStrv) parts = g_strsplit(input, "\n", PARTS);
	if (g_strv_length(parts) < PARTS)
		return 0;
	struct call call = { .query = g_hash_table_new(g_str_hash, g_str_equal) };
	struct visitor visitor = { in6addr_loopback, parts[HOST], parts[ORIGIN], NULL, true };
	if (guard_admit(&(struct guard){ 0 }, &visitor, &call.refusal))
		REQUIRE(!strpbrk(parts[HOST], "/\"@ \r"));
	if (page_send(&call, parts[METHOD], parts[PATH]))
		REQUIRE(!strstr(parts[PATH], "../"));
	int64_t number = 0;
	g_hash_table_insert(call.query, (char *)"n", parts[NUMBER]);
	bool good = route_find(parts[METHOD], parts[PATH], &call) &&
		    call_number(&call, "n", 0, 9, &number) &&
		    route_read_json(&call, parts[BODY], strlen(parts[BODY]));
	REQUIRE(number >= 0 && number <= 9);
	if (call.name && uploads_is_name(call.name))
		REQUIRE(call.name[0] != '/' && call.name[0] != '.' && !strstr(call.name, "/."));
	g_autofree char *title = title_tidy(parts[NUMBER]), *id = title_to_id(title ? title : "");
	REQUIRE(site_is_id(id) || !strcmp(id, SETTINGS_ID));
	call.reply.type[0] = '\0';
	g_autofree char *json = call_conclude(&call, good);
	REQUIRE(g_utf8_validate(json, -1, NULL));
	call_finish(&call);
	return 0;
}
