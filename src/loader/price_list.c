/* One board, with a row of dots from each name to its price, in as many columns as suit the box. */
#include <math.h>

#include "loader/board.h"
#include "loader/pen.h"

/* In ems. */
#define MARGIN 0.9
#define PITCH 1.45
#define NOTE_DROP 0.95
#define LEAST_LEADER 1.4
#define GUTTER 1.8
#define HEADING_SIZE 1.2
#define DOT_PITCH 0.3

struct list_plan {
	int columns, rows;
	double wrap, em;
	double height; /* ems, from the top of the first capitals to the last baseline */
};

/* From its first baseline to its last. Items side by side share their first. */
static double depth_of(const struct board *board, const struct item *item)
{
	struct reach note = board_reach(board, item, PART_NOTE);
	return board_reach(board, item, PART_NAME).depth +
	       (note.lines ? NOTE_DROP + note.depth : 0);
}

static double row_depth(const struct board *board, const double *depths, int rows, int row)
{
	double depth = 0;
	for (int i = row; i < board->count; i += rows)
		depth = fmax(depth, depths[i]);
	return depth;
}

static double heading_height(const struct board *board)
{
	return board->heading ? HEADING_SIZE * pango_layout_get_line_count(board->heading) + 0.45
			      : 0;
}

/* Returns the width that a column needs. */
static double measure(const struct board *board, double *depths)
{
	double width = 0;
	for (int i = 0; i < board->count; i++) {
		const struct item *item = &board->items[i];
		depths[i] = depth_of(board, item);
		width = fmax(width, board_reach(board, item, PART_NAME).width + LEAST_LEADER +
					    board_price_width(board, item));
		width = fmax(width, board_reach(board, item, PART_NOTE).width);
	}
	return width;
}

static struct list_plan choose(struct board *board, double *depths)
{
	static const double wraps[] = { 1000, 24, 18, 14, 11, 8 };
	struct list_plan best = { 0 };
	double most = -1;
	for (size_t i = 0; i < LENGTH(wraps); i++) {
		board_wrap(board, wraps[i], false);
		double width = measure(board, depths);
		double neatness = pow(0.85, board_most(board, PART_NAME).lines) *
				  pow(0.95, board_most(board, PART_NOTE).lines);
		for (int columns = 1; columns <= board->count; columns++) {
			struct list_plan plan = { columns, (board->count + columns - 1) / columns,
						  wraps[i], 0, board->capital - PITCH };
			for (int row = 0; row < plan.rows; row++)
				plan.height += PITCH + row_depth(board, depths, plan.rows, row);
			plan.em = fmin(board->box.width /
					       (columns * (width + GUTTER) - GUTTER + 2 * MARGIN),
				       board->box.height /
					       (plan.height + heading_height(board) + 2 * MARGIN));
			double merit = plan.em * neatness * (columns > 1 ? 0.85 : 1);
			if (merit > most) {
				most = merit;
				best = plan;
			}
		}
	}
	board_wrap(board, best.wrap, true);
	measure(board, depths);
	return best;
}

/* The dots of all rows stand above each other. */
static void draw_leader(const struct board *board, double from, double to, double baseline)
{
	double step = fmax(round(DOT_PITCH * board->em), 3), radius = fmax(0.045 * board->em, 0.7);
	for (int dot = (int)ceil(from / step); dot * step <= to; dot++) {
		cairo_new_sub_path(board->paint);
		cairo_arc(board->paint, board_place(board, (struct box){ .x = dot * step }).x,
			  round(baseline) - radius, radius, 0, 2 * M_PI);
	}
	pen_set_colour(board->paint, board->colours[PART_NAME] & 0x80ffffff);
	cairo_fill(board->paint);
}

static void draw_item(const struct board *board, const struct item *item, struct point at,
		      double width)
{
	double em = board->em;
	struct reach name = board_reach(board, item, PART_NAME);
	double end = at.x + width;
	board_draw_part(board, item, PART_NAME, at, 0);
	board_draw_part(board, item, PART_NOTE,
			(struct point){ at.x, at.y + em * (name.depth + NOTE_DROP) }, 0);
	board_draw_price(board, item, (struct point){ end, at.y }, 1);
	PangoRectangle first;
	pango_layout_line_get_extents(pango_layout_get_line_readonly(item->parts[PART_NAME], 0),
				      &first, NULL);
	draw_leader(board,
		    at.x + em * (pango_units_to_double(first.width) / LAYOUT_SIZE + DOT_PITCH),
		    end - em * (board_price_width(board, item) + DOT_PITCH), at.y);
}

void price_list_draw(struct board *board)
{
	memcpy(board->sizes, (double[PARTS]){ 1, 0.7, 1, 0.8 }, sizeof(board->sizes));
	double depths[MAX_OFFERS_SHOWN] = { 0 };
	struct list_plan plan = choose(board, depths);
	double em = board->em = plan.em, heading = heading_height(board);
	/* Room to spare goes between the rows first, and then round them. */
	double spare = board->box.height / em - plan.height - heading - 2 * MARGIN;
	double air = fmin(spare / (plan.rows + 1), 0.9);
	double height = plan.height + heading + air * (plan.rows - 1 + (heading > 0) / 2.0);
	struct box plate = board->box;
	plate.height = fmin(plate.height, em * (height + 8 * MARGIN));
	plate = (struct box){ ceilf(plate.x),
			      ceilf(plate.y + (board->box.height - plate.height) / 2),
			      floorf(plate.width), floorf(plate.height) };
	board_draw_plate(board, board_place(board, plate), board_radius(board, plate),
			 &board->object->shape.fill);
	board_draw_edge(board, plate);

	double left = plate.x + em * MARGIN, inside = plate.width - 2 * em * MARGIN;
	double y = plate.y + (plate.height - em * height) / 2;
	if (board->heading) {
		board_draw_heading(board, (struct box){ left, y - 0.45 * em, inside, heading * em },
				   HEADING_SIZE * em, board->accent);
		y += em * (heading + air / 2);
	}
	double across = (inside + em * GUTTER) / plan.columns;
	y += em * board->capital;
	for (int row = 0; row < plan.rows; row++) {
		for (int i = row, column = 0; i < board->count; i += plan.rows, column++)
			draw_item(board, &board->items[i],
				  (struct point){ left + column * across, y },
				  across - em * GUTTER);
		y += em * (PITCH + air + row_depth(board, depths, plan.rows, row));
	}
}
