/* Words with tabs between them, as a table. */
#pragma once

#include <pango/pango.h>

/* Sets a stop for each column of `words`, and leaves some other text in the layout. The gutter is
 * in pango's units. */
void columns_set_tabs(PangoLayout *layout, const char *words, int gutter);
/* `words` with one tab for each run of them, since people type several to reach a column. For
 * g_free(). */
char *columns_tidy(const char *words);
