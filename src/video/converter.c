#include "video/converter.h"

#include <lcms2.h>
#include <libavutil/pixdesc.h>

#include "media/colour_space.h"
#include "render/damage.h"

/* The part of the frame that `shown` is of `whole`, as a frame that owns nothing. */
static AVFrame crop(const struct clip *clip, struct rect whole, struct rect shown)
{
	AVFrame part = *clip->frame;
	const AVPixFmtDescriptor *format = av_pix_fmt_desc_get(part.format);
	int below = whole.y + whole.height - shown.y - shown.height, above = shown.y - whole.y;
	int64_t width = part.width, height = part.height;
	/* Colour may have one sample for several pixels. */
	part.crop_left = width * (shown.x - whole.x) / whole.width & -(1 << format->log2_chroma_w);
	part.crop_top = height * (clip->flipped ? below : above) / whole.height &
			-(1 << format->log2_chroma_h);
	part.crop_right = width - part.crop_left - FFMAX(width * shown.width / whole.width, 1);
	part.crop_bottom = height - part.crop_top - FFMAX(height * shown.height / whole.height, 1);
	av_frame_apply_cropping(&part, AV_FRAME_CROP_UNALIGNED);
	return part;
}

static bool scale(struct converter *converter, const AVFrame *frame, const AVFrame *part,
		  struct rect shown, uint32_t *to, int stride)
{
	converter->scaler = sws_getCachedContext(
		converter->scaler, part->width, part->height, part->format, shown.width,
		shown.height, converter->bytes ? AV_PIX_FMT_RGBA : AV_PIX_FMT_RGB32, SWS_BILINEAR,
		NULL, NULL, NULL);
	if (!converter->scaler)
		return false;
	/* Players take a video that does not say for television of its size. */
	int matrix = frame->colorspace != AVCOL_SPC_UNSPECIFIED ? (int)frame->colorspace
		     : imax(frame->width, frame->height) > 1024 ? SWS_CS_ITU709
								: SWS_CS_ITU601;
	sws_setColorspaceDetails(converter->scaler, sws_getCoefficients(matrix),
				 frame->color_range == AVCOL_RANGE_JPEG,
				 sws_getCoefficients(matrix), true, 0, 1 << 16, 1 << 16);
	return sws_scale(converter->scaler, (const uint8_t *const *)part->data, part->linesize, 0,
			 part->height, (uint8_t *[4]){ (uint8_t *)to },
			 (int[4]){ stride * (int)sizeof(*to) }) > 0;
}

static void choose_colours(struct converter *converter, const AVFrame *frame)
{
	int primaries = frame->color_primaries, transfer = frame->color_trc;
	if (primaries == converter->primaries && transfer == converter->transfer)
		return;
	converter->primaries = primaries;
	converter->transfer = transfer;
	g_clear_pointer(&converter->colours, cmsDeleteTransform);
	/* Those of old television are too near to the screen's to be worth a pass over each frame.
	 */
	bool wide = primaries >= AVCOL_PRI_BT2020;
	g_autoptr(GBytes) icc = wide || transfer >= AVCOL_TRC_SMPTE2084
					? colour_space_of_codes(primaries, transfer)
					: NULL;
	if (!icc)
		return;
	cmsHPROFILE from =
		cmsOpenProfileFromMem(g_bytes_get_data(icc, NULL), g_bytes_get_size(icc));
	cmsHPROFILE to = cmsCreate_sRGBProfile();
	cmsUInt32Number type = converter->bytes ? TYPE_RGBA_8 : TYPE_BGRA_8;
	converter->colours = cmsCreateTransform(from, type, to, type, INTENT_PERCEPTUAL, 0);
	cmsCloseProfile(to);
	cmsCloseProfile(from);
}

bool converter_run(struct converter *converter, const struct clip *clip, uint32_t *pixels,
		   int stride, struct problem *problem)
{
	/* "Upright" in this view is as the clip is stored. */
	struct view stored = converter->view;
	stored.rotation = (stored.rotation + clip->rotation) % 360;
	struct rect place = view_rect_to_buffer(converter->view, converter->place);
	struct rect area =
		rect_intersect(place, (struct rect){ 0, 0, stored.width, stored.height });
	struct rect shown = view_rect_to_upright(stored, area);
	if (area.width == 0)
		return true;
	pixels += (size_t)area.y * stride + area.x;

	bool direct = stored.rotation == 0 && area.x == 0 && !clip->flipped;
	int step = direct ? stride : (int)whole_lines_stride((struct view){ .width = shown.width });
	if (!direct && !converter->unturned)
		converter->unturned = av_malloc_array((size_t)step * (shown.height + 1), 4);
	uint32_t *to = direct ? pixels : converter->unturned;
	AVFrame part = crop(clip, view_rect_to_upright(stored, place), shown);
	if (!to || !scale(converter, clip->frame, &part, shown, to, step))
		return problem_set(problem, "has frames that cannot be converted (%s, %d x %d)",
				   av_get_pix_fmt_name(part.format), part.width, part.height);
	choose_colours(converter, clip->frame);
	for (int y = 0; converter->colours && y < shown.height; y++)
		cmsDoTransform(converter->colours, to + (size_t)y * step, to + (size_t)y * step,
			       shown.width);
	if (!direct)
		rotate_pixels(
			pixels, stride, clip->flipped ? to + (size_t)(shown.height - 1) * step : to,
			clip->flipped ? -step : step, shown.width, shown.height, stored.rotation);
	return true;
}
