/* A QR code on a pale plate, which is also its quiet zone. */
#include <errno.h>
#include <math.h>
#include <qrencode.h>

#include "base/log.h"
#include "loader/board.h"
#include "loader/pen.h"
#include "media/values.h"

/* Modules on each side. */
enum { QUIET_ZONE = 4 };
#define PAPER 0xfffffaf0
#define INK 0xff14110f
/* What a heading adds to the plate's height, as a share of its width. */
#define BAND 0.19F

static void draw_modules(cairo_t *cr, const QRcode *code, struct point corner, int module)
{
	for (int y = 0; y < code->width; y++)
		for (int x = 0; x < code->width; x++)
			if (code->data[y * code->width + x] & 1)
				cairo_rectangle(cr, corner.x + x * module, corner.y + y * module,
						module, module);
	pen_set_colour(cr, INK);
	cairo_fill(cr);
}

static void draw(const struct board *board, const QRcode *code)
{
	struct box box = board->box;
	float tall = board->heading ? 1 + BAND : 1;
	float side = floorf(fminf(box.width, box.height / tall));
	int module = (int)side / (code->width + 2 * QUIET_ZONE);
	if (module < 2)
		log_warning("%s:%d: the QR code is too small to scan on this screen; enlarge its "
			    "box, or shorten what it says",
			    board->object->origin.file, board->object->origin.line);
	if (module < 1)
		return;
	/* It fills a box of nearly its shape, so that it lines up with its neighbours. */
	float across = floorf(box.width < 1.25F * side ? box.width : side);
	float down = floorf(box.height < 1.25F * side * tall ? box.height : side * tall);
	struct box plate = { roundf(box.x + (box.width - across) / 2),
			     roundf(box.y + (box.height - down) / 2), across, down };
	float width = (float)(module * code->width), margin = floorf((side - width) / 2);
	float play = floorf((down - floorf(side * tall)) / 2);
	struct point corner = { plate.x + floorf((across - width) / 2),
				plate.y + down - play - margin - width };
	board_draw_plate(board, plate, fminf(board_radius(board, plate), margin / 2),
			 &(struct colours){ 1, { PAPER } });
	draw_modules(board->paint, code, corner, module);
	float quiet = (float)(QUIET_ZONE * module), top = plate.y + play + 0.07F * side;
	if (board->heading)
		board_draw_heading(board,
				   (struct box){ plate.x + 0.08F * across, top, 0.84F * across,
						 corner.y - quiet - top },
				   0.135 * side, INK);
	cairo_rectangle(board->words, corner.x - quiet, corner.y - quiet, width + 2 * quiet,
			width + 2 * quiet);
	cairo_fill(board->words);
}

/* With as much error correction as the smallest code has room for. */
static QRcode *encode(const char *text)
{
	QRcode *best = QRcode_encodeString(text, 0, QR_ECLEVEL_M, QR_MODE_8, true);
	for (QRecLevel level = QR_ECLEVEL_Q; best && level <= QR_ECLEVEL_H; level++) {
		QRcode *safer = QRcode_encodeString(text, 0, level, QR_MODE_8, true);
		bool fits = safer && safer->width == best->width;
		QRcode_free(fits ? best : safer);
		best = fits ? safer : best;
	}
	return best;
}

bool ink_draw_qr(struct ink *ink, struct builder *builder, const struct object *object)
{
	g_autofree char *text =
		values_fill_code(&builder->shop->values, object->sign.code, object->origin);
	QRcode *code = encode(text);
	if (!code)
		return problem_at(builder->problem, object->origin,
				  errno == ENOMEM
					  ? "there is not enough memory for the QR code"
					  : "this is more than a QR code can hold; put it on a "
					    "web page, and give the address of that");
	struct board board;
	const char *heading = object->sign.heading;
	bool ready = board_init(&board, ink, builder, object, heading ? heading : "");
	if (ready)
		draw(&board, code);
	board_finish(&board);
	QRcode_free(code);
	return ready;
}
