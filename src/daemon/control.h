/* The daemon's side of the control socket. No client can make it wait. */
#pragma once

#include <systemd/sd-event.h>

#include "daemon/request.h"

struct control;
struct client;

/* Must end with one client_reply(), client_refuse() or client_hold(). */
typedef void request_handler(void *data, struct client *client, const struct request *request);

/* `fd` listens, and stays the caller's. NULL for lack of memory. */
struct control *control_create(sd_event *loop, int fd, request_handler *handle, void *data);
void control_destroy(struct control *control);
/* Whether so much is waiting for slow clients that no further picture should be made. */
bool control_is_congested(const struct control *control);
/* Answers the clients that are held with `ticket`: with `problem`, or success if that is NULL. */
void control_release(struct control *control, uint64_t ticket, const struct problem *problem);

/* Sends `line` and then `body`, which it frees. */
void client_reply(struct client *client, const char *line, void *body, size_t size);
void client_refuse(struct client *client, const char *message);
void client_hold(struct client *client, uint64_t ticket);
