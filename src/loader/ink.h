/* A shape drawn on its own, before it is painted and made a zone; or a picture that crosses. */
#pragma once

#include "loader/builder.h"

struct ink {
	struct image image;  /* a picture has its colours; of anything else only alpha counts */
	struct image paint;  /* if it has pixels, they are painted in place of the fill */
	struct image words;  /* of a sign: what snow must keep away from */
	struct image plates; /* of a sign: what snow settles on */
	float font_size;     /* pixels; 0 unless it is text */
	bool may_play;       /* it is from a file that is no drawing */
};

/* ink_finish() is due even after a failure. */
bool ink_draw(struct ink *ink, struct builder *builder, const struct object *object);
void ink_finish(struct ink *ink);
/* Its parts for signs. They draw `paint`, `words` and `plates`, which are ready and as large as the
 * box.
 */
bool ink_draw_offers(struct ink *ink, struct builder *builder, const struct object *object);
bool ink_draw_hours(struct ink *ink, struct builder *builder, const struct object *object);
bool ink_draw_qr(struct ink *ink, struct builder *builder, const struct object *object);
