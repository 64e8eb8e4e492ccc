#include "world.h"

static struct {
	float bare, autumn, dry, firs;
} season;

void choose_season(void)
{
	season.bare = odds(0.2F) ? any(0.5F, 1) : 0.02F;
	season.autumn = odds(0.2F) ? any(0.3F, 1) : 0.04F;
	season.dry = any(0, 1);
	season.firs = odds(0.12F) ? 0.85F : 0.08F;
}

static struct paint foliage(void)
{
	vec green = V(any(0.4F, 0.75F) + 0.25F * season.dry, 1, any(0.12F, 0.55F)) *
		    any_size(0.05F, 0.26F);
	if (odds(season.autumn))
		green = V(1, any(0.12F, 0.85F), any(0.03F, 0.25F)) * any_size(0.06F, 0.65F);
	else if (odds(0.02F))
		green = V(1, any(0.5F, 0.95F), any(0.65F, 0.9F)) * any(0.4F, 0.8F); /* blossom */
	vec other = odds(0.06F) ? any_colour() : green * tinted(V(1.6F, 1.4F, 1), 0.2F);
	return (struct paint){ GUESS_PLANT, LEAVES, green, other, 0.15F, 0.15F, .grime = 0.7F };
}

/* Leaves grow with distance, so that there need be fewer. */
static void scatter(int paint, vec middle, vec radii, float leaf, float cover, float hollow)
{
	float area = radii[0] * radii[1] + radii[1] * radii[2] + radii[0] * radii[2];
	for (int i = imin((int)(cover * area / (leaf * leaf)) + 1, 6000); i > 0; i--) {
		vec at = middle + unit(any_way()) * radii * any(hollow, 1.1F);
		vec flat = V(leaf, 0.7F * leaf, leaf);
		triangle(paint, at + any_way() * flat, at + any_way() * flat,
			 at + any_way() * flat);
	}
}

static float leaf_size(float away)
{
	return isfinite(away) ? any(0.06F, 0.13F) + away * 0.006F : 0.55F;
}

void grow_bush(vec middle, vec radii)
{
	float away = distance_seen(middle, radii[0] + radii[2]);
	if (!isfinite(away))
		return;
	struct paint paint = foliage();
	scatter(paint_add(paint), middle, radii, 0.7F * leaf_size(away), any(3, 7), 0.8F);
	paint.pattern = MOSS;
	paint.other = paint.colour * 0.1F;
	ball(paint_add(paint), middle, radii * any(0.6F, 0.9F));
}

struct tree {
	int bark, leaves, forks;
	float leaf, cover, spread, lift, thinnest;
};

/* NOLINTNEXTLINE(misc-no-recursion) */
static void branch(const struct tree *tree, vec from, vec way, float length, float radius, int fork)
{
	vec to = from + way * length;
	tube(tree->bark, from, to, fmaxf(radius, tree->thinnest),
	     fmaxf(0.7F * radius, tree->thinnest));
	if (tree->cover > 0 && fork >= tree->forks - 1)
		scatter(tree->leaves, to, V(1, 0.7F, 1) * length * any(0.6F, 1.1F), tree->leaf,
			tree->cover, 0.2F);
	for (int i = fork < tree->forks ? 2 + any_of(2) + !fork : 0; i > 0; i--)
		branch(tree, mix(from, to, i == 1 ? 1 : any(0.65F, 1)),
		       unit(way + any_way() * tree->spread + V(0, tree->lift, 0)),
		       length * any(0.6F, 0.85F), radius * any(0.5F, 0.7F), fork + 1);
}

static void grow_conifer(const struct tree *tree, float height)
{
	float reach = height * any(0.05F, 0.28F), foot = height * any(0.03F, 0.25F);
	tube(tree->bark, V(0, 0, 0), V(0, height, 0), height / 60, 0.02F);
	for (int i = 0; i < 40; i++) {
		float up = i / 40.0F, out = reach * (1.05F - up), round = 2.4F * i;
		scatter(tree->leaves,
			V(0.55F * out * cosf(round), lerp(foot, height, up),
			  0.55F * out * sinf(round)),
			V(0.6F * out, height / 28, 0.6F * out), tree->leaf, 5, 0);
	}
}

static void grow_palm(const struct tree *tree, float height)
{
	vec top = V(any(-0.5F, 0.5F), 0.6F * height, 0);
	tube(tree->bark, V(0, 0, 0), top, 0.25F, 0.2F);
	for (int frond = 0; frond < 35; frond++) {
		vec way = unit(any_way() + V(0, 0.5F, 0)), at = top;
		for (int i = 0; i < 14; i++) {
			vec aside = unit(cross(way, V(0, 1, 0))) * 0.4F, next = at + way * 0.2F;
			triangle(tree->leaves, at, mix(at, next, 0.6F),
				 next + aside - V(0, 0.15F, 0));
			triangle(tree->leaves, at, mix(at, next, 0.6F),
				 next - aside - V(0, 0.15F, 0));
			at = next, way = unit(way - V(0, 0.09F, 0));
		}
	}
}

void grow_tree(float height)
{
	float away = distance_seen(V(0, height / 2, 0), height / 2);
	vec bark = V(1, 0.85F, 0.7F) * any_size(0.025F, 0.3F);
	struct tree tree = { .bark = paint_add((struct paint){ GUESS_PLANT, MOSS, bark, bark * 0.4F,
							       0.08F, 0.4F, .grime = 0.6F }),
			     .leaves = paint_add(foliage()),
			     .forks = away < 50 ? 4 : 3,
			     .leaf = leaf_size(away),
			     .cover = any_size(0.8F, 5),
			     .spread = any(0.6F, 1.1F),
			     .lift = any(0, 0.45F),
			     .thinnest = fminf(away, 100) * 0.0004F };
	if (odds(season.firs)) {
		grow_conifer(&tree, height);
	} else if (odds(0.04F)) {
		grow_palm(&tree, height);
	} else {
		if (odds(season.bare))
			tree.cover = 0, tree.forks += isfinite(away) ? 2 + (away < 25) : 1;
		branch(&tree, V(0, 0, 0), unit(V(0, 10, 0) + any_way()), height * any(0.26F, 0.34F),
		       height * any(0.012F, 0.028F), 0);
	}
}

void grow_meadow(void)
{
	struct paint paint = foliage();
	paint.kind = GUESS_GROUND;
	if (odds(0.35F))
		paint.colour = V(1, any(0.65F, 0.85F), any(0.25F, 0.5F)) * any(0.2F, 0.55F);
	paint.other = paint.colour * 1.6F;
	int blades = paint_add(paint);
	paint.colour = paint.other = any_colour() + grey(0.05F);
	int petals = paint_add(paint);
	float tall = any_size(0.08F, 0.7F), flowers = odds(0.35F) * any(0, 0.3F);
	for (int i = (int)any_size(2000, 25000); i > 0; i--) {
		float x = any_size(1.5F, 25);
		vec foot = V(x, 0, x * any(-0.9F, 0.9F)), half = V(0, 0, 0.004F + 0.002F * x);
		vec tip = foot + (V(0, 1, 0) + any_way() * 0.4F) * tall;
		triangle(blades, foot - half, foot + half, tip);
		if (odds(flowers))
			triangle(petals, tip - 3 * half, tip + 3 * half,
				 tip + V(0, 5 * half[2], 0));
	}
}

void grow_great_tree(void)
{
	grow_tree(any(6, 20));
}

void grow_shrub(void)
{
	float size = any_size(0.4F, 2);
	grow_bush(V(0, 0.6F * size, 0), V(size * any(0.7F, 1.5F), size, size));
}
