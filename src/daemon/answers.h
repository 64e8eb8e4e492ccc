#pragma once

#include "daemon/control.h"
#include "daemon/status.h"

/* Carries out a request from the control socket. */
void answer_request(struct client *client, const struct request *request,
		    const struct status *status);
