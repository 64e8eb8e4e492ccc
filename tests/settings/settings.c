#include <stdio.h>
#include <xf86drmMode.h>

#include "test.h"

#include "parse.h"

static const char *scene_on(const struct settings *settings, const char *connector, time_t when)
{
	const struct schedule *schedule = &settings_for_screen(settings, connector)->schedule;
	return settings_scene_name(settings, schedule_scene(&settings->timetable, schedule, when));
}

static void the_shipped_file_says_what_the_defaults_are(UNUSED void **state)
{
	struct problem problem;
	struct settings *defaults = must_parse("# nothing\n"),
			*shipped = calloc(1, sizeof(*shipped));
	assert_true(settings_read(shipped, SOURCE_ROOT "/config/snowpane.conf", &problem));
	assert_string_equal(scene_on(defaults, "DP-1", 0), "village");
	assert_string_equal(scene_on(shipped, "DP-1", 0), "village");
	assert_memory_equal(&shipped->screens[0].config, &defaults->screens[0].config,
			    sizeof(struct output_config));
	assert_int_equal(shipped->screens[0].rotation, ROTATION_OF_PANEL);
	assert_true(shipped->screens[0].touch && shipped->backend.console_switching);
	assert_int_equal(shipped->backend.max_frame_rate, 60);
	assert_true(shipped->backend.cec && shipped->backend.when_closed == WHEN_CLOSED_AUTO);
	free(defaults);
	free(shipped);
}

static const char three_screens[] =
	"scene = \"common\"; rotate = 90; margins = 10; mode = \"1280x720\";\n"
	"calendar = ({ from = \"1 Jan\"; to = \"31 Jan\"; scene = \"january\"; });\n"
	"screens = (\n"
	"  { connector = \"hdmi-a-1\"; mode = \"3840 X 2160 @ 29.97Hz\"; bits = 16; },\n"
	"  { connector = \"DSI-1\"; scene = \"own\"; rotate = \"auto\"; margins = (1, 2, 3, 4); "
	"},\n"
	"  { touch = false; planes = 1; mode = \"auto\"; }\n"
	");\n";

static void screens_inherit_what_they_leave_out(UNUSED void **state)
{
	struct settings *settings = must_parse(three_screens);
	const struct screen_settings *hdmi = settings_for_screen(settings, "HDMI-A-1");
	const struct screen_settings *dsi = settings_for_screen(settings, "DSI-1");
	const struct screen_settings *other = settings_for_screen(settings, "DP-3");
	const struct output_config configs[] = {
		{ 3840, 2160, 30, 2, 16, .margins = { 10, 10, 10, 10 } },
		{ 1280, 720, 0, 2, 0, .margins = { 1, 2, 3, 4 } },
		{ 0, 0, 0, 1, 0, .margins = { 10, 10, 10, 10 } },
	};
	assert_memory_equal(&hdmi->config, &configs[0], sizeof(*configs));
	assert_memory_equal(&dsi->config, &configs[1], sizeof(*configs));
	assert_memory_equal(&other->config, &configs[2], sizeof(*configs));
	assert_int_equal(hdmi->rotation, 90);
	assert_int_equal(dsi->rotation, ROTATION_OF_PANEL);
	assert_true(dsi->touch && !other->touch);
	time_t january = 10 * (time_t)SECONDS_PER_DAY, february = 4 * january;
	assert_string_equal(scene_on(settings, "HDMI-A-1", january), "january");
	assert_string_equal(scene_on(settings, "HDMI-A-1", february), "common");
	assert_string_equal(scene_on(settings, "DSI-1", january), "own");
	free(settings);

	settings = must_parse("connector = \"DP-1\";");
	assert_non_null(settings_for_screen(settings, "DP-1"));
	assert_null(settings_for_screen(settings, "DP-2"));
	free(settings);
}

static void options_win(UNUSED void **state)
{
	struct settings *settings = must_parse(three_screens);
	settings_override(settings, &(struct overrides){ .scene = "given",
							 .width = 800,
							 .height = 480,
							 .planes = 3,
							 .has_rotation = true });
	for (int i = 0; i < settings->screen_count; i++) {
		const struct screen_settings *screen = &settings->screens[i];
		assert_string_equal(scene_on(settings, screen->connector, SECONDS_PER_DAY),
				    "given");
		assert_int_equal(screen->config.width, 800);
		assert_int_equal(screen->config.planes, MAX_PLANES);
		assert_int_equal(screen->rotation, 0);
	}
	free(settings);
}

static void mistakes_are_named_with_their_line(UNUSED void **state)
{
	static const char *const cases[][2] = {
		{ "rotation = 90;", "`rotate`" },
		{ "rotate = 45;", "0, 90, 180 or 270" },
		{ "bits = 24;", "16 or 32" },
		{ "mode = \"1080p\";", "1920x1080" },
		{ "mode = \"1920x1080@\";", "1920x1080" },
		{ "mode = \"1920x1080@5.0.0\";", "1920x1080" },
		{ "mode = \"99999x10\";", "cannot draw" },
		{ "margins = (1, 2);", "top, right" },
		{ "margins = -1;", "margins" },
		{ "scene = \"\";", "name or path" },
		{ "scene = (\"a\", \"b\");", "playlist" },
		{ "scene = \"a\"; playlist = (\"b\");", "remove one" },
		{ "playlist = ();", "empty" },
		{ "turn = \"5m\";", "needs a `playlist`" },
		{ "playlist = (\"a\", \"b\"); turn = \"0\";", "turn" },
		{ "hours = 9;", "in quotes" },
		{ "hours = \"9-5\";", "afternoon" },
		{ "hours = { weekdays = \"open\"; };", "nothing of sunday" },
		{ "hours = { wensday = \"open\"; };", "wednesday" },
		{ "calendar = ({ scene = \"a\"; });", "either `on`" },
		{ "calendar = ({ on = \"1 May\"; to = \"2 May\"; scene = \"a\"; });",
		  "either `on`" },
		{ "calendar = ({ on = \"1 May\"; });", "changes nothing" },
		{ "calendar = ({ from = \"1 Dec 2027\"; to = \"6 Jan\"; scene = \"a\"; });",
		  "year" },
		{ "calendar = ({ from = \"1 Dec 2027\"; to = \"6 Jan 2027\"; scene = \"a\"; });",
		  "before" },
		{ "screens = ({ calendar = ({ on = \"1 May\"; hours = \"open\"; }); });", "share" },
		{ "screens = ({ connector = \"DP-1\"; }, { connector = \"dp-1\"; });",
		  "same screen" },
		{ "screens = ({ rotate = 90; }); connector = \"DP-1\";", "belongs in" },
		{ "screens = (\"DP-1\");", "screens" },
		{ "backend = \"x11\";", "fbdev" },
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		char text[256];
		struct problem problem = { .text = "accepted" };
		snprintf(text, sizeof(text), "\n%s\n", cases[i][0]);
		free(parse(text, &problem));
		if (strstr(problem.text, "shop.conf:2: ") != problem.text ||
		    !strstr(problem.text, cases[i][1]))
			fail_msg("%s\n%s", cases[i][0], problem.text);
	}
}

static void connector_refused(const char *name, const char *advice)
{
	char text[256];
	struct problem problem = { .text = "accepted" };
	snprintf(text, sizeof(text), "screens = (\n{ connector = \"%s\"; });", name);
	free(parse(text, &problem));
	if (!strstr(problem.text, advice))
		fail_msg("%s: %s", name, problem.text);
	assert_string_equal(problem.file, "shop.conf");
	assert_int_equal(problem.line, 2);
	assert_string_equal(problem.key, "connector");
}

static void impossible_connectors_are_refused(UNUSED void **state)
{
	static const char *const cases[][2] = {
		{ "HDMI-1", "HDMI-A-1" },
		{ "hdmi-2", "HDMI-A-2" },
		{ "HDMI", "HDMI-A-1" },
		{ "HDMI0", "HDMI-A-1" },
		{ "HDMI1", "HDMI-A-1" },
		{ "HDMI 2", "HDMI-A-2" },
		{ "HDMI-A-0", "HDMI-A-1" },
		{ "HDMI-A1", "HDMI-A-1" },
		{ "HDMIA-2", "HDMI-A-2" },
		{ "HDMI_A_2", "HDMI-A-2" },
		{ "HDMI-A-01", "HDMI-A-1" },
		{ "HMDI-A-1", "HDMI-A-1" },
		{ "card1-HDMI-A-2", "HDMI-A-2" },
		{ "DisplayPort-0", "DP-1" },
		{ "DisplayPort-1", "DP-2" },
		{ "DP2", "DP-2" },
		{ "eDP", "eDP-1" },
		{ "DSI", "DSI-1" },
		{ "VGA1", "VGA-1" },
		{ "DVI-1", "DVI-D-1" },
		{ "S-video", "SVIDEO-1" },
		{ "/dev/fb1", "fb1" },
		{ "fb-0", "fb0" },
		{ "HDMI-A-1 ", "HDMI-A-1" },
		{ "DP-2 ", "DP-2" },
	};
	for (size_t i = 0; i < LENGTH(cases); i++) {
		char advice[64];
		snprintf(advice, sizeof(advice), "did you mean \"%s\"", cases[i][1]);
		connector_refused(cases[i][0], advice);
	}
	connector_refused("HDMI1", "\"HDMI-A-2\" for the socket that a Raspberry Pi marks");
	static const char *const hopeless[] = {
		"left", "1", "-", "DP-1-2", "Writeback-1", "card0", "DP-99999999999999999999"
	};
	for (size_t i = 0; i < LENGTH(hopeless); i++)
		connector_refused(hopeless[i], "use a name from `snowpane outputs`");
}

static void every_possible_connector_is_taken(UNUSED void **state)
{
	for (uint32_t type = 0; drmModeGetConnectorTypeName(type); type++) {
		char text[64];
		snprintf(text, sizeof(text), "connector = \"%s-%u\";",
			 drmModeGetConnectorTypeName(type), type + 1);
		if (type != DRM_MODE_CONNECTOR_WRITEBACK)
			free(must_parse(text));
	}
	free(must_parse(
		"screens = ({ connector = \"fb0\"; }, { connector = \"FB12\"; }, { connector = "
		"\"headless-2\"; }, { connector = \"edp-1\"; }, { connector = \"Auto\"; });"));
	free(must_parse("connector = \"left\"; backend = \"headless\";"));
}

/* Each entry of the list is its number, padded to `digits`, between `before` and `after`. */
static void assert_limited(const char *key, const char *before, int digits, const char *after,
			   int count, const char *words)
{
	char *text;
	size_t size;
	struct problem problem = { .text = "accepted" };
	FILE *stream = open_memstream(&text, &size);
	fprintf(stream, "%s = (", key);
	for (int i = 0; i < count; i++)
		fprintf(stream, "%s%s%0*d%s", i ? "," : "", before, digits, i, after);
	fputs(");\n", stream);
	fclose(stream);
	free(parse(text, &problem));
	free(text);
	if (!strstr(problem.text, words))
		fail_msg("%s: %s", key, problem.text);
}

static void limits_hold(UNUSED void **state)
{
	assert_limited("playlist", "\"", 1, "\"", MAX_SCENE_NAMES, "too many");
	assert_limited("playlist", "\"", 4000, "\"", 20, "too many");
	assert_limited("screens", "{connector=\"DP-1", 1, "\";}", MAX_SCREENS + 1, "at most");
	assert_limited("calendar", "{on=\"1 May\";scene=\"", 1, "\";}", MAX_CALENDAR_ENTRIES + 1,
		       "at most");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_shipped_file_says_what_the_defaults_are),
		cmocka_unit_test(screens_inherit_what_they_leave_out),
		cmocka_unit_test(options_win),
		cmocka_unit_test(mistakes_are_named_with_their_line),
		cmocka_unit_test(impossible_connectors_are_refused),
		cmocka_unit_test(every_possible_connector_is_taken),
		cmocka_unit_test(limits_hold),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
