/* Flakes, and what rises or falls like them. A shape brings its own defaults for the later keys. */
#include "scene/reader.h"

static const struct scene_snow usual[] = {
	[SHAPE_CONFETTI] = { .flakes = 400,
			     .size = { 10, 24 },
			     .speed = { 70, 170 },
			     .colours = { 6,
					  { 0xffffc933, 0xffff4f6d, 0xff2fc4f0, 0xff5fdc78,
					    0xffb478ff, 0xffff8a3c } } },
	[SHAPE_PETALS] = { .flakes = 220,
			   .size = { 14, 34 },
			   .speed = { 45, 115 },
			   .colours = { 3, { 0xffffb7cd, 0xffffd9e4, 0xffff9fbd } } },
	[SHAPE_HEARTS] = { .flakes = 120,
			   .size = { 22, 64 },
			   .speed = { 45, 105 },
			   .colours = { 3, { 0xffff8fb0, 0xffff4f7e, 0xffe81e45 } } },
	[SHAPE_BUBBLES] = { .size = { 22, 90 },
			    .speed = { 45, 115 },
			    .colours = { 1, { 0xffcdeaff } } },
	[SHAPE_EMBERS] = { .size = { 9, 24 },
			   .speed = { 70, 200 },
			   .colours = { 2, { 0xffff7a1e, 0xffffb238 } } },
};

static bool is_snow(const struct key_input *in)
{
	return in->key->places & IN_SNOW;
}

static struct scene_snow *swarm_of(const struct key_input *in)
{
	return is_snow(in) ? in->owner : &((struct object *)in->owner)->swarm;
}

static bool has(const struct key_input *in, const char *name)
{
	return key_group_get(in->group, name);
}

/* Or one frame could take so long that the daemon would seem to hang. */
static bool check_area(const struct key_input *in)
{
	const struct scene_snow *snow = in->owner;
	int most = (int)(MAX_FLAKE_AREA / (snow->size[0] * snow->size[1]));
	return snow->flakes <= most || conf_fail(in->value, in->problem,
						 "flakes of this size would cover the screen many "
						 "times over; make them smaller, or use at most %d",
						 most);
}

bool read_flake_count(const struct key_input *in)
{
	return key_integer.read(in) && (!has(in, "shape") || has(in, "size") || check_area(in));
}

bool read_flake_size(const struct key_input *in)
{
	return key_span.read(in) && check_area(in);
}

static void take_motion(struct scene_snow *swarm, const struct scene_snow *from)
{
	for (int end = 0; end < 2; end++) {
		swarm->size[end] = from->size[end];
		swarm->speed[end] = from->speed[end];
	}
}

static void take_shape(struct scene_snow *swarm)
{
	take_motion(swarm, &usual[swarm->shape]);
	swarm->colours = usual[swarm->shape].colours;
}

bool read_drifters(const struct key_input *in)
{
	struct object *object = in->owner;
	object->swarm.shape = object->kind == OBJECT_RISING ? SHAPE_BUBBLES : SHAPE_CONFETTI;
	take_shape(&object->swarm);
	return key_integer.read(in);
}

bool read_shape(const struct key_input *in)
{
	struct scene_snow *swarm = swarm_of(in);
	if (!key_choice.read(in))
		return false;
	if (swarm->shape == SHAPE_ROUND)
		return true;
	take_shape(swarm);
	if (is_snow(in))
		swarm->flakes = usual[swarm->shape].flakes;
	return true;
}

bool read_flake_colours(const struct key_input *in)
{
	struct scene_snow *snow = in->owner;
	if (!key_colours.read(in))
		return false;
	if (snow->colours.count > 1 && snow->picture_count == 0 && !has(in, "shape"))
		snow->shape = SHAPE_CONFETTI;
	return true;
}

bool read_flake_pictures(const struct key_input *in)
{
	struct scene_snow *swarm = swarm_of(in);
	if (!key_files.read(in))
		return false;
	if (swarm->picture_count == 0)
		return true;
	if (has(in, "shape"))
		return conf_fail(in->value, in->problem,
				 "`pictures` take the place of a `shape`; remove one of the two");
	swarm->shape = SHAPE_ROUND;
	swarm->colours.count = 0;
	if (!is_snow(in))
		take_motion(swarm,
			    &(struct scene_snow){ .size = { 40, 100 }, .speed = { 45, 105 } });
	return true;
}
