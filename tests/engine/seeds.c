/*
 * The same seed gives the same snow with every compiler and on every processor. The stage is made
 * here from plain arithmetic, so that no library has a say, and this builds with nothing but `sim`
 * and `render`. After a deliberate change to the weather or its look, copy in the new checksums.
 */
#include <inttypes.h>
#include <stddef.h>
#include <stdio.h>

#include "render/renderer.h"
#include "sim/effects.h"
#include "sim/head_start.h"

enum { COLUMNS = 960, ROWS = 540, CELLS = COLUMNS * (ROWS + 1), MINUTE = 60 * TICKS_PER_SECOND };

struct block {
	struct stage stage;
	struct flake_kind kinds[2];
	struct effect effects[EFFECT_KINDS];
	struct sprite sprite;
	uint32_t pixels[SPRITE_ALIGN * 2], litter[1 + LITTER_OVERLAP];
	uint16_t room[CELLS];
	uint8_t cells[CELLS];
};

#define AT(member) offsetof(struct block, member)

static void add_zone(struct block *block, struct rect area, uint8_t kind, int room)
{
	for (int x = area.x; x < area.x + area.width; x++)
		for (int y = area.y; y < area.y + area.height; y++) {
			int at = x * (ROWS + 1) + y;
			block->cells[at] = kind;
			block->room[at] = kind == CELL_SOFT
						  ? (int)(room * noise_2d(1, x / 9.0F, y / 4.0F))
					  : y == area.y ? room
							: 0;
		}
}

/* One shelf and a hedge, in a wind of 300, with one of each effect. */
static struct stage *make_stage(void)
{
	static struct block block;
	const struct sheet sheet = { AT(sprite), 1, 0 };
	block.stage = (struct stage){
		.view = { COLUMNS, ROWS, 0 },
		.cell = 1,
		.columns = COLUMNS,
		.rows = ROWS,
		.cells = { AT(cells), CELLS },
		.room = { AT(room), CELLS },
		.chances = { 0.05F },
		.wind = cells_of(300) / TICKS_PER_SECOND,
		.melt = 0.5F / (60 * MINUTE),
		.passing = 0.2F,
		.lulls = 0.6F,
		.sheds = true,
		.effects = { AT(effects), EFFECT_KINDS },
		.flake_kinds = { AT(kinds), LENGTH(block.kinds) },
		.debris = { sheet, sheet, sheet, sheet },
		.powder = sheet,
		.litter = { .pixels = AT(litter),
			    .side = 1,
			    .lit = { 1, 1, 1 },
			    .shaded = { 0.6F, 0.7F, 0.9F } },
	};
	block.kinds[0] = (struct flake_kind){ 1500, 1, { 0.5F, 1.2F }, 1, sheet };
	block.kinds[1] = (struct flake_kind){ 500, 3, { 1, 2.4F }, 3, sheet };
	for (uint32_t kind = 0; kind < EFFECT_KINDS; kind++)
		block.effects[kind] = (struct effect){ .kind = kind,
						       .seed = kind,
						       .capacity = 200,
						       .sheet = sheet,
						       .from = { 100, 500 },
						       .to = { 800, 50 },
						       .size = 30,
						       .ticks = 50,
						       .period = 50,
						       .looks = 1,
						       .speed = { 1, 4 } };
	block.sprite = (struct sprite){ AT(pixels), 0, 0, 2, 2 };
	block.pixels[0] = block.pixels[SPRITE_ALIGN + 1] = 0xc0c0c0c0;
	for (size_t i = 0; i < LENGTH(block.litter); i++)
		block.litter[i] = 0x80ffffff;
	add_zone(&block, (struct rect){ 0, ROWS, COLUMNS, 1 }, CELL_HARD, 170);
	add_zone(&block, (struct rect){ 200, 250, 300, 30 }, CELL_HARD, 100);
	add_zone(&block, (struct rect){ 650, 300, 150, 150 }, CELL_SOFT, 255);
	return &block.stage;
}

static uint32_t checksum(const void *bytes, size_t size)
{
	uint32_t sum = 0;
	for (size_t i = 0; i < size; i++)
		sum = hash64((uint64_t)sum << 8 | ((const uint8_t *)bytes)[i]);
	return sum;
}

static uint32_t checksum_of_snow(const struct sim *sim)
{
	return checksum(sim->world.pile->cells, CELLS) ^
	       checksum(sim->flakes->x, sim->flakes->count * sizeof(float));
}

static uint32_t checksum_of_picture(const struct sim *sim)
{
	static _Alignas(64) uint32_t pixels[ROWS][COLUMNS];
	struct renderer *renderer = renderer_create(sim, NULL);
	renderer_paint_whole(renderer, 0.5F, LAYER_AIR | LAYER_FALLEN,
			     &(struct surface){ pixels, sizeof(pixels[0]), COLUMNS, ROWS,
						.format = PIXEL_ARGB8888 });
	renderer_destroy(renderer);
	return checksum(pixels, sizeof(pixels));
}

static int differs(const char *name, uint32_t got, uint32_t wanted)
{
	printf("%s: 0x%08" PRIx32 "%s\n", name, got, got == wanted ? "" : ", which is WRONG");
	return got != wanted;
}

int main(void)
{
	struct stage *stage = make_stage();
	struct sim *sim = sim_create(stage, 3, NULL, true);
	for (int tick = 0; tick < 8 * MINUTE; tick++)
		sim_tick(sim);
	int wrong = differs("snowfall", checksum_of_snow(sim), 0x56121ec2);

	for (int tick = 0; tick < 100; tick++) {
		sim_stroke(sim, (struct stroke){
					{ 150 + 4 * tick, 240 }, { 154 + 4 * tick, 245 }, true });
		sim_tick(sim);
	}
	wrong += differs("brush", checksum_of_snow(sim), 0xebe57c07);
	wrong += differs("picture", checksum_of_picture(sim), 0xd9a046c6);

	struct sim *next = sim_create(stage, 3, sim, true);
	for (int tick = 0; tick < 500; tick++)
		sim_tick(next);
	wrong += differs("reload", checksum_of_snow(next), 0x0c01570d);
	sim_destroy(next);
	sim_destroy(sim);

	stage->head_start = 6 * MINUTE;
	sim = sim_create(stage, 3, NULL, true);
	wrong += !head_start_snow(&sim->world);
	wrong += differs("head start", checksum_of_snow(sim), 0xc4e6d76d);
	sim_destroy(sim);
	return wrong > 0;
}
