/*
 * Plain glass is a patch darker or lighter than its frame, which shows when the photo is cut at the
 * right level of light. A shop's window is full of things, and only its frame gives it away.
 */
#include "photo/panes.h"

#define MOST_PANES 3000
#define MOST_POSTS 400

/* If it has a window's proportions. */
static void panes_add(GArray *panes, const struct look *look, const struct side sides[SIDES],
		      float shape)
{
	float y = side_at(&sides[SIDE_TOP], sides[SIDE_LEFT].offset), left = 0, right = 0, top = 0,
	      bottom = 0;
	for (int round = 0; round < 3; round++) {
		left = side_at(&sides[SIDE_LEFT], y), right = side_at(&sides[SIDE_RIGHT], y);
		top = side_at(&sides[SIDE_TOP], (left + right) / 2),
		bottom = side_at(&sides[SIDE_BOTTOM], (left + right) / 2);
		y = (top + bottom) / 2;
	}
	float wide = right - left, tall = bottom - top;
	if (wide < 3 || tall < 6 || wide * tall > look->count / 4.0F || panes->len == MOST_PANES)
		return;
	float lean = fmost(fabsf(sides[SIDE_LEFT].slope), fabsf(sides[SIDE_RIGHT].slope));
	float slope = fmost(fabsf(sides[SIDE_TOP].slope), fabsf(sides[SIDE_BOTTOM].slope));
	shape *= ramp(0.25F, 0.14F, lean) * ramp(1.2F, 0.8F, slope) * ramp(6, 3.5F, tall / wide) *
		 ramp(4, 2.2F, wide / tall) *
		 ramp(0.45F, 0.25F,
		      fabsf(sides[SIDE_TOP].slope - sides[SIDE_BOTTOM].slope) * wide / tall) *
		 (0.55F + 0.45F * ramp(30, 150, wide * tall));
	struct glazing pane = {
		.left = imax((int)(left - lean * tall / 2), 0),
		.top = imax((int)(top - slope * wide / 2), 0),
		.right = imin((int)(right + lean * tall / 2 + 1), look->width),
		.bottom = imin((int)(bottom + slope * wide / 2 + 1), look->height),
		.shape = shape,
		.order = panes->len,
	};
	for (int side = 0; side < SIDES; side++)
		pane.sides[side] = sides[side];
	if (shape > 0.15F && pane.right > pane.left && pane.bottom > pane.top)
		g_array_append_val(panes, pane);
}

/* Takes each pixel to the lowest of its neighbours, or the highest. */
static void erode(const struct look *look, float *plane, float sign)
{
	g_autofree float *copy = plane_create(look);
	const int steps[] = { 1, look->width };
	for (size_t i = 0; i < LENGTH(steps); i++) {
		for (int at = 0; at < look->count; at++)
			copy[at] = sign * plane[at];
		for (int at = steps[i]; at < look->count - steps[i]; at++)
			plane[at] = sign * fleast(copy[at],
						  fleast(copy[at - steps[i]], copy[at + steps[i]]));
	}
}

void panes_cut(const struct look *look, const uint8_t *mask, GArray *panes)
{
	struct regions regions;
	regions_init(&regions, look, mask);
	for (const struct region *region = regions.all; region < regions.all + regions.count;
	     region++) {
		int wide = region->right - region->left, tall = region->bottom - region->top;
		if (region->area < 28 || tall < 6 || wide > 4 * tall ||
		    wide * tall > look->count / 4 || region->area * 5 < wide * tall * 2)
			continue;
		struct outline outline;
		outline_init(&outline, region, look);
		const struct side *sides = outline.sides;
		float x = region->left + wide / 2.0F, y = region->top + tall / 2.0F;
		float fill =
			region->area /
			fmost((side_at(&sides[SIDE_RIGHT], y) - side_at(&sides[SIDE_LEFT], y)) *
				      (side_at(&sides[SIDE_BOTTOM], x) -
				       side_at(&sides[SIDE_TOP], x)),
			      1);
		panes_add(
			panes, look, sides,
			ramp(0.35F, 0.75F, sides[SIDE_LEFT].straight * sides[SIDE_RIGHT].straight) *
				ramp(0.15F, 0.65F,
				     sides[SIDE_TOP].straight * sides[SIDE_BOTTOM].straight) *
				ramp(0.5F, 0.8F, fill) * ramp(1.4F, 1.15F, fill));
	}
	regions_finish(&regions);
}

static void panes_from_patches(const struct look *look, GArray *panes)
{
	static const float levels[] = { 16, 26, 38, 54, 72, 94, 120, 150, 185 };
	g_autofree float *plane = plane_copy(look, look->light);
	g_autofree uint8_t *mask = SCRATCH(uint8_t, look->count);
	/* As it is, and then without thin bright lines, which are glazing bars. */
	for (int way = 0; way < 2; way++) {
		if (way) {
			erode(look, plane, 1);
			erode(look, plane, -1);
		}
		for (size_t level = 0; level < LENGTH(levels); level++) {
			for (int pale = 0; pale < 1 + (!way && level > 2); pale++) {
				for (int at = 0, count = look->count; at < count; at++)
					mask[at] = (plane[at] < levels[level]) != pale;
				panes_cut(look, mask, panes);
			}
		}
	}
}

/* An upright line. */
struct post {
	struct side side;
	float x, top, bottom;
	bool brightens; /* to the right */
};

/* The share of the way between two posts along which a level edge runs, near their ends. */
static float find_rail(const struct look *look, const struct post *left, const struct post *right,
		       int side, struct side *rail)
{
	float ends[2] = { side == SIDE_TOP ? left->top : left->bottom,
			  side == SIDE_TOP ? right->top : right->bottom };
	float from = side_at(&left->side, ends[0]), wide = side_at(&right->side, ends[1]) - from,
	      best = 0;
	int probes = iclamp((int)wide - 2, 3, 12);
	for (int attempt = 0; attempt < 18 && wide > 3; attempt++) {
		/* Either post may have been cut short, so level rails are tried too. */
		int outwards = (attempt / 3 - 1) * (side == SIDE_TOP ? -1 : 1);
		float start = ends[attempt % 3 == 2] + outwards,
		      slope = attempt % 3 ? 0 : (ends[1] - ends[0]) / wide, sum = 0;
		for (int probe = 0; probe < probes; probe++) {
			float along = 1 + (wide - 2) * (probe + 0.5F) / probes;
			int at = look_index(look, from + along, start + slope * along);
			sum += fclamp(look->dy[at] / (0.05F * look->light[at] + 3), -1, 1);
		}
		float score =
			fabsf(sum) / probes - 0.01F * abs(outwards - (side == SIDE_TOP ? -1 : 1));
		if (score > best)
			best = score, *rail = (struct side){ start - slope * from, slope, score };
	}
	return best;
}

static void panes_from_lines(const struct look *look, const struct lines *lines, GArray *panes)
{
	struct post posts[MOST_POSTS];
	int count = 0;
	for (const struct line *line = lines->all;
	     line < lines->all + lines->count && count < MOST_POSTS; line++) {
		if (!line_is_upright(line) || line->length < 11)
			continue;
		float lean = line->ux / line->uy;
		posts[count++] = (struct post){ { line->x - lean * line->y, lean, 1 },
						line->x,
						line->y - line->length / 2,
						line->y + line->length / 2,
						line->uy < 0 };
	}
	for (const struct post *left = posts; left < posts + count; left++) {
		for (const struct post *right = posts; right < posts + count; right++) {
			float wide = right->x - left->x, a = left->bottom - left->top,
			      b = right->bottom - right->top, tall = fmost(a, b);
			if (left->brightens == right->brightens || wide < fmost(5, tall / 4) ||
			    wide > (tall > 30 ? 2.6F : 1.3F) * tall ||
			    fleast(a, b) < 0.62F * tall ||
			    fabsf(left->top + left->bottom - right->top - right->bottom) / 2 >
				    0.15F * tall + 0.4F * wide)
				continue;
			struct side sides[SIDES] = { left->side, right->side };
			float top = ramp(0.55F, 0.9F,
					 find_rail(look, left, right, SIDE_TOP, &sides[SIDE_TOP]));
			if (top > 0.2F) {
				float bottom = ramp(0.45F, 0.85F,
						    find_rail(look, left, right, SIDE_BOTTOM,
							      &sides[SIDE_BOTTOM]));
				panes_add(panes, look, sides, 0.85F * top * bottom);
			}
		}
	}
}

GArray *panes_find(const struct look *look, const struct lines *lines)
{
	GArray *panes = g_array_new(false, false, sizeof(struct glazing));
	panes_from_patches(look, panes);
	panes_from_lines(look, lines, panes);
	return panes;
}
