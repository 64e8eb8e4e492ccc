#include "stage/stage.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "base/pages.h"

struct stage *stage_allocate(uint32_t size)
{
	struct stage *stage = pages_allocate(size, true);
	if (stage)
		stage->header = (struct stage_header){ STAGE_MAGIC, size };
	return stage;
}

struct stage *stage_adopt(struct stage *packed)
{
	struct stage *stage = packed ? stage_allocate(packed->header.size) : NULL;
	if (stage)
		memcpy(stage, packed, packed->header.size);
	free(packed);
	return stage;
}

void stage_drop_tail(struct stage *stage)
{
	pages_shrink(stage, stage->header.size, stage->header.size - stage->tail);
	stage->header.size -= stage->tail;
	stage->tail = 0;
}

void stage_destroy(struct stage *stage)
{
	if (stage)
		pages_free(stage, stage->header.size);
}

bool stage_looks_alike(const struct stage *a, const struct stage *b)
{
	const size_t expiry = offsetof(struct stage, expiry),
		     rest = offsetof(struct stage, midnight);
	return memcmp(a, b, expiry) == 0 &&
	       memcmp(stage_at(a, rest), stage_at(b, rest), a->header.size - rest) == 0;
}

const char *stage_warnings(const struct stage *stage)
{
	return stage->warnings;
}

time_t stage_expiry(const struct stage *stage)
{
	return (time_t)stage->expiry;
}

struct point stage_from_scene(const struct stage *stage, struct point scene)
{
	return (struct point){ stage->scene_origin.x + scene.x * stage->scene_scale.x,
			       stage->scene_origin.y + scene.y * stage->scene_scale.y };
}

struct point stage_to_scene(const struct stage *stage, struct point upright)
{
	return (struct point){ (upright.x - stage->scene_origin.x) / stage->scene_scale.x,
			       (upright.y - stage->scene_origin.y) / stage->scene_scale.y };
}

bool stage_has_canvas(const struct stage *stage)
{
	return stage->has_canvas;
}
