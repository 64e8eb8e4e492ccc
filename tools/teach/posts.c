/* Lamps, masts and road signs, each at the pen. */
#include "world.h"

/* Its glass begins at `foot`. */
static void build_lantern(int iron, vec foot, float size, int shape)
{
	int glass = paint_add((struct paint){
		GUESS_THING, .colour = tinted(V(1, 0.97F, 0.9F), 0.06F) * any_size(0.1F, 0.85F),
		.grime = 0.3F, .gloss = any(0, 0.25F), .glow = odds(0.3F) * any(0, 1),
		.lamp = true });
	vec top = foot + V(0, size, 0);
	tube(iron, foot - V(0, 0.35F * size, 0), foot, 0.08F * size, 0.26F * size);
	if (shape < 2) {
		/* A globe, or an acorn. */
		ball(glass, mix(foot, top, 0.48F),
		     V(0.5F - 0.1F * shape, 0.52F, 0.5F - 0.1F * shape) * size);
		if (shape)
			tube(iron, top - V(0, 0.15F * size, 0), top + V(0, 0.25F * size, 0),
			     0.3F * size, 0.01F);
		return;
	}
	int sides = shape == 2 ? 6 : 4;
	for (int i = 0; i < sides; i++) {
		vec a = V(cosf(2 * PI * i / sides), 0, sinf(2 * PI * i / sides)) * size;
		vec b = V(cosf(2 * PI * (i + 1) / sides), 0, sinf(2 * PI * (i + 1) / sides)) * size;
		quad(glass, foot + a * 0.27F, foot + b * 0.27F, top + b * 0.52F, top + a * 0.52F);
		tube(iron, foot + a * 0.27F, top + a * 0.52F, 0.035F * size, 0.035F * size);
		triangle(iron, top + a * 0.62F, top + b * 0.62F, top + V(0, 0.5F * size, 0));
	}
	tube(iron, top, top + V(0, 0.8F * size, 0), 0.14F * size, 0.05F * size);
}

static int ironwork(void)
{
	return paint_plain(GUESS_THING, tinted(grey(any_size(0.008F, 0.1F)), 0.3F));
}

void build_wall_lamp(void)
{
	int iron = ironwork();
	float out = any(0.35F, 1.1F), size = any(0.3F, 0.55F);
	tube(iron, V(0, 0, 0), V(0, 0, out), 0.025F, 0.025F);
	tube(iron, V(0, -0.4F, 0), V(0, 0, 0.7F * out), 0.02F, 0.02F);
	build_lantern(iron, V(0, odds(0.7F) ? 0.35F * size : -1.8F * size, out), size, any_of(7));
}

static void build_lamp_post(void)
{
	int iron = odds(0.8F) ? ironwork() : metal(), shape = any_of(5);
	float tall = any(2.4F, 4.8F), size = any(0.35F, 0.65F), thick = any(0.04F, 0.08F);
	tube(iron, V(0, 0, 0), V(0, any(0.5F, 1.2F), 0), 2.2F * thick, 1.4F * thick);
	tube(iron, V(0, 0, 0), V(0, tall, 0), 1.2F * thick, thick);
	int arms = odds(0.3F) ? 2 + any_of(2) : 0;
	for (int i = 0; i < arms; i++) {
		vec end = V(cosf(2 * PI * i / arms), 0, sinf(2 * PI * i / arms)) * 1.2F * size +
			  V(0, tall - 0.3F, 0);
		tube(iron, V(0, tall - 0.6F, 0), end - V(0, 0.2F, 0), 0.035F, 0.035F);
		build_lantern(iron, end, size, shape);
	}
	if (arms != 2)
		build_lantern(iron, V(0, tall + 0.1F, 0), size, shape);
}

static void fit_road_sign(float thick)
{
	float half = any(0.15F, 0.45F);
	if (odds(0.2F)) {
		/* Traffic lights. */
		box(paint_plain(GUESS_THING, odds(0.5F) ? grey(0.02F) : V(0.6F, 0.4F, 0.03F)),
		    V(-0.16F, 0, thick), V(0.16F, 0.95F, thick + 0.25F));
		for (int i = 0; i < 3; i++)
			ball(paint_plain(GUESS_THING, any_colour() * 0.4F),
			     V(0, 0.17F + 0.3F * i, thick + 0.25F), V(0.11F, 0.11F, 0.08F));
	} else if (odds(0.4F)) {
		ball(paint_plain(GUESS_THING, any_colour()), V(0, 0, thick), V(half, half, 0.03F));
		ball(paint_plain(GUESS_THING, any_colour()), V(0, 0, thick + 0.02F),
		     V(0.7F * half, any(0.15F, 0.7F) * half, 0.03F));
	} else {
		build_sign(GUESS_THING, V(-half, 0, thick),
			   V(half, any(0.2F, 0.9F), thick + 0.02F));
	}
}

static void build_mast_arm(int pole, float y)
{
	vec end = V(0, y + any(0, 1), any(3, 9));
	tube(pole, V(0, y, 0), end, 0.09F, 0.04F);
	for (int i = any_of(3); i >= 0; i--) {
		struct pen pen = pen_move(mix(end, V(0, y, 0), 0.3F * i) - V(0, 0.6F, 0), PI / 2);
		fit_road_sign(0.05F);
		world.pen = pen;
	}
}

void build_post(void)
{
	if (odds(0.38F)) {
		build_lamp_post();
		return;
	}
	int pole = metal();
	float tall = any(2.3F, 9), thick = tall * any(0.008F, 0.02F);
	vec top = V(0, tall, 0);
	tube(pole, V(0, 0, 0), top, 1.4F * thick, thick);
	if (tall > 5.5F) {
		vec end = top + V(0, any(0, 0.8F), any(0.5F, 2.5F));
		tube(pole, top, end, 0.039F, 0.039F);
		ball(metal(), end, V(0.15F, 0.1F, 0.35F));
		if (odds(0.3F))
			build_mast_arm(pole, any(4.6F, 5.5F));
		for (int i = odds(0.4F) * any_of(6); i > 0; i--)
			tube(pole, top - V(0, any(0, 2), 0),
			     V(any(-40, 40), any(5, 9), any(-5, 20)), 0.015F, 0.015F);
	}
	for (int i = any_of(3); i > 0; i--) {
		struct pen pen = pen_move(V(0, any(1.9F, fminf(tall, 4)), 0), any_of(4) * PI / 2);
		fit_road_sign(thick);
		world.pen = pen;
	}
}
