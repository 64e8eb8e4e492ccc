#include "media/colour_space.h"

#include <lcms2.h>
#include <math.h>
#include <stdbool.h>

#include "base/util.h"

#define D65 0.3127, 0.3290

enum { GAMMA_28 = 5, LINEAR = 8, PQ = 16, CINEMA = 17, HLG = 18 };

static const struct primaries coded[] = {
	[1] = { { D65, 0.64, 0.33, 0.30, 0.60, 0.15, 0.06 } }, /* sRGB */
	[4] = { { 0.310, 0.316, 0.67, 0.33, 0.21, 0.71, 0.14, 0.08 } },
	[5] = { { D65, 0.64, 0.33, 0.29, 0.60, 0.15, 0.06 } },
	[6] = { { D65, 0.63, 0.34, 0.31, 0.595, 0.155, 0.07 } },
	[7] = { { D65, 0.63, 0.34, 0.31, 0.595, 0.155, 0.07 } },
	[9] = { { D65, 0.708, 0.292, 0.170, 0.797, 0.131, 0.046 } }, /* BT.2020 */
	[11] = { { 0.314, 0.351, 0.68, 0.32, 0.265, 0.69, 0.15, 0.06 } },
	[12] = { { D65, 0.68, 0.32, 0.265, 0.69, 0.15, 0.06 } }, /* Display P3 */
};

/* Takes the curve. */
static GBytes *write_profile(const struct primaries *primaries, cmsToneCurve *curve)
{
	const double *xy = primaries->xy;
	cmsCIExyY white = { xy[0], xy[1], 1 };
	cmsCIExyYTRIPLE corners = { { xy[2], xy[3], 1 }, { xy[4], xy[5], 1 }, { xy[6], xy[7], 1 } };
	cmsHPROFILE profile = curve ? cmsCreateRGBProfile(&white, &corners,
							  (cmsToneCurve *[]){ curve, curve, curve })
				    : NULL;
	cmsFreeToneCurve(curve);
	if (!profile)
		return NULL;
	cmsUInt32Number size = 0;
	cmsSaveProfileToMem(profile, NULL, &size);
	void *bytes = g_malloc0(size);
	cmsSaveProfileToMem(profile, bytes, &size);
	cmsCloseProfile(profile);
	return g_bytes_new_take(bytes, size);
}

GBytes *colour_space_of_gamma(const struct primaries *primaries, double gamma)
{
	static const double srgb[] = { 2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045 };
	primaries = primaries ? primaries : &coded[1];
	/* Programs write 2.2 when they mean sRGB. */
	if (gamma > 0.1 && gamma < 10 && fabs(gamma - 2.2) > 0.05)
		return write_profile(primaries, cmsBuildGamma(NULL, gamma));
	for (size_t i = 0; i < LENGTH(primaries->xy); i++)
		if (fabs(primaries->xy[i] - coded[1].xy[i]) > 0.002)
			return write_profile(primaries, cmsBuildParametricToneCurve(NULL, 4, srgb));
	return NULL;
}

/* In candelas a square metre, by ITU-R BT.2100. */
static double luminance(int transfer, double signal)
{
	if (transfer == HLG)
		return 1000 *
		       pow(signal <= 0.5
				   ? signal * signal / 3
				   : (exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12,
			   1.2);
	double root = pow(signal, 1 / 78.84375);
	return 10000 *
	       pow(fmax(root - 0.8359375, 0) / (18.8515625 - 18.6875 * root), 1 / 0.1593017578125);
}

/* White paper has 203 candelas. What is brighter than the knee is squeezed into the rest. */
static cmsToneCurve *bright_curve(int transfer)
{
	enum { STEPS = 1024 };
	const double paper = 203, knee = 0.7;
	uint16_t table[STEPS];
	for (size_t i = 0; i < LENGTH(table); i++) {
		double light = luminance(transfer, i / (STEPS - 1.0)) / paper;
		if (light > knee)
			light = knee + (1 - knee) * tanh((light - knee) / (1 - knee));
		table[i] = (uint16_t)lround(light * UINT16_MAX);
	}
	return cmsBuildTabulatedToneCurve16(NULL, LENGTH(table), table);
}

GBytes *colour_space_of_codes(int primaries, int transfer)
{
	bool known = (size_t)primaries < LENGTH(coded) && coded[primaries].xy[0] > 0;
	const struct primaries *corners = &coded[known ? primaries : 1];
	if (transfer == PQ || transfer == HLG)
		return write_profile(corners, bright_curve(transfer));
	/* The curves of television are for the camera, and a screen shows them as sRGB. */
	return colour_space_of_gamma(corners, transfer == LINEAR     ? 1
					      : transfer == GAMMA_28 ? 2.8
					      : transfer == CINEMA   ? 2.6
								     : 0);
}
