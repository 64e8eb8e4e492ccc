/*
 * A file in libconfig's syntax, as people type and save it, and typed access to its values.
 * Opening one never blocks or exits, and takes time in proportion to its size.
 *
 * keys.h reads whole groups by a table. Problems read "FILE:LINE: ...".
 */
#pragma once

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/problem.h"
#include "conf/date.h"
#include "conf/span.h"

/* Owns its values, their strings and the file names in their origins. */
struct conf;
struct conf_value;

/* An array [ ] is a list like ( ). */
enum conf_type { CONF_ABSENT, CONF_NUMBER, CONF_BOOL, CONF_STRING, CONF_LIST, CONF_GROUP };

/* A file of nothing but comments has an empty root. One with nothing at all is refused. */
struct conf *conf_open(const char *path, struct problem *problem);
/* Likewise for bytes that are said to come from `path`. */
struct conf *conf_parse(const char *path, const char *bytes, size_t size, struct problem *problem);
/* Likewise from what conf_text() gave, up to NULL, in place of the files as they are now. */
struct conf *conf_restore(const char *path, const char *const *texts, struct problem *problem);
/* The contents of the file, and then of each that it includes; NULL past the last. */
const char *conf_text(const struct conf *conf, int index);
void conf_destroy(struct conf *conf);
/* Zeroed memory that lasts as long as `conf`, or NULL. */
void *conf_allocate(struct conf *conf, size_t size);
/* An argz vector of the file, all that it includes, and all that conf_path() has given. */
const char *conf_files(const struct conf *conf, size_t *size);

/* The group of top-level keys. */
const struct conf_value *conf_root(const struct conf *conf);
/* NULL unless `group` is a group that has `key`. */
const struct conf_value *conf_get(const struct conf_value *group, const char *key);
enum conf_type conf_type(const struct conf_value *value);
/* The key that holds `value`, or that holds the list it is in. */
const char *conf_key(const struct conf_value *value);
struct origin conf_origin(const struct conf_value *value);
/* All are 0 for the root, and for a value that is not wholly in the first file. */
struct conf_span conf_span(const struct conf_value *value);
/* Reports at the origin of `value`. Returns false. */
bool conf_fail(const struct conf_value *value, struct problem *problem, const char *format, ...)
	PRINTF(3, 4);
/* Reports "`KEY` must be WANTED, not ...". Returns false. */
bool conf_wants(const struct conf_value *value, const char *wanted, struct problem *problem);

/* A list's elements. Anything else counts as a list of itself alone, and NULL as an empty one. */
int conf_count(const struct conf_value *list);
const struct conf_value *conf_at(const struct conf_value *list, int index);
/* A group's members in the order of the file; NULL past the last. */
const struct conf_value *conf_member(const struct conf_value *group, int index);

bool conf_number(const struct conf_value *value, double least, double most, double *number,
		 struct problem *problem);
bool conf_float(const struct conf_value *value, double least, double most, float *number,
		struct problem *problem);
bool conf_integer(const struct conf_value *value, int least, int most, int *number,
		  struct problem *problem);
/* A list of exactly `count` numbers. `form` shows it to the user: "(x, y)". */
bool conf_floats(const struct conf_value *value, const char *form, int count, double least,
		 double most, float *numbers, struct problem *problem);
bool conf_bool(const struct conf_value *value, bool *flag, struct problem *problem);
/* Valid UTF-8. */
bool conf_string(const struct conf_value *value, const char **text, struct problem *problem);
/* The index of one of `words`, which end with NULL, in any case. */
bool conf_choice(const struct conf_value *value, const char *const *words, int *index,
		 struct problem *problem);
/* In seconds. */
bool conf_duration(const struct conf_value *value, double least, double most, double *seconds,
		   struct problem *problem);
bool conf_date(const struct conf_value *value, struct date *date, struct problem *problem);
/* 0xAARRGGBB, not premultiplied. */
bool conf_colour(const struct conf_value *value, uint32_t *colour, struct problem *problem);
/* A relative name counts from the folder of the file that it stands in. It need not exist.
 * `conf` owns the result. */
char *conf_path(struct conf *conf, const struct conf_value *value, struct problem *problem);
/* The same into `path`, and not listed among the files. */
bool conf_find_path(const struct conf_value *value, char path[PATH_MAX], struct problem *problem);
