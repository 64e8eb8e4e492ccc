/*
 * Every number of columns is tried with every form of card and a range of widths to wrap at. What
 * wins has the largest words and pictures, less a little for each broken line and empty place.
 */
#include "loader/card_plan.h"

#include <math.h>

static struct card_words measure(struct board *board, double wrap)
{
	board_wrap(board, wrap, false);
	struct reach name = board_most(board, PART_NAME), note = board_most(board, PART_NOTE);
	struct card_words words = { wrap, fmax(name.width, note.width), .name = board->capital };
	words.name_depth = name.depth;
	words.note = words.name + name.depth + (note.lines ? 0.98 : 0);
	words.bottom = words.note + note.depth;
	words.price = words.bottom + 0.62 + board->capital * board->sizes[PART_PRICE];
	words.extra_lines = 2 * (name.lines - 1) + imax(note.lines - 1, 0);
	for (int i = 0; i < board->count; i++)
		words.price_width =
			fmax(words.price_width, board_price_width(board, &board->items[i]));
	return words;
}

/* Sets the em and the picture for a card of the plan's size, and trims a card that would gape. */
static void fill_card(struct card_plan *plan, bool pictured)
{
	const struct card_words *words = &plan->words;
	bool strip = plan->form == CARD_STRIP;
	double across = 2 * CARD_MARGIN + (strip ? words->width + 1 + words->price_width
						 : fmax(words->width, words->price_width));
	double down = 2 * CARD_MARGIN + (strip ? fmax(words->bottom, 1.2) : words->price);
	if (plan->form == CARD_UPRIGHT && pictured) {
		plan->em = fmin(plan->width / across, 0.47 * plan->height / down);
		plan->picture = fmin(plan->height - plan->em * down, 1.1 * plan->width);
		plan->height = plan->picture + plan->em * down;
		plan->width = fmin(plan->width, fmax(plan->em * across, 1.9 * plan->picture));
		return;
	}
	plan->picture =
		pictured ? fmin(1.45 * plan->height, (strip ? 0.25 : 0.44) * plan->width) : 0;
	plan->em = fmin((plan->width - plan->picture) / across, plan->height / down);
	plan->height = fmin(plan->height, fmax(1.6 * plan->em * down, 1.3 * plan->picture));
	plan->width = fmin(plan->width, plan->picture + 1.9 * plan->em * across);
}

static double merit_of(const struct card_plan *plan, int count)
{
	double side = fmin(plan->picture, plan->form == CARD_UPRIGHT ? plan->width : plan->height);
	double size = side > 0 ? pow(plan->em, 0.6) * pow(side, 0.4) : plan->em;
	double used = (double)count / (plan->columns * plan->rows);
	return size * pow(0.93, plan->words.extra_lines) * (used < 1 ? 0.9 * sqrt(used) : 1) *
	       (plan->form == CARD_UPRIGHT ? 1.08 : 1);
}

static struct card_plan divide(struct box box, int count, int columns)
{
	struct card_plan plan = { .columns = columns, .rows = (count + columns - 1) / columns };
	double cell = fmin(box.width / plan.columns, box.height / plan.rows);
	/* Between rows there is room for snow. */
	plan.gap_x = round(fmax(0.09 * cell, 0.04 * box.width / columns));
	plan.gap_y = round(0.14 * cell);
	plan.width = (box.width - plan.gap_x * (plan.columns - 1)) / plan.columns;
	plan.height = (box.height - plan.gap_y * (plan.rows - 1)) / plan.rows;
	return plan;
}

struct card_plan card_plan_choose(struct board *board, struct box box)
{
	static const double wraps[] = { 1000, 24, 18, 14, 11.5, 9.5, 8, 6.5, 5 };
	bool pictured = false;
	for (int i = 0; i < board->count; i++)
		pictured |= board->items[i].offer->picture.path != NULL;
	struct card_plan best = { 0 };
	double most = -1;
	for (size_t i = 0; i < LENGTH(wraps); i++) {
		struct card_words words = measure(board, wraps[i]);
		for (int columns = 1; columns <= board->count; columns++)
			for (int form = CARD_UPRIGHT; form <= CARD_STRIP; form++) {
				struct card_plan plan = divide(box, board->count, columns);
				plan.form = form;
				plan.words = words;
				fill_card(&plan, pictured);
				if (merit_of(&plan, board->count) > most) {
					most = merit_of(&plan, board->count);
					best = plan;
				}
			}
	}
	board_wrap(board, best.words.wrap, true);
	return best;
}
