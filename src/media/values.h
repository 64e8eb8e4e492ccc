/* The settings' values, in a scene's texts. A value is never searched for fields itself. */
#pragma once

#include <glib.h>

#include "conf/shop.h"
#include "scene/fields.h"

/* The value that a field names. If there is none, NULL, and a warning says why it stays as it is.
 * `values` may be NULL. */
const char *values_look_up(const struct values *values, struct text_field field,
			   struct origin origin);
/* Each of these is for g_free(). */
char *values_fill(const struct values *values, const char *text, struct origin origin);
/* For a QR code: within a web address or a Wi-Fi login, values are escaped as that needs. */
char *values_fill_code(const struct values *values, const char *text, struct origin origin);
