#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "base/paths.h"
#include "cli/animation.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "cli/progress.h"
#include "cli/target.h"
#include "conf/duration.h"
#include "conf/wall.h"
#include "loader_client/load.h"
#include "player/player.h"
#include "player/png.h"
#include "settings/proof.h"
#include "video_client/videos.h"

enum { BATCH_TICKS = 256, MAX_LENGTH_SECONDS = 600 };

static const struct syntax syntax = {
	.help = "Usage: snowpane render SCENE|SETTINGS -o FILE [OPTION]...\n"
		"Draws what the screen will show, without a display.\n\n"
		"  -o, --output FILE   a .png, or an animation: .mp4, .webm or .gif\n"
		"  --size WxH          default 1920x1080, or 960x540 for a .gif\n"
		"  --at WHEN           as at that local time, such as \"24 December 6pm\"\n"
		"  --screen NAME       which screen of the settings; default the first\n"
		"  --config FILE       the settings that give the scene its hours and values\n"
		"  --after TIME        let it snow this long first, such as 30m\n"
		"  --seed N            another fall of snow\n"
		"  --zones             show the zones over a grid of coordinates\n"
		"  --layer LAYER       only backdrop, air or fallen\n"
		"  --length TIME       of an animation; default 10s\n"
		"  --time-lapse TIME   fit this much snowfall into the animation, such as 2h\n",
	.short_options = "o:",
	.long_options =
		(const struct option[]){
			{ "output", required_argument, NULL, 'o' },
			{ "size", required_argument, NULL, 's' },
			{ "at", required_argument, NULL, 'w' },
			{ "screen", required_argument, NULL, 'r' },
			{ "config", required_argument, NULL, 'c' },
			{ "after", required_argument, NULL, 'a' },
			{ "seed", required_argument, NULL, 'e' },
			{ "zones", no_argument, NULL, 'z' },
			{ "layer", required_argument, NULL, 'l' },
			{ "length", required_argument, NULL, 'n' },
			{ "time-lapse", required_argument, NULL, 't' },
			{ 0 },
		},
	.least_operands = 1,
	.most_operands = 1,
};

struct render_job {
	struct load_request request;
	struct proof_options source;
	const char *output;
	unsigned layers;
	double after, length, lapse; /* seconds */
	int rate;                    /* 0 for a still picture */

	struct proof proof;
	struct player *player;
	const char *scene; /* that it has, */
	time_t until;      /* and when that may change */
	struct videos videos;
	struct progress progress;
	double work, work_done; /* in ticks, or what costs as much */
};

/* Encoding a frame costs about as much as this many ticks. */
static double frame_work(const struct render_job *job)
{
	return job->request.views[0].width * job->request.views[0].height / 500.0;
}

static double option_duration(const char *name)
{
	struct problem problem;
	double seconds;
	if (!duration_parse(optarg, &seconds, &problem))
		usage_error("%s: %s", name, problem.text);
	return seconds;
}

static void settle_options(struct render_job *job)
{
	if (!job->output)
		usage_error("render needs a file to write, such as -o window.png");
	job->rate = animation_rate(job->output);
	if (!job->rate)
		target_check_png(job->output, "render writes .png, .mp4, .webm and .gif files");
	if (!job->rate && (job->length >= 0 || job->lapse > 0))
		usage_error(
			"--length and --time-lapse need an animation: -o FILE.mp4, .webm or .gif");
	job->length = job->length < 0 ? 10 : job->length;
	if (job->length < 0.1 || job->length > MAX_LENGTH_SECONDS)
		usage_error("--length must be from 0.1s to %dm", MAX_LENGTH_SECONDS / 60);
	if (job->request.views[0].width == 0)
		job->request.views[0] = path_ends(job->output, ".gif")
						? (struct view){ 960, 540, 0 }
						: (struct view){ 1920, 1080, 0 };
}

static void read_options(struct render_job *job, int argc, char **argv)
{
	static const char *const layers[] = { "backdrop", "air", "fallen", NULL };
	for (int option; (option = option_next(argc, argv, &syntax)) != -1;)
		switch (option) {
		case 'o':
			job->output = optarg;
			break;
		case 's':
			option_size(&job->request.views[0].width, &job->request.views[0].height);
			break;
		case 'c':
			job->source.config = optarg;
			break;
		case 'r':
			job->source.screen = optarg;
			break;
		case 'w':
			job->request.now = option_moment(optarg);
			break;
		case 'a':
			job->after = option_duration("--after");
			break;
		case 'e':
			job->request.seed = option_number("--seed", 0, UINT64_MAX);
			break;
		case 'z':
			job->request.zones = true;
			break;
		case 'l':
			job->layers = 1U << option_choice("--layer", layers);
			break;
		case 'n':
			job->length = option_duration("--length");
			break;
		default:
			job->lapse = option_duration("--time-lapse");
		}
	settle_options(job);
}

static bool report_work(struct render_job *job, double work)
{
	job->work_done += work;
	return progress_update(&job->progress, job->work_done / job->work);
}

/* Returns false if the user has stopped it. */
static bool snow_until(struct render_job *job, double seconds)
{
	uint64_t end = (uint64_t)llround(seconds * TICKS_PER_SECOND);
	while (player_ticks(job->player) < end) {
		uint64_t left = end - player_ticks(job->player),
			 ticks = left < BATCH_TICKS ? left : BATCH_TICKS;
		player_skip(job->player, ticks);
		if (!report_work(job, (double)ticks))
			return false;
	}
	return true;
}

static struct stage *load_moment(const struct render_job *job, const struct proof_moment *moment,
				 time_t when, struct problem *problem)
{
	struct stage *stage = NULL;
	struct file_list files = { 0 };
	struct load_request request = job->request;
	request.now = when;
	request.scene = moment->scene;
	request.named = moment->named;
	request.shop = moment->shop;
	request.files = &files;
	if (load_stages(&request, &stage, problem) &&
	    !target_spares(job->output, &files, problem)) {
		stage_destroy(stage);
		stage = NULL;
	}
	file_list_clear(&files);
	return stage;
}

/* The first scene, or else what fades in at that time. */
static bool put_on_scene(struct render_job *job, time_t when, struct problem *problem)
{
	struct proof_moment moment;
	proof_at(&job->proof, when, &moment);
	if (!job->player && moment.shop.dimness == 1)
		log_warning("the screens are off at that time; choose another with --at");
	struct stage *stage = load_moment(job, &moment, when, problem);
	if (!stage)
		return false;
	bool same = job->scene && strcmp(job->scene, moment.scene) == 0, shown;
	if (!same && *stage_warnings(stage))
		log_warning("%s", stage_warnings(stage));
	job->scene = moment.scene;
	job->until = proof_next_change(&job->proof, when, stage_expiry(stage));
	if (!job->player)
		shown = (job->player = player_create(stage, job->request.seed));
	else if (same)
		shown = player_set_stage(job->player, stage, moment.fade);
	else
		shown = player_change_scene(job->player, stage, moment.fade);
	return shown || problem_set(problem, "out of memory");
}

/* `seconds` into the animation. */
static uint32_t *snapshot(struct render_job *job, double seconds, struct problem *problem)
{
	videos_feed(&job->videos, job->player, llround(seconds * NS_PER_S), 0);
	job->videos.from = 0;
	const char *trouble = videos_problem(&job->videos);
	uint32_t *pixels = trouble ? NULL : player_snapshot(job->player, job->layers);
	if (!pixels)
		problem_set(problem, "%s", trouble ? trouble : "out of memory");
	return pixels;
}

static bool write_still(struct render_job *job, struct problem *problem)
{
	struct view view = job->request.views[0];
	struct atomic_file trial;
	/* Better to learn now than after a long snowfall that it cannot be written. */
	if (!atomic_file_begin(&trial, job->output, problem))
		return false;
	atomic_file_discard(&trial);
	if (!snow_until(job, job->after))
		return problem_set(problem, "stopped");
	uint32_t *pixels = snapshot(job, 0, problem);
	bool saved = pixels && png_save(job->output, pixels, view.width, view.height, problem);
	free(pixels);
	return saved;
}

static bool write_animation(struct render_job *job, struct problem *problem)
{
	struct animation animation;
	int frames = (int)lround(job->length * job->rate);
	job->work += frames * frame_work(job) + job->lapse * TICKS_PER_SECOND;
	if (!animation_begin(&animation, job->output, job->request.views[0].width,
			     job->request.views[0].height, problem))
		return false;
	bool going = snow_until(job, job->after);
	for (int frame = 0; going && frame < frames; frame++) {
		if (job->lapse > 0)
			going = snow_until(job, job->after + job->lapse * frame / (frames - 1));
		else
			player_advance(job->player, frame * NS_PER_S / job->rate);
		double passed = job->lapse > 0 ? job->lapse * frame / (frames - 1)
					       : (double)frame / job->rate;
		if (job->lapse == 0 && job->request.now + (time_t)passed >= job->until &&
		    !put_on_scene(job, job->until, problem))
			return animation_end(&animation, false, &(struct problem){ 0 });
		/* A stage knows no more than the next day. */
		player_set_clock(job->player,
				 job->request.now + (int64_t)fmin(passed, SECONDS_PER_DAY));
		uint32_t *pixels = snapshot(job, (double)frame / job->rate, problem);
		if (!pixels)
			return animation_end(&animation, false, &(struct problem){ 0 });
		going = going && animation_add(&animation, pixels) &&
			report_work(job, frame_work(job));
		free(pixels);
	}
	return animation_end(&animation, going, problem);
}

static bool render(struct render_job *job, struct problem *problem)
{
	if (!put_on_scene(job, job->request.now, problem))
		return false;
	job->videos = (struct videos){ .exact = true, .from = llround(job->after * NS_PER_S) };
	if (sd_event_new(&job->videos.loop) < 0)
		return problem_set(problem, "out of memory");
	job->work = 1 + job->after * TICKS_PER_SECOND;
	progress_begin(&job->progress, "Snowing");
	bool written = job->rate ? write_animation(job, problem) : write_still(job, problem);
	progress_end(&job->progress);
	return written;
}

int command_render(int argc, char **argv)
{
	struct render_job job = { .request.now = time(NULL), .layers = LAYER_ALL, .length = -1 };
	struct problem problem;
	read_options(&job, argc, argv);
	job.source.operand = argv[optind];
	bool rendered = proof_init(&job.proof, job.source, &problem) && render(&job, &problem);
	videos_finish(&job.videos);
	sd_event_unref(job.videos.loop);
	player_destroy(job.player);
	proof_finish(&job.proof);
	if (rendered)
		return EXIT_SUCCESS;
	log_error("%s", problem.text);
	return EXIT_FAILURE;
}
