#include "loader/veil.h"

#include "loader/background.h"

float veil_sky_at(const struct builder *builder, int x, int y)
{
	return builder_sky(builder, x, y) * (1 - mask_at(builder->near, x, y) / 255.0F);
}

/* What shows() gives is 1 beyond `area`. */
static uint32_t add_veil(struct builder *builder, bool follows, struct rect area,
			 float (*shows)(const struct builder *builder, int x, int y))
{
	struct rect screen = builder->backdrop.area;
	struct veil veil = { mask_new(screen), follows };
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x; x < area.x + area.width; x++)
			*mask_row(veil.hidden, x, y) =
				(uint8_t)(255.5F - 255 * shows(builder, x, y));
	for (int i = 0; i < builder->veil_count; i++)
		if (builder->veils[i].follows == follows &&
		    !memcmp(builder->veils[i].hidden.alpha, veil.hidden.alpha,
			    (size_t)screen.width * screen.height)) {
			g_free(veil.hidden.alpha);
			return i + 1;
		}
	builder->veils[builder->veil_count] = veil;
	return ++builder->veil_count;
}

uint32_t veil_for_sky(struct builder *builder)
{
	return add_veil(builder, true, rect_union(builder->sky.area, builder->near.area),
			veil_sky_at);
}

uint32_t veil_for_crossing(struct builder *builder, int row, bool behind)
{
	struct rect photo = builder->sky.area;
	float sky = 0;
	for (int x = photo.x; x < photo.x + photo.width; x++)
		sky += builder_sky(builder, x, row);
	/* Deer in the street are not to be hidden by it. */
	bool flies = sky > 0.02F * photo.width;
	return flies || behind
		       ? add_veil(builder, behind, flies ? photo : (struct rect){ 0 }, builder_sky)
		       : 0;
}

static void hide(struct mask hidden, struct mask mask, int opacity)
{
	struct rect area = rect_intersect(mask.area, hidden.area);
	for (int y = area.y; y < area.y + area.height; y++) {
		const uint8_t *restrict alpha = mask_row(mask, area.x, y);
		uint8_t *restrict row = mask_row(hidden, area.x, y);
		for (int x = 0; x < area.width; x++)
			row[x] += (255U - row[x]) * alpha[x] * opacity / (255 * 255);
	}
}

static bool has_far_effect(const struct scene *scene)
{
	for (int i = 0; i < scene->object_count; i++)
		if (object_is_far(&scene->objects[i]))
			return true;
	return false;
}

static float sky_in(const struct photo_map *map, int x, int y)
{
	return map->surface[iclamp(y, 0, map->height - 1) * map->width +
			    iclamp(x, 0, map->width - 1)] == PHOTO_SKY;
}

void veils_cover_photo(struct builder *builder)
{
	const struct scene *scene = builder->scene;
	if (scene->winter.set || !has_far_effect(scene) || !background_is_photo(builder))
		return;
	const struct photo_map *map = builder->map;
	/* Before a room or a product, they are wanted all the same. */
	if (!memchr(map->surface, PHOTO_SKY, (size_t)map->width * map->height))
		return;
	struct box place = place_on_canvas(
		builder, picture_open(builder->pictures, &scene->background, builder->problem),
		scene->fit);
	struct rect area = builder_area(builder, place);
	builder->near = mask_new(builder->backdrop.area);
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x; x < area.x + area.width; x++) {
			float u = (x + 0.5F - place.x) / place.width * map->width + 0.5F;
			float v = (y + 0.5F - place.y) / place.height * map->height + 0.5F;
			int right = (int)u, low = (int)v;
			float sky = lerp(lerp(sky_in(map, right - 1, low - 1),
					      sky_in(map, right, low - 1), u - right),
					 lerp(sky_in(map, right - 1, low), sky_in(map, right, low),
					      u - right),
					 v - low);
			*mask_row(builder->near, x, y) = (uint8_t)(255 * (1 - sky));
		}
}

void veils_cover(struct builder *builder, const struct object *object, struct mask mask,
		 int opacity, bool is_backdrop)
{
	bool near = !is_backdrop && (object->shape.snow != ZONE_NONE || object->clear ||
				     object->kind == OBJECT_TEXT);
	/* A traced shape stands for something solid in the picture. */
	if (near && !object_is_visible(object))
		opacity = 255;
	if (near && !builder->near.alpha && has_far_effect(builder->scene))
		builder->near = mask_new(builder->backdrop.area);
	if (near && builder->near.alpha)
		hide(builder->near, mask, opacity);
	for (int i = 0; opacity > 0 && i < builder->veil_count; i++)
		if (builder->veils[i].follows)
			hide(builder->veils[i].hidden, mask, opacity);
}

void veils_pack(struct builder *builder)
{
	struct view view = builder->pack.stage.view;
	size_t count = (size_t)view.width * view.height * builder->veil_count;
	if (count == 0)
		return;
	uint8_t *shown = g_malloc0(count + VEIL_OVERRUN), *next = shown;
	for (int i = 0; i < builder->veil_count; i++)
		for (int y = 0; y < view.height; y++) {
			struct point at = view_to_upright(view, (struct point){ 0.5F, y + 0.5F });
			struct point step = view_to_upright(
				(struct view){ .rotation = view.rotation }, (struct point){ 1, 0 });
			const uint8_t *from =
				mask_row(builder->veils[i].hidden, (int)at.x, (int)at.y);
			ptrdiff_t stride = (int)step.x + (int)step.y * view_upright_width(view);
			for (int x = 0; x < view.width; x++)
				*next++ = 255 - from[x * stride];
		}
	builder->pack.stage.veils = pack_array(&builder->pack, shown, count + VEIL_OVERRUN, 1);
	builder->pack.stage.veils.count = builder->veil_count;
	g_free(shown);
}

void veils_finish(struct builder *builder)
{
	for (int i = 0; i < builder->veil_count; i++)
		g_free(builder->veils[i].hidden.alpha);
	g_free(builder->near.alpha);
}
