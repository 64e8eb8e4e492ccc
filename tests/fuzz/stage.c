/*
 * A real stage with a few edits: if it passes as sound, it must be safe to simulate, touch, paint
 * and reload. A stage is too large to be the input itself, and mostly pixels. So an edit finds its
 * place by following words as if they were offsets, which reaches every table without knowing any.
 */
#include <string.h>
#include <sys/param.h>

#include "fuzz.h"
#include "loader/build.h"
#include "render/renderer.h"
#include "stage/validate.h"

#include "stage.h"

static const struct view views[] = { { 72, 64, 0 }, { 64, 66, 90 } };
static const char *const scenes[] = { SOURCE_ROOT "/tests/fuzz/stages/drawn.cfg",
				      SOURCE_ROOT "/tests/fuzz/stages/photo.cfg" };

/* In memory of just its size, so that a sanitizer sees any read beyond it. */
static struct stage *copy_of(const struct stage *stage)
{
	struct stage *copy = malloc(stage->header.size);
	REQUIRE(copy);
	return memcpy(copy, stage, stage->header.size);
}

const struct stage *stage_original(size_t which)
{
	static struct stage *stages[LENGTH(views)];
	if (!stages[which]) {
		struct problem problem;
		struct load_request request = { .scene = scenes[which] };
		struct sources sources;
		REQUIRE(sources_init(&sources, &request, &problem));
		stages[which] = build_stage(&request, &sources, views[which], &problem);
		sources_finish(&sources);
		REQUIRE(stages[which]);
		/* With any lines for its foreground, so that no decoder is needed. */
		if (which == 0) {
			stages[0]->tail = 0;
			stages[0]->video = (struct stage_video){
				.path = { stages[0]->backdrop_tiles.at, 1 },
				.look.place = { 0, 0, 50, 50 },
				.foreground = stages[0]->shaded_lines,
			};
		}
		REQUIRE(stage_validate(stages[which], views[which], &problem));
	}
	return stages[which];
}

/* The word that an edit means. */
static uint32_t find_word(const struct stage *stage, struct edit edit)
{
	const uint32_t *words = (const uint32_t *)stage,
		       chances = offsetof(struct stage, chances) / 4;
	/* The long table of chances counts as one field. The header is its receiver's to check. */
	uint32_t at = sizeof(stage->header) / 4 + edit.steps[0] % STAGE_FIELD_WORDS;
	at += at > chances ? MAX_CHANCES - 1 : 0;
	for (int i = 1; i <= edit.depth % EDIT_STEPS; i++) {
		if (words[at] % 4 || words[at] < sizeof(*stage) || words[at] >= stage->header.size)
			break;
		uint32_t step =
			edit.steps[i] & 0x8000 ? (edit.steps[i] & 0x7fff) * 5 : edit.steps[i] % 32;
		at = MIN(words[at] / 4 + step, stage->header.size / 4 - 1);
	}
	return at;
}

static void apply(struct stage *stage, const struct stage *from, struct edit edit)
{
	static const uint32_t awkward[] = {
		0,          1,          0x7fff,     0xffff,     0x7fffffff, 0x80000000,
		0xffffffff, 0x7fc00000, 0x7f800000, 0xff800000, 0x7f7fffff, 0x3f800000,
	};
	const uint32_t *old = (const uint32_t *)from, at = find_word(from, edit);
	const uint32_t choices[] = { old[at] ^ 1U << edit.value % 32, edit.value,
				     awkward[edit.value % LENGTH(awkward)],
				     old[at] + (int8_t)edit.value };
	((uint32_t *)stage)[at] = choices[edit.how % LENGTH(choices)];
}

struct run {
	struct stage *stage;
	struct sim *sim;
	struct renderer *renderer;
};

static void run_finish(struct run run)
{
	renderer_destroy(run.renderer);
	sim_destroy(run.sim);
	free(run.stage);
}

static struct run run_on(const struct stage *original, struct run old)
{
	struct stage *stage = copy_of(original);
	struct run run = { stage, sim_create(stage, 1, old.sim, true), NULL };
	REQUIRE(run.sim);
	run.renderer = renderer_create(run.sim, old.renderer);
	REQUIRE(run.renderer);
	run_finish(old);
	/* In place of dropping it. */
	memset((char *)stage + stage->header.size - stage->tail, 0xee, stage->tail);

	struct view view = stage->view;
	uint32_t *pixels = calloc((size_t)view.width * view.height, sizeof(*pixels));
	struct surface surface = { pixels, view.width * sizeof(*pixels), view.width, view.height,
				   .format = PIXEL_ARGB8888 };
	uint32_t *frame = calloc(whole_lines_stride(view) * view.height, sizeof(*frame));
	/* By now every effect has begun. */
	run.sim->tick += 8 * TICKS_PER_SECOND;
	for (int i = 0; i < 40; i++) {
		sim_tick(run.sim);
		if (i % 20 == 10)
			sim_stroke(run.sim, (struct stroke){ { 0, 400 }, { 540, 540 }, true });
		if (i == 30 && stage_video_path(stage))
			renderer_show_video(run.renderer, frame);
		if (i % 20 == 19)
			renderer_paint_whole(run.renderer, 0.5F, LAYER_ALL, &surface);
	}
	free(frame);
	free(pixels);
	return run;
}

bool stage_survives(const struct edit *edits, size_t count)
{
	size_t which = edits[0].photo % 2;
	struct stage *stage = copy_of(stage_original(which));
	for (size_t i = 0; i < count; i++)
		apply(stage, stage_original(which), edits[i]);
	struct problem problem;
	bool sound = stage_validate(stage, views[which], &problem);
	const struct stage *other = stage_original(!which);
	if (sound && edits[0].reload % 8 == 1)
		run_finish(run_on(other, run_on(stage, run_on(other, (struct run){ 0 }))));
	else if (sound)
		run_finish(run_on(stage, (struct run){ 0 }));
	free(stage);
	return sound;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct edit edits[4];
	if (size < sizeof(edits[0]) || size > sizeof(edits))
		return -1;
	memcpy(edits, data, size);
	stage_survives(edits, size / sizeof(edits[0]));
	return 0;
}
