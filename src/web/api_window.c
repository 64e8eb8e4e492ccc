#include <string.h>

#include "base/bounds.h"
#include "daemon/ask.h"
#include "web/api.h"
#include "web/site.h"

enum { TRIAL_SECONDS = 60 };

bool api_status(struct call *call)
{
	g_autofree char *text =
		site_ask(&(struct request){ .verb = VERB_STATUS }, NULL, &call->refusal);
	g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
	return valid && fputs(valid, stdout) >= 0 && call_send_file(call, "application/json", "");
}

static bool name_screen(struct call *call, const char *name, struct request *request)
{
	for (const char *at = name; *at; at++)
		if (!g_ascii_isgraph(*at) || at - name + 1 >= (int)sizeof(request->screen))
			return refuse(&call->refusal, 400, "`screen` is not the name of a screen");
	g_strlcpy(request->screen, name, sizeof(request->screen));
	return true;
}

/* In place, to the mean of each square. */
static void shrink(uint32_t *pixels, int width, int height, int factor)
{
	uint8_t *to = (uint8_t *)pixels;
	for (int y = 0; y + factor <= height; y += factor)
		for (int x = 0; x + factor <= width; x += factor) {
			uint32_t sums[4] = { 0 };
			for (int row = y; row < y + factor; row++) {
				const uint8_t *from =
					(const uint8_t *)(pixels + (size_t)row * width + x);
				for (int i = 0; i < 4 * factor; i++)
					sums[i % 4] += from[i];
			}
			for (int i = 0; i < 4; i++)
				*to++ = sums[i] / (factor * factor);
		}
}

bool api_screenshot(struct call *call)
{
	struct request request = { .verb = VERB_SCREENSHOT };
	const char *screen = call_query(call, "screen");
	int64_t least = MAX_SCREEN_SIDE;
	size_t size;
	int width, height;
	if (!call_number(call, "width", 16, MAX_SCREEN_SIDE, &least) ||
	    !name_screen(call, screen ? screen : "", &request))
		return false;
	g_autofree char *result = site_ask(&request, &size, &call->refusal);
	uint32_t *pixels =
		result ? screenshot_pixels(result, size, &width, &height, &call->refusal.problem)
		       : NULL;
	if (!pixels)
		return false;
	int factor = iclamp(width / (int)least, 1, height);
	if (factor > 1)
		shrink(pixels, width, height, factor);
	return call_send_png(call, pixels, width / factor, height / factor);
}

bool api_clear(struct call *call)
{
	return site_tell(&(struct request){ .verb = VERB_CLEAR }, &call->refusal);
}

bool api_try(struct call *call)
{
	const cJSON *rotate = json_get(call->body, "rotate"),
		    *margins = json_get(call->body, "margins");
	struct request request = { .verb = VERB_TURN,
				   .seconds = rotate || margins ? TRIAL_SECONDS : 0 };
	int *sides[] = { &request.margins.top, &request.margins.right, &request.margins.bottom,
			 &request.margins.left };
	if (rotate && (!json_is_whole(rotate, 0, 270) || rotate->valueint % 90))
		return refuse(&call->refusal, 400, "`rotate` must be 0, 90, 180 or 270");
	request.rotation = rotate ? rotate->valueint : ROTATION_IN_FORCE;
	for (int i = 0; margins && i < (int)LENGTH(sides); i++) {
		const cJSON *side = cJSON_GetArrayItem(margins, i);
		if (cJSON_GetArraySize(margins) != LENGTH(sides) ||
		    !json_is_whole(side, 0, MAX_REQUEST_MARGIN))
			return refuse(&call->refusal, 400,
				      "`margins` must be four numbers from 0 to %d",
				      MAX_REQUEST_MARGIN);
		*sides[i] = side->valueint;
	}
	return name_screen(call, json_text(call->body, "screen", ""), &request) &&
	       site_tell(&request, &call->refusal);
}
