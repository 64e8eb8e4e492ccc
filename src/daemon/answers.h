#pragma once

#include "daemon/control.h"
#include "daemon/reload.h"

/* Carries out a request from the control socket. */
void answer_request(struct client *client, const struct request *request, struct reload *reload);
