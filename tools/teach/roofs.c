/* What tops a building. */
#include "house.h"

int roofing(void)
{
	vec colour = odds(0.5F)   ? V(1, any(0.22F, 0.6F), any(0.1F, 0.35F)) * any_size(0.1F, 0.65F)
		     : odds(0.8F) ? tinted(grey(any_size(0.03F, 0.4F)), 0.12F)
				  : any_colour();
	struct paint paint = { GUESS_ROOF,
			       odds(0.55F)  ? TILES
			       : odds(0.5F) ? BRICKS
			       : odds(0.6F) ? STRIPES
					    : PLAIN,
			       colour,
			       colour * any(0.3F, 0.8F),
			       any(0.2F, 0.4F),
			       any(0.1F, 0.25F),
			       .grime = any(0.15F, 1) };
	if (odds(0.3F))
		paint.other = V(1, any(0.8F, 1.1F), 0.55F) * any_size(0.03F, 0.35F); /* lichen */
	if (odds(0.07F)) {
		/* Thatch. */
		paint.pattern = MOSS;
		paint.colour = V(1, 0.8F, 0.55F) * any(0.1F, 0.35F);
		paint.other = paint.colour * 0.6F;
	}
	return paint_add(paint);
}

void build_lean_to(const struct house *house, float width)
{
	float out = any(0.7F, 3), y = house->street_storey - 0.4F, rise = any(0.7F, 1.6F);
	quad(roofing(), V(-0.2F, y, out), V(width + 0.2F, y, out), V(width, y + rise, 0),
	     V(0, y + rise, 0));
	box(house->trim, V(-0.2F, y - 0.15F, 0), V(width + 0.2F, y, out));
	for (int i = 0; out > 1.6F && i <= (int)(width / 2.5F); i++)
		box(house->trim, V(2.5F * i, 0, out - 0.3F), V(2.5F * i + 0.18F, y, out - 0.1F));
}

float pitch_roof(const struct house *house, int tiles, float width, float depth)
{
	float eave = any_size(0.1F, 1.3F),
	      rise = fminf(depth / 2 * (odds(0.7F) ? any(0.45F, 1.2F) : any(1.2F, 2.2F)), 9);
	float hip = odds(0.35F) ? fminf(width, depth) * any(0.25F, 0.5F) : -eave;
	vec ridge[] = { V(hip, rise, -depth / 2), V(width - hip, rise, -depth / 2) };
	for (int i = 0; i < 2; i++) {
		float z = i ? -depth - eave : eave, x = i * width, end = i ? width + eave : -eave;
		vec under = V(0, -0.12F, 0), a = V(-eave, 0, z), b = V(width + eave, 0, z);
		quad(tiles, a, b, ridge[1], ridge[0]);
		quad(house->trim, a + under, b + under, ridge[1] + under, ridge[0] + under);
		panel(house->trim, -eave, -0.18F, width + eave, 0, z);
		if (hip > 0)
			triangle(tiles, V(end, 0, eave), V(end, 0, -depth - eave), ridge[i]);
		else
			triangle(house->wall, V(x, 0, 0), V(x, 0, -depth), V(x, rise, -depth / 2));
	}
	return rise;
}

/* Battlements, or a balustrade, along the front. */
static void crown_wall(const struct house *house, float y)
{
	float step = any_size(0.35F, 2), tall = any(0.6F, 1.1F);
	for (int i = 0; (i + 0.5F) * step < house->width; i++)
		box(house->wall, V(i * step, y, -0.4F), V((i + 0.55F) * step, y + tall, 0));
	if (step < 0.7F)
		box(house->trim, V(0, y + tall, -0.4F), V(house->width, y + tall + 0.15F, 0.05F));
}

void build_top(const struct house *house, bool pitched)
{
	float width = house->width, depth = house->depth, rise = 0.3F;
	struct pen pen = pen_move(V(0, house->height, 0), 0);
	if (pitched && odds(0.3F)) {
		struct pen level = pen_move(V(width, 0, 0), PI / 2);
		rise = pitch_roof(house, roofing(), depth, width);
		world.pen = level;
	} else if (pitched) {
		int tiles = roofing();
		rise = pitch_roof(house, tiles, width, depth);
		for (int i = odds(0.4F) * (int)(width / 4); i > 0 && rise > 2.5F; i--) {
			struct pen level = pen_move(V(4 * i - 2.5F, 0.3F, -0.6F), 0);
			box(house->trim, V(0, 0, -depth / 3), V(1.4F, 1.7F, -0.4F));
			build_bay(&house->openings, house->trim, 1.4F, 1.7F, false);
			box(tiles, V(-0.15F, 1.7F, -depth / 3), V(1.55F, 1.85F, 0.15F));
			world.pen = level;
		}
	} else {
		box(house->wall, V(0, 0, -depth), V(width, rise = any(0.1F, 1.3F), 0));
		float out = any(0.05F, 0.7F);
		if (odds(0.15F))
			crown_wall(house, rise);
		if (odds(0.65F))
			box(house->trim, V(-out, rise - any(0.1F, 0.6F), -depth - out),
			    V(width + out, rise + 0.05F, out));
	}
	for (int i = any_of(4); i > 0; i--) {
		vec at = V(any(0, width - 1), 0, -any(1, depth / 2));
		box(house->wall, at, at + V(any_size(0.4F, 2), rise + any(0.3F, 1.8F), 0.7F));
		if (odds(0.3F))
			tube(house->openings.rail, at, at + V(0, rise + any(2, 5), 0), 0.03F,
			     0.03F);
	}
	world.pen = pen;
}
