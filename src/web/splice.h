/* Changes to a file's text that leave its comments and layout as they are. */
#pragma once

#include "conf/conf.h"
#include "web/json.h"
#include "web/refusal.h"

/* Each change parses it anew, which outdates all its values. After a failure it may only be
 * finished. A value from an included file cannot be changed. */
struct document {
	const char *path;
	GString *text;
	struct conf *conf;
	struct refusal *refusal;
};

/* document_finish() is due even after a failure. */
bool document_init(struct document *document, const char *path, const char *text,
		   struct refusal *refusal);
void document_finish(struct document *document);

bool splice_replace(struct document *document, const struct conf_value *old, const cJSON *new);
/* Adds a key to a group, or with a NULL `key` an item to a list; last in either. */
bool splice_append(struct document *document, const struct conf_value *holder, const char *key,
		   const cJSON *new);
bool splice_remove(struct document *document, const struct conf_value *holder,
		   const struct conf_value *old);
/* An item takes the comments above and beside it along. */
bool splice_move(struct document *document, const struct conf_value *list, int from, int to);
/* Makes a single value a list of one. */
bool splice_enlist(struct document *document, const struct conf_value *value);
