#include "sim/flakes.h"

enum { EDDY_HEIGHT = 310, EDDY_WIDTH = 420 /* cells */ };

/* Within 6% of a sine, for a turn of 2^32. */
INLINE f32v wave(u32v phase)
{
	f32v half_turns = to_floats((i32v)phase) * 0x1p-31F;
	return 4 * half_turns * (1 - vabs(half_turns));
}

INLINE u32v phase_along(f32v distance, float wavelength)
{
	return (u32v)to_whole(distance * (0x1p16F / wavelength)) << 16;
}

/* From 0 to 1, and new in every tick. */
INLINE f32v luck_of(u32v phase)
{
	u32v bits = (phase ^ phase >> 16) * 0x9e3779b1;
	return to_floats((i32v)((bits ^ bits >> 15) * 0x85ebca6b >> 8)) * 0x1p-24F;
}

void KERNEL(flakes_drift)(struct flakes *flakes, const struct wind *wind,
			  const struct clearance *clearance)
{
	const struct clearance zones = clearance ? *clearance : (struct clearance){ 0 };
	uint32_t due = 0, lucky = 0;
	const struct flakes f = *flakes;
	const struct wind air = *wind;
	/* The nearer a flake, the faster it seems to fall, and to be blown. */
	float slant = air.speed / f.mean_fall, eddy = fminf(air.eddy / f.mean_fall, 0.6F);
	for (int i = 0; i < divide_up(f.count, 32) * 32; i += LANES) {
		f32v x = F32V(f.x[i]), y = F32V(f.y[i]), fall = F32V(f.fall[i]);
		u32v phase = U32V(f.phase[i]) + U32V(f.phase_step[i]);
		/* Two shears, across and down, make eddies that neither gather nor thin the snow.
		 */
		f32v across = wave(phase_along(y, EDDY_HEIGHT) + air.eddy_phase[0]);
		f32v down = wave(phase_along(x, EDDY_WIDTH) - air.eddy_phase[1]);
		f32v dx = fall * (slant + eddy * across) + F32V(f.sway[i]) * wave(phase);
		f32v dy = fall * (1 + 0.5F * eddy * down);
		if (f.stirred) {
			dx += F32V(f.kick_x[i]);
			dy += F32V(f.kick_y[i]);
			/* The constant keeps them from becoming denormal, and slow. */
			F32V(f.kick_x[i]) = F32V(f.kick_x[i]) * 0.94F + 1e-9F;
			F32V(f.kick_y[i]) = F32V(f.kick_y[i]) * 0.94F + 1e-9F;
		}
		U32V(f.phase[i]) = phase;
		F32V(f.x[i]) = x + dx;
		F32V(f.y[i]) = y + dy;
		F32V(f.last_x[i]) = x;
		F32V(f.last_y[i]) = y;
		f32v slack = F32V(f.slack[i]) - vmax(vabs(dx), vabs(dy));
		F32V(f.slack[i]) = slack;
		due = due >> LANES | lane_bits(slack <= 0) << (32 - LANES);
		if (f.most_chance > 0)
			lucky = lucky >> LANES | lane_bits((luck_of(phase) < f.most_chance) &
							   (y + dy >= zones.soft_top))
							 << (32 - LANES);
		f.due[i / 32] = due;
		f.lucky[i / 32] = lucky;
	}
}
