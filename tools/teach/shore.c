/* A lake, a harbour or the sea. The camera looks along x. */
#include "world.h"

static void build_boat(void)
{
	float half = any_size(1.5F, 7);
	int hull = paint_plain(GUESS_THING, odds(0.5F) ? grey(0.8F) : any_colour());
	ball(hull, V(0, 0.1F * half, 0), V(1, 0.16F, 0.3F) * half);
	if (odds(0.6F))
		box(paint_plain(GUESS_THING, any_colour()), V(-0.4F, 0, -0.2F) * half,
		    V(0.2F, 0.5F, 0.2F) * half);
	if (odds(0.5F))
		tube(hull, V(0, 0, 0), V(0, 2.4F * half, 0), 0.07F, 0.05F);
}

/* It runs from the pen along x. */
static void build_bridge(int stone, float length)
{
	enum { SLICES = 14 };
	float span = any(6, 22), rise = span * any(0.2F, 0.5F), deck = rise + any(0.8F, 2.5F);
	for (int i = 0; i * span < length * SLICES; i++) {
		float off = 2.3F * ((i % SLICES + 0.5F) / SLICES - 0.5F);
		box(stone, V(i * span / SLICES, rise * sqrtf(fmaxf(1 - off * off, 0)), -5),
		    V((i + 1) * span / SLICES, deck, 0));
	}
}

/* The pen is at the water's edge, and z points over the water. */
static void build_quay(float length, float away)
{
	struct district district = choose_district();
	if (away > 120 && odds(0.5F))
		district.storeys = any(8, 22), district.pitched = 0;
	else
		district.towers = any(0, 0.5F);
	int stone = masonry(&district);
	float tall = any_size(0.3F, 3);
	box(stone, V(0, 0, -1), V(length, tall, 0));
	carpet(paving(), 0, -200, length, -1, tall);
	if (odds(0.25F))
		build_bridge(stone, length);
	float gaps = any(0, 0.7F);
	for (float x = 0; x < length;) {
		float width = any(6, 14) + district.storeys * any(0, 1.5F);
		struct pen pen = pen_move(V(x, tall, -any(3, 6 + away / 5)), any(-0.2F, 0.2F));
		if (odds(gaps))
			grow_great_tree();
		else
			(odds(0.15F) ? build_monument : build_house)(&district, width, any(8, 16));
		world.pen = pen;
		x += width;
	}
}

static void build_bank(float length, float away)
{
	carpet(turf(), 0, -6000, length, 0, 0.1F);
	for (int i = (int)any_size(4, 60); i > 0; i--)
		put(odds(0.7F) ? grow_great_tree : grow_shrub, any(0, length), -any(1, away / 3), 0,
		    2);
}

void invent_shore(void)
{
	aim(V(0, any_size(1.3F, 14), 0), 0, any(-0.2F, 0.12F));
	world.camera.spread *= any(0.6F, 1);
	carpet(water(), -6000, -6000, 6000, 6000, 0);
	bool sea = odds(0.2F);
	float away = any_size(22, 260);
	struct pen pen = pen_move(V(away, 0, 0), any(-0.6F, 0.6F) * any(0, 1) - PI / 2);
	pen_move(V(-1.3F * away, 0, 0), 0);
	if (!sea)
		(odds(0.55F) ? build_quay : build_bank)(2.6F * away, away);
	world.pen = pen;
	for (int i = sea ? odds(0.5F) : any_of(3); i > 0; i--) {
		float back = away + any_size(60, 1200);
		raise_hills(back, back * any_size(0.03F, sea ? 0.1F : 0.45F), mountainside());
	}
	if (odds(0.4F))
		ball(odds(0.5F) ? sand() : turf(), V(0, 0, any(-12, 12)),
		     V(any(5, 16), 0.3F, any(8, 30)));
	for (int i = odds(0.4F) * any_of(12), rock = bare_rock(); i > 0; i--) {
		float x = any_size(5, away);
		build_crag(rock, V(x, 0, x * any(-0.8F, 0.8F)), x * any_size(0.02F, 0.16F));
	}
	for (int i = odds(0.35F) * any_of(9); i > 0; i--)
		put(build_boat, any(10, away), away * any(-0.5F, 0.5F), any(0, PI), 4);
	if (odds(0.2F))
		put(grow_great_tree, any(5, 14), any(4, 9) * (odds(0.5F) ? 1 : -1), 0, 2);
}
