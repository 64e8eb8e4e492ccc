#include "media/columns.h"

#include <stdbool.h>
#include <string.h>

#include "base/util.h"

struct text_column {
	int width;
	int figures; /* how many more of its cells have a digit than have none */
};

static bool has_digit(const char *cell)
{
	while (*cell && !g_unichar_isdigit(g_utf8_get_char(cell)))
		cell = g_utf8_next_char(cell);
	return *cell;
}

static void measure_row(PangoLayout *layout, const char *row, GArray *columns)
{
	g_auto(GStrv) cells = g_strsplit(row, "\t", -1);
	g_array_set_size(columns, MAX(columns->len, g_strv_length(cells)));
	for (int i = 0; cells[i]; i++) {
		struct text_column *column = &g_array_index(columns, struct text_column, i);
		int width;
		pango_layout_set_text(layout, cells[i], -1);
		pango_layout_get_size(layout, &width, NULL);
		column->width = imax(column->width, width);
		column->figures += has_digit(cells[i]) ? 1 : -1;
	}
}

void columns_set_tabs(PangoLayout *layout, const char *words, int gutter)
{
	g_autoptr(GArray) columns = g_array_new(false, true, sizeof(struct text_column));
	g_auto(GStrv) rows = g_strsplit(words, "\n", -1);
	for (char **row = rows; *row; row++)
		if (strchr(*row, '\t'))
			measure_row(layout, *row, columns);
	PangoTabArray *tabs =
		columns->len ? pango_tab_array_new((int)columns->len - 1, false) : NULL;
	for (int i = 0, start = 0; i < (int)columns->len; i++) {
		struct text_column column = g_array_index(columns, struct text_column, i);
		/* Prices and times end together, so that their figures stand above each other. */
		if (i > 0 && column.figures >= 0)
			pango_tab_array_set_tab(tabs, i - 1, PANGO_TAB_RIGHT, start + column.width);
		else if (i > 0)
			pango_tab_array_set_tab(tabs, i - 1, PANGO_TAB_LEFT, start);
		start += column.width + gutter;
	}
	pango_layout_set_tabs(layout, tabs);
	if (tabs)
		pango_tab_array_free(tabs);
}

char *columns_tidy(const char *words)
{
	g_auto(GStrv) cells = g_regex_split_simple(" *\t[ \t]*", words, 0, 0);
	return g_strjoinv("\t", cells);
}
