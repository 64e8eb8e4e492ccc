#include "render/air.h"

static size_t sheet_needs(const struct stage *stage, struct sheet sheet)
{
	return stamps_needed(stage->view, stage_at(stage, sheet.sprites),
			     sheet.frames << 2 * sheet.shift);
}

size_t air_effects_capacity(const struct stage *stage)
{
	const struct effect *effects = stage_at(stage, stage->effects.at);
	size_t total = 0;
	for (uint32_t i = 0; i < stage->effects.count; i++)
		total += effects[i].capacity * sheet_needs(stage, effects[i].sheet);
	return total;
}

size_t air_capacity(const struct stage *stage)
{
	const struct flake_kind *kinds = stage_at(stage, stage->flake_kinds.at);
	size_t total = air_effects_capacity(stage), debris = sheet_needs(stage, stage->powder);
	for (uint32_t i = 0; i < stage->flake_kinds.count; i++)
		total += kinds[i].count * sheet_needs(stage, kinds[i].sheet);
	for (int i = 0; i < DEBRIS_SIZES; i++)
		debris = imax((int)debris, (int)sheet_needs(stage, stage->debris[i]));
	return total + MAX_DEBRIS * debris;
}
