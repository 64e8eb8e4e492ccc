/*
 * The words of offers or hours, shaped, and what cards and price lists share in drawing them.
 * An "em" is the size of the names' font, which all other lengths follow.
 */
#pragma once

#include "loader/ink.h"
#include "media/layout.h"

enum part { PART_NAME, PART_NOTE, PART_PRICE, PART_OLD_PRICE, PARTS };

struct item {
	const struct offer *offer;
	PangoLayout *parts[PARTS]; /* NULL where it has none */
};

struct board {
	struct builder *builder;
	const struct object *object;
	struct box box;               /* pixels */
	PangoLayout *plain, *heading; /* the font; NULL without a heading */
	double capital;               /* the height of one, in ems */
	bool mirrored;                /* it reads from right to left */
	struct item items[MAX_OFFERS_SHOWN];
	int count;
	double sizes[PARTS]; /* in ems */
	double em;           /* pixels; set once the layout is chosen */
	uint32_t colours[PARTS], accent;
	cairo_t *paint, *words, *plates;
};

/* A part's ink, in ems. `depth` is from its first baseline to its last. */
struct reach {
	double width, depth;
	int lines;
};

/* `sample` suggests the language. board_finish() is due even after a failure. */
bool board_init(struct board *board, struct ink *ink, struct builder *builder,
		const struct object *object, const char *sample);
void board_finish(struct board *board);
/* Checks its words; and keeps it, which must outlast the board, if it is `shown`. */
bool board_add(struct board *board, const struct offer *offer, bool shown);

/* Wraps all names and notes at `width` ems. `evenly` is slower, and gives no more lines. */
void board_wrap(struct board *board, double width, bool evenly);
struct reach board_reach(const struct board *board, const struct item *item, enum part part);
/* The most of any item. */
struct reach board_most(const struct board *board, enum part part);
/* Of the price with the old one before it, in ems. */
double board_price_width(const struct board *board, const struct item *item);

/* From here on, lengths are pixels, and x is as for a board that reads from left to right. */
struct box board_place(const struct board *board, struct box box);
float board_radius(const struct board *board, struct box plate);
/* `plate` is already placed. The edge is drawn apart, so that it can frame a photo. */
void board_draw_plate(const struct board *board, struct box plate, float radius,
		      const struct colours *fill);
void board_draw_edge(const struct board *board, struct box plate);
/* With `share` of its width before `at`, which is on its first baseline. */
void board_draw_part(const struct board *board, const struct item *item, enum part part,
		     struct point at, double share);
void board_draw_price(const struct board *board, const struct item *item, struct point at,
		      double share);
/* Centred in `box`, at `size` pixels or as large as fits. */
void board_draw_heading(const struct board *board, struct box box, double size, uint32_t colour);

/* The two styles. Each chooses the em. */
bool cards_draw(struct board *board);
void price_list_draw(struct board *board);
