/* Where the camera stands, and what is round it. A street runs along x. */
#include "world.h"

#define REACH 130

struct street {
	struct district district;
	float half_road, pavement, trees, cars, people, clutter, gardens, gaps, monuments;
	int paving;
};

void aim(vec eye, float turn, float tilt)
{
	vec ahead = V(cosf(turn) * cosf(tilt), sinf(tilt), sinf(turn) * cosf(tilt));
	vec right = unit(cross(ahead, V(0, 1, 0) + any_way() * 0.035F));
	world.camera = (struct camera){ eye, ahead, right, cross(right, ahead), any(0.38F, 0.8F) };
}

void put(void (*build)(void), float x, float z, float turn, float room)
{
	struct pen pen = pen_move(V(x, 0, z), turn);
	if (distance_seen(V(0, 1.5F, 0), room) > room)
		build();
	world.pen = pen;
}

static void street_tree(void)
{
	grow_tree(any(4, 13));
}

static void build_plot(const struct street *street, float width)
{
	bool gap = odds(street->gaps), garden = odds(street->gardens);
	float back = gap ? any(15, 45) : garden ? any(2, 9) : any(0, 0.4F);
	if (gap || garden) {
		carpet(odds(0.6F) ? turf() : paving(), 0, -back, width, 0, 0.01F);
		if (odds(0.6F))
			build_fence(width * any(0.5F, 1));
		for (int i = any_of(5); i > 0; i--)
			put(grow_shrub, any(0, width), -any(0.5F, back), 0, 2);
		for (int i = any_of(gap ? 4 : 2); i > 0; i--)
			put(grow_great_tree, any(0, width), -any(1, back), 0, 3);
	}
	if (gap && odds(0.5F))
		return;
	struct pen pen = pen_move(V(0, 0, -back), 0);
	(odds(street->monuments) ? build_monument : build_house)(
		&street->district, width - (garden ? any(0, 3) : 0), any(7, 14));
	world.pen = pen;
}

/* The pen is on the kerb, and z points into the road. */
static void build_side(const struct street *street, float length)
{
	float walk = street->pavement;
	box(street->paving, V(0, -0.2F, -walk - 1), V(length, 0.008F, 0));
	box(paint_plain(GUESS_GROUND, grey(any(0.2F, 0.55F))), V(0, -0.2F, 0),
	    V(length, 0.01F, 0.15F));
	for (float x = 0; x < length - 4;) {
		float width =
			fminf(any(5, 12) + street->district.storeys * any(0, 2.5F), length - x);
		struct pen pen = pen_move(V(x, 0, -walk), 0);
		build_plot(street, width);
		world.pen = pen;
		x += width + odds(0.07F) * any(4, 14);
	}
	for (int place = 0; place < length / 5.5F; place++) {
		float x = place * 5.5F + any(0, 0.6F);
		if (odds(street->trees))
			put(street_tree, x, -0.6F, 0, 1.5F);
		if (odds(0.25F))
			put(build_post, x + 2, -0.4F, 0, 1);
		for (int i = 0; i < 4; i++) {
			if (odds(street->people))
				put(build_person, x + any(0, 5), any(0.4F - walk, 1),
				    any(0, 2 * PI), 2);
			if (odds(street->clutter))
				put(build_thing, x + any(0, 5), any(0.4F - walk, 0),
				    any_of(4) * PI / 2, 2);
		}
		struct pen pen = pen_move(V(0, -0.12F, 0), 0);
		if (odds(street->cars))
			put(build_car, x, 1.2F, any_of(2) * PI + any(-0.04F, 0.04F), 4.2F);
		if (odds(street->cars / 6) && street->half_road > 4)
			put(build_car, x, any(3.3F, street->half_road), any_of(2) * PI, 3.5F);
		if (odds(street->people))
			put(build_person, x, any(0, street->half_road), any(0, 2 * PI), 2);
		world.pen = pen;
	}
}

static void mark_road(float half)
{
	vec colour = odds(0.7F) ? grey(any(0.4F, 0.8F)) : V(0.7F, 0.5F, 0.08F);
	int paint =
		paint_add((struct paint){ GUESS_GROUND, .colour = colour, .grime = any(0.2F, 1) });
	for (int line = any_of(4); line > 0; line--) {
		float z = any(-half, half), dash = odds(0.5F) ? 6 : any(1, 4);
		for (int i = -REACH / 6; i < REACH / 6; i++)
			carpet(paint, 6 * i, z, 6 * i + dash, z + 0.13F, -0.11F);
	}
	float x = any(-3, 20);
	for (int i = odds(0.25F) * (int)(2 * half); i > 0; i--)
		carpet(paint, x, i - half - 0.8F, x + 3.5F, i - half - 0.3F, -0.11F);
	for (int i = any_of(4); i > 0; i--)
		ball(asphalt(), V(any(-3, 20), -0.12F, any(-half, half)),
		     V(1, 0.02F, 1) * any_size(0.3F, 1.5F));
}

struct district choose_district(void)
{
	float storeys = any_size(1.2F, 7);
	return (struct district){ storeys,
				  storeys < 3.5F ? any(0.3F, 1.1F) : any(0, 0.5F),
				  odds(0.35F) ? 0.05F : any(0.3F, 1),
				  storeys < 3.5F && odds(0.3F) ? 0.7F : 0.03F,
				  any(0.2F, 1.2F),
				  odds(0.2F) ? any(0.4F, 1) : 0.05F,
				  0.03F,
				  odds(0.1F) * 0.8F,
				  0 };
}

static void build_distance(struct district district, int count)
{
	district.storeys *= any(1, 3);
	for (int i = 0; i < count; i++) {
		vec way = unit((world.camera.ahead + world.camera.right * any(-0.8F, 0.8F)) *
			       V(1, 0, 1));
		struct pen pen = pen_move(way * any(70, 260), any_of(4) * PI / 2);
		if (odds(0.15F))
			build_monument(&district, any(8, 25), 10);
		else if (odds(0.6F))
			build_house(&district, any(10, 30), any(10, 20));
		else
			grow_great_tree();
		world.pen = pen;
	}
	if (odds(0.25F))
		raise_hills(any(300, 900), any(15, 90), mountainside());
}

static void photograph(struct street *street)
{
	float side = street->half_road + street->pavement, flip = odds(0.5F) ? 1 : -1;
	float turn = odds(0.25F) ? PI / 2 + any(-0.3F, 0.3F) : any(-0.2F, 1.3F);
	float z = any(0.7F - side, fmaxf(side - (turn > 0.6F ? 7 : 1.5F), 0.8F - side));
	float height = any(1.1F, 1.8F), tilt = odds(0.8F) ? any(-0.06F, 0.24F) : any(0.2F, 0.65F);
	if (street->half_road < 2.2F) {
		turn = any(-0.35F, 0.35F), z = any(0.7F - side, side - 0.7F);
	} else if (odds(0.2F)) {
		/* A shop front. */
		turn = PI / 2 + any(-0.8F, 0.8F) * any(0, 1), tilt = any(-0.02F, 0.16F);
		z = fmaxf(side - any(4, 11), 0.7F - side);
		street->district.shops = 1, street->gardens = street->gaps = street->monuments = 0;
		street->cars *= 0.15F, street->clutter *= 1.5F;
	} else if (odds(0.2F)) {
		/* Along the pavement. */
		turn = any(-0.2F, 0.6F), z = side - any(0.8F, 3.5F);
	} else if (odds(0.09F)) {
		height = any_size(3, 30), tilt = any(-0.3F, 0.1F);
	}
	aim(V(0, height, z * flip), turn * flip, tilt);
}

/* What is close to the camera is large, and so its outline matters most. */
static void build_foreground(float side)
{
	static void (*const builds[])(void) = { build_person, build_person, build_cycles,
						build_thing,  build_post,   build_post,
						build_car };
	for (int i = odds(0.6F) * any_of(5); i > 0; i--) {
		vec at = world.camera.eye +
			 unit((world.camera.ahead + world.camera.right * any(-0.6F, 0.6F)) *
			      V(1, 0, 1)) *
				 any(4, 16);
		if (fabsf(at[2]) < side - 0.4F)
			put(builds[any_of(LENGTH(builds) - (fabsf(at[2]) > side - 2.5F))], at[0],
			    at[2], any(0, 2 * PI), 3);
	}
}

static void invent_street(void)
{
	struct street street = { choose_district(),
				 .half_road = any_size(2.2F, 15),
				 .pavement = any_size(1, 6),
				 .trees = odds(0.45F) * any(0, 0.6F),
				 .cars = odds(0.72F) * any(0.1F, 0.85F),
				 .people = any_size(0.01F, 0.35F),
				 .clutter = any_size(0.02F, 0.3F),
				 .gardens = odds(0.35F) * any(0.3F, 1),
				 .gaps = any_size(0.02F, 0.5F),
				 .monuments = odds(0.15F) ? 0.6F : 0.04F,
				 .paving = paving() };
	if (odds(0.2F)) {
		/* An alley. */
		street.half_road = any(0.9F, 2.2F), street.pavement = any(0.3F, 0.9F);
		street.cars *= 0.1F, street.trees = street.gardens = 0, street.gaps *= 0.3F;
		street.clutter *= 0.4F, street.district.storeys = any(2, 5);
	}
	float half = street.half_road;
	photograph(&street);
	bool canal = odds(0.08F);
	street.cars *= !canal;
	carpet(canal         ? water()
	       : odds(0.15F) ? street.paving
			     : asphalt(),
	       -2000, -2000, 2000, 2000, -0.12F);
	if (odds(0.7F) && !canal)
		mark_road(half);
	float end = odds(0.5F) ? REACH : any(15, 70);
	for (int i = 0; i < 2; i++) {
		struct pen pen = pen_move(i ? V(end, 0, half) : V(-30, 0, -half), i * PI);
		build_side(&street, end + 30);
		world.pen = pen;
		if (odds(0.3F))
			street.district = choose_district(), street.gaps = any_size(0.02F, 0.9F);
	}
	if (end < REACH) {
		struct pen pen = pen_move(V(end + any(6, 20), 0, -45), any(-0.4F, 0.4F) - PI / 2);
		build_side(&street, 90);
		world.pen = pen;
	}
	build_distance(street.district, any_of(10));
	build_foreground(half + street.pavement);
}

void invent_place(uint64_t seed)
{
	static const struct {
		void (*invent)(void);
		float share;
		bool indoors;
	} places[] = { { invent_room, 0.05F, true },      { invent_close_up, 0.06F, true },
		       { invent_country, 0.12F, false },  { invent_shore, 0.09F, false },
		       { invent_landmark, 0.11F, false }, { invent_cottages, 0.08F, false },
		       { invent_yard, 0.04F, false },     { invent_rooftops, 0.04F, false },
		       { invent_street, 1, false } };
	world_begin(seed);
	choose_season();
	int place = 0;
	for (float lot = any(0, 1); lot > places[place].share; place++)
		lot -= places[place].share;
	world.indoors = places[place].indoors;
	places[place].invent();
	/* A portrait counts as indoors, wherever it was taken. */
	if (places[place].invent != invent_close_up && odds(0.035F)) {
		pose_people();
		world.indoors = true;
	}
}
