/* The files of the editor's page. */
#pragma once

#include "web/call.h"

#define PAGE_POLICY                                                                        \
	"default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "     \
	"img-src 'self' blob:; connect-src 'self'; manifest-src 'self'; base-uri 'none'; " \
	"media-src blob:; form-action 'none'; frame-ancestors 'none'"

/* The media type for a file's ending. */
const char *page_type(const char *name);
/* Sets the reply to the file for a request's path. */
bool page_send(struct call *call, const char *method, const char *path);
