#include "daemon/control.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
	MAX_CLIENTS = 64,
	MAX_ACCEPTS_PER_SECOND = 2000, /* also keeps a failing accept() from spinning */
	MAX_QUEUED_BYTES = 24 << 20,
	PATIENCE_SECONDS = 10,
	US_PER_S = 1000000,
};

enum client_state { CLIENT_ASKING, CLIENT_HELD, CLIENT_RECEIVING };

struct client {
	struct control *control;
	struct client *next; /* an older one */
	sd_event_source *socket, *timeout;
	enum client_state state;
	uint64_t ticket;
	char head[MAX_REQUEST_BYTES]; /* the request, and later the start of the reply */
	char *body;
	size_t head_size, body_size, sent;
};

struct control {
	sd_event_source *listener;
	request_handler *handle;
	void *data;
	struct client *clients;
};

static void client_destroy(struct client *client)
{
	struct client **link = &client->control->clients;
	while (*link != client)
		link = &(*link)->next;
	*link = client->next;
	sd_event_source_disable_unref(client->timeout);
	sd_event_source_disable_unref(client->socket);
	free(client->body);
	free(client);
}

static void client_await(struct client *client, enum client_state state, uint32_t events)
{
	client->state = state;
	sd_event_source_set_io_events(client->socket, events);
	sd_event_source_set_time_relative(client->timeout, (uint64_t)PATIENCE_SECONDS * US_PER_S);
	sd_event_source_set_enabled(client->timeout,
				    state == CLIENT_HELD ? SD_EVENT_OFF : SD_EVENT_ONESHOT);
}

static void client_queue(struct client *client, const char *verdict, const char *line, void *body,
			 size_t size)
{
	snprintf(client->head, sizeof(client->head), "%s%s", verdict, line);
	client->head_size = strlen(client->head);
	client->body = body;
	client->body_size = body ? size : 0;
	client_await(client, CLIENT_RECEIVING, EPOLLOUT);
}

void client_reply(struct client *client, const char *line, void *body, size_t size)
{
	client_queue(client, REPLY_OK, line, body, size);
}

void client_refuse(struct client *client, const char *message)
{
	client_queue(client, REPLY_ERROR, "", strdup(message), strlen(message));
}

void client_hold(struct client *client, uint64_t ticket)
{
	client->ticket = ticket;
	client_await(client, CLIENT_HELD, 0);
}

/* Both return false when the client is done with. */
static bool client_read(struct client *client, int fd)
{
	ssize_t size = read(fd, client->head + client->head_size,
			    sizeof(client->head) - client->head_size);
	if (size <= 0)
		return size < 0 && errno == EAGAIN;
	client->head_size += size;
	const char *end = memchr(client->head, '\n', client->head_size);
	if (!end && client->head_size < sizeof(client->head))
		return true;

	struct request request;
	struct problem problem;
	if (request_parse(client->head, end ? end - client->head : 0, &request, &problem))
		client->control->handle(client->control->data, client, &request);
	else
		client_refuse(client, problem.text);
	return true;
}

/* One socket buffer at a time, so that frames get their turn. */
static bool client_write(struct client *client, int fd)
{
	size_t total = client->head_size + client->body_size;
	bool in_head = client->sent < client->head_size;
	const char *from = in_head ? client->head + client->sent
				   : client->body + (client->sent - client->head_size);
	ssize_t size =
		send(fd, from, (in_head ? client->head_size : total) - client->sent, MSG_NOSIGNAL);
	if (size < 0)
		return errno == EAGAIN;
	client->sent += size;
	client_await(client, CLIENT_RECEIVING, EPOLLOUT);
	return client->sent < total;
}

static int on_client(UNUSED sd_event_source *source, int fd, UNUSED uint32_t events, void *data)
{
	struct client *client = data;
	/* A held client is heard from only when it hangs up. */
	bool alive = (client->state == CLIENT_ASKING && client_read(client, fd)) ||
		     (client->state == CLIENT_RECEIVING && client_write(client, fd));
	if (!alive)
		client_destroy(client);
	return 0;
}

static int on_timeout(UNUSED sd_event_source *source, UNUSED uint64_t now, void *data)
{
	client_destroy(data);
	return 0;
}

/* The oldest gives way, and a held one only if all are. */
static void make_room(struct control *control)
{
	struct client *victim = NULL;
	int count = 0;
	for (struct client *client = control->clients; client; client = client->next, count++)
		if (!victim || victim->state == CLIENT_HELD || client->state != CLIENT_HELD)
			victim = client;
	if (count >= MAX_CLIENTS)
		client_destroy(victim);
}

static int on_connection(sd_event_source *source, int listener, UNUSED uint32_t events, void *data)
{
	struct control *control = data;
	sd_event *loop = sd_event_source_get_event(source);
	int fd = accept4(listener, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);
	if (fd < 0)
		return 0;
	make_room(control);
	struct client *client = calloc(1, sizeof(*client));
	if (!client || sd_event_add_io(loop, &client->socket, fd, EPOLLIN, on_client, client) < 0) {
		free(client);
		close(fd);
		return 0;
	}
	sd_event_source_set_io_fd_own(client->socket, true);
	client->control = control;
	client->next = control->clients;
	control->clients = client;
	if (sd_event_add_time_relative(loop, &client->timeout, CLOCK_MONOTONIC,
				       (uint64_t)PATIENCE_SECONDS * US_PER_S, 0, on_timeout,
				       client) < 0)
		client_destroy(client);
	return 0;
}

struct control *control_create(sd_event *loop, int fd, request_handler *handle, void *data)
{
	struct control *control = malloc(sizeof(*control));
	if (!control)
		return NULL;
	*control = (struct control){ .handle = handle, .data = data };
	if (sd_event_add_io(loop, &control->listener, fd, EPOLLIN, on_connection, control) < 0) {
		free(control);
		return NULL;
	}
	sd_event_source_set_ratelimit(control->listener, US_PER_S / 10,
				      MAX_ACCEPTS_PER_SECOND / 10);
	return control;
}

void control_destroy(struct control *control)
{
	if (!control)
		return;
	for (struct client *client = control->clients, *next; client; client = next) {
		next = client->next;
		client_destroy(client);
	}
	sd_event_source_disable_unref(control->listener);
	free(control);
}

bool control_is_congested(const struct control *control)
{
	size_t queued = 0;
	for (const struct client *client = control->clients; client; client = client->next)
		queued += client->body_size;
	return queued > MAX_QUEUED_BYTES;
}

void control_release(struct control *control, uint64_t ticket, const struct problem *problem)
{
	for (struct client *client = control->clients; client; client = client->next) {
		if (client->state != CLIENT_HELD || client->ticket != ticket)
			continue;
		if (problem)
			client_refuse(client, problem->text);
		else
			client_reply(client, "", NULL, 0);
	}
}
