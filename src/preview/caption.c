#include "preview/caption.h"

#include <pango/pangocairo.h>

enum { OPACITY = 225 };

static PangoLayout *lay_out(const char *text, const struct caption_style *style, int margin)
{
	PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
	PangoLayout *layout = pango_layout_new(context);
	g_object_unref(context);

	PangoFontDescription *font = pango_font_description_from_string("Sans");
	pango_font_description_set_absolute_size(font, style->text_size * PANGO_SCALE);
	pango_layout_set_font_description(layout, font);
	pango_font_description_free(font);

	pango_layout_set_width(layout, (style->width - 2 * margin) * PANGO_SCALE);
	pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
	char *valid = g_strchomp(g_utf8_make_valid(text, -1));
	pango_layout_set_text(layout, valid, -1);
	g_free(valid);
	return layout;
}

static void paint(cairo_surface_t *image, PangoLayout *layout, uint32_t paper, int margin)
{
	cairo_t *cairo = cairo_create(image);
	cairo_set_source_rgb(cairo, (paper >> 16) / 255.0, (paper >> 8 & 255) / 255.0,
			     (paper & 255) / 255.0);
	cairo_paint(cairo);
	cairo_set_source_rgb(cairo, 1, 1, 1);
	cairo_move_to(cairo, margin, margin);
	pango_cairo_show_layout(cairo, layout);
	cairo_destroy(cairo);
	cairo_surface_flush(image);
}

static SDL_Texture *upload(SDL_Renderer *renderer, cairo_surface_t *image, int width, int height)
{
	SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_XRGB8888,
						 SDL_TEXTUREACCESS_STATIC, width, height);
	SDL_UpdateTexture(texture, NULL, cairo_image_surface_get_data(image),
			  cairo_image_surface_get_stride(image));
	SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
	SDL_SetTextureAlphaMod(texture, OPACITY);
	return texture;
}

void caption_set(struct caption *caption, SDL_Renderer *renderer, const char *text,
		 const struct caption_style *style)
{
	if (caption->width == style->width && g_strcmp0(caption->text, text) == 0)
		return;
	caption_finish(caption);
	caption->text = g_strdup(text);
	caption->width = style->width;
	if (!*text)
		return;

	int margin = style->text_size / 2;
	PangoLayout *layout = lay_out(text, style, margin);
	pango_layout_get_pixel_size(layout, NULL, &caption->height);
	caption->height = MIN(caption->height + 2 * margin, style->most_height);
	cairo_surface_t *image =
		cairo_image_surface_create(CAIRO_FORMAT_RGB24, caption->width, caption->height);
	paint(image, layout, style->paper, margin);
	caption->texture = upload(renderer, image, caption->width, caption->height);
	cairo_surface_destroy(image);
	g_object_unref(layout);
}

void caption_draw(const struct caption *caption, SDL_Renderer *renderer, int top)
{
	if (caption->texture)
		SDL_RenderCopy(renderer, caption->texture, NULL,
			       &(SDL_Rect){ 0, top, caption->width, caption->height });
}

void caption_finish(struct caption *caption)
{
	if (caption->texture)
		SDL_DestroyTexture(caption->texture);
	g_free(caption->text);
	*caption = (struct caption){ 0 };
}
