#include "photo/look.h"

/* Added to the light that a contrast is measured against, so that noise in shadows stays small. */
#define GLOOM 40

void pixels_sample(const struct photo_pixels *picture, int width, int height, int x, int y,
		   float rgba[4])
{
	float wide = (float)picture->width / width, tall = (float)picture->height / height;
	/* At least a pixel of the picture, so that enlarging interpolates. */
	float half_x = fmost(wide, 1) / 2, half_y = fmost(tall, 1) / 2;
	float left = fmost((x + 0.5F) * wide - half_x, 0),
	      top = fmost((y + 0.5F) * tall - half_y, 0);
	float right = fleast((x + 0.5F) * wide + half_x, picture->width);
	float bottom = fleast((y + 0.5F) * tall + half_y, picture->height);
	float sum[4] = { 0 };
	for (int row = (int)top; row < bottom; row++) {
		float part = fleast(row + 1, bottom) - fmost(row, top);
		const uint32_t *pixels = picture->pixels + (size_t)row * picture->stride;
		for (int column = (int)left; column < right; column++) {
			float weight = part * (fleast(column + 1, right) - fmost(column, left));
			uint32_t pixel = pixels[column];
			sum[0] += weight * (int)(pixel >> 16 & 255);
			sum[1] += weight * (int)(pixel >> 8 & 255);
			sum[2] += weight * (int)(pixel & 255);
			sum[3] += weight * (int)(pixel >> 24);
		}
	}
	float share = 1 / ((right - left) * (bottom - top));
	for (int i = 0; i < 4; i++)
		rgba[i] = sum[i] * share;
}

static void read_colours(struct look *look, const struct photo_pixels *photo)
{
	int levels[257] = { 0 };
	for (int y = 0, at = 0; y < look->height; y++) {
		for (int x = 0; x < look->width; x++, at++) {
			float rgba[4];
			pixels_sample(photo, look->width, look->height, x, y, rgba);
			look->light[at] = 0.3F * rgba[0] + 0.59F * rgba[1] + 0.11F * rgba[2];
			look->red[at] = rgba[0] - rgba[1];
			look->yellow[at] = (rgba[0] + rgba[1]) / 2 - rgba[2];
			levels[(int)look->light[at]]++;
		}
	}
	int level = 255;
	for (int seen = levels[level]; level > 0 && seen * 50 < look->count;)
		seen += levels[--level];
	look->white = level;
}

/* Sobel's operator, in levels a pixel. The border repeats its neighbour. */
static void differentiate(const struct look *look, const float *plane, float *restrict dx,
			  float *restrict dy)
{
	int width = look->width;
	if (width < 3)
		return;
	for (int y = 0; y < look->height; y++, dx += width, dy += width) {
		const float *up = plane + imax(y - 1, 0) * width, *row = plane + y * width;
		const float *down = plane + imin(y + 1, look->height - 1) * width;
		for (int x = 1; x < width - 1; x++) {
			float falling = down[x + 1] - up[x - 1], rising = up[x + 1] - down[x - 1];
			dx[x] = (falling + rising + 2 * (row[x + 1] - row[x - 1])) / 8;
			dy[x] = (falling - rising + 2 * (down[x] - up[x])) / 8;
		}
		dx[0] = dx[1], dx[width - 1] = dx[width - 2];
		dy[0] = dy[1], dy[width - 1] = dy[width - 2];
	}
}

static float likeness(const struct look *look, int a, int b)
{
	float step = square(look->light[a] - look->light[b]) +
		     2 * (square(look->red[a] - look->red[b]) +
			  square(look->yellow[a] - look->yellow[b]));
	float usual = square(0.075F * (look->light[a] + look->light[b] + 2 * GLOOM));
	return usual / (usual + step);
}

static void find_edges(struct look *look)
{
	const float *planes[] = { look->red, look->yellow, look->light };
	for (size_t i = 0; i < LENGTH(planes); i++) {
		differentiate(look, planes[i], look->dx, look->dy);
		for (int at = 0; at < look->count; at++)
			look->edge[at] += square(look->dx[at]) + square(look->dy[at]);
	}
	for (int at = 0; at < look->count; at++)
		look->edge[at] = sqrtf(look->edge[at]);
	for (int at = 1; at < look->count; at++)
		look->across[at] = likeness(look, at, at - 1);
	for (int at = look->width; at < look->count; at++)
		look->down[at] = likeness(look, at, at - look->width);
}

/* From the structure tensor: its smaller eigenvalue is the contrast that has no direction. */
static void find_texture(struct look *look)
{
	g_autofree float *xx = plane_create(look), *yy = plane_create(look);
	g_autofree float *xy = plane_create(look), *gain = plane_create(look);
	plane_blur(look, gain, look->light, 2, 2);
	for (int at = 0; at < look->count; at++) {
		gain[at] = 1 / (gain[at] + GLOOM);
		yy[at] = fabsf(look->dy[at]);
	}
	plane_blur(look, xx, look->dx, 0, 4);
	plane_blur(look, yy, yy, 0, 4);
	for (int at = 0; at < look->count; at++) {
		look->upright[at] = fmost(fabsf(xx[at]) - yy[at], 0) * gain[at];
		/* Strong edges are tamed, or one would outvote all the texture round it. */
		float x = look->dx[at] * gain[at], y = look->dy[at] * gain[at];
		float tame = 1 / (sqrtf(x * x + y * y) + 0.02F);
		xx[at] = x * x * tame, yy[at] = y * y * tame, xy[at] = x * y * tame;
	}
	plane_blur(look, xx, xx, 3, 3);
	plane_blur(look, yy, yy, 3, 3);
	plane_blur(look, xy, xy, 3, 3);
	for (int at = 0; at < look->count; at++) {
		float all = fmost(xx[at] + yy[at], 0);
		float directed = sqrtf(square(xx[at] - yy[at]) + 4 * square(xy[at]));
		look->rough[at] = fmost(all - directed, 0);
		look->tangle[at] = look->rough[at] / (all + 0.002F);
	}
	plane_blur(look, look->tangle, look->tangle, 4, 4);
}

void look_init(struct look *look, const struct photo_pixels *photo)
{
	int longer = imax(photo->width, photo->height);
	look->width = imax(1, (int)(((int64_t)photo->width * PHOTO_SIDE + longer / 2) / longer));
	look->height = imax(1, (int)(((int64_t)photo->height * PHOTO_SIDE + longer / 2) / longer));
	look->photo = photo;
	look->count = look->width * look->height;
	float **planes[] = { &look->light,  &look->red,    &look->yellow,  &look->dx,
			     &look->dy,     &look->edge,   &look->upright, &look->rough,
			     &look->tangle, &look->across, &look->down };
	float *block = g_new0(float, LENGTH(planes) * look->count);
	for (size_t i = 0; i < LENGTH(planes); i++)
		*planes[i] = block + i * look->count;
	read_colours(look, photo);
	find_edges(look);
	find_texture(look);
}

void look_init_blurred(struct look *look, const struct look *sharp, int reach_x, int reach_y)
{
	*look = (struct look){ .width = sharp->width,
			       .height = sharp->height,
			       .count = sharp->count };
	look->light = g_new(float, 3 * look->count);
	look->red = look->light + look->count;
	look->yellow = look->red + look->count;
	plane_blur(look, look->light, sharp->light, reach_x, reach_y);
	plane_blur(look, look->red, sharp->red, reach_x, reach_y);
	plane_blur(look, look->yellow, sharp->yellow, reach_x, reach_y);
}

void look_finish(struct look *look)
{
	g_free(look->light);
}
