/* Which offers and hours are shown today. */
#include <unistd.h>

#include "base/log.h"
#include "conf/file.h"
#include "conf/shop.h"
#include "loader/board.h"
#include "media/door_hours.h"
#include "media/offers_file.h"

/* Weeks take turns among the offers whose time it is. */
static void pick(struct builder *builder, const struct sign *list, int weekly, bool *shown)
{
	static const struct date a_monday = { .year = 1970, .month = 1, .day = 5 };
	time_t now = builder->now, midnight = date_next_midnight(now);
	int due[MAX_OFFERS], count = 0;
	for (int i = 0; i < list->offer_count; i++) {
		const struct period *period = &list->offers[i].period;
		if (period_covers(period, now))
			due[count++] = i;
		if (!period_is_always(period))
			builder_expire_by(builder, period_next_change(period, now, midnight));
	}
	int first = 0, taken = count;
	if (weekly && count > weekly) {
		first = abs(date_days_until(a_monday, date_at(now))) / DAYS_PER_WEEK * weekly;
		taken = weekly;
		builder_expire_by(builder, midnight);
	}
	for (int i = 0; i < taken; i++)
		shown[due[(first + i) % count]] = true;
}

/* So that a wrong name shows when the scene is checked, and not on the day. */
static bool check_picture(struct builder *builder, const struct scene_file *file)
{
	if (!file->path)
		return true;
	file_note(file->path);
	return access(file->path, R_OK) == 0 ||
	       picture_open(builder->pictures, file, builder->problem);
}

static bool fill_board(struct board *board, const struct sign *list)
{
	bool shown[MAX_OFFERS] = { 0 };
	pick(board->builder, list, board->object->sign.weekly, shown);
	for (int i = 0; i < list->offer_count; i++) {
		const struct offer *offer = &list->offers[i];
		if (shown[i] && board->count == MAX_OFFERS_SHOWN)
			return problem_at(board->builder->problem, offer->origin,
					  "at most %d offers can be shown at once; list fewer, or "
					  "let them take turns with `weekly`",
					  MAX_OFFERS_SHOWN);
		if (!check_picture(board->builder, &offer->picture) ||
		    !board_add(board, offer, shown[i]))
			return false;
	}
	return true;
}

bool ink_draw_offers(struct ink *ink, struct builder *builder, const struct object *object)
{
	struct scene *file = object->file.path
				     ? offers_file_read(&object->file, object->lettering.language,
							builder->problem)
				     : NULL;
	if (object->file.path && !file)
		return false;
	const struct sign *list = file ? &file->objects[0].sign : &object->sign;
	g_autoptr(GString) names = g_string_new(object->sign.heading);
	for (int i = 0; i < list->offer_count; i++)
		g_string_append(names, list->offers[i].name);
	struct board board;
	bool drawn =
		board_init(&board, ink, builder, object, names->str) && fill_board(&board, list);
	if (drawn && board.count > 0 && object->sign.style == STYLE_LIST)
		price_list_draw(&board);
	else if (drawn && board.count > 0)
		drawn = cards_draw(&board);
	board_finish(&board);
	scene_destroy(file);
	return drawn;
}

/* Those of the coming week, so that the window is right on a holiday too. */
static bool draw_hours(struct board *board)
{
	struct builder *builder = board->builder;
	struct door_hours door;
	door_hours_write(&door, builder->shop->coming, layout_language(board->plain),
			 board->object->sign.closed);
	builder_expire_by(builder, date_next_midnight(builder->now));
	struct offer rows[DAYS_PER_WEEK];
	for (int i = 0; i < door.count; i++) {
		rows[i] = (struct offer){ board->object->origin, door.rows[i].days,
					  .price = door.rows[i].times };
		if (!board_add(board, &rows[i], true))
			return false;
	}
	if (board->count > 0)
		price_list_draw(board);
	return true;
}

bool ink_draw_hours(struct ink *ink, struct builder *builder, const struct object *object)
{
	if (!builder->shop->week[0].given) {
		log_warning(
			"%s:%d: the settings have no `hours`, so none are shown; add them there, "
			"or name the settings with --config",
			object->origin.file, object->origin.line);
		return true;
	}
	struct board board;
	const char *heading = object->sign.heading;
	bool drawn = board_init(&board, ink, builder, object, heading ? heading : "") &&
		     draw_hours(&board);
	board_finish(&board);
	return drawn;
}
