/* ICC profiles for files that declare their colours by numbers. Each is NULL for plain sRGB. */
#pragma once

#include <glib.h>

/* x and y of white, red, green and blue. */
struct primaries {
	double xy[8];
};

/* Light is the sample to the power of `gamma`. That may be 0, and the primaries NULL, for unknown.
 */
GBytes *colour_space_of_gamma(const struct primaries *primaries, double gamma);
/* By the codes of ITU-T H.273, as in nclx and cICP. High dynamic range is brought within the
 * screen's. */
GBytes *colour_space_of_codes(int primaries, int transfer);
