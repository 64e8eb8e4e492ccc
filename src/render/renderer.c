/*
 * Each buffer has a set of stale lines: those that the air covered when it was last painted, and
 * those where a glow, words or fallen snow has changed since. Painting it writes these and the
 * lines that the air covers now, and nothing else.
 */
#include "render/renderer.h"

#include <string.h>

#include "render/air.h"
#include "render/aurora.h"
#include "render/clips.h"
#include "render/fallen.h"
#include "render/footage.h"
#include "render/glows.h"
#include "render/thaw.h"
#include "render/words.h"

struct plane {
	struct damage stale[MAX_BUFFERS];
	int last_buffer;
};

struct renderer {
	const struct sim *sim;
	struct view view;
	struct stamps air, foremost, clearings;
	struct glows glows;
	struct footage footage;
	struct aurora aurora;
	struct words words;
	struct thaw *thaw;     /* NULL without a blanket */
	struct fallen *fallen; /* NULL if no snow settles */
	bool fallen_changed;   /* since its plane was last painted */

	int plane_count; /* 0 while the buffers' contents are unknown */
	bool apart;      /* fallen snow is on the upper one */
	struct plane planes[MAX_PLANES];
	struct damage covered, mixed, whole;
	struct scratch *scratch;
};

static bool create_damage(struct renderer *renderer)
{
	struct view view = renderer->view;
	bool made = true;
	for (int plane = 0; plane < MAX_PLANES; plane++)
		for (int buffer = 0; buffer < MAX_BUFFERS; buffer++) {
			renderer->planes[plane].stale[buffer] = damage_create(view);
			made &= renderer->planes[plane].stale[buffer].tiles != NULL;
		}
	renderer->covered = damage_create(view);
	renderer->whole = damage_create(view);
	if (renderer->whole.tiles)
		damage_add(renderer->whole, (struct rect){ 0, 0, view.width, view.height });
	renderer->mixed = damage_create(view);
	return made && renderer->mixed.tiles && renderer->covered.tiles && renderer->whole.tiles;
}

static bool stamp_clearings(struct stamps *stamps, const struct stage *stage)
{
	const struct sprite *sprites = stage_at(stage, stage->clearings.at);
	size_t capacity = 0;
	for (uint32_t i = 0; i < stage->clearings.count; i++)
		capacity += stamps_needed(stage->view, &sprites[i], 1);
	if (!stamps_init(stamps, stage->view, capacity))
		return false;
	for (uint32_t i = 0; i < stage->clearings.count; i++)
		stamps_add(stamps, sprites[i], 0, 0, FULL_GAIN);
	stamps_sort(stamps);
	return true;
}

static bool same_array(const struct stage *a, struct span one, const struct stage *b,
		       struct span other, size_t each)
{
	return one.count == other.count &&
	       !memcmp(stage_at(a, one.at), stage_at(b, other.at), one.count * each);
}

/* Whether the same grains look the same on both. */
static bool same_look(const struct stage *a, const struct stage *b)
{
	struct litter one = a->litter, other = b->litter;
	bool same = !memcmp(&a->view, &b->view, sizeof(a->view)) && one.side == other.side &&
		    one.ragged == other.ragged;
	for (int i = 0; i < 3; i++)
		same &= one.lit[i] == other.lit[i] && one.shaded[i] == other.shaded[i] &&
			one.shadow[i] == other.shadow[i];
	return same && same_array(a, a->snowline, b, b->snowline, sizeof(float)) &&
	       same_array(a, a->front, b, b->front, sizeof(uint32_t)) &&
	       same_array(a, a->front_tiles, b, b->front_tiles, sizeof(struct front_tile)) &&
	       !memcmp(stage_at(a, one.pixels), stage_at(b, other.pixels),
		       (size_t)one.side * (one.side + LITTER_OVERLAP) * sizeof(uint32_t));
}

static void update_fallen(struct renderer *renderer)
{
	if (renderer->fallen)
		renderer->fallen_changed |=
			fallen_update(renderer->fallen, renderer->sim,
				      renderer->planes[renderer->apart].stale, MAX_BUFFERS);
}

/* Shading all the snow anew would cost a new stage several frames on a small board. */
static bool inherit_fallen(struct renderer *renderer, struct renderer *old)
{
	const struct stage *stage = renderer->sim->world.stage;
	const struct pile *old_pile = NULL;
	bool shaded = renderer->sim->as_staged && stage->shaded_lines.count > 0;
	if (!shaded && old && old->fallen && same_look(stage, old->sim->world.stage)) {
		update_fallen(old);
		renderer->fallen = fallen_copy(renderer->sim, old->fallen);
		old_pile = old->sim->world.pile;
	} else {
		renderer->fallen = fallen_create(renderer->sim);
	}
	if (renderer->fallen && shaded)
		fallen_load(renderer->fallen, renderer->sim);
	else if (renderer->fallen)
		fallen_compare(renderer->fallen, renderer->sim, old_pile);
	return renderer->fallen;
}

struct renderer *renderer_create(const struct sim *sim, struct renderer *old)
{
	const struct stage *stage = sim->world.stage;
	struct renderer *renderer = calloc(1, sizeof(*renderer));
	if (!renderer)
		return NULL;
	renderer->sim = sim;
	renderer->view = stage->view;
	renderer->scratch = aligned_alloc(_Alignof(struct scratch), sizeof(struct scratch));
	if (sim->world.blanket)
		renderer->thaw = thaw_create(stage, sim->world.blanket);

	if (!renderer->scratch || (sim->world.blanket && !renderer->thaw) ||
	    !create_damage(renderer) || !stamp_clearings(&renderer->clearings, stage) ||
	    !stamps_init(&renderer->air, stage->view, air_capacity(stage)) ||
	    !stamps_init(&renderer->foremost, stage->view, air_effects_capacity(stage)) ||
	    (stage_video_path(stage) && !footage_init(&renderer->footage, stage)) ||
	    !glows_init(&renderer->glows, stage, false) || !aurora_init(&renderer->aurora, stage) ||
	    !words_init(&renderer->words, stage) ||
	    (stage_settles(stage) && !inherit_fallen(renderer, old))) {
		renderer_destroy(renderer);
		return NULL;
	}
	memset(renderer->scratch, 0, sizeof(struct scratch));
	return renderer;
}

void renderer_destroy(struct renderer *renderer)
{
	if (!renderer)
		return;
	for (int plane = 0; plane < MAX_PLANES; plane++)
		for (int buffer = 0; buffer < MAX_BUFFERS; buffer++)
			free(renderer->planes[plane].stale[buffer].tiles);
	free(renderer->covered.tiles);
	free(renderer->whole.tiles);
	free(renderer->scratch);
	free(renderer->mixed.tiles);
	stamps_finish(&renderer->air);
	stamps_finish(&renderer->foremost);
	stamps_finish(&renderer->clearings);
	footage_finish(&renderer->footage);
	glows_finish(&renderer->glows);
	aurora_finish(&renderer->aurora);
	words_finish(&renderer->words);
	thaw_destroy(renderer->thaw);
	fallen_destroy(renderer->fallen);
	free(renderer);
}

static const uint32_t *backdrop_of(const struct renderer *renderer)
{
	const struct stage *stage = renderer->sim->world.stage;
	return renderer->thaw ? thaw_lines(renderer->thaw)
			      : stage_at(stage, stage->backdrop_lines.at);
}

/* An aurora has to hear of changes beneath it, and passes them on. */
static void update_backdrop(struct renderer *renderer)
{
	struct aurora *aurora = renderer->aurora.copy.rows > 0 ? &renderer->aurora : NULL;
	const struct damage *stale = renderer->planes[0].stale;
	if (renderer->thaw)
		thaw_update(renderer->thaw, aurora ? &aurora->changed : stale,
			    aurora ? 1 : MAX_BUFFERS);
	if (aurora)
		aurora_update(aurora, backdrop_of(renderer), renderer->sim->tick, stale,
			      MAX_BUFFERS);
}

void renderer_show_video(struct renderer *renderer, const uint32_t *frame)
{
	footage_show(&renderer->footage, renderer->view, frame, renderer->planes[0].stale,
		     MAX_BUFFERS);
}

static void update_layers(struct renderer *renderer, float part)
{
	damage_clear(renderer->covered, renderer->view);
	KERNEL_PICK(air_stamp)
	(renderer->sim, part, &renderer->air, &renderer->foremost, renderer->covered);
	glows_update(&renderer->glows, renderer->sim->tick, renderer->planes[0].stale, MAX_BUFFERS);
	words_update(&renderer->words, renderer->sim, part, renderer->planes[0].stale, MAX_BUFFERS);
	update_backdrop(renderer);
	update_fallen(renderer);
}

/* The lines that have more than the backdrop. A set that alone has any is not copied. */
static struct damage find_mixed(struct renderer *renderer, const struct composition *job)
{
	struct damage sets[4];
	int count = 0;
	bool worded = job->layers & LAYER_BACKDROP && job->stage->live_texts.count > 0;
	if (job->layers & LAYER_BACKDROP && job->glows->count > 0)
		sets[count++] = renderer->glows.lines;
	if (job->foreground)
		sets[count++] = job->foreground_lines;
	if (job->layers & LAYER_AIR)
		sets[count++] = renderer->covered;
	if (renderer->fallen && job->layers & LAYER_FALLEN)
		sets[count++] = job->fallen_lines;
	if (count == 1 && !worded)
		return sets[0];
	damage_clear(renderer->mixed, renderer->view);
	while (count > 0)
		damage_merge(renderer->mixed, sets[--count], renderer->view);
	if (worded)
		words_mark(&renderer->words, renderer->mixed);
	return renderer->mixed;
}

static struct composition plan(struct renderer *renderer, unsigned layers, struct damage dirty)
{
	const struct stage *stage = renderer->sim->world.stage;
	struct composition job = {
		.stage = stage,
		.backdrop = backdrop_of(renderer),
		.copy = renderer->aurora.copy,
		.layers = renderer->fallen ? layers : layers & ~LAYER_FALLEN,
		.glows = &renderer->glows.stamps,
		.words = &renderer->words.stamps,
		.air = &renderer->air,
		.foremost = &renderer->foremost,
		.dirty = dirty,
		.clearings = &renderer->clearings,
		.scratch = renderer->scratch,
	};
	if (renderer->fallen) {
		job.fallen = renderer->fallen->pixels;
		job.fallen_lines = renderer->fallen->present;
	}
	if (layers & LAYER_BACKDROP && renderer->footage.frame.pixels) {
		job.copy = renderer->footage.frame;
		job.foreground = renderer->footage.places;
		job.foreground_lines = renderer->footage.lines;
	}
	job.mixed = find_mixed(renderer, &job);
	return job;
}

static void paint_plane(struct renderer *renderer, struct plane *plane, unsigned layers,
			struct plane_frame *frame, uint64_t *written)
{
	bool with_air = layers & LAYER_AIR;
	struct damage since = plane->stale[plane->last_buffer];
	if (frame->wants_clips)
		clips_find(frame, renderer->view, since, with_air ? renderer->covered : since);
	struct damage *stale = &plane->stale[frame->buffer];
	if (with_air)
		damage_merge(*stale, renderer->covered, renderer->view);
	struct composition job = plan(renderer, layers, *stale);
	KERNEL_PICK(compose)(&job, &frame->surface, written);
	if (with_air) {
		/* What the air covers is stale next time. The other set is cleared before its next
		 * use. */
		*stale = renderer->covered;
		renderer->covered = job.dirty;
	} else {
		damage_clear(*stale, renderer->view);
	}
	plane->last_buffer = frame->buffer;
	frame->painted = true;
}

static void start_afresh(struct renderer *renderer, const struct frame *frame, bool apart)
{
	renderer->plane_count = frame->plane_count;
	renderer->apart = apart;
	for (int i = 0; i < frame->plane_count; i++)
		for (int buffer = 0; buffer < MAX_BUFFERS; buffer++) {
			struct damage stale = renderer->planes[i].stale[buffer];
			damage_clear(stale, renderer->view);
			damage_add(stale, surface_area(&frame->planes[i].surface));
		}
}

void renderer_paint(struct renderer *renderer, float part, struct frame *frame, uint64_t *written)
{
	update_layers(renderer, part);
	struct plane_frame *upper = &frame->planes[1];
	bool apart = frame->plane_count > 1 && renderer->fallen &&
		     rect_contains(surface_area(&upper->surface), renderer->fallen->extent);
	bool afresh = frame->fresh || frame->plane_count != renderer->plane_count ||
		      apart != renderer->apart;
	if (afresh)
		start_afresh(renderer, frame, apart);
	paint_plane(renderer, &renderer->planes[0], apart ? LAYER_BACKDROP | LAYER_AIR : LAYER_ALL,
		    &frame->planes[0], written);
	upper->painted = false;
	if (frame->plane_count > 1 && (afresh || (apart && renderer->fallen_changed)))
		paint_plane(renderer, &renderer->planes[1], apart ? LAYER_FALLEN : 0, upper,
			    written);
	renderer->fallen_changed = false;
}

struct rect renderer_fallen_extent(const struct renderer *renderer)
{
	return renderer->fallen ? lines_around(renderer->fallen->extent) : (struct rect){ 0 };
}

void renderer_forget(struct renderer *renderer)
{
	renderer->plane_count = 0;
}

struct composition renderer_plan_whole(struct renderer *renderer, float part, unsigned layers)
{
	update_layers(renderer, part);
	return plan(renderer, layers, renderer->whole);
}

void renderer_paint_whole(struct renderer *renderer, float part, unsigned layers,
			  const struct surface *surface)
{
	struct composition job = renderer_plan_whole(renderer, part, layers);
	KERNEL_PICK(compose)(&job, surface, &(uint64_t){ 0 });
}
