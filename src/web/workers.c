#include "web/workers.h"

#include <signal.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "base/log.h"

enum { TASK_SECONDS = 15 * 60 }; /* a reload tries every scene */

static const int lane_widths[LANE_COUNT] = {
	[LANE_QUICK] = 8, [LANE_PREVIEW] = 1, [LANE_PICTURES] = 1, [LANE_SAVING] = 1
};

static bool work(void *data)
{
	const struct task *task = data;
	struct call *call = task->call;
	prctl(PR_SET_PDEATHSIG, SIGKILL);
	/* The page can change the time zone. */
	tzset();
	if (task->route->lane == LANE_PICTURES && nice(5) < 0)
		log_warning("cannot give way to the preview");
	lseek(STDOUT_FILENO, sizeof(call->reply), SEEK_SET);
	g_autofree char *json = call_conclude(call, task->route->handle(call));
	if (fflush(stdout) != 0)
		return false;
	/* In place of whatever a failed handler had written. */
	if (json && (ftruncate(STDOUT_FILENO, sizeof(call->reply)) != 0 ||
		     lseek(STDOUT_FILENO, 0, SEEK_END) < 0 || fputs(json, stdout) < 0 ||
		     fflush(stdout) != 0))
		return false;
	return pwrite(STDOUT_FILENO, &call->reply, sizeof(call->reply), 0) == sizeof(call->reply);
}

static void conclude(struct task *task, bool succeeded)
{
	struct reply *reply = &task->call->reply;
	if (!succeeded || pread(task->output, reply, sizeof(*reply), 0) != sizeof(*reply)) {
		if (task->output >= 0)
			close(task->output);
		task->output = -1;
		refuse(&task->call->refusal, 500, "the editor could not finish that; try again");
	}
	task->done(task);
}

static void fill_lane(struct workers *workers, enum route_lane lane);

static void release(struct task *task, bool succeeded)
{
	struct workers *workers = task->workers;
	enum route_lane lane = task->route->lane;
	child_destroy(g_steal_pointer(&task->child));
	workers->busy[lane]--;
	conclude(task, succeeded);
	fill_lane(workers, lane);
}

static void on_ended(void *data, struct child_end end)
{
	const struct task *task = data;
	if (!child_succeeded(end))
		log_error("%s /api/%s ended early: signal %d, status %d", task->route->method,
			  task->route->path, end.signal, end.status);
	release(data, child_succeeded(end));
}

static void fill_lane(struct workers *workers, enum route_lane lane)
{
	while (workers->busy[lane] < lane_widths[lane] && workers->waiting[lane].length) {
		struct task *task = g_queue_pop_head(&workers->waiting[lane]);
		task->output = memfd_create("reply", MFD_CLOEXEC);
		struct child_options options = { .function = work,
						 .input = lane == LANE_PREVIEW ? workers->memos : 0,
						 .output = task->output,
						 .seconds = TASK_SECONDS,
						 .ended = on_ended,
						 .data = task };
		if (task->output >= 0)
			task->child = child_start(workers->loop, &options, &(struct problem){ 0 });
		if (task->child)
			workers->busy[lane]++;
		else
			conclude(task, false);
	}
}

void task_start(struct task *task)
{
	task->output = -1;
	g_queue_push_tail(&task->workers->waiting[task->route->lane], task);
	fill_lane(task->workers, task->route->lane);
}

void task_cancel(struct task *task)
{
	if (g_queue_remove(&task->workers->waiting[task->route->lane], task))
		conclude(task, false);
	else if (task->child)
		release(task, false);
}
