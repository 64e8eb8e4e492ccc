/* People, and all else that stands about in a street, each at the pen. */
#include "world.h"

static int cloth(vec colour)
{
	return paint_add((struct paint){ GUESS_PERSON, odds(0.15F) ? BOARDS : MOSS, colour,
					 colour * 0.55F, 0.12F, 0.1F, 0.5F, 0, 0 });
}

void build_person(void)
{
	if (!isfinite(distance_seen(V(0, 1, 0), 1)))
		return;
	float tall = odds(0.1F) ? any(0.6F, 0.8F) : any(0.9F, 1.08F), stride = any(-0.3F, 0.3F);
	float stout = tall * any(0.9F, 1.25F);
	int skin = paint_plain(GUESS_PERSON, V(1, 0.6F, 0.45F) * any_size(0.1F, 0.65F));
	int top = cloth(any_colour());
	int legs = cloth(odds(0.4F) ? V(0.4F, 0.6F, 1) * any(0.03F, 0.2F) : any_colour() * 0.5F);
	int hair = paint_plain(GUESS_PERSON, V(1, 0.7F, 0.45F) * any_size(0.008F, 0.3F));
	int shins = odds(0.25F) ? skin : legs, arms = odds(0.4F) ? skin : top;
	for (int side = -1; side <= 1; side += 2) {
		vec hip = V(0.09F * side, 0.95F, 0) * tall,
		    foot = V(0.11F * side, 0.05F, stride * side);
		vec knee = mix(hip, foot, 0.5F) + V(0, 0, 0.05F);
		vec shoulder = V(0.19F * side * stout, 1.41F * tall, 0);
		vec elbow = shoulder + V(0.06F * side, -0.3F * tall, -0.3F * stride * side);
		tube(legs, hip, knee, 0.1F * stout, 0.07F * stout);
		tube(shins, knee, foot, 0.07F * stout, 0.05F);
		ball(hair, foot + V(0, 0, 0.05F), V(0.05F, 0.05F, 0.13F));
		tube(top, shoulder, elbow, 0.06F * stout, 0.05F * stout);
		tube(arms, elbow, elbow + unit(V(0, -1, any(0, 2))) * 0.32F * tall, 0.045F, 0.04F);
	}
	ball(top, V(0, 1.27F * tall, 0), V(0.22F * stout, 0.24F * tall, 0.13F * stout));
	ball(top, V(0, 1.02F * tall, 0), V(0.19F * stout, 0.25F * tall, 0.13F * stout));
	if (odds(0.25F))
		tube(odds(0.5F) ? top : legs, V(0, 1.05F * tall, 0), V(0, any(0.3F, 0.7F), 0),
		     0.16F, 0.21F);
	ball(skin, V(0, 1.6F * tall, 0.01F), V(0.08F, 0.125F, 0.095F));
	ball(hair, V(0, 1.645F * tall, -0.025F), V(0.092F, any(0.09F, 0.16F), 0.1F));
	if (odds(0.35F))
		ball(cloth(any_colour()), V(any(-0.3F, 0.3F), any(0.7F, 1.3F), -0.15F),
		     V(0.15F, 0.2F, 0.1F));
}

static int metal(void)
{
	return paint_plain(GUESS_THING,
			   odds(0.5F) ? grey(any(0.01F, 0.05F)) : grey(any(0.1F, 0.5F)));
}

static int printed(void)
{
	return paint_add((struct paint){ GUESS_THING, odds(0.6F) ? LETTERS : POSTER, any_colour(),
					 any_colour(), any(0.06F, 0.25F), any(0.12F, 0.35F), 0.2F,
					 0, 0 });
}

void build_post(void)
{
	int pole = metal();
	float tall = any(2.3F, 9), thick = tall * any(0.008F, 0.02F);
	vec top = V(0, tall, 0);
	tube(pole, V(0, 0, 0), top, 1.4F * thick, thick);
	if (tall > 5.5F) {
		vec end = top + V(0, any(0, 0.8F), any(0.5F, 2.5F));
		tube(pole, top, end, 0.039F, 0.039F);
		ball(metal(), end, V(0.15F, 0.1F, 0.35F));
		for (int i = odds(0.4F) * any_of(6); i > 0; i--)
			tube(pole, top - V(0, any(0, 2), 0),
			     V(any(-40, 40), any(5, 9), any(-5, 20)), 0.015F, 0.015F);
	} else if (odds(0.4F)) {
		ball(paint_plain(GUESS_THING, grey(any(0.2F, 0.8F))), top, V(0.2F, 0.28F, 0.2F));
	}
	for (int i = any_of(3); i > 0; i--) {
		float y = any(1.9F, fminf(tall, 4)), half = any(0.15F, 0.45F);
		struct pen pen = pen_move(V(0, y, 0), any_of(2) * PI / 2);
		if (odds(0.3F))
			ball(printed(), V(0, 0, thick), V(half, half, 0.03F));
		else
			box(printed(), V(-half, 0, thick),
			    V(half, any(0.2F, 0.9F), thick + any_size(0.02F, 0.3F)));
		world.pen = pen;
	}
}

static void build_seat(int paint, float half, float height, float back)
{
	box(paint, V(-half, height - 0.04F, -0.25F), V(half, height, 0.25F));
	for (int i = 0; i < 4; i++) {
		vec foot = V(i % 2 ? half : -half, 0, i / 2 ? 0.23F : -0.23F);
		tube(paint, foot, foot + V(0, height + (i < 2) * back, 0), 0.025F, 0.025F);
	}
	box(paint, V(-half, height + back / 3, -0.26F), V(half, height + back, -0.23F));
}

void build_table(void)
{
	int paint = paint_plain(GUESS_THING, any_colour()),
	    seats = paint_plain(GUESS_THING, any_colour());
	tube(paint, V(0, 0.7F, 0), V(0, 0.74F, 0), 0.42F, 0.42F);
	tube(seats, V(0, 0, 0), V(0, 0.7F, 0), 0.039F, 0.039F);
	for (int i = 2 + any_of(3); i > 0; i--) {
		struct pen pen = pen_move(V(0, 0, 0), i * PI / 2 + any(0, 0.5F));
		pen_move(V(0, 0, -0.7F), 0);
		build_seat(seats, 0.22F, 0.45F, 0.42F);
		world.pen = pen;
	}
	if (odds(0.3F)) {
		tube(seats, V(0, 0, 0), V(0, 2.6F, 0), 0.03F, 0.03F);
		tube(paint_plain(GUESS_ROOF, any_colour()), V(0, 2.1F, 0), V(0, 2.8F, 0), 1.4F,
		     0.01F);
	}
}

static void build_cycle(void)
{
	int dark = paint_plain(GUESS_THING, grey(0.02F)),
	    frame = paint_plain(GUESS_THING, any_colour());
	bool motor = odds(0.4F);
	for (int side = -1; side <= 1; side += 2) {
		vec hub = V(0.55F * side, 0.33F, 0), before = hub + V(0.31F, 0, 0);
		for (int i = 1; i <= 10; i++) {
			vec at = hub + V(cosf(i * PI / 5), sinf(i * PI / 5), 0) * 0.31F;
			tube(dark, before, at, motor ? 0.07F : 0.028F, motor ? 0.07F : 0.028F);
			before = at;
		}
		tube(frame, hub, V(0.3F * side, 0.95F, 0), 0.03F, 0.03F);
		tube(frame, V(-0.1F, 0.3F, 0), V(0.33F * side, 0.8F, 0), 0.03F, 0.03F);
		if (motor)
			ball(frame, V(0.35F * side, 0.65F, 0), V(0.42F, 0.28F, 0.2F));
	}
	tube(dark, V(0.3F, 1, -0.3F), V(0.3F, 1, 0.3F), 0.025F, 0.025F);
	ball(dark, V(-0.3F, 0.92F, 0), V(0.2F, 0.06F, 0.1F));
}

void build_thing(void)
{
	if (!isfinite(distance_seen(V(0, 1, 0), 2)))
		return;
	int paint = odds(0.6F) ? paint_plain(GUESS_THING, any_colour()) : printed();
	float wide = any(0.2F, 0.6F), tall = any(0.5F, 1.3F);
	switch (any_of(8)) {
	case 0:
		build_table();
		break;
	case 1:
		build_cycle();
		break;
	case 2:
		build_seat(paint, any(0.6F, 1), 0.45F, 0.45F);
		break;
	case 3:
		box(paint, V(-wide, 0, -0.3F), V(wide, tall * any(0.7F, 1.6F), any(-0.2F, 0.5F)));
		break;
	case 4:
		tube(paint, V(0, 0, 0), V(0, tall / 2, 0), 0.23F, 0.32F);
		grow_bush(V(0, tall / 2 + wide, 0), V(wide, any(0.3F, 0.8F), wide));
		break;
	case 5:
		tube(paint, V(0, 0, 0), V(0, tall, 0), any(0.2F, 0.35F), any(0.05F, 0.35F));
		break;
	default:
		for (int i = any_of(5), post = metal(); i >= 0; i--)
			tube(post, V(1.6F * i, 0, 0), V(1.6F * i, tall, 0), wide / 5, wide / 6);
	}
}

void build_fence(float length)
{
	if (!isfinite(distance_seen(V(length / 2, 1, 0), length)))
		return;
	float tall = any_size(0.5F, odds(0.8F) ? 2.4F : 6);
	vec colour = tinted(V(1, 0.9F, 0.75F), 0.07F) * any(0.12F, 0.8F);
	switch (any_of(4)) {
	case 0:
		tall = fminf(tall, 2.4F);
		for (int i = 0; i < length; i++)
			grow_bush(V(i + 0.5F, tall / 2, -0.4F), V(0.9F, 0.6F * tall, 0.5F));
		break;
	case 1:
		build_railing(metal(), V(0, 0, 0), V(length, 0, 0), fclamp(tall, 1, 2));
		tall = any(0.1F, 0.6F);
		/* fall through */
	default:
		box(paint_add((struct paint){ GUESS_WALL, odds(0.3F) ? MOSS : any_of(STONES + 1),
					      colour, colour * any(0.2F, 0.7F), any(0.15F, 0.5F),
					      any(0.1F, 0.3F), any(0.2F, 1), 0, 0 }),
		    V(0, 0, -0.3F), V(length, tall, 0));
	}
}
