#include <glib.h>

#include "world.h"

enum { MOST_FACETS = 700000, MOST_PAINTS = 200000, SIDES = 8 };

struct world world;

void world_begin(uint64_t seed)
{
	if (!world.corners) {
		world.corners = g_new(vec, 3 * MOST_FACETS + 1);
		world.facets = g_new(struct facet, MOST_FACETS);
		world.paints = g_new(struct paint, MOST_PAINTS);
	}
	world.rng = rng_stream(0, seed);
	world.pen = (struct pen){ 0 };
	world.indoors = false;
	world.focus = 0;
	world.facet_count = world.paint_count = 0;
}

int paint_add(struct paint paint)
{
	if (world.paint_count < MOST_PAINTS)
		world.paints[world.paint_count++] = paint;
	return world.paint_count - 1;
}

int paint_plain(enum guess_kind kind, vec colour)
{
	return paint_add((struct paint){ kind, .colour = colour, .grime = any(0, 0.4F) });
}

vec any_colour(void)
{
	if (odds(0.5F))
		return tinted(grey(odds(0.5F) ? any_size(0.01F, 0.2F) : any(0.2F, 0.85F)), 0.08F);
	vec hue = V(any_size(0.04F, 1), any_size(0.05F, 0.7F), any_size(0.03F, 0.7F));
	hue[1] = fmaxf(hue[1], 0.7F * fminf(hue[0], hue[2]));
	return hue * (any_size(0.08F, 0.8F) / fmaxf(hue[0], fmaxf(hue[1], hue[2])));
}

static vec turned(vec way)
{
	static float turn, sine, cosine = 1;
	if (turn != world.pen.turn)
		sincosf(turn = world.pen.turn, &sine, &cosine);
	return V(way[0] * cosine + way[2] * sine, way[1], way[2] * cosine - way[0] * sine);
}

struct pen pen_move(vec to, float turn)
{
	struct pen before = world.pen;
	world.pen = (struct pen){ before.origin + turned(to), before.turn + turn };
	return before;
}

float distance_seen(vec middle, float radius)
{
	const struct camera *camera = &world.camera;
	vec way = world.pen.origin + turned(middle) - camera->eye;
	float aside = fabsf(dot(way, camera->right)) - dot(way, camera->ahead) * camera->spread;
	return aside > 1.6F * radius ? INFINITY : sqrtf(dot(way, way));
}

static void smooth_triangle(int paint, const vec corners[3], const vec normals[3])
{
	if (world.facet_count == MOST_FACETS)
		return;
	struct facet *facet = &world.facets[world.facet_count];
	facet->paint = paint;
	for (int i = 0; i < 3; i++) {
		world.corners[3 * world.facet_count + i] = world.pen.origin + turned(corners[i]);
		facet->normals[i] = turned(normals[i]);
	}
	world.facet_count++;
}

void triangle(int paint, vec a, vec b, vec c)
{
	smooth_triangle(paint, (vec[]){ a, b, c }, (vec[3]){ 0 });
}

void quad(int paint, vec a, vec b, vec c, vec d)
{
	triangle(paint, a, b, c);
	triangle(paint, a, c, d);
}

void panel(int paint, float left, float bottom, float right, float top, float z)
{
	quad(paint, V(left, bottom, z), V(right, bottom, z), V(right, top, z), V(left, top, z));
}

void carpet(int paint, float left, float back, float right, float front, float y)
{
	quad(paint, V(left, y, back), V(right, y, back), V(right, y, front), V(left, y, front));
}

void box(int paint, vec from, vec to)
{
	for (int i = 0; i < 2; i++) {
		vec at = i ? to : from;
		panel(paint, from[0], from[1], to[0], to[1], at[2]);
		carpet(paint, from[0], from[2], to[0], to[2], at[1]);
		quad(paint, V(at[0], from[1], from[2]), V(at[0], to[1], from[2]),
		     V(at[0], to[1], to[2]), V(at[0], from[1], to[2]));
	}
}

static vec sheet_normal(const vec *points, int rows, int columns, int at)
{
	int row = at / columns, column = at % columns;
	return unit(
		cross(points[at + (column + 1 < columns)] - points[at - (column > 0)],
		      points[at + (row + 1 < rows) * columns] - points[at - (row > 0) * columns]));
}

void sheet(const vec *points, const int *paints, int rows, int columns)
{
	for (int at = 0; at < (rows - 1) * columns; at++) {
		if (at % columns == columns - 1)
			continue;
		const int round[] = { at + 1, at, at + columns + 1, at + columns };
		vec corners[4], normals[4];
		for (int i = 0; i < 4; i++) {
			corners[i] = points[round[i]];
			normals[i] = sheet_normal(points, rows, columns, round[i]);
		}
		smooth_triangle(paints[at], corners, normals);
		smooth_triangle(paints[at], corners + 1, normals + 1);
	}
}

void tube(int paint, vec from, vec to, float first_radius, float last_radius)
{
	vec along = unit(to - from), u = unit(cross(along, V(0.8F, 0.01F, 0.6F)));
	vec v = cross(along, u), before = u;
	int sides = first_radius < 0.04F ? 3 : first_radius < 0.22F ? 6 : 12;
	for (int i = 1; i <= sides; i++) {
		vec out = u * cosf(2 * PI * i / sides) + v * sinf(2 * PI * i / sides);
		vec corners[] = { from + before * first_radius, from + out * first_radius,
				  to + before * last_radius, to + out * last_radius };
		vec normals[] = { before, out, before, out };
		smooth_triangle(paint, corners, normals);
		smooth_triangle(paint, corners + 1, normals + 1);
		if (sides == 12) {
			triangle(paint, from, corners[0], corners[1]);
			triangle(paint, to, corners[2], corners[3]);
		}
		before = out;
	}
}

void ball(int paint, vec middle, vec radii)
{
	enum { ROWS = SIDES / 2 + 2, COLUMNS = SIDES + 1 };
	vec points[ROWS * COLUMNS];
	int paints[ROWS * COLUMNS];
	for (int row = 0, at = 0; row < ROWS; row++)
		for (int column = 0; column < COLUMNS; column++, at++) {
			float down = 0.05F + (PI - 0.1F) * row / (ROWS - 1);
			float round = 2 * PI * column / SIDES;
			points[at] = middle + radii * V(sinf(down) * cosf(round), cosf(down),
							sinf(down) * sinf(round));
			paints[at] = paint;
		}
	sheet(points, paints, ROWS, COLUMNS);
}
