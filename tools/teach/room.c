/* Rooms, and things or people seen from close by. The camera looks along -z. */
#include "world.h"

static int finish(void)
{
	vec colour = odds(0.35F)  ? V(1, 0.6F, 0.33F) * any_size(0.06F, 0.7F)
		     : odds(0.5F) ? tinted(grey(any(0.5F, 0.9F)), 0.06F)
				  : any_colour();
	float size = any_size(0.03F, 0.5F);
	return paint_add((struct paint){
		GUESS_THING,
		odds(0.5F)   ? PLAIN
		: odds(0.4F) ? MOSS
			     : any_of(LEAVES),
		colour, odds(0.7F) ? colour * any(0.4F, 0.9F) : any_colour(), size * any_size(1, 8),
		size, any(0, 0.4F), .gloss = odds(0.3F) * 0.04F });
}

static void build_good(int paint, vec foot, float size)
{
	vec top = foot + V(0, size * any(0.5F, 3), 0);
	switch (any_of(5)) {
	case 0:
		box(paint, foot - V(size, 0, size), top + V(size, 0, 0));
		break;
	case 1:
		tube(paint, foot, top, size * any(0.5F, 1), size * any(0.3F, 1));
		break;
	case 2:
		ball(paint, foot, V(2 * size, 0.15F * size, 2 * size));
		/* fall through */
	default:
		for (int i = odds(0.5F) ? 1 : 12; i > 0; i--, size *= 0.88F)
			ball(paint, foot + V(0, size, 0) + any_way() * size,
			     (grey(1) + any_way() * 0.4F) * size);
	}
}

/* Daylight, behind bars and between curtains. */
static void fit_window(float x, float y, float wide, float tall)
{
	vec day = odds(0.6F) ? V(0.8F, 0.85F, 0.9F) : V(0.5F, 0.7F, 0.4F);
	panel(paint_add((struct paint){ GUESS_THING, MOSS, day, day * any(0.3F, 1), 0.5F, 0.5F,
					.glow = any(2, 9) }),
	      x, y, x + wide, y + tall, 0.03F);
	int frame = finish(), bars = 1 + any_of(4);
	for (int i = 0; i <= bars; i++) {
		float along = x + wide * i / bars, up = y + tall * i / bars;
		box(frame, V(along - 0.03F, y, 0), V(along + 0.03F, y + tall, 0.08F));
		box(frame, V(x, up - 0.02F, 0), V(x + wide, up + 0.02F, 0.08F));
	}
	for (int i = odds(0.5F) * 10, cloth = finish(); i > 0; i--) {
		vec foot = V(x + i % 2 * (wide + 0.3F) - 0.04F * i, 0.1F, 0.15F);
		tube(cloth, foot, foot + V(0, y + tall, 0), 0.05F, 0.05F);
	}
}

static void build_sofa(void)
{
	int cloth = finish();
	float half = any(0.45F, 1.2F);
	box(cloth, V(-half, 0.1F, -0.4F), V(half, 0.45F, 0.4F));
	box(cloth, V(-half, 0.1F, -0.55F), V(half, any(0.7F, 1), -0.3F));
	for (int side = -1; side <= 1; side += 2) {
		tube(cloth, V(side * half, 0.5F, -0.5F), V(side * half, 0.5F, 0.4F), 0.14F, 0.14F);
		ball(finish(), V(side * half * any(0, 0.8F), 0.62F, -0.2F), V(0.24F, 0.22F, 0.1F));
	}
}

static void fit_ceiling(float wide, float deep, float tall)
{
	for (int i = odds(0.35F) * (int)deep, beam = finish(); i > 1; i--)
		box(beam, V(0, tall - 0.2F, -i), V(wide, tall, 0.15F - i));
	int lamp = paint_add((struct paint){ GUESS_THING, .colour = V(0.9F, 0.8F, any(0.4F, 0.9F)),
					     .glow = odds(0.7F) * any(3, 15) });
	float drop = odds(0.6F) * any(0.3F, 1.2F), size = any(0.06F, 0.25F);
	for (int i = any_of(9); i > 0; i--) {
		vec at = V(any(0, wide), tall - drop, -any(1.5F, deep));
		tube(metal(), at, at + V(0, drop + 0.1F, 0), 0.01F, 0.01F);
		ball(lamp, at, V(size, drop > 0 ? size : 0.02F, size));
	}
}

static void furnish_wall(float width, float height)
{
	panel(finish(), 0, 0, width, height, 0);
	for (int i = any_of(9); i > 0; i--) {
		float x = any(0, width - 1), wide = any(0.5F, 2.5F), y = any(0.7F, 1.5F);
		int wood = finish(), kind = any_of(6);
		if (kind == 5) {
			fit_window(x, y - 0.4F, wide, any(1, 1.7F));
		} else if (kind == 4 && odds(0.4F)) {
			build_sign(GUESS_THING, V(x, y + 0.7F, 0),
				   V(x + wide, y + any(1, 1.4F), 0.05F));
		} else if (kind == 0) {
			panel(paint_add((struct paint){ GUESS_THING, POSTER, grey(0.8F), grey(0.5F),
							1, 1, 0.5F, 0,
							.glow = odds(0.6F) * any(1, 5) }),
			      x, y, x + wide / 2, y + any(0.5F, 1.4F), 0.03F);
		} else if (kind == 1) {
			box(wood, V(x, 0, 0), V(x + wide, y, any(0.4F, 1)));
		} else {
			for (int shelf = any_of(5); shelf >= 0; shelf--) {
				float level = 2.2F - 0.42F * shelf;
				box(wood, V(x, level - 0.04F, 0), V(x + wide, level, 0.35F));
				for (int k = any_of(12), paint = finish(); k > 0; k--)
					build_good(odds(0.5F) ? paint : finish(),
						   V(x + any(0, wide), level, 0.2F),
						   any(0.04F, 0.11F));
			}
		}
	}
}

void invent_room(void)
{
	float wide = any(3.5F, 10), deep = any(3, 13), tall = any(2.6F, 4.5F);
	aim(V(any(1, wide - 1), any(1, 1.7F), 0), any(-0.6F, 0.6F) - PI / 2, any(-0.35F, 0.15F));
	carpet(finish(), -50, -50, 50, 50, 0);
	carpet(paint_add((struct paint){ GUESS_THING, .colour = tinted(V(0.8F, 0.72F, 0.6F), 0.1F),
					 .glow = any(0.2F, 2) }),
	       0, -deep, wide, -1, tall);
	fit_ceiling(wide, deep, tall);
	for (int i = 0; i < 3; i++) {
		world.pen =
			(struct pen){ V(i == 2 ? wide : 0, 0, i ? -deep : 0), (1 - i) * PI / 2 };
		furnish_wall(i == 1 ? wide : deep, tall);
	}
	for (int i = any_of(14); i >= 0; i--) {
		world.pen =
			(struct pen){ V(any(0, wide), 0, -any(1.5F, deep)), any_of(4) * PI / 2 };
		if (odds(0.2F)) {
			build_person();
		} else if (odds(0.2F)) {
			build_sofa();
		} else if (odds(0.1F)) {
			grow_bush(V(0, any(0.6F, 1.2F), 0), grey(any(0.2F, 0.5F)));
		} else if (odds(0.45F)) {
			build_table();
		} else {
			box(finish(), V(-any(0.3F, 1), odds(0.5F) * 0.7F, -0.4F),
			    V(0.5F, 0.76F, 0.4F));
			for (int k = any_of(8); k > 0; k--)
				build_good(finish(), V(any(-0.4F, 0.4F), 0.76F, any(-0.3F, 0.3F)),
					   any(0.04F, 0.12F));
		}
	}
}

void invent_close_up(void)
{
	bool portrait = odds(0.25F);
	float tilt = portrait ? any(-0.1F, 0.1F) : any(0.1F, 1.45F);
	world.focus = portrait ? any(0.8F, 2) : any(1.5F, 3);
	aim(V(0, (portrait ? 1.45F : 0.2F) + world.focus * sinf(tilt), world.focus * cosf(tilt)),
	    -PI / 2, -tilt);
	/* A catalogue shows one thing, all sharp, on a backdrop that is lit. */
	bool catalogue = odds(0.25F);
	int table = catalogue
			    ? paint_add((struct paint){
				      GUESS_THING, .colour = odds(0.7F) ? grey(0.9F) : any_colour(),
				      .glow = any_size(1, 8) })
		    : odds(0.12F) ? (odds(0.5F) ? sand() : turf())
				  : finish();
	carpet(table, -50, -50, 50, 50, 0);
	panel(catalogue || odds(0.4F) ? table : finish(), -50, 0, 50, 9, -any(2, 8));
	world.focus *= !catalogue;
	if (portrait)
		build_person();
	int paint = finish();
	for (int i = (int)any_size(1, 25) - portrait; i > 0; i--) {
		vec foot = any_way() * V(1, 0, 1) * (catalogue ? 0.3F : 0.3F + 0.1F * i);
		if (odds(0.1F))
			grow_bush(foot + V(0, 0.3F, 0), grey(any(0.1F, 0.4F)));
		else
			build_good(odds(0.5F) ? paint : finish(), foot, any_size(0.1F, 0.45F));
	}
}
