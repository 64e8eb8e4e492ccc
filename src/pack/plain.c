#include "pack/plain.h"

#include <stdlib.h>

#include "pack/flake_kinds.h"

struct stage *pack_plain_stage(struct view view)
{
	struct scene scene;
	if (!scene_defaults(&scene))
		return NULL;
	scene.snow.settle = false;
	struct image sky = image_blank(
		(struct rect){ 0, 0, view_upright_width(view), view_upright_height(view) });
	if (!sky.pixels)
		return NULL;

	struct pack pack;
	struct flake_painter painter = round_flakes(&scene.snow, false);
	pack_init(&pack, &scene, view);
	image_fill_sky(sky, &scene.sky);
	pack_backdrop(&pack, sky, (struct image){ 0 });
	free(sky.pixels);
	pack_flake_kinds(&pack, &scene.snow, &painter);
	return stage_adopt(pack_finish(&pack));
}
