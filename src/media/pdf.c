/* A page of a PDF, drawn by poppler's programs, since its library is under the GPL. */
#include <errno.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "media/decoder.h"
#include "sandbox/program.h"

/* A page has no pixels. It counts as having so many on its long side, and is drawn with fewer. */
enum { LONG_SIDE = MAX_SCREEN_SIDE };
/* Together within the time for a scene, so that the message can name the file. */
enum { MEASURE_SECONDS = MAX_LOAD_SECONDS / 6, DRAW_SECONDS = MAX_LOAD_SECONDS * 2 / 3 };

/* What follows the last `label` in the text. A title comes first, and may hold anything. */
static const char *after(const char *text, const char *label)
{
	const char *found = g_strrstr(text, label);
	return found ? found + strlen(label) : NULL;
}

static bool explain(struct program_result *result, const char *program, struct problem *problem)
{
	char *said = g_strchomp(result->messages);
	const char *pages = after(said, "after the last page ("), *last = after(said, "\n");
	if (result->error == ENOENT)
		return problem_set(problem,
				   "is a PDF; to read those, install the package poppler-utils");
	if (result->error == ENOMEM || strstr(said, "Out of memory") || strstr(said, "bad_alloc") ||
	    strstr(said, "failed to map") || strstr(said, "annot allocate"))
		return problem_set(problem, NO_MEMORY);
	if (result->error)
		return problem_set(problem, "is a PDF, and %s cannot be run: %s", program,
				   strerror(result->error));
	if (strstr(said, "Incorrect password"))
		return problem_set(problem, "is locked with a password; export it without one");
	if (pages && strtol(pages, NULL, 10) > 0)
		return problem_set(problem, NO_SUCH_PAGE, strtol(pages, NULL, 10));
	if (WIFSIGNALED(result->status) && WTERMSIG(result->status) == SIGALRM)
		return problem_set(problem, "takes too long to draw; export the page as PNG");
	if (WIFSIGNALED(result->status))
		return problem_set(problem, "made %s end early (%s); export the page as PNG",
				   program, strsignal(WTERMSIG(result->status)));
	return problem_set(problem, DAMAGED, last ? last : *said ? said : "it holds no page");
}

/* Upright. */
static bool measure(struct raster *raster, const char *path, const char *page,
		    struct problem *problem)
{
	struct program_result result = program_run(
		(const char *[]){ "pdfinfo", "-f", page, "-l", page, path, NULL }, MEASURE_SECONDS);
	g_autofree char *text = result.output;
	const char *line = text && !result.status ? after(text, "\nPages:") : NULL;
	line = line ? strstr(line, "\nPage ") : NULL;
	const char *sides = line ? strstr(line, "size:") : NULL;
	const char *turn = sides ? strstr(sides, "rot:") : NULL;
	if (!turn)
		return explain(&result, "pdfinfo", problem);
	char *rest;
	double width = g_ascii_strtod(sides + strlen("size:"), &rest);
	double height = g_ascii_strtod(rest + strspn(rest, " x"), NULL);
	if (!(width > 0 && height > 0 && isfinite(width + height)))
		return problem_set(problem, "has a page without a size; export it again");
	double scale = LONG_SIDE / fmax(width, height);
	int across = imax((int)lround(width * scale), 1),
	    down = imax((int)lround(height * scale), 1);
	bool on_end = strtol(turn + strlen("rot:"), NULL, 10) % 180;
	return decoder_set_size(
		raster, (struct size){ on_end ? down : across, on_end ? across : down }, problem);
}

static bool draw(struct raster *raster, const char *path, const char *page, struct problem *problem)
{
	struct size size = raster_wanted_size(raster);
	g_autofree char *width = g_strdup_printf("%d", size.width);
	g_autofree char *height = g_strdup_printf("%d", size.height);
	g_autofree char *header = g_strdup_printf("P6\n%s %s\n255\n", width, height);
	struct program_result result =
		program_run((const char *[]){ "pdftoppm", "-f", page, "-l", page, "-cropbox",
					      "-scale-dimension-before-rotation", "-scale-to-x",
					      width, "-scale-to-y", height, path, NULL },
			    DRAW_SECONDS);
	g_autofree char *pixels = result.output;
	size_t stride = 3 * (size_t)size.width;
	if (result.error || result.status || strstr(result.messages, "Out of memory") ||
	    result.size != strlen(header) + stride * size.height ||
	    !g_str_has_prefix(pixels, header))
		return explain(&result, "pdftoppm", problem);
	decoder_set_pixels(raster,
			   (struct pixels){ (const uint8_t *)pixels + strlen(header), size, stride,
					    LAYOUT_RGB },
			   NULL);
	return true;
}

bool pdf_decode(struct raster *raster, const uint8_t *bytes, size_t size, struct problem *problem)
{
	if (!raster->path)
		return problem_set(problem,
				   "is a PDF, which a drawing cannot show; import its page");
	/* poppler would show what it can find of half a file. */
	size_t tail = MIN(size, 1024);
	if (!memmem(bytes + size - tail, tail, "%%EOF", 5))
		return problem_set(problem, CUT_SHORT);
	/* So that no name is taken for an option. */
	g_autofree char *path = g_strconcat(raster->path[0] == '/' ? "" : "./", raster->path, NULL);
	g_autofree char *page = g_strdup_printf("%d", imax(raster->page, 1));
	return measure(raster, path, page, problem) && draw(raster, path, page, problem);
}
