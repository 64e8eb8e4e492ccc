/* The typed getters of conf.h. */
#include "conf/conf.h"

#include <argz.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "conf/colour.h"
#include "conf/duration.h"
#include "conf/file.h"
#include "conf/setting.h"
#include "conf/words.h"

static const char *string_of(const struct conf_value *value)
{
	return config_setting_get_string(setting_of(value));
}

static double number_of(const struct conf_value *value)
{
	return config_setting_get_float(setting_of(value));
}

static void describe(char *out, size_t size, const struct conf_value *value)
{
	enum conf_type type = conf_type(value);
	if (type == CONF_STRING) {
		const char *text = string_of(value);
		int length = excerpt_length(text);
		snprintf(out, size, "\"%.*s%s\"", length, text, text[length] ? "..." : "");
	} else if (type == CONF_NUMBER) {
		snprintf(out, size, isfinite(number_of(value)) ? "%.10g" : "an infinite number",
			 number_of(value));
	} else if (type == CONF_BOOL) {
		snprintf(out, size, config_setting_get_bool(setting_of(value)) ? "true" : "false");
	} else if (type == CONF_LIST) {
		snprintf(out, size, "a list of %d", conf_count(value));
	} else {
		snprintf(out, size, "a group { }");
	}
}

bool conf_wants(const struct conf_value *value, const char *wanted, struct problem *problem)
{
	char found[80];
	describe(found, sizeof(found), value);
	bool in_list = !config_setting_name(setting_of(value));
	return conf_fail(value, problem, "%s`%s` must be %s, not %s",
			 in_list ? "each item of " : "", conf_key(value), wanted, found);
}

static bool is_within(const struct conf_value *value, double least, double most)
{
	return conf_type(value) == CONF_NUMBER && isfinite(number_of(value)) &&
	       number_of(value) >= least && number_of(value) <= most;
}

static bool refuse_number(const struct conf_value *value, const char *kind, double least,
			  double most, struct problem *problem)
{
	char wanted[96];
	snprintf(wanted, sizeof(wanted), "a %s from %.10g to %.10g", kind, least, most);
	conf_wants(value, wanted, problem);
	if (conf_type(value) == CONF_STRING && strspn(string_of(value), DIGITS "-."))
		problem_append(problem, "; write it without quotes or a unit");
	return false;
}

bool conf_number(const struct conf_value *value, double least, double most, double *number,
		 struct problem *problem)
{
	if (!is_within(value, least, most))
		return refuse_number(value, "number", least, most, problem);
	*number = number_of(value);
	return true;
}

bool conf_float(const struct conf_value *value, double least, double most, float *number,
		struct problem *problem)
{
	double wide = 0;
	if (!conf_number(value, least, most, &wide, problem))
		return false;
	*number = wide;
	return true;
}

bool conf_integer(const struct conf_value *value, int least, int most, int *number,
		  struct problem *problem)
{
	if (mark_of(value)->like_thousands)
		return conf_fail(value, problem,
				 "`%s` could mean %g or %.0f; write a whole number without a point",
				 conf_key(value), number_of(value), number_of(value) * 1000);
	if (!is_within(value, least, most) || number_of(value) != floor(number_of(value)))
		return refuse_number(value, "whole number", least, most, problem);
	*number = number_of(value);
	return true;
}

bool conf_floats(const struct conf_value *value, const char *form, int count, double least,
		 double most, float *numbers, struct problem *problem)
{
	if (conf_type(value) != CONF_LIST || conf_count(value) != count) {
		conf_wants(value, form, problem);
		if (conf_count(value) > count && conf_type(conf_at(value, 0)) == CONF_NUMBER)
			problem_append(problem, "; write decimals with a point (0.5), not a comma");
		return false;
	}
	for (int i = 0; i < count; i++)
		if (!conf_float(conf_at(value, i), least, most, &numbers[i], problem))
			return false;
	return true;
}

bool conf_bool(const struct conf_value *value, bool *flag, struct problem *problem)
{
	if (conf_type(value) != CONF_BOOL)
		return conf_wants(value, "true or false, without quotes", problem);
	*flag = config_setting_get_bool(setting_of(value));
	return true;
}

bool conf_string(const struct conf_value *value, const char **text, struct problem *problem)
{
	if (conf_type(value) != CONF_STRING)
		return conf_wants(value, "text in quotes", problem);
	for (const char *at = string_of(value); *at; at += utf8_length(at))
		if (!utf8_length(at))
			return conf_fail(value, problem,
					 "the \\x codes in `%s` are not UTF-8; type the letters "
					 "themselves",
					 conf_key(value));
	*text = string_of(value);
	return true;
}

bool conf_choice(const struct conf_value *value, const char *const *words, int *index,
		 struct problem *problem)
{
	const char *text = string_of(value);
	int found = text ? words_find(words, text, strlen(text)) : -1;
	if (found < 0) {
		char wanted[512];
		words_join(wanted, sizeof(wanted), words, "\"");
		return conf_wants(value, wanted, problem);
	}
	*index = found;
	return true;
}

/* Gives an origin to the problem of a parser of strings. */
static bool place(const struct conf_value *value, struct problem *problem)
{
	return conf_fail(value, problem, "`%s`: %s", conf_key(value), problem->text);
}

static void write_duration(char *out, size_t size, double seconds)
{
	double unit = seconds >= 2 * 86400 ? 86400
		      : seconds >= 3600    ? 3600
		      : seconds >= 60      ? 60
					   : 1;
	snprintf(out, size, "%g%s", seconds / unit,
		 unit == 1      ? "s"
		 : unit == 60   ? "m"
		 : unit == 3600 ? "h"
				: "d");
}

bool conf_duration(const struct conf_value *value, double least, double most, double *seconds,
		   struct problem *problem)
{
	double parsed = 0;
	if (conf_type(value) != CONF_STRING && !is_within(value, 0, 0))
		return conf_wants(value, "a time with its unit, in quotes, such as \"10m\"",
				  problem);
	if (string_of(value) && !duration_parse(string_of(value), &parsed, problem))
		return place(value, problem);
	if (parsed < least || parsed > most) {
		char from[24], to[24], wanted[64];
		write_duration(from, sizeof(from), least);
		write_duration(to, sizeof(to), most);
		snprintf(wanted, sizeof(wanted), "from \"%s\" to \"%s\"", from, to);
		return conf_wants(value, wanted, problem);
	}
	*seconds = parsed;
	return true;
}

bool conf_date(const struct conf_value *value, struct date *date, struct problem *problem)
{
	if (conf_type(value) != CONF_STRING)
		return conf_wants(value, "a date in quotes, such as \"25 December\"", problem);
	return date_parse(string_of(value), date, problem) || place(value, problem);
}

bool conf_colour(const struct conf_value *value, uint32_t *colour, struct problem *problem)
{
	if (conf_type(value) != CONF_STRING)
		return conf_wants(value, "a colour in quotes, such as \"#ffcc00\" or \"gold\"",
				  problem);
	return colour_parse(string_of(value), colour, problem) || place(value, problem);
}

bool conf_find_path(const struct conf_value *value, char path[PATH_MAX], struct problem *problem)
{
	const char *name = "";
	if (!conf_string(value, &name, problem))
		return false;
	if (!name[0])
		return conf_wants(value, "the name of a file", problem);
	if (strpbrk(name, "\\\n\r\t\f"))
		return conf_fail(value, problem, "`%s` has a backslash; write / between folders",
				 conf_key(value));
	if (!file_beside(path, conf_origin(value).file, name))
		return conf_fail(value, problem, "the name in `%s` is too long", conf_key(value));
	return true;
}

char *conf_path(struct conf *conf, const struct conf_value *value, struct problem *problem)
{
	char path[PATH_MAX];
	if (!conf_find_path(value, path, problem))
		return NULL;
	char *copy = conf_allocate(conf, strlen(path) + 1);
	if (copy && argz_add(&conf->files, &conf->files_size, path) == 0)
		return memcpy(copy, path, strlen(path));
	conf_fail(value, problem, "out of memory");
	return NULL;
}
