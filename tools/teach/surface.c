#include "surface.h"

static float chance_at(uint32_t stream, float column, float row)
{
	return noise_at(stream, (uint64_t)(uint32_t)(int)column << 32 | (uint32_t)(int)row);
}

/* From about -1 to 1, with detail down to `blur`. */
static float mottle(uint32_t stream, float x, float y, float blur, float keep)
{
	float sum = 0, share = 1;
	for (int octave = 0; octave < 5 && blur < 1; octave++, share *= keep) {
		sum += share * (noise_2d(stream + octave, x, y) - 0.5F);
		x *= 3.1F, y *= 3.1F, blur *= 3.1F;
	}
	return sum;
}

struct weather choose_weather(void)
{
	float high = any(0.15F, 1.25F), round = any(0, 2 * PI);
	struct weather weather = {
		.sun = V(cosf(round) * cosf(high), sinf(high), sinf(round) * cosf(high)),
		.sunlight = mix(V(1.1F, 0.85F, 0.6F), V(1, 0.97F, 0.92F), fminf(high * 1.6F, 1)) *
			    any_size(2, 12),
		.zenith = V(any(0.08F, 0.5F), 0, 1) * any(0.7F, 2),
		.cover = odds(0.45F) ? -2 : any(-0.5F, 0.4F),
		.crispness = any_size(1.2F, 9),
		.cloud_size = any_size(0.6F, 3),
		.drift = any(0, 999),
		.haze = any_size(0.00005F, 0.0025F),
		.cloud = V(1, 1, any(0.98F, 1.12F)) * any(1.6F, 3.5F),
	};
	weather.glare = any_size(0.2F, 4);
	weather.zenith[1] = lerp(weather.zenith[0], weather.zenith[2], any(0.25F, 0.5F));
	weather.horizon = mix(weather.zenith, V(1.4F, 1.5F, 1.6F), any(0.3F, 1)) * any(1, 1.5F);
	if (odds(0.28F)) {
		weather.cover = any(0.4F, 1.5F);
		weather.sunlight *= any(0, 0.15F);
	}
	weather.cloud_shade = weather.cloud * V(any(0.8F, 1), 1, any(1, 1.25F)) * any(0.25F, 0.85F);
	weather.billow = odds(0.5F) * any(0, 1);
	if (odds(0.12F)) {
		/* A storm, or a photo that was edited to look like one. */
		weather.cover = any(0.2F, 1);
		weather.cloud_shade *= any(0.1F, 0.4F);
		weather.zenith *= any(0.3F, 1);
	}
	bool sunset = odds(0.18F);
	if (sunset) {
		weather.sun = unit(weather.sun * V(1, 0.15F, 1));
		weather.horizon = V(2.4F, any(0.8F, 1.9F), any(0.25F, 1.3F)) * any(0.6F, 1.5F);
		weather.zenith = mix(weather.zenith, weather.horizon, any(0, 0.4F)) * any(0.4F, 1);
		weather.cloud *= V(1, any(0.4F, 0.9F), any(0.4F, 0.9F));
		weather.cloud_shade *= V(any(0.5F, 1), 0.55F, any(0.6F, 1));
		weather.sunlight *= V(0.6F, 0.4F, 0.22F);
	}
	weather.band = mix(weather.zenith, weather.horizon, 0.5F);
	if (sunset && odds(0.6F))
		weather.band = tinted(V(1.7F, 1.5F, 1.3F), 0.25F) * any(0.6F, 1.4F);
	weather.snow = odds(0.05F);
	weather.drawn = odds(0.03F);
	weather.night = odds(0.08F) * any(2, 20);
	return weather;
}

vec sky_colour(const struct weather *weather, vec way)
{
	float up = fmaxf(way[1], 0), low = (1 - up) * (1 - up),
	      near = fmaxf(dot(way, weather->sun), 0);
	vec colour = low * low < 0.5F ? mix(weather->zenith, weather->band, 2 * low * low)
				      : mix(weather->band, weather->horizon, 2 * low * low - 1);
	if (weather->cover > -1) {
		float scale = weather->cloud_size / (up + 0.2F + weather->billow * (0.4F - up));
		float x = way[0] * scale + weather->drift + 2.5F * weather->billow * up * scale,
		      y = way[2] * scale + 99 - 2 * weather->billow * up * scale;
		scale = 1 + 0.8F * weather->billow;
		x *= scale, y *= scale;
		float thick =
			mottle(1, x, y, 0.01F, 0.42F + 0.1F * weather->billow) + weather->cover;
		float shade =
			fclamp(thick, 0, 1) *
			fclamp(0.6F + (1.3F + weather->billow) * mottle(7, x, y, 0.03F, 0.45F), 0,
			       1);
		colour = mix(colour, mix(weather->cloud, weather->cloud_shade, shade),
			     fclamp(thick * weather->crispness, 0, 1));
	}
	near *= near * near;
	colour += V(1, 0.9F, 0.7F) * weather->glare * near * near * near;
	return weather->night > 0 ? colour * V(0.6F, 0.7F, 1) / weather->night : colour;
}

/* Rectangles within rectangles, as of goods and posters. */
static vec poster(const struct paint *paint, uint32_t stream, float u, float v)
{
	vec colour = paint->colour;
	for (int level = 0; level < 3; level++, u *= 2.3F, v *= 2.7F) {
		float row = floorf(v), column = floorf(u + 7 * chance_at(stream, level, row));
		if (chance_at(stream + level + 1, column, row) > 0.4F - 0.1F * level)
			continue;
		float light = chance_at(stream + 5, column, row);
		vec hue = V(chance_at(stream + 6, column, row), chance_at(stream + 7, column, row),
			    chance_at(stream + 8, column, row));
		colour = paint->other * mix(grey(1), 2 * hue, light * light * light) *
			 (0.2F + light);
	}
	return colour;
}

static vec stones(const struct paint *paint, uint32_t stream, float u, float v)
{
	float best = 9, second = 9, light = 0;
	for (int i = 0; i < 4; i++) {
		float column = floorf(u - 0.5F) + (i & 1), row = floorf(v - 0.5F) + (i >> 1);
		float a = chance_at(stream, column, row), b = chance_at(stream + 1, column, row);
		float away = hypotf(u - column - 0.15F - 0.7F * a, v - row - 0.15F - 0.7F * b);
		second = fminf(second, fmaxf(away, best));
		if (away < best)
			best = away, light = a;
	}
	return second - best < 0.12F ? paint->other : paint->colour * (0.65F + 0.6F * light);
}

static vec tiles(const struct paint *paint, uint32_t stream, float u, float v, float blur)
{
	float row = floorf(v), own = chance_at(stream, floorf(u), row);
	float ribs = noise_at(stream, 2), sharp = smoothstep(1, 0.3F, blur);
	vec colour =
		mix(paint->colour, paint->other,
		    fclamp(lerp(0.3F, own * own, fmaxf(sharp, 0.3F)) +
				   paint->grime * mottle(stream + 2, u / 9, v / 14, 0.05F, 0.8F),
			   0, 1));
	return colour *
	       (1 + ribs * smoothstep(2, 0.8F, blur) * 1.1F * (fabsf(sinf(PI * u)) - 0.64F)) *
	       (1 + (1.2F - ribs) * sharp * 0.8F * (0.5F - v + row));
}

static vec timbers(const struct paint *paint, uint32_t stream, float u, float v)
{
	float x = u - floorf(u), y = v - floorf(v), brace = chance_at(stream, floorf(u), floorf(v));
	bool beam = x < 0.17F || y < 0.13F || (brace < 0.3F && fabsf(x - y) < 0.11F) ||
		    (fabsf(brace - 0.3F) < 0.15F && fabsf(x + y - 1) < 0.11F);
	return beam ? paint->other : paint->colour;
}

/* Fields are laid out on the map, whatever their slope. */
static vec farmland(const struct paint *paint, uint32_t stream, vec at, float blur)
{
	float turn = PI * noise_at(stream, 3);
	float u = (at[0] * cosf(turn) + at[2] * sinf(turn)) / paint->wide,
	      v = (at[2] * cosf(turn) - at[0] * sinf(turn)) / paint->wide;
	float clods = 1 + 0.7F * paint->grime * mottle(stream, at[0], at[2], blur, 0.95F) +
		      0.4F * mottle(stream + 6, at[0] / 30, at[2] / 30, blur / 30, 0.7F);
	u += 0.3F * noise_2d(stream + 1, u / 9 + 999, v / 3 + 999);
	if (paint->pattern == FURROWS)
		return mix(paint->colour, paint->other,
			   0.5F + 0.5F * sinf(2 * PI * u) *
					   smoothstep(1.5F, 0.3F, blur / paint->wide)) *
		       fmaxf(clods, 0.2F);
	if (u - floorf(u) < 0.04F || v - floorf(v) < 0.04F)
		return paint->colour * 0.35F;
	return mix(paint->colour, paint->other, chance_at(stream, floorf(u), floorf(v))) *
	       fmaxf(clods, 0.2F);
}

static vec pattern_colour(const struct paint *paint, uint32_t stream, float u, float v, float blur)
{
	float row = floorf(v), column = floorf(u + row / 2);
	switch (paint->pattern) {
	case BRICKS:
		if ((v - row) * paint->tall < 0.012F + 0.04F * paint->tall ||
		    (u + row / 2 - column) * paint->wide < 0.012F + 0.02F * paint->wide)
			return paint->other;
		return paint->colour *
		       (1 + paint->grime * 0.7F * (chance_at(stream, column, row) - 0.5F));
	case BOARDS:
		return v - row > 0.78F ? paint->other : paint->colour;
	case STRIPES:
		return u - floorf(u) > 0.2F + 0.7F * noise_at(stream, 0) ? paint->other
									 : paint->colour;
	case STONES:
		return stones(paint, stream, u, v);
	case TILES:
		return tiles(paint, stream, u, v, blur);
	case TIMBERS:
		return timbers(paint, stream, u, v);
	case POSTER:
		return poster(paint, stream, u, v);
	case LETTERS:
		return mix(paint->colour, paint->other,
			   ink_at(stream / 16 + 7 * (uint32_t)(int)row, u, v - row, blur));
	case PATCHES:
		if (fabsf(mottle(stream + 9, u, v, 0.05F, 0.3F)) < 0.006F * noise_at(stream, 1))
			return paint->colour * 0.4F;
		return mix(paint->colour, paint->other,
			   fmaxf(3 * chance_at(stream, column, row) - 2, 0));
	case SCRAWL:
		return fabsf(mottle(stream + 9, u, v, 0.2F, 0.4F)) < 0.035F &&
				       noise_2d(stream + 3, u / 5, v / 3) > 0.55F
			       ? paint->other
			       : paint->colour;
	case MOSS:
	case WAVES:
		return mix(paint->colour, paint->other,
			   fclamp(0.5F + 1.2F * mottle(stream, u, v, blur / 2, 0.9F), 0, 1));
	default:
		return paint->colour;
	}
}

vec surface_colour(int facet, vec at, vec normal, float blur)
{
	uint32_t stream = 16 * world.facets[facet].paint + (uint32_t)world.rng.state;
	const struct paint *paint = &world.paints[world.facets[facet].paint];
	if (paint->pattern == LEAVES) {
		float share = noise_at(stream, facet);
		return mix(paint->colour, paint->other, share * share) *
		       (0.55F + 0.9F * noise_2d(stream, at[0] + at[2], at[1]));
	}
	if (paint->pattern >= FURROWS)
		return farmland(paint, stream, at, blur);
	bool level = fabsf(normal[1]) > 0.93F;
	float u = level ? at[0] : dot(at, unit(V(normal[2], 0, -normal[0]))),
	      v = level ? at[2] : at[1] - paint->base;
	/* On what is rounded, that would swirl. */
	if (dot(world.facets[facet].normals[0], normal) != 0 && paint->pattern == MOSS && !level)
		u = at[2] + 0.6F * at[0], v = at[1] + 0.3F * at[0];
	vec colour = paint->colour;
	if (paint->pattern != PLAIN) {
		float fine = blur / (paint->pattern == STRIPES ? paint->wide : paint->tall);
		colour = pattern_colour(paint, stream, paint->wide > 0 ? u / paint->wide : 0,
					paint->tall > 0 ? v / paint->tall : 0, fine);
		if (paint->pattern <= STONES)
			colour = mix(colour, mix(paint->colour, paint->other, 0.2F),
				     smoothstep(0.25F, 0.9F, fine));
	}
	/* Stains run down walls, and along roads. */
	float stain = mottle(stream, u / 3, v / 3, blur, 0.72F) +
		      0.6F * mottle(stream + 5, u * (level ? 0.06F : 1.7F),
				    v * (level ? 0.9F : 0.2F), 0.2F + blur, 0.6F);
	return colour * fmaxf(1 + 0.8F * paint->grime * stain, 0.1F);
}
