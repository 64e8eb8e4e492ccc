#include "web/edits.h"

#include <string.h>

#include "conf/syntax.h"
#include "web/notation.h"
#include "web/quotas.h"
#include "web/splice.h"

/* The way to a value, which outlasts a change to the document. */
struct trail {
	struct {
		const char *key; /* NULL in a list */
		int index;
	} steps[2 * MAX_NESTING + 2];
	int length;
};

static struct trail trail_on(struct trail trail, const char *key, int index)
{
	trail.steps[trail.length].key = key;
	trail.steps[trail.length++].index = index;
	return trail;
}

static struct trail trail_cut(struct trail trail, int length)
{
	trail.length = length;
	return trail;
}

static bool read_trail(const cJSON *path, struct trail *trail)
{
	*trail = (struct trail){ 0 };
	if (!cJSON_IsArray(path) || !path->child || cJSON_GetArraySize(path) > MAX_NESTING)
		return false;
	for (const cJSON *step = path->child; step; step = step->next) {
		if (cJSON_IsString(step) ? !notation_is_key(step->valuestring)
					 : !json_is_whole(step, 0, INT_MAX))
			return false;
		*trail = trail_on(*trail, step->valuestring, step->valueint);
	}
	return true;
}

/* The value that the first steps lead to, or NULL. */
static const struct conf_value *follow(const struct document *document, const struct trail *trail,
				       int steps)
{
	const struct conf_value *value = conf_root(document->conf);
	for (int i = 0; value && i < steps; i++)
		if (trail->steps[i].key)
			value = conf_get(value, trail->steps[i].key);
		else
			value = conf_type(value) == CONF_LIST
					? conf_at(value, trail->steps[i].index)
					: NULL;
	return value;
}

static bool no_such_item(struct document *document)
{
	return refuse(document->refusal, 400,
		      "an edit's `path` leads to an item that is not there");
}

static bool drop(struct document *document, struct trail trail)
{
	const struct conf_value *old = follow(document, &trail, trail.length);
	return !old || splice_remove(document, follow(document, &trail, trail.length - 1), old);
}

static bool set(struct document *document, struct trail trail, const cJSON *new);

/* Part by part, so that the comments within it stay. `old` is how it stands. */
static bool merge(struct document *document, struct trail trail, const cJSON *old, const cJSON *new)
{
	for (const cJSON *part = old->child; part; part = part->next)
		if (part->string && !json_get(new, part->string) &&
		    !drop(document, trail_on(trail, part->string, 0)))
			return false;
	int index = 0;
	for (const cJSON *part = new->child; part; part = part->next)
		if (!set(document, trail_on(trail, part->string, index++), part))
			return false;
	return true;
}

/* What is not there yet: its holder is made, or replaced if that is no group, as in `winter =
 * true`. */
static bool create(struct document *document, struct trail trail, const cJSON *new)
{
	const struct conf_value *holder = follow(document, &trail, trail.length - 1);
	const char *key = trail.steps[trail.length - 1].key;
	if (!key || conf_type(holder) == CONF_LIST)
		return no_such_item(document);
	if (conf_type(holder) == CONF_GROUP)
		return splice_append(document, holder, key, new);
	g_autoptr(cJSON) group = cJSON_CreateObject();
	cJSON_AddItemToObject(group, key, cJSON_Duplicate(new, true));
	return set(document, trail_cut(trail, trail.length - 1), group);
}

static bool set(struct document *document, struct trail trail, const cJSON *new)
{
	const struct conf_value *value = follow(document, &trail, trail.length);
	if (!value)
		return create(document, trail, new);
	g_autoptr(cJSON) old = notation_to_json(value);
	if (cJSON_IsObject(new) ? cJSON_IsObject(old)
				: cJSON_IsArray(new) && cJSON_IsArray(old) &&
					  cJSON_GetArraySize(new) == cJSON_GetArraySize(old))
		return merge(document, trail, old, new);
	return cJSON_Compare(old, new, true) || splice_replace(document, value, new);
}

static bool insert(struct document *document, struct trail trail, const cJSON *new)
{
	int steps = trail.length - 1, index = trail.steps[steps].index;
	if (trail.steps[steps].key || steps == 0)
		return refuse(document->refusal, 400, "to insert, `path` must end with an index");
	const struct conf_value *list = follow(document, &trail, steps);
	if (!list) {
		g_autoptr(cJSON) made = cJSON_CreateArray();
		cJSON_AddItemToArray(made, cJSON_Duplicate(new, true));
		return create(document, trail_cut(trail, steps), made);
	}
	int count = conf_count(list);
	return (conf_type(list) == CONF_LIST || splice_enlist(document, list)) &&
	       splice_append(document, follow(document, &trail, steps), NULL, new) &&
	       (index >= count ||
		splice_move(document, follow(document, &trail, steps), count, index));
}

static bool move(struct document *document, struct trail trail, const cJSON *to)
{
	int steps = trail.length - 1;
	const struct conf_value *list = follow(document, &trail, steps);
	if (trail.steps[steps].key || !follow(document, &trail, trail.length))
		return no_such_item(document);
	if (!json_is_whole(to, 0, conf_count(list) - 1))
		return refuse(document->refusal, 400, "`to` must be an index of the list");
	return splice_move(document, list, trail.steps[steps].index, to->valueint);
}

static bool apply(struct document *document, const cJSON *edit)
{
	const char *op = json_text(edit, "op", "");
	const cJSON *value = json_get(edit, "value");
	struct trail trail;
	if (!read_trail(json_get(edit, "path"), &trail))
		return refuse(document->refusal, 400,
			      "an edit's `path` must list keys and indices; a key begins with a "
			      "letter, and has only letters, digits, - and _");
	if (!strcmp(op, "remove"))
		return drop(document, trail);
	if (!strcmp(op, "move"))
		return move(document, trail, json_get(edit, "to"));
	if (strcmp(op, "set") != 0 && strcmp(op, "insert") != 0)
		return refuse(document->refusal, 400, "`op` must be set, remove, insert or move");
	if (!notation_can_write(value))
		return refuse(
			document->refusal, 400,
			"an edit needs a `value` without nulls, whose keys have only letters, "
			"digits, - and _");
	return (op[0] == 's' ? set : insert)(document, trail, value);
}

char *edits_apply(const char *path, const char *text, const cJSON *edits, struct refusal *refusal)
{
	if (!cJSON_IsArray(edits) || cJSON_GetArraySize(edits) > MAX_EDITS) {
		refuse(refusal, cJSON_IsArray(edits) ? 413 : 400,
		       "`edits` must be a list of at most %d", MAX_EDITS);
		return NULL;
	}
	struct document document;
	bool applied = document_init(&document, path, text, refusal);
	for (const cJSON *edit = edits->child; applied && edit; edit = edit->next)
		applied = apply(&document, edit);
	char *result = applied ? g_strdup(document.text->str) : NULL;
	document_finish(&document);
	return result;
}

char *edits_apply_json(const char *path, const char *text, const char *edits,
		       struct refusal *refusal)
{
	g_autoptr(cJSON) list = cJSON_Parse(edits);
	return edits_apply(path, text, list, refusal);
}
