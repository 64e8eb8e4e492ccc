/* What people call scenes and devices. Each result is for g_free(). */
#pragma once

/* What a user typed as the name of a scene or device, on one short line; NULL if that is blank. */
char *title_tidy(const char *typed);
/* "Shop window" for "shop-window". */
char *title_of_id(const char *id);
/* The reverse; it is never empty. */
char *title_to_id(const char *title);
