#include "web/exchange.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/write_all.h"
#include "web/api.h"
#include "web/page.h"
#include "web/site.h"

#define API "/api/"

/* A browser reads no reply until it has sent all, so a refused body is read up to this size. */
enum { MAX_DRAINED_BYTES = 32 << 20 };

struct exchange {
	struct task task; /* first, so that `done` finds the rest */
	struct service *service;
	struct MHD_Connection *connection;
	struct in6_addr address;
	struct call call;
	enum { RECEIVING, REFUSED, HANDLED } state;
	uint64_t received;
	GString *json;
	int upload;
	sd_event_source *hangup;
};

static const char *header(const struct exchange *exchange, const char *name)
{
	return MHD_lookup_connection_value(exchange->connection, MHD_HEADER_KIND, name);
}

static enum MHD_Result add_query(void *query, UNUSED enum MHD_ValueKind kind, const char *key,
				 const char *value)
{
	g_hash_table_insert(query, g_strdup(key), g_utf8_make_valid(value ? value : "", -1));
	return MHD_YES;
}

static void read_headers(struct exchange *exchange)
{
	struct call *call = &exchange->call;
	const char *bearer = header(exchange, "Authorization"),
		   *packing = header(exchange, "Accept-Encoding");
	const char *cookie =
		MHD_lookup_connection_value(exchange->connection, MHD_COOKIE_KIND, COOKIE_NAME);
	bool has_bearer = bearer && !g_ascii_strncasecmp(bearer, "Bearer ", strlen("Bearer "));
	call->token =
		has_bearer ? g_strstrip(g_strdup(bearer + strlen("Bearer "))) : g_strdup(cookie);
	if (call->token)
		pairing_knows(call->token, call->device);
	call->secure = exchange->service->secure;
	call->site =
		g_strconcat(call->secure ? "https://" : "http://", header(exchange, "Host"), NULL);
	/* Within one machine, packing only takes time. */
	call->wants_gzip =
		packing && strstr(packing, "gzip") && !network_is_loopback(exchange->address);
	call->query = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
	MHD_get_connection_values(exchange->connection, MHD_GET_ARGUMENT_KIND, add_query,
				  call->query);
}

static uint64_t announced_size(const struct exchange *exchange)
{
	const char *length = header(exchange, "Content-Length");
	return length ? g_ascii_strtoull(length, NULL, 10) : 0;
}

static bool admit(struct exchange *exchange, const char *method, const char *path)
{
	struct call *call = &exchange->call;
	struct refusal *refusal = &call->refusal;
	struct visitor visitor = { exchange->address, header(exchange, "Host"),
				   header(exchange, "Origin"), header(exchange, "Sec-Fetch-Site"),
				   g_str_has_prefix(path, API) };
	if (!guard_admit(&exchange->service->guard, &visitor, refusal))
		return false;
	if (!visitor.for_api)
		return page_send(call, method, path);
	read_headers(exchange);
	const struct route *route = route_find(method, path + strlen(API), call);
	if (!call->device[0] && (!route || route->access == ACCESS_PAIRED))
		return refuse(refusal, 401, "this device is not paired");
	if (!route || !route_takes(route, announced_size(exchange), refusal))
		return false;
	exchange->task.route = route;
	if (route->body < BODY_FILE)
		return true;
	if (!disk_has_room(announced_size(exchange), refusal))
		return false;
	call->upload = site_scratch();
	exchange->upload = open(call->upload, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644);
	return exchange->upload >= 0 || refuse_write(refusal, call->upload);
}

static bool receive(struct exchange *exchange, const char *bytes, size_t size)
{
	struct refusal *refusal = &exchange->call.refusal;
	if (!exchange->task.route)
		return refuse(refusal, 400, "this request takes no body");
	if (!route_takes(exchange->task.route, exchange->received, refusal))
		return false;
	if (exchange->upload < 0)
		return g_string_append_len(exchange->json, bytes, (gssize)size);
	return (announced_size(exchange) || disk_has_room(size, refusal)) &&
	       (write_all(exchange->upload, bytes, size) ||
		refuse_write(refusal, exchange->call.upload));
}

static struct MHD_Response *response_from(int fd, uint64_t offset)
{
	struct stat file;
	struct MHD_Response *response =
		fstat(fd, &file) == 0
			? MHD_create_response_from_fd_at_offset64(file.st_size - offset, fd, offset)
			: NULL;
	if (!response && fd >= 0)
		close(fd);
	return response;
}

static struct MHD_Response *make_response(struct exchange *exchange)
{
	struct call *call = &exchange->call;
	int output = exchange->task.output;
	bool failed = exchange->state == REFUSED || (exchange->task.route && output < 0);
	if (failed) {
		char *json = call_conclude(call, false);
		return MHD_create_response_from_buffer(strlen(json), json, MHD_RESPMEM_MUST_FREE);
	}
	if (!call->reply.file[0]) {
		exchange->task.output = -1;
		return response_from(output, sizeof(call->reply));
	}
	call->reply.status = MHD_HTTP_OK;
	return response_from(open(call->reply.file, O_RDONLY | O_CLOEXEC), 0);
}

static enum MHD_Result respond(struct exchange *exchange)
{
	struct MHD_Response *response = make_response(exchange);
	const struct reply *reply = &exchange->call.reply;
	if (!response)
		return MHD_NO;
	bool is_page = !exchange->task.route && exchange->state != REFUSED;
	const char *const headers[][2] = {
		{ "Content-Type", reply->type },
		{ "Content-Encoding", reply->gzipped ? "gzip" : "" },
		{ "Content-Security-Policy",
		  is_page ? PAGE_POLICY : "default-src 'none'; sandbox" },
		{ "Cache-Control", "no-store" },
		{ "Cross-Origin-Resource-Policy", "same-origin" },
		{ "Referrer-Policy", "same-origin" },
		{ "X-Content-Type-Options", "nosniff" },
		{ "WWW-Authenticate", reply->status == MHD_HTTP_UNAUTHORIZED ? "Bearer" : "" },
		{ "Retry-After", reply->status == MHD_HTTP_TOO_MANY_REQUESTS ? "60" : "" },
		{ reply->header, reply->value },
	};
	for (size_t i = 0; i < LENGTH(headers); i++)
		if (headers[i][1][0])
			MHD_add_response_header(response, headers[i][0], headers[i][1]);
	enum MHD_Result result = MHD_queue_response(exchange->connection, reply->status, response);
	MHD_destroy_response(response);
	return result;
}

static void on_done(struct task *task)
{
	struct exchange *exchange = (struct exchange *)task;
	if (task->route->access == ACCESS_GUESS && exchange->call.reply.status == MHD_HTTP_OK)
		guard_forgive(&exchange->service->guard, exchange->address);
	exchange->hangup = sd_event_source_disable_unref(exchange->hangup);
	MHD_resume_connection(exchange->connection);
}

static int on_hangup(UNUSED sd_event_source *source, UNUSED int fd, UNUSED uint32_t events,
		     void *data)
{
	task_cancel(data);
	return 0;
}

static bool hand_over(struct exchange *exchange)
{
	const struct route *route = exchange->task.route;
	struct call *call = &exchange->call;
	if ((route->access == ACCESS_GUESS &&
	     !guard_allow_guess(&exchange->service->guard, exchange->address,
				clock_ns(CLOCK_MONOTONIC), &call->refusal)) ||
	    (route->body == BODY_JSON &&
	     !route_read_json(call, exchange->json->str, exchange->json->len)))
		return false;
	exchange->state = HANDLED;
	MHD_suspend_connection(exchange->connection);
	/* A preview that the page no longer wants would hold up the one that it does. */
	if (route->lane == LANE_PREVIEW)
		sd_event_add_io(exchange->service->workers.loop, &exchange->hangup,
				MHD_get_connection_info(exchange->connection,
							MHD_CONNECTION_INFO_CONNECTION_FD)
					->connect_fd,
				EPOLLRDHUP, on_hangup, &exchange->task);
	task_start(&exchange->task);
	return true;
}

static struct exchange *begin(struct service *service, struct MHD_Connection *connection)
{
	struct exchange *exchange = g_new0(struct exchange, 1);
	exchange->task =
		(struct task){ &service->workers, NULL, &exchange->call, on_done, NULL, -1 };
	exchange->service = service;
	exchange->connection = connection;
	exchange->address = network_address(
		MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)
			->client_addr);
	exchange->json = g_string_new("");
	exchange->upload = -1;
	service->exchanges++;
	return exchange;
}

enum MHD_Result exchange_advance(void *data, struct MHD_Connection *connection, const char *path,
				 const char *method, UNUSED const char *version, const char *bytes,
				 size_t *size, void **state)
{
	struct exchange *exchange = *state;
	if (!exchange) {
		*state = exchange = begin(data, connection);
		if (admit(exchange, method, path))
			return MHD_YES;
		exchange->state = REFUSED;
		bool at_once =
			header(exchange, "Expect") || announced_size(exchange) > MAX_DRAINED_BYTES;
		return at_once ? respond(exchange) : MHD_YES;
	}
	if (*size) {
		exchange->received += *size;
		if (exchange->state == RECEIVING && !receive(exchange, bytes, *size)) {
			exchange->state = REFUSED;
			exchange->received = 0;
		}
		*size = 0;
		return exchange->state == RECEIVING || exchange->received <= MAX_DRAINED_BYTES;
	}
	if (exchange->state == RECEIVING && exchange->task.route) {
		if (hand_over(exchange))
			return MHD_YES;
		exchange->state = REFUSED;
	}
	return respond(exchange);
}

void exchange_end(void *data, UNUSED struct MHD_Connection *connection, void **state,
		  UNUSED enum MHD_RequestTerminationCode why)
{
	struct service *service = data;
	struct exchange *exchange = g_steal_pointer(state);
	if (!exchange)
		return;
	if (exchange->upload >= 0) {
		close(exchange->upload);
		unlink(exchange->call.upload);
	}
	if (exchange->call.reply.fleeting)
		unlink(exchange->call.reply.file);
	if (exchange->task.output >= 0)
		close(exchange->task.output);
	call_finish(&exchange->call);
	g_string_free(exchange->json, true);
	g_free(exchange);
	service->exchanges--;
	service->last_active = clock_ns(CLOCK_MONOTONIC);
}
