#include "video_client/videos.h"

#include <sys/param.h>

enum { MOST_PASSED_MS = 200 };

struct feeding {
	struct videos *videos;
	int64_t passed;
	bool late;
	bool used[MAX_VIDEOS];
};

/* Where it is, or else a free place, or else -1. */
static int find(const struct videos *videos, const struct stage *stage)
{
	int place = -1;
	for (int i = MAX_VIDEOS - 1; i >= 0; i--) {
		if (videos->playing[i] && video_suits(videos->playing[i], stage))
			return i;
		place = videos->playing[i] ? place : i;
	}
	return place;
}

static const uint32_t *frame_for(void *data, const struct stage *stage)
{
	struct feeding *feeding = data;
	struct videos *videos = feeding->videos;
	int place = find(videos, stage);
	if (place < 0)
		return NULL;
	struct video **video = &videos->playing[place];
	int64_t passed = *video ? feeding->passed : 0;
	*video = *video ? *video : video_create(videos->loop, stage, videos->from);
	if (!*video)
		return NULL;
	if (!feeding->used[place] && videos->exact)
		video_await(*video, passed);
	else if (!feeding->used[place])
		video_advance(*video, passed, feeding->late);
	feeding->used[place] = true;
	return video_frame(*video);
}

static void stop_unused(struct videos *videos, const bool used[MAX_VIDEOS])
{
	for (int i = 0; i < MAX_VIDEOS; i++)
		if (videos->playing[i] && !used[i]) {
			video_destroy(videos->playing[i]);
			videos->playing[i] = NULL;
		}
}

void videos_feed(struct videos *videos, struct player *player, int64_t now, uint64_t missed)
{
	struct feeding feeding = { .videos = videos,
				   .passed = MIN(MAX(now - videos->time, 0),
						 MOST_PASSED_MS * NS_PER_MS),
				   .late = missed > videos->missed };
	videos->time = now;
	videos->missed = missed;
	player_feed(player, frame_for, &feeding);
	stop_unused(videos, feeding.used);
}

void videos_finish(struct videos *videos)
{
	stop_unused(videos, (bool[MAX_VIDEOS]){ false });
}

const char *videos_problem(const struct videos *videos)
{
	for (int i = 0; i < MAX_VIDEOS; i++)
		if (videos->playing[i] && *video_problem(videos->playing[i]))
			return video_problem(videos->playing[i]);
	return NULL;
}
