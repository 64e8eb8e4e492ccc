/* The daemon's side of the control socket. No client can make it wait. */
#pragma once

#include <stdio.h>
#include <systemd/sd-event.h>

#include "daemon/request.h"

struct control;
struct client;

/* Must end with one client_reply(), _refuse(), _hold() or _delegate(). */
typedef void request_handler(void *data, struct client *client, const struct request *request);

/* `fd` listens, and stays the caller's. NULL for lack of memory. */
struct control *control_create(sd_event *loop, int fd, request_handler *handle, void *data);
void control_destroy(struct control *control);
/* Answers the clients that are held with `ticket`: with `problem`, or success if that is NULL. */
void control_release(struct control *control, uint64_t ticket, const struct problem *problem);

void client_reply(struct client *client, const char *result);
void client_refuse(struct client *client, const char *message);
void client_hold(struct client *client, uint64_t ticket);
/* For what takes longer than a frame: `answer` writes the whole reply from a forked process, in
 * which the daemon's memory stands still. */
void client_delegate(struct client *client, void (*answer)(void *data, FILE *reply), void *data);
