/* How cards are best arranged in a box. */
#pragma once

#include "loader/board.h"

enum card_form {
	CARD_UPRIGHT, /* picture, name, note and price, one above the other */
	CARD_BESIDE,  /* the picture beside the rest */
	CARD_STRIP,   /* picture, name and price in a row */
};

/* The words of the fullest card, in ems. Baselines count from the top of the name's capitals. */
struct card_words {
	double wrap; /* for board_wrap() */
	double width, price_width;
	double name, note, price; /* first baselines */
	double name_depth;        /* from its first baseline to its last */
	double bottom;            /* the last one above the price */
	int extra_lines;
};

struct card_plan {
	enum card_form form;
	int columns, rows;
	struct card_words words;
	double em, width, height, gap_x, gap_y; /* pixels, as is the next */
	double picture; /* its height on an upright card, else its width; 0 if none has one */
};

/* Round the words, in ems. */
#define CARD_MARGIN 0.85

/* Leaves the board wrapped to suit. */
struct card_plan card_plan_choose(struct board *board, struct box box);
