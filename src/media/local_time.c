#include "media/local_time.h"

#include <unicode/udat.h>
#include <unicode/udatpg.h>
#include <unicode/ustring.h>

enum { MOST_UNITS = 128 };

/* Failures of ICU leave the text empty. */
struct local_time {
	UDateFormat *icu;
	bool has_24_hours;
};

struct local_time *local_time_create(const char *language, const char16_t *skeleton)
{
	UErrorCode error = U_ZERO_ERROR;
	UChar pattern[MOST_UNITS] = { 0 };
	UDateTimePatternGenerator *generator = udatpg_open(language, &error);
	udatpg_getBestPattern(generator, skeleton, -1, pattern, MOST_UNITS - 1, &error);
	udatpg_close(generator);
	struct local_time *format = g_new(struct local_time, 1);
	format->has_24_hours = u_strpbrk(pattern, u"Hk");
	/* The zone is the C library's, which the timetable follows too. */
	format->icu =
		udat_open(UDAT_PATTERN, UDAT_PATTERN, language, u"UTC", -1, pattern, -1, &error);
	return format;
}

void local_time_destroy(struct local_time *format)
{
	if (format)
		udat_close(format->icu);
	g_free(format);
}

bool local_time_has_24_hours(const struct local_time *format)
{
	return format->has_24_hours;
}

/* Returns the new length. */
static size_t append(GString *text, const UChar *units, int from, int to)
{
	for (int i = from; i < to;) {
		UChar32 character;
		U16_NEXT(units, i, to, character);
		/* Few fonts have the narrow space that comes before "PM". */
		g_string_append_unichar(text, character == 0x202f ? 0xa0 : character);
	}
	return text->len;
}

struct byte_range local_time_append(const struct local_time *format, GString *text, int64_t wall)
{
	UErrorCode error = U_ZERO_ERROR;
	UChar units[MOST_UNITS];
	UFieldPosition field = { .field = UDAT_SECOND_FIELD };
	int length = format->icu ? udat_format(format->icu, (double)wall * 1e3, units, MOST_UNITS,
					       &field, &error)
				 : 0;
	struct byte_range seconds = { 0 };
	if (U_FAILURE(error))
		return seconds;
	seconds.start = append(text, units, 0, field.beginIndex);
	seconds.end = append(text, units, field.beginIndex, field.endIndex);
	append(text, units, field.endIndex, length);
	return seconds;
}
