/* The client's side of the control socket. */
#pragma once

#include "daemon/request.h"

/* The result, with a zero after it, for the caller to free; or NULL. `socket_path` may be NULL. */
char *daemon_ask(const char *socket_path, const struct request *request, size_t *size,
		 struct problem *problem);
/* The picture in the result of a screenshot, which it overwrites; or NULL. */
uint32_t *screenshot_pixels(char *result, size_t size, int *width, int *height,
			    struct problem *problem);
