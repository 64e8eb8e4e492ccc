/* Places with no street. The camera looks along x. */
#include "world.h"

static void lay_field(int paint)
{
	carpet(paint, -6000, -6000, 6000, 6000, 0);
	if (odds(0.08F))
		carpet(water(), any(-10, 8), -6000, any(12, 20), 6000, 0.02F);
	else if (odds(0.25F))
		grow_meadow();
	if (odds(0.4F)) {
		struct pen pen = pen_move(V(any(0, 8), 0, any(-2, 2)), any(-1.5F, 1.5F));
		carpet(odds(0.5F) ? asphalt() : paving(), -40, -any(0.5F, 3), 300, any(0.5F, 3),
		       0.01F);
		world.pen = pen;
	}
	for (int i = (int)any_size(1, 24) - 1; i > 0; i--)
		put(odds(0.6F)   ? build_person
		    : odds(0.3F) ? build_car
				 : build_thing,
		    any(5, 30), any(-8, 8), any(0, 2 * PI), 3);
}

static void plant_woods(float nearest, int count)
{
	for (int i = 0; i < count; i++) {
		float x = nearest * any(1, 3);
		put(odds(0.7F) ? grow_great_tree : grow_shrub, x, x * any(-0.9F, 0.9F), 0, 2);
	}
}

static void build_far_off(const struct district *district, float x, float z, float width)
{
	struct pen pen = pen_move(V(x, 0, z), any(-2.4F, -0.8F));
	(odds(0.3F) ? build_monument : build_house)(district, width, any(6, 13));
	for (int i = any_of(5); i > 0; i--)
		put(grow_shrub, any(0, width), any(0.5F, 5), 0, 2);
	world.pen = pen;
}

static void crown_hill(const struct district *district, vec top)
{
	struct pen pen = pen_move(top - V(0, 1, 0), 0);
	build_far_off(district, 0, -6, any(8, 24));
	for (int i = any_of(9); i > 0; i--)
		put(grow_great_tree, any(-6, 10), any(-30, 30), 0, 2);
	world.pen = pen;
}

void invent_country(void)
{
	bool high = odds(0.25F);
	aim(V(0, high ? any_size(10, 200) : any_size(1.2F, 5), 0), 0,
	    any(-0.2F, high ? 0.1F : 0.22F));
	world.camera.spread *= any(0.6F, 1);
	lay_field(odds(0.4F) ? field() : odds(0.1F) ? sand() : turf());
	for (int i = odds(0.25F) * any_of(25), rock = bare_rock(); i > 0; i--) {
		float x = any_size(4, 60);
		build_crag(rock, V(x, 0, x * any(-0.8F, 0.8F)), x * any_size(0.015F, 0.15F));
	}
	struct district district = choose_district();
	district.storeys = any(1, 3), district.pitched = 0.9F, district.towers = any(0, 0.7F);
	if (odds(0.5F)) {
		float away = any_size(20, 160);
		vec top = raise_hills(away, away * any_size(0.05F, 0.3F),
				      odds(0.5F)   ? field()
				      : odds(0.6F) ? turf()
						   : mountainside());
		if (odds(0.5F))
			crown_hill(&district, top);
	}
	for (int i = any_of(3) + high; i > 0; i--) {
		float away = any_size(150, 1500);
		raise_hills(away, away * any_size(0.04F, 0.55F), mountainside());
	}
	plant_woods(any_size(5, 60), (int)any_size(1, 70));
	for (int i = any_of(3); i > 0; i--)
		build_far_off(&district, any(25, 90), any(-25, 15), any(6, 18));
}

/* A house, a church or a castle, seen whole. */
void invent_landmark(void)
{
	struct district district = choose_district();
	district.storeys = any(1.2F, 4), district.pitched = odds(0.7F) * 0.9F,
	district.towers = odds(0.45F) * 0.8F;
	district.shops *= odds(0.3F);
	float away = district.storeys * any(4, 9) + any(6, 14);
	aim(V(0, any_size(1.3F, 4), 0), 0, any(0.03F, 0.28F));
	lay_field(odds(0.6F) ? turf() : paving());
	for (int i = 1 + any_of(4); i > 0; i--)
		build_far_off(&district, away * any(1, 1.4F), away * any(-0.6F, 0.2F),
			      any(7, 10 + away / 2));
	plant_woods(away * any(0.6F, 1.3F), any_of(16));
	if (odds(0.25F))
		raise_hills(any(200, 800), any(15, 150), mountainside());
}

/* Low houses from close by, whose roofs fill much of the picture. */
void invent_cottages(void)
{
	struct district district = choose_district();
	district.storeys = any(0.9F, 1.7F), district.pitched = 1, district.wooden = any(0, 0.7F);
	district.shops = any(0, 0.6F);
	float height = odds(0.65F) ? any(1.4F, 2.2F) : any(2.5F, 8), away = any(9, 20);
	aim(V(0, height, 0), 0, atanf((any(2.5F, 4.5F) - height) / away));
	lay_field(odds(0.5F) ? turf() : paving());
	for (int i = any_of(4); i >= 0; i--)
		build_far_off(&district, away * (1 + 0.4F * i), any(-9, -2) + i * any(-9, 9),
			      any(7, 16));
	struct pen pen = pen_move(V(away * any(0.5F, 0.9F), 0, any(-14, 2)), any(-2, -1.2F));
	if (odds(0.4F))
		build_fence(any(4, 16));
	world.pen = pen;
	plant_woods(away * any(0.8F, 1.6F), any_of(14));
}

/* Bare walls on three sides, with little sky or none. */
void invent_yard(void)
{
	struct district district = choose_district();
	district.storeys = any(1, 3.5F), district.white = odds(0.65F), district.gaudy = 0.3F;
	district.shops *= 0.4F, district.towers = 0, district.blank = any(0.3F, 1);
	float half = any(2.5F, 8), deep = any(6, 18);
	aim(V(0, any(1.2F, 1.8F), half * any(-0.6F, 0.6F)), any(-0.5F, 0.5F), any(-0.05F, 0.3F));
	carpet(paving(), -99, -99, 99, 99, 0);
	const struct pen fronts[] = { { V(0, 0, -half), 0 },
				      { V(deep, 0, -half), -PI / 2 },
				      { V(deep, 0, half), PI } };
	for (int i = 0; i < 3; i++) {
		world.pen = fronts[i];
		build_house(&district, i == 1 ? 2 * half : deep, 8);
	}
	world.pen = (struct pen){ 0 };
	for (int i = any_of(9); i > 0; i--)
		put(odds(0.4F)   ? grow_shrub
		    : odds(0.8F) ? build_thing
				 : build_post,
		    any(3, deep), any(-half, half), any(0, PI), 2.5F);
}

void invent_rooftops(void)
{
	struct district district = choose_district();
	district.storeys = any_size(2, 8), district.pitched = any(0.6F, 1.2F),
	district.towers = 0.04F;
	aim(V(0, district.storeys * any(4, 10), 0), 0, any(-0.45F, -0.03F));
	lay_field(odds(0.7F) ? paving() : turf());
	float turn = any(0, PI), spacing = any(15, 22);
	for (int x = 1; x < 12; x++)
		for (int z = -x - 1; z <= x; z++) {
			struct pen pen =
				pen_move(V(x + any(0, 0.4F), 0, z + any(0, 0.4F)) * spacing,
					 turn + any_of(4) * PI / 2);
			if (odds(0.15F))
				grow_great_tree();
			else if (odds(0.8F) && isfinite(distance_seen(V(0, 5, 0), 15)))
				build_house(&district, any(9, 20), any(8, 13));
			world.pen = pen;
		}
	raise_hills(any(250, 400), any(5, 80), mountainside());
}
