/* A building, whose front runs from the pen along x. */
#include "house.h"

int masonry(const struct district *district)
{
	static const vec plasters[] = { { 0.8F, 0.78F, 0.72F },  { 0.7F, 0.58F, 0.4F },
					{ 0.55F, 0.47F, 0.36F }, { 0.7F, 0.5F, 0.2F },
					{ 0.65F, 0.38F, 0.3F },  { 0.4F, 0.4F, 0.39F },
					{ 0.85F, 0.85F, 0.85F }, { 0.4F, 0.5F, 0.6F } };
	vec colour = odds(0.08F + district->gaudy)
			     ? any_colour()
			     : tinted(plasters[any_of(LENGTH(plasters))], 0.07F) * any(0.6F, 1.05F);
	struct paint paint = { GUESS_WALL,
			       PLAIN,
			       colour,
			       colour * any(0.4F, 0.85F),
			       any(0.5F, 2),
			       any(0.25F, 0.7F),
			       .grime = any_size(0.05F, 1) };
	if (odds(district->white)) {
		paint.colour = tinted(grey(any(0.45F, 0.88F)), 0.05F);
		paint.grime = any_size(0.02F, 0.3F);
		paint.pattern = odds(0.3F) ? BRICKS : PLAIN;
		paint.other = paint.colour * any(0.75F, 0.95F);
	} else if (odds(district->wooden / 4)) {
		paint.pattern = TIMBERS;
		paint.wide = any(0.7F, 1.2F), paint.tall = any(0.9F, 1.5F);
		paint.other = V(1, any(0.3F, 0.8F), 0.3F) * any_size(0.02F, 0.2F);
	} else if (odds(district->wooden)) {
		paint.pattern = odds(0.85F) ? BOARDS : STRIPES;
		paint.tall = paint.wide = any(0.1F, 0.25F);
		paint.colour *= any(0.3F, 1);
		paint.other = paint.colour * any(0.25F, 0.7F);
	} else if (!odds(district->pale)) {
		paint.pattern = BRICKS;
		paint.colour = V(1, any(0.28F, 0.6F), any(0.18F, 0.3F)) * any(0.1F, 0.42F);
		paint.other = grey(any(0.1F, 0.5F));
		paint.wide = any(0.2F, 0.3F), paint.tall = any(0.07F, 0.1F);
	} else if (odds(0.12F)) {
		paint.pattern = MOSS;
		paint.wide = paint.tall = any_size(0.15F, 1.5F);
		paint.other *= 0.6F;
	} else if (odds(0.06F)) {
		paint.pattern = SCRAWL;
		paint.wide = paint.tall = any(0.2F, 0.5F);
		paint.other = any_colour() * 0.4F;
	} else if (odds(0.45F)) {
		paint.pattern = odds(0.65F) ? BRICKS : odds(0.5F) ? STONES : PATCHES;
		paint.wide *= paint.pattern == STONES ? 0.35F : 1;
		paint.tall *= paint.pattern == STONES ? 0.6F : 1;
	}
	return paint_add(paint);
}

static void build_street_storey(const struct house *house, float width, int bays, bool front)
{
	float bay = width / bays;
	int door = any_of(bays);
	for (int i = 0, span = 1; i < bays; i += span) {
		span = house->shop && front ? imin(1 + any_of(3), bays - i) : 1;
		struct pen pen = pen_move(V(i * bay, 0, 0), 0);
		struct opening_style plain = house->openings;
		plain.balconied = false;
		plain.sill = fmaxf(plain.sill, 0.9F);
		if (house->shop && front && (span > 1 || odds(0.7F)))
			build_shop(house->base, span * bay, house->street_storey);
		else if (i == door || odds(0.15F))
			build_door(house->base, house->trim, bay, house->street_storey);
		else if (odds(0.85F))
			build_bay(&plain, house->base, bay, house->street_storey, house->fine);
		else
			panel(house->base, 0, 0, bay, house->street_storey, 0);
		world.pen = pen;
	}
}

/* Long balconies and closed bays, whose undersides are seen from the street. */
static void build_overhangs(const struct house *house, float width)
{
	float wide = fminf(any_size(2.5F, 14), width), left = any(0, width - wide),
	      out = any(0.6F, 1.8F);
	int kind = any_of(3), bays = imax((int)(wide / 1.5F), 1);
	for (int storey = 1; storey < house->storeys; storey++) {
		struct pen pen = pen_move(
			V(left, house->street_storey + (storey - 1) * house->storey, out), 0);
		box(house->trim, V(0, -0.2F, -out), V(wide, kind == 1 ? 1 : 0, 0));
		if (kind == 0)
			build_railing(house->openings.rail, V(0, 0, 0), V(wide, 0, 0), 1);
		if (kind == 2)
			box(house->wall, V(0, 0, -out), V(wide, house->storey, -0.4F));
		for (int i = 0; kind == 2 && i < bays; i++) {
			struct pen corner = pen_move(V(i * wide / bays, 0, 0), 0);
			build_bay(&house->openings, house->wall, wide / bays, house->storey, false);
			world.pen = corner;
		}
		world.pen = pen;
	}
}

static void build_face(const struct house *house, float width, bool front)
{
	float away = distance_seen(V(width / 2, 2, 0), width);
	bool hidden = distance_seen(V(width / 2, 2, 0.1F), width) >= away && isfinite(away);
	if (hidden || !isfinite(away) || (!front && odds(0.35F))) {
		panel(house->wall, 0, 0, width, house->height, 0);
		if (house->fine && !hidden && isfinite(away))
			clutter_wall(&world.paints[house->wall], width, house->height);
		return;
	}
	int bays = imax(1, (int)(width / house->bay));
	float bay = width / bays;
	build_street_storey(house, width, bays, front);
	bool banded = odds(0.35F), fluted = odds(0.2F);
	for (int storey = 1; storey < house->storeys; storey++) {
		float y = house->street_storey + (storey - 1) * house->storey;
		for (int i = 0; i < bays; i++) {
			struct pen pen = pen_move(V(i * bay, y, 0), 0);
			if (odds(house->blank))
				panel(house->wall, 0, 0, bay, house->storey, 0);
			else
				build_bay(&house->openings, house->wall, bay, house->storey,
					  house->fine);
			world.pen = pen;
		}
		if (banded || (storey == 1 && odds(0.5F)))
			box(house->trim, V(-0.1F, y - 0.15F, 0), V(width + 0.1F, y + 0.08F, 0.13F));
	}
	for (int i = 0; fluted && i <= bays; i++)
		box(house->trim, V(i * bay - 0.2F, house->street_storey, 0),
		    V(i * bay + 0.2F, house->height, 0.2F));
	if (odds(0.4F))
		box(paint_plain(GUESS_WALL, grey(any(0.08F, 0.45F))), V(0, 0, 0),
		    V(width, any(0.2F, house->shop ? 0.3F : 0.9F), 0.04F));
	if (odds(0.4F))
		tube(house->openings.rail, V(0.2F, 0, 0.1F), V(0.2F, house->height, 0.1F), 0.05F,
		     0.05F);
	if (house->fine)
		clutter_wall(&world.paints[house->wall], width, house->height);
	if (house->fine && odds(0.22F))
		build_overhangs(house, width);
	if (house->fine && odds(house->storeys < 4 ? 0.16F : 0.03F))
		build_lean_to(house, width);
	/* Carving and balconies, in rows. */
	for (int row = odds(0.3F) * any_of(7); row > 0 && house->fine; row--) {
		float y = any(house->street_storey, house->height), size = any_size(0.12F, 0.6F);
		float step = odds(0.5F) ? bay : size * any(2, 4);
		for (int i = 0; i * step < width; i++)
			if (row % 2)
				box(house->trim, V(i * step, y, 0),
				    V(i * step + size, y + size, size));
			else
				ball(house->trim, V(i * step, y, 0), V(0.7F, 1.2F, 0.6F) * size);
	}
	if (odds(house->storeys < 4 ? 0.14F : 0.04F))
		grow_bush(V(any(0, width), any(1, 3), 0), V(any(1, 3), any(1.5F, 4), 0.3F));
}

static void build_block(const struct house *house, bool pitched)
{
	build_face(house, house->width, true);
	struct pen pen = pen_move(V(house->width, 0, 0), PI / 2);
	build_face(house, house->depth, false);
	pen_move(V(house->depth, 0, 0), PI / 2);
	build_face(house, house->width, false);
	pen_move(V(house->width, 0, 0), PI / 2);
	build_face(house, house->depth, false);
	world.pen = pen;
	build_top(house, pitched);
}

void build_house(const struct district *district, float width, float depth)
{
	int wall = masonry(district);
	struct house house = {
		.width = width,
		.depth = depth,
		.storey = any(2.6F, 3.7F),
		.storeys = imax(1, (int)(district->storeys * any(0.6F, 1.5F) + 0.5F)),
		.wall = wall,
		.blank = fmaxf(district->blank, odds(0.22F + district->white / 3) * any(0, 1)),
		.shop = odds(district->shops),
		.fine = distance_seen(V(width / 2, 2, 0), width) < 75
	};
	house.street_storey = house.shop ? any(3.2F, 4.6F) : house.storey + any(0, 0.8F);
	house.height = house.street_storey + (house.storeys - 1) * house.storey;
	house.base = odds(0.3F) ? masonry(district) : house.wall;
	house.trim =
		paint_plain(GUESS_WALL, odds(0.4F) ? world.paints[wall].colour * any(0.6F, 1.15F)
						   : V(1, 0.95F, 0.85F) * any(0.25F, 0.85F));
	house.openings = choose_openings(house.storey, house.trim);
	house.bay = house.openings.width +
		    (house.openings.shuttered ? any(1.3F, 2.5F) : any_size(0.3F, 2.6F));
	if (odds(0.1F)) {
		/* Bands or walls of glass. */
		house.openings.width = house.bay = any(1.5F, 4);
		house.openings.shuttered = house.openings.arched = house.openings.headed = false;
		house.openings.gloss *= 1.5F;
		house.openings.glass *= V(0.7F, 1.5F, 2);
	}
	build_block(&house, odds(district->pitched) && house.storeys < 7);
	while (odds(0.8F * district->towers)) {
		vec foot = V(any_of(2) * width, 0, -any_of(2) * depth),
		    top = foot + V(0, house.height * any(0.9F, 1.5F), 0);
		float radius = any(1, 3.5F);
		tube(wall, foot, top, radius, radius);
		tube(roofing(), top, top + V(0, radius * any(1, 4), 0), radius + 0.3F, 0.05F);
	}
	if (!odds(0.25F + district->towers / 2))
		return;
	/* A bay window, a porch or a tower. */
	bool tower = odds(0.15F + district->towers / 2);
	house.width = fminf(any(2.5F, 5), width), house.depth = tower ? house.width : 3;
	house.storeys = tower ? house.storeys + 1 + any_of(4) : 1 + any_of(house.storeys);
	house.height = house.street_storey + (house.storeys - 1) * house.storey;
	struct pen pen = pen_move(V(any(0, width - house.width), 0, any(0.5F, 1.2F)), 0);
	build_block(&house, odds(0.6F));
	world.pen = pen;
}

/* Great blank masses with a few openings, columns, domes and spires. */
void build_monument(const struct district *district, float width, float depth)
{
	int wall = masonry(district);
	struct opening_style openings = choose_openings(5, wall);
	openings.balconied = openings.shuttered = false;
	float tall = 4 + district->storeys * any(1, 4);
	for (int i = 1 + any_of(5); i > 0; i--) {
		float wide = width * any(0.25F, 1), high = tall * any(0.4F, 1.3F);
		struct pen pen = pen_move(V(any(0, width - wide), odds(0.15F) * 4, -any(0, 4)),
					  odds(0.2F) * any(-0.3F, 0.3F));
		box(odds(0.7F) ? wall : masonry(district), V(0, 0, -depth), V(wide, high, -0.4F));
		if (odds(0.5F)) {
			box(wall, V(-0.4F, high, -depth),
			    V(wide + 0.4F, high + any(0.3F, 1.5F), 0.8F));
			for (int k = 0; k * 2.2F < wide; k++)
				tube(wall, V(k * 2.2F, 0, 0.3F), V(k * 2.2F, high, 0.3F), 0.4F,
				     0.35F);
		} else if (odds(0.6F)) {
			build_bay(&openings, wall, wide, high, true);
		}
		vec top = V(wide / 2, high, -wide / 2);
		if (wide >= 9 && odds(0.5F)) {
			pen_move(V(0, high, -0.4F), 0);
			pitch_roof(&(struct house){ .wall = wall, .trim = wall }, roofing(), wide,
				   depth);
		} else if (wide < 9 && odds(0.5F))
			tube(odds(0.5F) ? wall : roofing(), top, top + V(0, any(3, 14), 0),
			     wide / 2, 0.05F);
		else if (wide < 9 && odds(0.4F))
			ball(roofing(), top, grey(wide / 2));
		world.pen = pen;
	}
}
