#include "loader/animation.h"

#include "loader/ink.h"

bool animation_plays(struct builder *builder, const struct object *object)
{
	return object->kind == OBJECT_PICTURE && object->shape.fill.count == 0 &&
	       picture_plays(picture_open(builder->pictures, &object->file, builder->problem),
			     object->file.origin);
}

bool animation_add(struct builder *builder, const struct object *object)
{
	struct picture *picture = picture_open(builder->pictures, &object->file, builder->problem);
	int count = picture_read_frames(picture, object->file.origin, builder->problem);
	guint first = builder->glows->len;
	uint32_t time = 0;
	bool drawn = count > 0;
	for (int i = 0; drawn && i < count && !builder->pack.failed; i++) {
		struct glow_image glow = { .kind = GLOW_FRAME, .turn.begins = time };
		glow.turn.ends = time += picture_choose_frame(picture, i);
		struct ink ink;
		drawn = ink_draw(&ink, builder, object);
		glow.image = ink.image;
		builder_afford_light(builder, glow.image.area);
		g_array_append_val(builder->glows, glow);
	}
	for (guint i = first; i < builder->glows->len; i++)
		g_array_index(builder->glows, struct glow_image, i).turn.period = time;
	if (drawn)
		picture_choose_frame(picture, 0);
	return drawn;
}
