/* One ray for the eye, one for the sun, one for a mirror image, and one that bounces. */
#include "trace.h"

#if __has_include(<embree4/rtcore.h>)
#include <embree4/rtcore.h>
#define TRACE(function, scene, ray) function(scene, ray, NULL)
#else
#include <embree3/rtcore.h>
#define TRACE(function, scene, ray) \
	function(scene, &(struct RTCIntersectContext){ .instID = { RTC_INVALID_GEOMETRY_ID } }, ray)
#endif
#include <string.h>

#include "surface.h"

struct hit {
	int facet; /* or -1 */
	float distance;
	vec at, normal;
};

/* What the eye sees at a pixel: `direct`, plus `colour` times the light that bounces there. */
struct sample {
	vec direct, colour, normal, at;
	float distance;
};

static RTCScene scene, snow;
static struct weather weather;

static struct RTCRay ray_of(vec from, vec way)
{
	return (struct RTCRay){ from[0], from[1], from[2], 0.002F, way[0],
				way[1],  way[2],  0,       1e5F,   .mask = UINT32_MAX };
}

static struct hit cast(vec from, vec way)
{
	struct RTCRayHit ray = { ray_of(from, way), { .geomID = RTC_INVALID_GEOMETRY_ID } };
	TRACE(rtcIntersect1, scene, &ray);
	if (ray.hit.geomID == RTC_INVALID_GEOMETRY_ID)
		return (struct hit){ .facet = -1 };
	const vec *normals = world.facets[ray.hit.primID].normals;
	vec flat = unit(V(ray.hit.Ng_x, ray.hit.Ng_y, ray.hit.Ng_z)), normal = flat;
	flat = dot(flat, way) > 0 ? -flat : flat;
	if (dot(normals[0], normals[0]) > 0)
		normal = unit(mix(normals[0], normals[1], ray.hit.u) +
			      (normals[2] - normals[0]) * ray.hit.v);
	return (struct hit){ (int)ray.hit.primID, ray.ray.tfar,
			     from + way * ray.ray.tfar + flat * 0.002F,
			     dot(normal, flat) < 0 ? -normal : normal };
}

static const struct paint *paint_of(const struct hit *hit)
{
	return &world.paints[world.facets[hit->facet].paint];
}

static vec sunshine(const struct hit *hit)
{
	float facing = dot(hit->normal, weather.sun);
	if (paint_of(hit)->pattern == LEAVES)
		facing = 0.25F + 0.75F * fabsf(facing);
	if (facing <= 0)
		return grey(0);
	struct RTCRay ray = ray_of(hit->at + weather.sun * 0.02F, weather.sun);
	TRACE(rtcOccluded1, scene, &ray);
	return ray.tfar < 0 ? grey(0) : weather.sunlight * facing;
}

/* What a second ray finds. `sky` stands in for the light of a third. */
static vec glimpse(vec from, vec way, vec sky, bool sharp)
{
	struct hit hit = cast(from, way);
	if (hit.facet < 0)
		return sharp ? sky_colour(&weather, way) : sky;
	vec colour = sharp ? surface_colour(hit.facet, hit.at, hit.normal, 0.2F)
			   : paint_of(&hit)->colour;
	return colour *
	       (paint_of(&hit)->glow + sunshine(&hit) +
		(sky * 0.45F + weather.sunlight * 0.05F) * fminf(0.1F + hit.distance / 4, 1));
}

/* Ripples too small to see draw a reflection out downwards. */
static vec mirrored(const struct hit *hit, vec way, vec sky)
{
	const struct paint *paint = paint_of(hit);
	vec at = hit->at, sum = { 0 };
	bool water = paint->pattern == WAVES;
	vec wavy = water ? V(noise_2d(1, at[0] * 3 / paint->wide, at[2] / paint->wide), 0.5F,
			     noise_2d(2, at[0] * 3 / paint->wide, at[2] / paint->wide))
			 : V(noise_2d(1, at[0] + at[2], at[1]), noise_2d(2, at[0] - at[2], at[1]),
			     0.5F);
	int rays = water ? 4 : 1;
	for (int i = 0; i < rays; i++) {
		vec lean = water ? ((wavy - grey(0.5F)) *
					    smoothstep(90, 10, hit->distance / paint->wide) -
				    way * any(i - 1, i) / 2) *
					   (0.05F / paint->tall)
				 : (wavy - grey(0.5F)) * 0.04F;
		vec normal = unit(hit->normal + lean), out = way - normal * 2 * dot(way, normal);
		out[1] = water ? fabsf(out[1]) : out[1];
		sum += glimpse(at, out, sky, true);
	}
	return sum / (float)rays;
}

static uint8_t look(struct sample *sample, vec way, vec sky)
{
	struct hit hit = cast(world.camera.eye, way);
	if (hit.facet < 0) {
		*sample = (struct sample){ .direct = sky_colour(&weather, way) };
		return GUESS_SKY;
	}
	const struct paint *paint = paint_of(&hit);
	float facing = fabsf(dot(way, hit.normal)), edge = (1 - facing) * (1 - facing);
	float blur = hit.distance * world.camera.spread * 2 / PICTURE_WIDTH / sqrtf(facing + 0.03F);
	vec colour = surface_colour(hit.facet, hit.at, hit.normal, blur);
	bool level =
		hit.normal[1] > 0.6F || (paint->kind == GUESS_GROUND && paint->pattern == LEAVES);
	uint8_t shown = paint->kind | (level && paint->kind != GUESS_PLANT ? FACES_UP : 0);
	shown |= (paint->pattern == LETTERS && paint->tall > 2 * blur ? LETTERED : 0) |
		 (paint->lamp ? LAMP : 0);
	if (weather.drawn) {
		*sample = (struct sample){ .direct = paint->colour *
						     (2.5F + dot(hit.normal, weather.sun)),
					   .distance = hit.distance };
		return shown;
	}
	if (weather.snow && !world.indoors &&
	    (shown & FACES_UP || (paint->pattern == LEAVES && hit.facet % 3)))
		colour = mix(colour, grey(0.8F), 0.85F);
	vec direct = colour * (sunshine(&hit) + paint->glow);
	if (paint->kind == GUESS_SHOP || paint->lamp ||
	    (paint->kind == GUESS_WINDOW && paint->pattern == POSTER))
		direct += colour * V(3, 2, 0.9F) * weather.night;
	if (paint->gloss > 0)
		direct += mirrored(&hit, way, sky) *
			  (paint->gloss + 0.6F * edge * edge * (1 - facing));
	float clear = expf(-weather.haze * hit.distance);
	*sample =
		(struct sample){ mix(mix(weather.horizon, sky, 0.5F) * 0.7F, direct, clear),
				 colour * clear, paint->pattern == LEAVES ? V(0, 1, 0) : hit.normal,
				 hit.at, hit.distance };
	return shown;
}

/* Evens the bounced light out over each surface. Its fourth number is its weight. */
static void calm(vec *to, const vec *from, const struct sample *samples, int step)
{
	for (int at = 0; at < PICTURE_PIXELS; at++) {
		const struct sample *here = &samples[at];
		vec sum = from[at];
		for (int i = 0; i < 9 && here->distance > 0; i++) {
			int x = at % PICTURE_WIDTH + (i % 3 - 1) * step,
			    other = at + ((i / 3 - 1) * PICTURE_WIDTH + i % 3 - 1) * step;
			if (i == 4 || x < 0 || x >= PICTURE_WIDTH || other < 0 ||
			    other >= PICTURE_PIXELS)
				continue;
			float off = fabsf(dot(samples[other].at - here->at, here->normal));
			bool alike = dot(samples[other].normal, here->normal) > 0.8F &&
				     off < 0.03F + 0.004F * here->distance;
			sum += from[other] * (alike ? 1 : 0.01F);
		}
		to[at] = sum;
	}
}

/* What is out of focus. */
static void soften(vec *light, vec *spare, const struct sample *samples, int step)
{
	int reach = step * (PICTURE_WIDTH + (step % 2 ? 1 : -1));
	memcpy(spare, light, PICTURE_PIXELS * sizeof(*light));
	for (int at = reach; at < PICTURE_PIXELS - reach; at++)
		if (fabsf(samples[at].distance / world.focus - 1) > 0.12F * step)
			light[at] = (spare[at - reach] + spare[at + reach] + spare[at - step] +
				     spare[at + step] + spare[at]) /
				    5;
}

static RTCScene gather_facets(int first, int count)
{
	static RTCDevice device;
	if (!device)
		device = rtcNewDevice("threads=1");
	RTCScene made = rtcNewScene(device);
	rtcSetSceneBuildQuality(made, RTC_BUILD_QUALITY_LOW);
	rtcSetSceneFlags(made, RTC_SCENE_FLAG_DYNAMIC);
	RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
	rtcSetGeometryBuildQuality(geometry, RTC_BUILD_QUALITY_LOW);
	rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
				   world.corners + 3 * first, 0, sizeof(vec), 3 * count);
	uint32_t *order = rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0,
						  RTC_FORMAT_UINT3, 3 * sizeof(*order), count);
	for (int i = 0; i < 3 * count; i++)
		order[i] = i;
	rtcCommitGeometry(geometry);
	rtcAttachGeometry(made, geometry);
	rtcReleaseGeometry(geometry);
	rtcCommitScene(made);
	return made;
}

/* Adds the sides of a layer of snow to each facet that would hold one. */
static void add_snow(void)
{
	const struct camera *camera = &world.camera;
	world.pen = (struct pen){ 0 };
	for (int facet = 0, count = world.facet_count; facet < count; facet++) {
		const vec *corners = world.corners + 3 * facet;
		enum guess_kind kind = world.paints[world.facets[facet].paint].kind;
		vec a = corners[1] - corners[0], b = corners[2] - corners[0], normal = cross(a, b);
		bool wire = dot(normal, normal) < 0.001F * fmaxf(dot(a, a), dot(b, b)) &&
			    kind == GUESS_THING;
		if (kind == GUESS_PLANT || kind == GUESS_GROUND || kind == GUESS_PERSON || wire ||
		    fabsf(unit(normal)[1]) < 0.6F)
			continue;
		float away = distance_seen(corners[0], 15);
		/* Three pixels deep, at any distance. */
		vec up = V(0, fclamp(6 * away * camera->spread / PICTURE_WIDTH, 0.04F, 0.4F), 0);
		for (int i = 0; i < 3 && away < 60; i++)
			quad(0, corners[i], corners[(i + 1) % 3], corners[(i + 1) % 3] + up,
			     corners[i] + up);
	}
}

static bool is_capped(vec way, float distance)
{
	struct RTCRay ray = ray_of(world.camera.eye, way);
	ray.tfar = distance > 0 ? distance - 0.02F : ray.tfar;
	TRACE(rtcOccluded1, snow, &ray);
	return ray.tfar < 0;
}

void trace_picture(uint8_t pixels[PICTURE_PIXELS][4])
{
	static struct sample samples[PICTURE_PIXELS];
	static vec light[PICTURE_PIXELS], spare[PICTURE_PIXELS];
	const struct camera *camera = &world.camera;
	int solid = world.facet_count;
	add_snow();
	scene = gather_facets(0, solid);
	snow = gather_facets(solid, world.facet_count - solid);
	weather = choose_weather();
	vec sky = { 0 };
	for (int i = 0; i < 64; i++)
		sky += sky_colour(&weather, unit(any_way() + V(0, 1, 0))) / 64;
	if (weather.night > 0) {
		weather.sunlight = V(1, any(0.5F, 0.9F), any(0.2F, 0.7F)) * any(0, 1);
		sky += weather.sunlight / 2, weather.haze = 0;
	}
	/* Cameras take most of the blue out of shade. */
	sky = mix(sky, grey(dot(sky, grey(1.0F / 3))), any(0.2F, 0.9F)) * any(0.55F, 1.1F);
	struct rng rng = world.rng;
	memset(light, 0, sizeof(light));
	for (int y = 0, at = 0; y < PICTURE_HEIGHT; y++)
		for (int x = 0; x < PICTURE_WIDTH; x++, at++) {
			vec aside = camera->right * (x - PICTURE_WIDTH / 2.0F) +
				    camera->up * (PICTURE_HEIGHT / 2.0F - y);
			struct sample *sample = &samples[at];
			vec way =
				unit(camera->ahead + aside * (camera->spread * 2 / PICTURE_WIDTH));
			pixels[at][3] = look(sample, way, sky);
			if (is_capped(way, sample->distance))
				pixels[at][3] |= CAPPED;
			if (world.indoors)
				pixels[at][3] = GUESS_INDOORS | (pixels[at][3] & LETTERED);
			if (sample->distance == 0 || (x + y) % 2)
				continue;
			/* Neighbours look in well spread directions, which keeps the noise low. */
			float up = 2 * fmodf(0.7549F * x + 0.5698F * y, 1) - 1,
			      round = 2 * PI *
				      (0.4142F * x + 0.7321F * y + rng_range(&rng, 0, 0.1F));
			way = V(sqrtf(1 - up * up) * cosf(round), up,
				sqrtf(1 - up * up) * sinf(round));
			light[at] =
				glimpse(sample->at, unit(sample->normal + way * 0.98F), sky, false);
			light[at][3] = 1;
		}
	rtcReleaseScene(scene);
	rtcReleaseScene(snow);
	calm(spare, light, samples, 1);
	calm(light, spare, samples, 2);
	calm(spare, light, samples, 3);
	float sum = 0;
	for (int at = 0; at < PICTURE_PIXELS; at++) {
		light[at] = samples[at].direct +
			    samples[at].colour * spare[at] / (spare[at][3] + 1e-9F);
		sum += sqrtf(fmaxf(dot(light[at], grey(1.0F / 3)), 0));
	}
	for (int step = 1; step < 6 && world.focus > 0; step++)
		soften(light, spare, samples, step);
	float gain = powf(PICTURE_PIXELS / sum, 2) / 16;
	for (int at = 0; at < PICTURE_PIXELS; at++)
		for (int i = 0; i < 3; i++)
			pixels[at][i] =
				(uint8_t)(255 * sqrtf(sqrtf(fclamp(light[at][i] * gain, 0, 1))) +
					  0.5F);
}
