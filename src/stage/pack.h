/* Puts a stage together. Running out of memory is latched, and reported by pack_finish(). */
#pragma once

#include <stddef.h>

#include "scene/scene.h"
#include "stage/image.h"
#include "stage/stage.h"

struct pack {
	struct stage stage; /* fill this in; pack_finish() puts it at the front */
	char *bytes;
	size_t size, capacity;
	bool failed;
};

/* Sets the geometry and the weather, which follow from the scene's numbers alone. */
void pack_init(struct pack *pack, const struct scene *scene, struct view view);
/* The stage, to free() and not to stage_destroy(); or NULL. */
struct stage *pack_finish(struct pack *pack);

struct span pack_array(struct pack *pack, const void *elements, size_t count, size_t each);
/* Rotates an upright image about pixel (0, 0), and trims what is too faint to see. */
struct sprite pack_sprite(struct pack *pack, struct image image);
/* Takes an upright image of the whole screen. */
void pack_backdrop(struct pack *pack, struct image image);

/* Something to make a sheet of. `draw` gets a transparent, upright image that reaches as far as
 * asked from (0, 0), and the place near there that is the thing's centre. */
struct sheet_plan {
	struct point reach;
	int frames, shift;
	void (*draw)(const void *data, struct image image, struct point centre, int frame);
	const void *data;
};

struct sheet pack_sheet(struct pack *pack, const struct sheet_plan *plan);
/* Takes a square image whose side is a power of two. */
void pack_litter(struct pack *pack, struct image image);
