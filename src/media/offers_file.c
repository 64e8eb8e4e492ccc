/* Each row is rewritten as a group of keys on the same line, so that one reader checks both. */
#include "media/offers_file.h"

#include <csv.h>
#include <glib.h>
#include <string.h>

#include "base/log.h"
#include "conf/conf.h"
#include "conf/words.h"
#include "media/spreadsheet_text.h"

static const char *const keys[] = { "name", "price", "old_price", "note", "picture", "on",
				    "from", "to",    "days",      "time", NULL };
static const char *const synonyms[][2] = {
	{ "item", "name" },          { "product", "name" },  { "was", "old_price" },
	{ "oldprice", "old_price" }, { "notes", "note" },    { "description", "note" },
	{ "photo", "picture" },      { "image", "picture" }, { "until", "to" },
};

struct table {
	const char *path;
	struct problem *problem;
	bool failed;
	int line;           /* on which the row began */
	GPtrArray *cells;   /* of this row so far */
	GPtrArray *columns; /* the key of each, or NULL; empty until the heading is found */
	GString *scene;
	int written_line, offers;
};

static struct origin origin_of(const struct table *table)
{
	return (struct origin){ table->path, table->line, NULL };
}

static const char *key_of(const char *heading)
{
	g_autofree char *name = g_strdelimit(g_ascii_strdown(heading, -1), " -\n", '_');
	/* As in "Price (£)". */
	name[strcspn(name, "([:*")] = 0;
	while (g_str_has_suffix(name, "_"))
		name[strlen(name) - 1] = 0;
	for (size_t i = 0; i < LENGTH(synonyms); i++)
		if (strcmp(name, synonyms[i][0]) == 0)
			return synonyms[i][1];
	int index = words_find(keys, name, strlen(name));
	return index < 0 ? NULL : keys[index];
}

static int count_cells(const struct table *table, const char *key)
{
	int count = 0;
	for (guint i = 0; i < table->cells->len; i++)
		count += g_strcmp0(key_of(table->cells->pdata[i]), key) == 0;
	return count;
}

static bool take_heading(struct table *table)
{
	g_ptr_array_set_size(table->columns, 0);
	for (guint i = 0; i < table->cells->len; i++) {
		const char *heading = table->cells->pdata[i], *key = key_of(heading);
		if (key && count_cells(table, key) > 1)
			return problem_at(table->problem, origin_of(table),
					  "two columns give the `%s`; rename one of them", key);
		if (!key && strlen(heading) > 3 && words_nearest(keys, heading))
			log_warning("%s:%d: the column \"%s\" is not used; did you mean `%s`?",
				    table->path, table->line, heading,
				    words_nearest(keys, heading));
		g_ptr_array_add(table->columns, (void *)key);
	}
	return true;
}

static void write_cell(GString *scene, const char *key, const char *cell)
{
	g_string_append_printf(scene, "%s = \"", key);
	for (; *cell; cell++)
		if (*cell == '"' || *cell == '\\' || *cell == '\n')
			g_string_append_printf(scene, "\\%c", *cell == '\n' ? 'n' : *cell);
		else
			g_string_append_c(scene, g_ascii_iscntrl(*cell) ? ' ' : *cell);
	g_string_append(scene, "\"; ");
}

static bool take_offer(struct table *table)
{
	bool begun = false;
	for (guint i = 0; i < table->cells->len; i++) {
		const char *cell = table->cells->pdata[i];
		if (*cell && i >= table->columns->len)
			return problem_at(
				table->problem, origin_of(table),
				"this row has more cells than the heading, ending in "
				"\"%.*s\"; put a cell that holds a comma, such as \"2,50\", "
				"in quotes",
				excerpt_length(cell), cell);
		if (!*cell || !table->columns->pdata[i])
			continue;
		for (; table->written_line < table->line; table->written_line++)
			g_string_append_c(table->scene, '\n');
		if (!begun)
			g_string_append(table->scene, table->offers++ ? ", {" : "{");
		begun = true;
		write_cell(table->scene, table->columns->pdata[i], cell);
	}
	g_string_append(table->scene, begun ? "}" : "");
	return true;
}

static void add_cell(void *bytes, size_t size, void *data)
{
	struct table *table = data;
	const char *start = size ? bytes : "", *end = start + size;
	while (start < end && g_unichar_isspace(g_utf8_get_char(start)))
		start = g_utf8_next_char(start);
	while (start < end && g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(end))))
		end = g_utf8_prev_char(end);
	g_ptr_array_add(table->cells, g_strndup(start, end - start));
}

/* What stands above the heading is a title. */
static void end_row(UNUSED int terminator, void *data)
{
	struct table *table = data;
	if (!table->failed && count_cells(table, "name") && count_cells(table, "price"))
		table->failed = !take_heading(table);
	else if (!table->failed && table->columns->len)
		table->failed = !take_offer(table);
	for (guint i = 0; i < table->cells->len; i++)
		for (const char *at = table->cells->pdata[i]; *at; at++)
			table->line += *at == '\n';
	table->line++;
	g_ptr_array_set_size(table->cells, 0);
}

/* Or libcsv would trim the tabs that part the cells. */
static int is_space(unsigned char byte)
{
	return byte == ' ';
}

static void parse(struct table *table, const GString *text, char separator)
{
	struct csv_parser parser;
	csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
	csv_set_delim(&parser, separator);
	csv_set_space_func(&parser, is_space);
	table->line = 1;
	g_ptr_array_set_size(table->cells, 0);
	bool whole =
		csv_parse(&parser, text->str, text->len, add_cell, end_row, table) == text->len &&
		csv_fini(&parser, add_cell, end_row, table) == 0;
	csv_free(&parser);
	if (!whole && table->columns->len && !table->failed)
		table->failed = !problem_at(table->problem, origin_of(table),
					    "a quote in this row is not closed, or stands inside a "
					    "cell; write such a cell like \"12\"\" pizza\"");
}

struct scene *offers_file_read(const struct scene_file *file, const char *language,
			       struct problem *problem)
{
	g_autoptr(GString) text = spreadsheet_text_read(file, language, problem);
	if (!text)
		return NULL;
	g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
	g_autoptr(GPtrArray) columns = g_ptr_array_new();
	g_autoptr(GString) scene = g_string_new("objects = ({ box = (0, 0, 1, 1); offers = (");
	struct table table = { file->path,         problem,        .cells = cells,
			       .columns = columns, .scene = scene, .written_line = 1 };
	for (const char *separator = ",;\t|"; *separator && !columns->len && !table.failed;
	     separator++)
		parse(&table, text, *separator);
	if (table.failed)
		return NULL;
	if (!table.offers) {
		problem_at(problem, (struct origin){ file->path, 1, NULL },
			   columns->len
				   ? "there are no offers below the heading; add a row for each"
				   : "no row has the headings `name` and `price`; put one above "
				     "the offers");
		return NULL;
	}
	g_string_append(scene, "); });");
	return scene_from_conf(conf_parse(file->path, scene->str, scene->len, problem),
			       SCREEN_LANDSCAPE, problem);
}
