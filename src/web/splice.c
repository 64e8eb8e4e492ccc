#include "web/splice.h"

#include <string.h>

#include "web/notation.h"
#include "web/quotas.h"

#define BLANKS " \t"

static bool parse(struct document *document)
{
	conf_destroy(g_steal_pointer(&document->conf));
	if (document->text->len > MAX_TEXT_FILE_BYTES)
		return refuse(document->refusal, 413, "the editor takes files of up to %d MB",
			      MAX_TEXT_FILE_BYTES >> 20);
	if (document->text->len == 0)
		g_string_append_c(document->text, '\n');
	document->conf = conf_parse(document->path, document->text->str, document->text->len,
				    &document->refusal->problem);
	return document->conf;
}

bool document_init(struct document *document, const char *path, const char *text,
		   struct refusal *refusal)
{
	*document = (struct document){ path, g_string_new(text), NULL, refusal };
	return parse(document);
}

void document_finish(struct document *document)
{
	conf_destroy(document->conf);
	g_string_free(document->text, true);
}

static void put(struct document *document, int from, int to, const char *text)
{
	g_string_insert(g_string_erase(document->text, from, to - from), from, text);
}

static bool is_here(struct document *document, const struct conf_value *value)
{
	return conf_span(value).end > 0 ||
	       conf_fail(value, &document->refusal->problem,
			 "`%s` comes from an included file, which only a text editor can change",
			 conf_key(value));
}

static int line_start(const char *text, int at)
{
	while (at > 0 && text[at - 1] != '\n')
		at--;
	return at;
}

static bool begins_line(const char *text, int at)
{
	int start = line_start(text, at);
	return start + (int)strspn(text + start, BLANKS) == at;
}

static bool is_comment(const char *text)
{
	return text[0] == '#' || g_str_has_prefix(text, "//");
}

/* The end of the line, if only blanks and a comment follow `at` on it; or else `at`. */
static int past_comment(const char *text, int at)
{
	const char *next = text + at + strspn(text + at, BLANKS);
	return is_comment(next) || strchr("\r\n", *next) ? at + (int)strcspn(text + at, "\r\n")
							 : at;
}

static const char *line_end(const char *text)
{
	return strstr(text, "\r\n") ? "\r\n" : "\n";
}

/* What begins another line like the one that `at` is on. */
static char *margin_at(const char *text, int at, const char *deeper)
{
	const char *line = text + line_start(text, at);
	return g_strdup_printf("%s%.*s%s", line_end(text), (int)strspn(line, BLANKS), line, deeper);
}

bool splice_replace(struct document *document, const struct conf_value *old, const cJSON *new)
{
	if (!is_here(document, old))
		return false;
	struct conf_span span = conf_span(old);
	g_autofree char *margin = margin_at(document->text->str, span.key, "");
	g_autoptr(GString) written = g_string_new("");
	notation_write(written, new, margin);
	put(document, span.start, span.end, written->str);
	return parse(document);
}

bool splice_enlist(struct document *document, const struct conf_value *value)
{
	if (!is_here(document, value))
		return false;
	struct conf_span span = conf_span(value);
	put(document, span.end, span.end, ")");
	put(document, span.start, span.start, "(");
	return parse(document);
}

static const struct conf_value *last_in(const struct conf_value *holder)
{
	if (conf_type(holder) == CONF_LIST)
		return conf_count(holder) ? conf_at(holder, conf_count(holder) - 1) : NULL;
	const struct conf_value *last = NULL;
	for (int i = 0; conf_member(holder, i); i++)
		last = conf_member(holder, i);
	return last;
}

static void write_entry(GString *text, const char *key, const cJSON *value, const char *margin)
{
	if (key)
		g_string_append_printf(text, "%s = ", key);
	notation_write(text, value, margin);
	g_string_append(text, key ? ";" : "");
}

static bool append_to_root(struct document *document, const char *key, const cJSON *new)
{
	GString *text = document->text;
	const char *end = line_end(text->str);
	g_string_append(text, text->str[text->len - 1] == '\n' ? "" : end);
	write_entry(text, key, new, end);
	g_string_append(text, end);
	return parse(document);
}

/* Whether the last two items have a blank line between them. */
static bool stand_apart(const char *text, const struct conf_value *list)
{
	int count = conf_count(list);
	int from = count > 1 ? conf_span(conf_at(list, count - 2)).after : 0;
	int length = from ? conf_span(conf_at(list, count - 1)).start - from : 0;
	return g_strstr_len(text + from, length, "\n\n") ||
	       g_strstr_len(text + from, length, "\n\r\n");
}

bool splice_append(struct document *document, const struct conf_value *holder, const char *key,
		   const cJSON *new)
{
	if (holder == conf_root(document->conf))
		return append_to_root(document, key, new);
	const struct conf_value *last = last_in(holder);
	if (!is_here(document, holder) || (last && !is_here(document, last)))
		return false;
	const char *text = document->text->str;
	struct conf_span whole = conf_span(holder), before = { 0 };
	if (last)
		before = conf_span(last);
	int at = last ? before.after : whole.start + 1;
	bool own_lines =
		begins_line(text, whole.end - 1) || (last && begins_line(text, before.key));
	bool opens_up = !last && !own_lines && !key && cJSON_IsObject(new);
	g_autofree char *outer = margin_at(text, whole.key, "");
	g_autofree char *margin =
		last ? margin_at(text, before.key, "") : margin_at(text, whole.key, "  ");

	g_autoptr(GString) entry = g_string_new(own_lines || opens_up ? margin
						: last || key         ? " "
								      : "");
	if (own_lines && !key && stand_apart(text, holder))
		g_string_prepend(entry, line_end(text));
	write_entry(entry, key, new, margin);
	g_string_append(entry, opens_up ? outer : "");
	at = own_lines ? past_comment(text, at) : at;
	put(document, at, at, entry->str);
	if (last && before.after == before.end)
		put(document, before.end, before.end, key ? ";" : ",");
	return parse(document);
}

bool splice_remove(struct document *document, const struct conf_value *holder,
		   const struct conf_value *old)
{
	if (!is_here(document, old))
		return false;
	const char *text = document->text->str;
	struct conf_span span = conf_span(old), before = { 0 };
	if (conf_type(holder) == CONF_LIST && conf_count(holder) > 1 && old == last_in(holder))
		before = conf_span(conf_at(holder, conf_count(holder) - 2));
	int from = span.key, to = span.after + (int)strspn(text + span.after, BLANKS);
	bool ends_line = strchr("\r\n", text[to]);
	if (ends_line && begins_line(text, from)) {
		from = line_start(text, from);
		to += text[to] == '\r';
		to += text[to] == '\n';
	} else if (!begins_line(text, from) && (ends_line || strchr(")]", text[to]))) {
		while (from > 0 && strchr(BLANKS, text[from - 1]))
			from--;
	}
	put(document, from, to, "");
	if (before.after > before.end)
		put(document, before.after - 1, before.after, "");
	return parse(document);
}

/* Where an item begins, with the lines of comment just above it. */
static int lead_of(const char *text, const struct conf_value *list, int index)
{
	int lead = conf_span(conf_at(list, index)).start;
	int least = index ? conf_span(conf_at(list, index - 1)).after : conf_span(list).start;
	while (begins_line(text, lead) && line_start(text, lead) > least) {
		int above = line_start(text, line_start(text, lead) - 1);
		above += (int)strspn(text + above, BLANKS);
		if (above < least || !is_comment(text + above) ||
		    memmem(text + above, lead - above, "*/", 2))
			break;
		lead = above;
	}
	return lead;
}

/* What follows an item to the end of its line, if that is only blanks and a comment; or NULL. */
static char *remark_of(const char *text, const struct conf_value *list, int index)
{
	int after = conf_span(conf_at(list, index)).after, end = past_comment(text, after);
	return strchr("\r\n", text[end]) ? g_strndup(text + after, end - after) : NULL;
}

bool splice_move(struct document *document, const struct conf_value *list, int from, int to)
{
	int first = imin(from, to), last = imax(from, to);
	const char *text = conf_text(document->conf, 0);
	bool remarks_move = true;
	for (int i = imax(first - 1, 0); i <= last; i++) {
		if (!is_here(document, list) || !is_here(document, conf_at(list, i)))
			return false;
		g_autofree char *remark = remark_of(text, list, i);
		remarks_move &= remark || i < first;
	}
	/* From the end, so that the places still to come stay where they are. */
	for (int place = last; place >= first; place--) {
		int item = place == to ? from : from < to ? place + 1 : place - 1;
		int lead = lead_of(text, list, item);
		struct conf_span span = conf_span(conf_at(list, place));
		g_autofree char *remark = remark_of(text, list, item);
		g_autofree char *moved =
			g_strndup(text + lead, conf_span(conf_at(list, item)).end - lead);
		if (remarks_move)
			put(document, span.after, past_comment(text, span.after), remark);
		put(document, lead_of(text, list, place), span.end, moved);
	}
	return parse(document);
}
