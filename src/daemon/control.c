#include "daemon/control.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/child.h"

enum {
	MAX_CLIENTS = 64,
	MAX_ACCEPTS_PER_SECOND = 2000, /* also keeps a failing accept() from spinning */
	MAX_DELEGATES = 4,
	PATIENCE_SECONDS = 10,
};

enum client_state { CLIENT_ASKING, CLIENT_HELD, CLIENT_DELEGATED, CLIENT_RECEIVING };

struct client {
	struct control *control;
	struct client *next; /* an older one */
	int fd;
	sd_event_source *source, *timeout;
	enum client_state state;
	uint64_t ticket;
	struct child *delegate;
	void (*answer)(void *data, FILE *reply);
	void *answer_data;
	char request[MAX_REQUEST_BYTES], *reply;
	size_t received, reply_size, sent;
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
	sd_event_source_disable_unref(client->source);
	child_destroy(client->delegate);
	close(client->fd);
	free(client->reply);
	free(client);
}

static void client_await(struct client *client, enum client_state state, uint32_t events)
{
	client->state = state;
	sd_event_source_set_io_events(client->source, events);
	sd_event_source_set_time_relative(client->timeout, PATIENCE_SECONDS * US_PER_S);
	sd_event_source_set_enabled(client->timeout, events ? SD_EVENT_ONESHOT : SD_EVENT_OFF);
}

static void client_queue(struct client *client, const char *verdict, const char *text)
{
	int size = asprintf(&client->reply, "%s%s", verdict, text);
	if (size < 0)
		client->reply = NULL;
	client->reply_size = imax(size, 0);
	client_await(client, CLIENT_RECEIVING, EPOLLOUT);
}

void client_reply(struct client *client, const char *result)
{
	client_queue(client, REPLY_OK, result);
}

void client_refuse(struct client *client, const char *message)
{
	client_queue(client, REPLY_ERROR, message);
}

void client_hold(struct client *client, uint64_t ticket)
{
	client->ticket = ticket;
	client_await(client, CLIENT_HELD, 0);
}

static bool be_delegate(void *data)
{
	const struct client *client = data;
	fcntl(STDOUT_FILENO, F_SETFL, 0);
	setpriority(PRIO_PROCESS, 0, 10);
	client->answer(client->answer_data, stdout);
	return fflush(stdout) == 0;
}

static void on_delegate_ended(void *data, UNUSED struct child_end end)
{
	client_destroy(data);
}

void client_delegate(struct client *client, void (*answer)(void *data, FILE *reply), void *data)
{
	struct problem problem = { .text = "snowpane is busy with other clients; try again" };
	int delegates = 0;
	for (const struct client *other = client->control->clients; other; other = other->next)
		delegates += other->state == CLIENT_DELEGATED;
	client->answer = answer;
	client->answer_data = data;
	if (delegates < MAX_DELEGATES)
		client->delegate = child_start(sd_event_source_get_event(client->source),
					       &(struct child_options){
						       .function = be_delegate,
						       .output = client->fd,
						       .seconds = PATIENCE_SECONDS,
						       .ended = on_delegate_ended,
						       .data = client,
					       },
					       &problem);
	if (client->delegate)
		client_await(client, CLIENT_DELEGATED, 0);
	else
		client_refuse(client, problem.text);
}

/* Both return false when the client is done with. */
static bool client_read(struct client *client, int fd)
{
	ssize_t size = read(fd, client->request + client->received,
			    sizeof(client->request) - client->received);
	if (size <= 0)
		return size < 0 && errno == EAGAIN;
	client->received += size;
	const char *end = memchr(client->request, '\n', client->received);
	if (!end && client->received < sizeof(client->request))
		return true;

	struct request request;
	struct problem problem;
	if (request_parse(client->request, end ? end - client->request : 0, &request, &problem))
		client->control->handle(client->control->data, client, &request);
	else
		client_refuse(client, problem.text);
	return true;
}

static bool client_write(struct client *client, int fd)
{
	if (!client->reply)
		return false;
	ssize_t size = send(fd, client->reply + client->sent, client->reply_size - client->sent,
			    MSG_NOSIGNAL);
	if (size < 0)
		return errno == EAGAIN;
	client->sent += size;
	return client->sent < client->reply_size;
}

static int on_client(UNUSED sd_event_source *source, int fd, UNUSED uint32_t events, void *data)
{
	struct client *client = data;
	/* In the other states, this means that the client has hung up. */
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
	struct client *client = malloc(sizeof(*client));
	if (!client) {
		close(fd);
		return 0;
	}
	*client = (struct client){ .control = control, .next = control->clients, .fd = fd };
	control->clients = client;
	if (sd_event_add_io(loop, &client->source, fd, EPOLLIN, on_client, client) < 0 ||
	    sd_event_add_time_relative(loop, &client->timeout, CLOCK_MONOTONIC,
				       PATIENCE_SECONDS * US_PER_S, 0, on_timeout, client) < 0)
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

void control_release(struct control *control, uint64_t ticket, const struct problem *problem)
{
	for (struct client *client = control->clients; client; client = client->next) {
		if (client->state != CLIENT_HELD || client->ticket != ticket)
			continue;
		if (problem)
			client_refuse(client, problem->text);
		else
			client_reply(client, "");
	}
}
