#include "stage/stage.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "stage/load.h"

struct stage *stage_allocate(uint32_t size)
{
	/* Each frame reads from all over it, so it gets huge pages, which must be aligned. */
	const size_t huge = 2 << 20, page = (size_t)getpagesize(),
		     length = (size + page - 1) / page * page;
	char *block = mmap(NULL, length + huge, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS,
			   -1, 0);
	if (block == MAP_FAILED)
		return NULL;
	size_t before = -(uintptr_t)block % huge;
	struct stage *stage = (struct stage *)(block + before);
	if (before > 0)
		munmap(block, before);
	munmap(block + before + length, huge - before);
	madvise(stage, length, MADV_HUGEPAGE);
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

void stage_destroy(struct stage *stage)
{
	if (stage)
		munmap(stage, stage->header.size);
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
