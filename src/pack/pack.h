/* Puts a stage together. Running out of memory, or of a budget, is latched in `failed`. */
#pragma once

#include <stddef.h>

#include "pack/image.h"
#include "scene/scene.h"
#include "stage/stage.h"

struct pack {
	struct stage stage; /* fill this in; pack_finish() puts it at the front */
	char *bytes;
	size_t size, capacity;
	int64_t bytes_left, pixels_left; /* of the budgets for sprites and for drawing effects */
	float dimness; /* the share of all light to take away; set it before packing */
	bool failed;
};

/* Where a length begins, from the start of the room that it has: in the middle if it fits, and else
 * so that the share `focus` of it is as near the middle as it can be. */
static inline float crop_start(float length, float room, float focus)
{
	float centred = (room - length) / 2;
	return length > room ? fclamp(centred + (0.5F - focus) * length, room - length, 0)
			     : centred;
}

/* Sets the geometry and the weather, which follow from the scene's numbers alone. */
void pack_init(struct pack *pack, const struct scene *scene, struct view view);
/* The stage so far, until more is packed. The pack must not have failed. */
struct stage *pack_view(struct pack *pack);
/* The stage, to free() and not to stage_destroy(); or NULL. */
struct stage *pack_finish(struct pack *pack);

/* Takes from the budgets: pack_sprite() does so for its bytes. False once the pack has failed. */
bool pack_spend(struct pack *pack, int64_t bytes, int64_t pixels);
/* For an effect that draws so many sprites of a sheet in each frame. */
void pack_spend_on_sheet(struct pack *pack, struct sheet sheet, int at_once);

struct span pack_array(struct pack *pack, const void *elements, size_t count, size_t each);
/* Rotates an upright image about pixel (0, 0), and trims what is too faint to see. */
struct sprite pack_sprite(struct pack *pack, struct image image);
/* Takes upright images of the whole screen. `thaw` is like `blanket_changes`, or has no pixels. */
void pack_backdrop(struct pack *pack, struct image image, struct image thaw);

/* Applies `dimness` to the backdrop and the litter, once both are packed. Sprites have it. */
void pack_dim(struct pack *pack);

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
