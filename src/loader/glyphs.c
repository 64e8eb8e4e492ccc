/* A glyph has two sprites, so that no outline or shadow covers the letter beside it. */
#include "loader/glyphs.h"

#include <math.h>

#include "loader/pen.h"
#include "loader/shadow.h"
#include "media/layout.h"

enum layer_of_glyph { BEHIND, LETTER };
/* For light words on a winter photo, where snow may lie behind any of them. */
#define WINTER_SHADOW 0xd00a1230

static const cairo_user_data_key_t glyphs_key;

/* A glyph, with the middle of its advance at `at`. */
struct placed {
	PangoGlyphItem *run;
	PangoGlyphInfo info;
	struct point at; /* pixels; x is within one of 0 */
	double scale;
};

void glyphs_init(struct glyphs *glyphs, struct builder *builder, const struct object *object)
{
	*glyphs =
		(struct glyphs){ builder, object, g_array_new(false, false, sizeof(struct sprite)),
				 .known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
								NULL) };
}

void glyphs_finish(struct glyphs *glyphs)
{
	g_array_unref(glyphs->sprites);
	g_hash_table_unref(glyphs->known);
}

static uint32_t shadow_of(const struct glyphs *glyphs)
{
	const struct object *object = glyphs->object;
	bool exposed = glyphs->builder->scene->winter.set && !object->text.outline &&
		       tint_along(&object->shape.fill, 0.5F).green > 0.3F;
	return object->shape.shadow ? object->shape.shadow : exposed ? WINTER_SHADOW : 0;
}

static void draw(const struct glyphs *glyphs, struct placed placed, struct image image,
		 enum layer_of_glyph layer)
{
	PangoGlyphString string = { .num_glyphs = 1, .glyphs = &placed.info };
	PangoFont *font = placed.run->item->analysis.font;
	cairo_t *cr = image_cairo(image);
	if (layer == LETTER)
		pen_set_colours(cr, &glyphs->object->shape.fill, glyphs->ink.y, glyphs->ink.height);
	else
		pen_set_colour(cr, glyphs->object->text.outline);
	cairo_translate(cr, placed.at.x, placed.at.y);
	cairo_scale(cr, placed.scale, placed.scale);
	cairo_move_to(cr, -pango_units_to_double(placed.info.geometry.width) / 2, 0);
	if (layer == LETTER) {
		pango_cairo_show_glyph_string(cr, font, &string);
	} else if (glyphs->object->text.outline && !layout_is_emoji(placed.run)) {
		pango_cairo_glyph_string_path(cr, font, &string);
		text_stroke_outline(cr);
	}
	cairo_destroy(cr);
}

/* Beneath the outline that the image holds. */
static void add_shadow(const struct glyphs *glyphs, struct placed placed, struct image image)
{
	struct image outline = image_copy(image, image.area),
		     letter = image_copy(image, image.area);
	memset(image.pixels, 0, sizeof(*image.pixels) * image.area.width * image.area.height);
	draw(glyphs, placed, letter, LETTER);
	struct mask mask = mask_of_image(letter);
	struct field shadow = shadow_cast(glyphs->builder, mask, (float)placed.scale * LAYOUT_SIZE);
	struct rect area = rect_intersect(shadow.area, image.area);
	struct tint tint = tint_of(shadow_of(glyphs));
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x; x < area.x + area.width; x++)
			image_blend(image, x, y, tint_scale(tint, *field_at(shadow, x, y)));
	image_paint(image, outline);
	g_free(outline.pixels);
	g_free(shadow.values);
	g_free(mask.alpha);
	g_free(letter.pixels);
}

/* The pixels that it may touch, with room for an outline and a shadow. */
static struct rect area_of(struct glyphs *glyphs, struct placed placed)
{
	PangoRectangle ink;
	PangoGlyphString string = { .num_glyphs = 1, .glyphs = &placed.info };
	pango_glyph_string_extents(&string, placed.run->item->analysis.font, &ink, NULL);
	double unit = placed.scale / PANGO_SCALE;
	double left = (ink.x - placed.info.geometry.width / 2.0) * unit, width = ink.width * unit;
	glyphs->reach = fmaxf(glyphs->reach, (float)fmax(-left, left + width));
	struct rect area = { (int)left, (int)(placed.at.y + ink.y * unit), (int)width,
			     (int)(ink.height * unit) };
	area = rect_grow(area, (int)(0.06 * LAYOUT_SIZE * placed.scale) + 4 +
				       (shadow_of(glyphs) ? shadow_reach(glyphs->builder) : 0));
	struct rect screen = glyphs->builder->backdrop.area;
	return rect_intersect(area,
			      (struct rect){ -screen.width, 0, 2 * screen.width, screen.height });
}

static void add_sprites(struct glyphs *glyphs, struct placed placed, enum layer_of_glyph layer)
{
	struct pack *pack = &glyphs->builder->pack;
	int phases = glyphs->object->text.scroll ? GLYPH_PHASES : 1;
	/* At a pixel or more in each frame, half a pixel is fine enough. */
	int step = phases > 1 && builder_pixels(glyphs->builder, glyphs->object->text.speed) >= 60
			   ? 2
			   : 1;
	for (int phase = 0; !pack->failed && phase < phases; phase += step) {
		struct image image = image_new(area_of(glyphs, placed));
		draw(glyphs, placed, image, layer);
		if (layer == BEHIND && shadow_of(glyphs))
			add_shadow(glyphs, placed, image);
		struct sprite sprite = pack_sprite(pack, image);
		for (int i = 0; i < step; i++)
			g_array_append_val(glyphs->sprites, sprite);
		g_free(image.pixels);
		placed.at.x += (float)step / GLYPH_PHASES;
	}
}

/* Each is centred where the text has a zero, so that nothing moves whatever the font. */
static void add_digits(struct glyphs *glyphs, struct placed placed, PangoLayout *layout,
		       gunichar zero, enum layer_of_glyph layer)
{
	g_autoptr(PangoLayout) alone = pango_layout_copy(layout);
	for (int digit = 0; digit < 10; digit++) {
		char bytes[6];
		pango_layout_set_text(alone, bytes, g_unichar_to_utf8(zero + digit, bytes));
		placed.run = pango_layout_get_line_readonly(alone, 0)->runs->data;
		placed.info = placed.run->glyphs->glyphs[0];
		add_sprites(glyphs, placed, layer);
	}
}

/* The `digit` for the character at `at`. */
static uint32_t slot_at(const struct glyphs *glyphs, const char *text, const char *at)
{
	if (!g_unichar_isdigit(g_utf8_get_char(at)))
		return 0;
	const char *slot = glyphs->slots;
	for (; text < at && *slot; text = g_utf8_next_char(text))
		slot += g_unichar_isdigit(g_utf8_get_char(text)) ? 1 : 0;
	return *slot ? *slot - '0' : 0;
}

static void add_glyph(struct glyphs *glyphs, struct placed placed, double x, PangoLayout *layout,
		      int cluster)
{
	const struct object *object = glyphs->object;
	const char *text = pango_layout_get_text(layout), *at = text + cluster;
	struct glyph glyph = { (int32_t)lround(fmin(x * GLYPH_PHASES, MAX_GLYPH_X)),
			       .digit = slot_at(glyphs, text, at) };
	PangoRectangle ink;
	pango_font_get_glyph_extents(placed.run->item->analysis.font, placed.info.glyph, &ink,
				     NULL);
	if (placed.info.glyph == PANGO_GLYPH_EMPTY || ink.width <= 0)
		return;
	if (!object->text.scroll && !glyph.digit)
		placed.at.x = (float)(glyph.x & (GLYPH_PHASES - 1)) / GLYPH_PHASES;
	else if (!object->text.scroll)
		glyph.x += GLYPH_PHASES / 2;
	PangoGlyphGeometry shape = glyph.digit ? (PangoGlyphGeometry){ 0 } : placed.info.geometry;
	for (int layer = object->text.outline || shadow_of(glyphs) ? BEHIND : LETTER;
	     layer <= LETTER; layer++) {
		char *look = g_strdup_printf(
			"%p %u %d %d %d %d %d %a %a %a %a", (void *)placed.run->item->analysis.font,
			placed.info.glyph, layer, glyph.digit > 0, shape.width, shape.x_offset,
			shape.y_offset, placed.at.x, placed.at.y, placed.scale, glyphs->ink.height);
		void *first;
		bool known = g_hash_table_lookup_extended(glyphs->known, look, NULL, &first);
		first = known ? first : GUINT_TO_POINTER(glyphs->sprites->len);
		g_hash_table_insert(glyphs->known, look, first);
		if (!known && glyph.digit)
			add_digits(glyphs, placed, layout, g_utf8_get_char(at), layer);
		else if (!known)
			add_sprites(glyphs, placed, layer);
		glyph.sprite = GPOINTER_TO_UINT(first);
		g_array_append_val(glyphs->layers[layer], glyph);
	}
}

static void add_line(cairo_t *cr, PangoLayoutLine *line)
{
	struct glyphs *glyphs = cairo_get_user_data(cr, &glyphs_key);
	cairo_matrix_t matrix;
	double x, y;
	cairo_get_matrix(cr, &matrix);
	cairo_get_current_point(cr, &x, &y);
	cairo_user_to_device(cr, &x, &y);
	glyphs->backwards = line->resolved_dir == PANGO_DIRECTION_RTL;
	for (GSList *link = line->runs; link; link = link->next) {
		PangoGlyphItem *run = link->data;
		for (int i = 0; i < run->glyphs->num_glyphs; i++) {
			PangoGlyphInfo info = run->glyphs->glyphs[i];
			double advance = pango_units_to_double(info.geometry.width) * matrix.xx;
			add_glyph(glyphs, (struct placed){ run, info, { 0, (float)y }, matrix.xx },
				  x + advance / 2, line->layout,
				  run->item->offset + run->glyphs->log_clusters[i]);
			x += advance;
		}
	}
}

GArray *glyphs_make_row(struct glyphs *glyphs, const struct text *text, const char *slots)
{
	glyphs->slots = slots;
	for (int layer = BEHIND; layer <= LETTER; layer++)
		glyphs->layers[layer] = g_array_new(false, false, sizeof(struct glyph));
	cairo_t *cr = image_cairo(glyphs->builder->backdrop);
	cairo_set_user_data(cr, &glyphs_key, glyphs, NULL);
	text_visit_lines(text, cr, add_line);
	cairo_destroy(cr);
	g_autoptr(GArray) letters = glyphs->layers[LETTER];
	return g_array_append_vals(glyphs->layers[BEHIND], letters->data, letters->len);
}
