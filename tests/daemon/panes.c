/* What the headless back end cannot stage, with this file in the back end's place. Every screen
 * shows the built-in snowfall, which needs no loader. */
#include <stdio.h>

#include "test.h"

#include "daemon/touch.h"
#include "settings/parse.h"

struct backend {
	const struct backend_listener *listener;
	void *data;
	int rescans;
};

static struct point touched;

struct backend *backend_create(UNUSED sd_event *loop, UNUSED const struct backend_options *options,
			       const struct backend_listener *listener, void *data,
			       UNUSED struct problem *problem)
{
	struct backend *backend = malloc(sizeof(*backend));
	if (backend)
		*backend = (struct backend){ .listener = listener, .data = data };
	return backend;
}

void backend_destroy(struct backend *backend)
{
	free(backend);
}

void backend_rescan(struct backend *backend, UNUSED const struct backend_options *options)
{
	backend->rescans++;
}

void backend_set_power(UNUSED struct backend *backend, UNUSED bool on)
{
}

const char *backend_trouble(UNUSED const struct backend *backend)
{
	return "";
}

bool backend_in_front(UNUSED const struct backend *backend)
{
	return true;
}

void output_wake(UNUSED struct output *output)
{
}

void __wrap_player_touch(struct player *player, struct point from, struct point to, bool pressed);
void __wrap_player_touch(UNUSED struct player *player, UNUSED struct point from, struct point to,
			 UNUSED bool pressed)
{
	touched = to;
}

static void ignore(UNUSED void *data)
{
}

static void start(struct panes *panes, const char *text)
{
	struct settings *settings = must_parse(text);
	settings_override(settings, &(struct overrides){ .scene = "" });
	*panes = (struct panes){ .context = { .catalogue = catalogue_create(settings),
					      .changed = ignore } };
	assert_true(panes_init(panes, 0, &(struct problem){ 0 }));
}

static void finish(struct panes *panes)
{
	panes_finish(panes);
	catalogue_destroy(panes->context.catalogue);
}

/* Gives the screen its config, again and again until that stays the same. */
static void plug(struct panes *panes, struct output *output, const char *name, int panel_rotation)
{
	struct backend *backend = panes->backend;
	*output = (struct output){ .mode_width = 200,
				   .mode_height = 100,
				   .panel_rotation = panel_rotation };
	snprintf(output->name, sizeof(output->name), "%s", name);
	struct output_config config;
	for (int round = 0; backend->listener->configure(backend->data, name, &config); round++) {
		struct margins m = config.margins;
		output->area = (struct rect){ m.left, m.top, 200 - m.left - m.right,
					      100 - m.top - m.bottom };
		(round ? backend->listener->changed : backend->listener->added)(backend->data,
										output);
		backend->rescans = 0;
		panes_review(panes, 0, false);
		if (backend->rescans == 0) {
			backend->listener->shown(backend->data, output);
			return;
		}
		assert_in_range(round, 0, 1);
	}
	panes_review(panes, 0, false);
}

static void unplug(struct panes *panes, struct output *output)
{
	panes->backend->listener->removed(panes->backend->data, output);
	panes_review(panes, 0, false);
}

static void assert_touches(const struct panes *panes, struct swipe swipe, int x, int y)
{
	touched = (struct point){ -1, -1 };
	touch_apply(panes, &swipe);
	assert_int_equal((int)touched.x, x);
	assert_int_equal((int)touched.y, y);
}

static void margins_and_touch_follow_the_panel_orientation(UNUSED void **state)
{
	struct panes panes;
	struct output output;
	start(&panes, "margins = (10, 4, 0, 0);");
	plug(&panes, &output, "DSI-1", 90);
	assert_int_equal(player_view(pane_player(panes.first)).rotation, 90);
	/* The viewer's top is the buffer's right, and the viewer's right its bottom. */
	assert_memory_equal(&output.area, (&(struct rect){ 0, 0, 190, 96 }), sizeof(struct rect));
	/* A mouse that goes up and to the left. */
	assert_touches(&panes, (struct swipe){ .relative = true, .to = { -999, -999 } }, 190, 0);
	finish(&panes);

	start(&panes, "margins = (10, 0, 0, 20); rotate = 0;");
	plug(&panes, &output, "DSI-1", 90);
	assert_int_equal(player_view(pane_player(panes.first)).rotation, 0);
	assert_touches(&panes, (struct swipe){ .to = { 0.5F, 0.25F } }, 80, 15);
	finish(&panes);
}

static void touch_finds_its_screen(UNUSED void **state)
{
	struct panes panes;
	struct output tv, panel, locked;
	start(&panes, "screens = ({ connector = \"DP-1\"; touch = false; },"
		      "{ connector = \"DSI-1\"; margins = 10; }, {});");
	plug(&panes, &locked, "DP-1", 0);
	assert_false(touch_is_wanted(&panes));
	plug(&panes, &tv, "HDMI-A-1", 0);
	plug(&panes, &panel, "DSI-1", 0);
	assert_touches(&panes, (struct swipe){ .to = { 1, 1 } }, 190, 90);
	assert_touches(&panes, (struct swipe){ .screen = "HDMI-A-1", .to = { 1, 1 } }, 200, 100);
	assert_touches(&panes, (struct swipe){ .screen = "DP-1", .to = { 1, 1 } }, -1, -1);
	finish(&panes);
}

static void a_screen_keeps_its_player_and_counts_when_replugged(UNUSED void **state)
{
	struct panes panes;
	struct output output;
	start(&panes, "touch = true;");
	plug(&panes, &output, "HDMI-A-1", 0);
	player_skip(pane_player(panes.first), 7);
	for (int i = 0; i < 200; i++) {
		output.frames += 3;
		unplug(&panes, &output);
		assert_null(panes_next_plugged(&panes, NULL));
		plug(&panes, &output, "HDMI-A-1", 0);
	}
	assert_int_equal(player_ticks(pane_player(panes.first)), 7);
	assert_int_equal(pane_counts(panes.first).frames, 600);
	assert_null(panes.first->next);
	finish(&panes);
}

static void screens_that_never_return_are_forgotten(UNUSED void **state)
{
	struct panes panes;
	struct output output;
	start(&panes, "touch = true;");
	for (int i = 0; i < 50; i++) {
		char name[16];
		snprintf(name, sizeof(name), "DP-%d", i);
		plug(&panes, &output, name, 0);
		unplug(&panes, &output);
	}
	int count = 0;
	for (const struct pane *pane = panes.first; pane; pane = pane->next)
		count++;
	assert_in_range(count, 1, 4);
	finish(&panes);
}

static void the_wrong_socket_is_pointed_out(UNUSED void **state)
{
	struct panes panes;
	struct output wrong, right;
	start(&panes, "connector = \"HDMI-A-1\";");
	plug(&panes, &wrong, "HDMI-A-2", 0);
	assert_null(panes.first);
	assert_non_null(strstr(panes_trouble(&panes), "HDMI-A-2 is connected"));
	plug(&panes, &right, "HDMI-A-1", 0);
	assert_string_equal(panes_trouble(&panes), "");
	/* The other may have been the same cable. */
	unplug(&panes, &right);
	assert_string_equal(panes_trouble(&panes), "");
	finish(&panes);
}

static void settings_that_darken_a_screen_by_mistake_are_refused(UNUSED void **state)
{
#define ONE(a) "connector = \"" a "\";"
#define TWO(a, b) "screens = ({ connector = \"" a "\"; },\n{ connector = \"" b "\"; });"
	static const struct {
		const char *from, *to, *refusal;
	} cases[] = {
		{ "touch = true;", ONE("HDMI-A-1"), NULL },
		{ "touch = true;", ONE("DP-1"),
		  ":1: nothing is connected to DP-1, and HDMI-A-2 would go dark" },
		{ "touch = true;", TWO("HDMI-A-1", "HDMI-A-3"),
		  ":2: nothing is connected to HDMI-A-3" },
		{ ONE("HDMI-A-1"), ONE("HDMI-A-2"), NULL },
		{ ONE("HDMI-A-1"), TWO("HDMI-A-1", "DP-1"), NULL },
		{ TWO("HDMI-A-1", "DP-1"), TWO("HDMI-A-2", "DP-1"), NULL },
		{ TWO("HDMI-A-1", "DP-1"), ONE("DP-1"), "HDMI-A-1 would go dark" },
		{ ONE("DP-1"), ONE("DP-2"), NULL },
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		struct panes panes;
		struct output first, second;
		struct problem problem;
		struct settings *to = must_parse(cases[i].to);
		start(&panes, cases[i].from);
		plug(&panes, &first, "HDMI-A-1", 0);
		plug(&panes, &second, "HDMI-A-2", 0);
		bool allowed = panes_allow(&panes, panes.context.catalogue->settings, to, &problem);
		assert_int_equal(allowed, !cases[i].refusal);
		assert_true(!cases[i].refusal || strstr(problem.text, cases[i].refusal));
		finish(&panes);
		free(to);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(margins_and_touch_follow_the_panel_orientation),
		cmocka_unit_test(touch_finds_its_screen),
		cmocka_unit_test(a_screen_keeps_its_player_and_counts_when_replugged),
		cmocka_unit_test(screens_that_never_return_are_forgotten),
		cmocka_unit_test(the_wrong_socket_is_pointed_out),
		cmocka_unit_test(settings_that_darken_a_screen_by_mistake_are_refused),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
