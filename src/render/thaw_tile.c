#include "render/thaw.h"

void KERNEL(thaw_tile)(uint32_t *restrict to, const uint32_t *restrict snowy,
		       const uint32_t *restrict changes, int rows, const struct tile_depths *depths)
{
	enum { HALF = TILE_SIDE / 2 };
	float across[3][TILE_SIDE];
	for (int row = 0; row < 3; row++)
		for (int x = 0; x < TILE_SIDE; x++)
			across[row][x] =
				lerp(depths->at[row][x / HALF], depths->at[row][x / HALF + 1],
				     (x % HALF + 0.5F) / HALF);
	for (int y = 0; y < rows; y++)
		for (int x = 0, at = y * TILE_SIDE; x < TILE_SIDE; x += LANES, at += LANES) {
			f32v upper = F32V(across[y / HALF][x]),
			     lower = F32V(across[y / HALF + 1][x]);
			f32v depth = upper + (lower - upper) * ((y % HALF + 0.5F) / HALF);
			u32v change = U32V(changes[at]), pixels = U32V(snowy[at]);
			f32v lacking =
				vunit(1 - (depth - to_floats((i32v)(change >> 24))) *
						  (1.0F / (BLANKET_FULL - BLANKET_LAST_ONSET)));
			u32v result = pixels & 0xff000000;
			for (int shift = 0; shift < 24; shift += 8) {
				f32v by = to_floats((i32v)(change << (24 - shift)) >> 24);
				f32v value =
					to_floats((i32v)(pixels >> shift & 255)) + 2 * by * lacking;
				result |= (u32v)to_whole(vunit(value * (1.0F / 255)) * 255 + 0.5F)
					  << shift;
			}
			U32V(to[at]) = result;
		}
}
