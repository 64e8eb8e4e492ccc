#include "loader/ahead.h"

/* No more is begun while this much is waiting to be painted. */
enum { MOST_SCREENS = 3 };

struct ink_job {
	const struct object *object;
	int64_t pixels;
	bool done, drawn;
	struct ink ink;
};

struct ahead {
	GThread *thread;
	struct builder builder; /* the thread's copy, with its own pictures and problem */
	struct problem problem;

	GMutex lock; /* over the rest */
	GCond changed;
	int64_t pixels_left;
	int count, begun, taken;
	struct ink_job jobs[];
};

/* Lets go of the lock meanwhile. */
static void work_or_wait(struct ahead *ahead, struct builder *builder)
{
	if (ahead->begun == ahead->count || ahead->pixels_left <= 0) {
		g_cond_wait(&ahead->changed, &ahead->lock);
		return;
	}
	struct ink_job *job = &ahead->jobs[ahead->begun++];
	ahead->pixels_left -= job->pixels;
	g_mutex_unlock(&ahead->lock);
	job->drawn = ink_draw(&job->ink, builder, job->object);
	g_mutex_lock(&ahead->lock);
	job->done = true;
	g_cond_broadcast(&ahead->changed);
}

static void *work(void *data)
{
	struct ahead *ahead = data;
	g_mutex_lock(&ahead->lock);
	while (ahead->begun < ahead->count)
		work_or_wait(ahead, &ahead->builder);
	g_mutex_unlock(&ahead->lock);
	return NULL;
}

/* A mask without a box is held against the background, which is the other thread's. */
static bool can_go_ahead(const struct builder *builder, const struct object *object)
{
	return (object->kind == OBJECT_PICTURE || object->kind == OBJECT_CROSSING ||
		(object->kind == OBJECT_MASK && object->has_box)) &&
	       picture_is_plain(builder->pictures, &object->file);
}

struct ahead *ahead_create(const struct builder *builder)
{
	const struct scene *scene = builder->scene;
	struct ahead *ahead =
		g_malloc0(sizeof(*ahead) + scene->object_count * sizeof(*ahead->jobs));
	for (int i = 0; i < scene->object_count; i++) {
		const struct object *object = &scene->objects[i];
		struct rect area = builder_area(builder, builder_box(builder, object->box));
		int frames = object->kind == OBJECT_CROSSING ? object->crossing.frames : 1;
		if (can_go_ahead(builder, object))
			ahead->jobs[ahead->count++] =
				(struct ink_job){ object, .pixels = (int64_t)frames * area.width *
								    area.height };
	}
	struct rect screen = builder->backdrop.area;
	ahead->pixels_left = (int64_t)MOST_SCREENS * screen.width * screen.height;
	ahead->builder = *builder;
	ahead->builder.pictures = builder->pictures_ahead;
	ahead->builder.problem = &ahead->problem;
	g_mutex_init(&ahead->lock);
	g_cond_init(&ahead->changed);
	ahead->thread = ahead->count > 0 ? g_thread_try_new("ahead", work, ahead, NULL) : NULL;
	if (!ahead->thread)
		g_clear_pointer(&ahead, ahead_destroy);
	return ahead;
}

void ahead_destroy(struct ahead *ahead)
{
	if (!ahead)
		return;
	g_mutex_lock(&ahead->lock);
	ahead->count = ahead->begun;
	g_cond_broadcast(&ahead->changed);
	g_mutex_unlock(&ahead->lock);
	if (ahead->thread)
		g_thread_join(ahead->thread);
	for (int i = ahead->taken; i < ahead->count; i++)
		ink_finish(&ahead->jobs[i].ink);
	g_cond_clear(&ahead->changed);
	g_mutex_clear(&ahead->lock);
	g_free(ahead);
}

bool ahead_take(struct ink *ink, struct builder *builder, const struct object *object)
{
	struct ahead *ahead = builder->ahead;
	if (!ahead || ahead->taken == ahead->count || ahead->jobs[ahead->taken].object != object)
		return ink_draw(ink, builder, object);
	g_mutex_lock(&ahead->lock);
	struct ink_job *job = &ahead->jobs[ahead->taken++];
	while (!job->done)
		work_or_wait(ahead, builder);
	ahead->pixels_left += job->pixels;
	g_cond_broadcast(&ahead->changed);
	g_mutex_unlock(&ahead->lock);
	*ink = job->ink;
	if (job->drawn)
		return true;
	/* Again, for its problem: a later object may have failed since. */
	ink_finish(ink);
	return ink_draw(ink, builder, object);
}
