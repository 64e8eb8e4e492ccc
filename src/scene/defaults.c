/* Apart from the reader, so that a program can have the defaults without linking that. */
#include "scene/scene.h"

void scene_defaults(struct scene *scene)
{
	*scene = (struct scene){
		.fit = FIT_CONTAIN,
		.sky = { 2, { 0xff0b1633, 0xff28456e } },
		.snow = {
			.flakes = 2000,
			.size = { 2.5f, 34 },
			.speed = { 45, 220 },
			.wind = 24,
			.settle = true,
			.ground = true,
			.depth = 44,
			.melt = 0.5f,
		},
	};
}
