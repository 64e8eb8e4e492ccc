/* A card for each offer. */
#include <math.h>

#include "loader/card_plan.h"
#include "loader/pen.h"

/* A photo, as against a cut-out. */
static bool is_opaque(struct picture *picture, struct origin origin, struct problem *problem)
{
	enum { SIDE = 12 };
	struct image probe = image_new((struct rect){ 0, 0, SIDE, SIDE });
	cairo_t *cr = image_cairo(probe);
	bool opaque =
		picture_draw(picture, cr, (struct box){ 0, 0, SIDE, SIDE }, NULL, origin, problem);
	cairo_destroy(cr);
	for (int i = 0; i < SIDE * SIDE; i++)
		opaque &= probe.pixels[i] >> 24 > 240;
	g_free(probe.pixels);
	return opaque;
}

/* A photo runs to the edges of the card, unless that would cut off half of it. A cut-out stands
 * whole, in `inner`. */
static bool draw_picture(const struct board *board, const struct scene_file *file, struct box outer,
			 struct box inner)
{
	struct builder *builder = board->builder;
	pictures_expect(builder->pictures, file, outer, FIT_COVER);
	struct picture *picture = picture_open(builder->pictures, file, builder->problem);
	if (!picture)
		return false;
	struct box box = fit_picture(picture, outer, FIT_COVER);
	if (box.width * box.height > 2.2F * outer.width * outer.height ||
	    !is_opaque(picture, file->origin, builder->problem))
		box = fit_picture(picture, inner, FIT_CONTAIN);
	cairo_rectangle(board->paint, outer.x, outer.y, outer.width, outer.height);
	cairo_clip(board->paint);
	return picture_draw(picture, board->paint, box, NULL, file->origin, builder->problem);
}

/* A star stands in, where other cards have a picture. */
static void draw_star(const struct board *board, struct box box)
{
	double radius = 0.24 * fminf(box.width, box.height);
	for (int i = 0; i < 16; i++) {
		double reach = radius * (i % 2 ? 0.24 : i % 4 ? 0.58 : 1);
		cairo_line_to(board->paint, box.x + box.width / 2 + reach * sin(i * M_PI / 8),
			      box.y + box.height / 2 + reach * cos(i * M_PI / 8));
	}
	pen_set_colour(board->paint, board->accent);
	cairo_fill(board->paint);
}

static bool illustrate(const struct board *board, const struct card_plan *plan,
		       const struct offer *offer, struct box card)
{
	bool upright = plan->form == CARD_UPRIGHT;
	struct box outer = card;
	*(upright ? &outer.height : &outer.width) = round(plan->picture);
	/* The words' own margin will do on their side. */
	float margin = 0.05F * fminf(outer.width, outer.height);
	struct box inner = { outer.x + margin, outer.y + margin,
			     outer.width - (upright ? 2 : 1) * margin,
			     outer.height - (upright ? 1 : 2) * margin };
	if (!offer->picture.path) {
		draw_star(board, board_place(board, inner));
		return true;
	}
	cairo_save(board->paint);
	pen_trace_box(board->paint, board_place(board, card), board_radius(board, card));
	cairo_clip(board->paint);
	bool drawn = draw_picture(board, &offer->picture, board_place(board, outer),
				  board_place(board, inner));
	cairo_restore(board->paint);
	return drawn;
}

static void draw_words(const struct board *board, const struct card_plan *plan,
		       const struct item *item, struct box card)
{
	const struct card_words *words = &plan->words;
	double em = board->em, share = plan->form == CARD_UPRIGHT ? 0.5 : 0;
	*(plan->form == CARD_UPRIGHT ? &card.y : &card.x) += plan->picture;
	*(plan->form == CARD_UPRIGHT ? &card.height : &card.width) -= plan->picture;
	double x = card.x + card.width / 2, middle = card.y + card.height / 2;
	double top = middle - em * words->price / 2, note = words->note;
	if (plan->form == CARD_UPRIGHT && plan->picture > 0)
		top -= 0.12 * em;
	if (plan->form == CARD_STRIP) {
		x = card.x + CARD_MARGIN * em;
		top = middle - em * words->bottom / 2;
		board_draw_price(board, item,
				 (struct point){ card.x + card.width - CARD_MARGIN * em,
						 middle + em * board->capital *
								  board->sizes[PART_PRICE] / 2 },
				 1);
	} else {
		x -= (0.5 - share) * em * fmax(words->width, words->price_width);
		board_draw_price(board, item, (struct point){ x, top + em * words->price }, share);
	}
	/* A note follows its own name, though another has more lines. */
	note -= words->name_depth - board_reach(board, item, PART_NAME).depth;
	board_draw_part(board, item, PART_NAME, (struct point){ x, top + em * words->name }, share);
	board_draw_part(board, item, PART_NOTE, (struct point){ x, top + em * note }, share);
}

/* A last row that is not full is centred. */
static struct box card_at(const struct card_plan *plan, struct box box, int index, int count)
{
	int row = index / plan->columns, column = index % plan->columns;
	int in_row = imin(plan->columns, count - row * plan->columns);
	double across = plan->width + plan->gap_x, down = plan->height + plan->gap_y;
	return (struct box){
		round(box.x + (box.width + plan->gap_x - in_row * across) / 2 + column * across),
		round(box.y + (box.height + plan->gap_y - plan->rows * down) / 2 + row * down),
		floor(plan->width), floor(plan->height)
	};
}

bool cards_draw(struct board *board)
{
	memcpy(board->sizes, (double[PARTS]){ 1, 0.7, 1.7, 0.9 }, sizeof(board->sizes));
	struct box box = board->box;
	float band = board->heading ? fminf(0.2F * box.height, 0.1F * box.width) : 0;
	box.y += band;
	box.height -= band;
	struct card_plan plan = card_plan_choose(board, box);
	board->em = plan.em;
	if (board->heading)
		board_draw_heading(board,
				   (struct box){ box.x,
						 card_at(&plan, box, 0, board->count).y - band,
						 box.width, 0.7F * band },
				   band, 0xfffdf3dc);
	for (int i = 0; i < board->count; i++) {
		struct box card = card_at(&plan, box, i, board->count);
		board_draw_plate(board, board_place(board, card), board_radius(board, card),
				 &board->object->shape.fill);
		if (plan.picture >= 2 && !illustrate(board, &plan, board->items[i].offer, card))
			return false;
		board_draw_edge(board, card);
		draw_words(board, &plan, &board->items[i], card);
	}
	return true;
}
