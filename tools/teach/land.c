/* What covers the ground, and its shape. */
#include "world.h"

int asphalt(void)
{
	vec colour = tinted(V(1, 0.98F, 0.96F), 0.04F) * any_size(0.045F, 0.38F);
	return paint_add((struct paint){ GUESS_GROUND, odds(0.6F) ? PATCHES : PLAIN, colour,
					 colour * any(0.4F, 1.3F), any(2, 8), any(1, 4),
					 any(0.15F, 0.8F), .gloss = odds(0.1F) * 0.02F });
}

int paving(void)
{
	vec colour = odds(0.25F) ? V(1, any(0.45F, 0.75F), any(0.35F, 0.5F)) * any(0.15F, 0.4F)
				 : tinted(V(1, 0.95F, 0.86F), 0.04F) * any(0.15F, 0.55F);
	float size = any_size(0.12F, 1.6F);
	return paint_add((struct paint){ GUESS_GROUND,
					 odds(0.7F)   ? BRICKS
					 : odds(0.5F) ? STONES
						      : PLAIN,
					 colour, colour * any(0.3F, 0.85F), size,
					 size * any(0.5F, 1), .grime = any(0.15F, 0.8F) });
}

int turf(void)
{
	vec grass = V(any(0.45F, 1), 1, any(0.12F, 0.4F)) * any(0.07F, 0.24F);
	vec earth = V(1, 0.8F, 0.52F) * any(0.1F, 0.45F);
	if (odds(0.2F))
		grass = earth = tinted(grey(any(0.1F, 0.4F)), 0.1F), earth *= 0.3F;
	float size = any_size(0.15F, 3);
	return paint_add((struct paint){ GUESS_GROUND, MOSS, odds(0.8F) ? grass : earth,
					 odds(0.4F) ? earth : grass * any(0.3F, 0.8F), size, size,
					 .grime = any(0.4F, 1) });
}

int field(void)
{
	static const vec crops[] = { { 0.3F, 0.2F, 0.11F },   { 0.1F, 0.065F, 0.04F },
				     { 0.55F, 0.38F, 0.13F }, { 0.45F, 0.34F, 0.22F },
				     { 0.12F, 0.2F, 0.04F },  { 0.24F, 0.28F, 0.06F },
				     { 0.4F, 0.2F, 0.08F },   { 0.5F, 0.42F, 0.04F } };
	vec crop = tinted(crops[any_of(LENGTH(crops))], 0.12F) * any(0.7F, 1.2F);
	bool furrowed = odds(0.6F);
	return paint_add((struct paint){
		GUESS_GROUND, furrowed ? FURROWS : PLOTS, crop,
		furrowed && odds(0.7F) ? crop * any(0.3F, 0.9F) : crops[any_of(LENGTH(crops))],
		furrowed ? any_size(0.5F, 4) : any_size(25, 140), 1, .grime = any(0.2F, 1) });
}

int sand(void)
{
	vec colour = V(1, any(0.68F, 0.92F), any(0.4F, 0.75F)) * any(0.25F, 0.7F);
	float size = any_size(0.1F, 2);
	return paint_add((struct paint){ GUESS_GROUND, MOSS, colour, colour * any(0.55F, 0.95F),
					 size, size * any(1, 4), .grime = any(0.1F, 0.5F) });
}

int bare_rock(void)
{
	vec rock = V(1, any(0.65F, 1), any(0.45F, 0.9F)) * any_size(0.04F, 0.45F);
	float size = any_size(0.3F, 4);
	return paint_add(
		(struct paint){ GUESS_PLANT, MOSS, rock,
				odds(0.3F) ? V(0.05F, 0.09F, 0.02F) : rock * any(0.2F, 0.7F), size,
				size * any_size(0.25F, 3), .grime = 1 });
}

int water(void)
{
	vec colour = V(any(0.1F, 0.9F), 0.9F, any(0.45F, 1.6F)) * any_size(0.01F, 0.25F);
	/* Some is white with surf. */
	return paint_add((struct paint){
		GUESS_GROUND, WAVES, colour, odds(0.1F) ? grey(0.5F) : colour * any(0.5F, 1),
		any_size(0.3F, 3), any_size(0.4F, 12), 0.3F, .gloss = any_size(0.03F, 0.6F) });
}

int mountainside(void)
{
	vec rock = V(1, any(0.75F, 1), any(0.5F, 1)) * any_size(0.05F, 0.4F);
	vec woods = V(any(0.4F, 1), 1, any(0.2F, 0.6F)) * any_size(0.025F, 0.16F);
	float size = any_size(8, 90);
	return paint_add((struct paint){ GUESS_PLANT, MOSS,
					 odds(0.2F)   ? grey(0.85F)
					 : odds(0.5F) ? rock
						      : woods * 0.3F,
					 odds(0.35F) ? rock * 0.3F : woods, size,
					 size * any(0.4F, 2), .grime = 1 });
}

void build_crag(int paint, vec middle, float size)
{
	enum { ROWS = 16, COLUMNS = 31 };
	vec points[ROWS * COLUMNS], radii = V(any(0.7F, 1.5F), any_size(0.4F, 1.6F), 1) * size;
	int paints[ROWS * COLUMNS];
	uint32_t stream = rng_next(&world.rng);
	for (int row = 0, at = 0; row < ROWS; row++)
		for (int column = 0; column < COLUMNS; column++, at++) {
			float down = 0.02F + 1.8F * row / ROWS,
			      round = 2 * PI * column / (COLUMNS - 1);
			vec way = V(sinf(down) * cosf(round), cosf(down), sinf(down) * sinf(round));
			float u = 9 + way[0] + way[1], v = 9 + way[2] - way[1];
			points[at] =
				middle + way * radii *
						 (0.6F + 0.6F * noise_2d(stream, 2 * u, 2 * v) +
						  0.2F * noise_2d(stream, 7 * u, 7 * v));
			paints[at] = paint;
		}
	sheet(points, paints, ROWS, COLUMNS);
}

/* Trees so far off that each is one shape. */
static void wood_hill(const vec *points, int count, float size, float tree_line)
{
	int crowns[4];
	vec green = V(any(0.4F, 1), 1, any(0.2F, 0.6F)) * any_size(0.03F, 0.15F);
	for (size_t i = 0; i < LENGTH(crowns); i++) {
		vec own = odds(0.15F) ? V(0.3F, any(0.08F, 0.25F), 0.03F) : tinted(green, 0.3F);
		crowns[i] = paint_add((struct paint){ GUESS_PLANT, MOSS, own, own * 0.25F, size / 2,
						      size / 2, .grime = 1 });
	}
	float firs = any(-0.5F, 1.5F);
	uint32_t stream = rng_next(&world.rng);
	float clearings = any(0, 0.6F);
	for (int i = 0; i < 1500; i++) {
		int place = any_of(count), crown = crowns[any_of(LENGTH(crowns))];
		vec at = points[place] + any_way() * size / 2;
		if (at[1] > tree_line ||
		    noise_2d(stream, 999 + at[0] / size / 14, 999 + at[2] / size / 14) < clearings)
			continue;
		if (odds(firs))
			tube(crown, at, at + V(0, size * any(2.5F, 4.5F), 0), 0.8F * size, 0.05F);
		else
			ball(crown, at + V(0, size / 2, 0), (grey(1) + any_way() * 0.3F) * size);
	}
}

vec raise_hills(float nearest, float tall, int paint)
{
	enum { ROWS = 44, COLUMNS = 170 };
	static vec points[ROWS * COLUMNS];
	static int paints[ROWS * COLUMNS];
	uint32_t stream = rng_next(&world.rng);
	float jagged = any(0.3F, 0.62F),
	      ahead = atan2f(world.camera.ahead[2], world.camera.ahead[0]);
	float snow_line = tall > 60 && odds(0.45F) ? any(0.2F, 1.1F) : 9;
	int snow = paint_add((struct paint){ GUESS_PLANT, MOSS, grey(any(0.85F, 1.3F)),
					     grey(any(0.1F, 0.8F)), tall * any(0.03F, 0.2F),
					     tall * any(0.05F, 0.3F), .grime = 0.2F });
	for (int row = 0, at = 0; row < ROWS; row++)
		for (int column = 0; column < COLUMNS; column++, at++) {
			float round = ahead + 1.7F * column / COLUMNS - 0.85F, height = -0.3F,
			      share = 1;
			vec place = V(cosf(round), 0, sinf(round)) * (1 + 0.022F * row);
			for (int octave = 2; octave <= 64; octave *= 2, share *= jagged)
				height += share *
					  (1 - fabsf(2 * noise_2d(stream, 199 + place[0] * octave,
								  199 + place[2] * octave) -
						     1));
			points[at] = place * nearest +
				     V(0, height * tall * sinf(row * 0.045F) - 0.3F, 0);
			float patchy =
				noise_2d(stream + 1, 199 + place[0] * 40, 199 + place[2] * 40);
			paints[at] =
				points[at][1] / tall + 0.7F * patchy > snow_line ? snow : paint;
		}
	sheet(points, paints, ROWS, COLUMNS);
	if (world.paints[paint].kind == GUESS_PLANT && nearest < 900 && odds(0.4F))
		wood_hill(points, ROWS * COLUMNS, nearest * any(0.008F, 0.02F),
			  tall * any(0.4F, 2));
	return points[ROWS * 2 / 3 * COLUMNS + COLUMNS / 3 + any_of(COLUMNS / 3)];
}
