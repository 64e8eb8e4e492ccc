/* Cards and price lists: their layout in any box, and which offers are shown when. */
#include <stdlib.h>

#include "engine/fixture.h"
#include "files/scratch.h"
#include "loader/ink.h"
#include "loader/sources.h"

enum { MOST = 12, ACCENT = 0xff00ff, DAY = 24 * 3600 };
/* 6 December 2027. */
static const time_t monday = 1828051200;

struct drawing {
	struct ink ink;
	time_t expiry;
};

static struct drawing draw(struct view view, time_t now, const char *keys)
{
	g_autofree char *text = g_strdup_printf(
		"objects = ({ %s accent = \"#f0f\"; box = (0.02, 0.02, 0.96, 0.96); });", keys);
	write_text("s.cfg", text);
	struct problem problem;
	struct sources sources;
	if (!sources_init(&sources, &(struct load_request){ .scene = "s.cfg" }, &problem))
		fail_msg("%s", problem.text);
	struct shop shop = { 0 };
	struct builder builder = { .shop = &shop,
				   .scene = sources.scenes[SCREEN_LANDSCAPE],
				   .now = now,
				   .problem = &problem,
				   .pictures = sources.pictures,
				   .backdrop.area = { 0, 0, view.width, view.height } };
	pack_init(&builder.pack, builder.scene, view);
	struct drawing drawing;
	if (!ink_draw(&drawing.ink, &builder, builder.scene->objects))
		fail_msg("%s", problem.text);
	drawing.expiry = builder.pack.stage.expiry;
	free(pack_finish(&builder.pack));
	sources_finish(&sources);
	return drawing;
}

static bool is_price(struct ink ink, int x, int y)
{
	return *image_at(ink.words, x, y) >> 24 == 255 &&
	       (*image_at(ink.paint, x, y) & 0xffffff) == ACCENT;
}

/* Every price is made of solid blocks. Frees the ink. */
static int find_prices(struct ink ink, struct rect prices[MOST])
{
	struct rect area = ink.words.area;
	int count = 0;
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x; x < area.x + area.width; x++) {
			/* Words lie on a plate, and none is cut off. */
			if (*image_at(ink.words, x, y))
				assert_true(*image_at(ink.paint, x, y) >> 24 == 255 && x > area.x &&
					    x < area.x + area.width - 1 && y > area.y &&
					    y < area.y + area.height - 1);
			if (!is_price(ink, x, y) || is_price(ink, x - 1, y) ||
			    is_price(ink, x, y - 1))
				continue;
			struct rect price = { x, y, 0, 0 };
			while (is_price(ink, x + price.width, y))
				price.width++;
			while (is_price(ink, x, y + price.height))
				price.height++;
			assert_true(count < MOST);
			prices[count++] = price;
		}
	g_free(ink.image.pixels);
	g_free(ink.paint.pixels);
	g_free(ink.words.pixels);
	g_free(ink.plates.pixels);
	return count;
}

static void check_layout(struct view view, int count, bool list)
{
	static const char *const names[] = { "Tea", "Cinnamon star biscuits", "Plum pudding" };
	g_autoptr(GString) keys = g_string_new(list ? "style = \"list\"; " : "");
	g_string_append(keys, "font = \"DejaVu Sans\"; offers = (");
	for (int i = 0; i < count; i++)
		g_string_append_printf(keys, "%s{ name = \"%s\"; price = \"█\"; %s %s }",
				       i ? "," : "", names[i % 3],
				       i % 4 == 1 ? "note = \"A bag of six\";" : "",
				       count % 2 && i != 2 ? "picture = \"p.svg\";" : "");
	g_string_append(keys, ");");
	struct rect prices[MOST] = { 0 };
	assert_int_equal(find_prices(draw(view, monday, keys->str).ink, prices), count);
	for (int i = 0; i < count; i++) {
		assert_true(prices[i].height >= 16 &&
			    abs(prices[i].height - prices[0].height) <= 1);
		int drop = i ? prices[i].y - prices[i - 1].y : 0;
		assert_true(drop == 0 || drop > prices[i].height);
	}
}

static void test_one_size_and_common_baselines(UNUSED void **state)
{
	static const struct view views[] = { { 960, 540, 0 }, { 540, 960, 0 }, { 1920, 360, 0 } };
	write_text("p.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 3'>"
			    "<rect width='4' height='3' fill='tan'/></svg>");
	for (size_t i = 0; i < LENGTH(views); i++)
		for (int count = 1; count <= MOST; count++) {
			check_layout(views[i], count, false);
			check_layout(views[i], count, true);
		}
}

/* The offers are told apart by the width of their price. */
static int shown_at(time_t now, const char *keys, time_t *expiry)
{
	struct drawing drawing = draw(SMALL, now, keys);
	struct rect prices[MOST];
	int count = find_prices(drawing.ink, prices), shown = 0;
	for (int i = 0; i < count; i++)
		shown += prices[i].width > prices[i].height ? 10 : 1;
	*expiry = drawing.expiry;
	return shown;
}

static void test_weeks_turn_on_monday(UNUSED void **state)
{
	write_text("o.csv", "name,price\nA,█\nB,█\nC,▬\nD,▬\n");
	const char *keys = "offers = \"o.csv\"; weekly = 2; font = \"DejaVu Sans\";";
	time_t expiry;
	int before = shown_at(monday - 1, keys, &expiry);
	assert_int_equal(expiry, monday);
	int during = shown_at(monday, keys, &expiry);
	assert_int_equal(imin(before, during), 2);
	assert_int_equal(imax(before, during), 20);
	assert_int_equal(shown_at(monday + 7 * DAY - 1, keys, &expiry), during);
	assert_int_equal(shown_at(monday + 7 * DAY, keys, &expiry), before);
}

static void test_offers_with_times_of_their_own(UNUSED void **state)
{
	write_text("o.csv", "name,price,from,until,days,time\nA,█,2027-12-06,2027-12-12\n"
			    "B,▬,,,Mon-Fri,7:00-11:00\n");
	const char *keys = "offers = \"o.csv\"; font = \"DejaVu Sans\";";
	time_t expiry;
	assert_int_equal(shown_at(monday - 1, keys, &expiry), 0);
	assert_int_equal(expiry, monday);
	assert_int_equal(shown_at(monday + 8 * 3600, keys, &expiry), 11);
	assert_int_equal(expiry, monday + 11 * 3600);
	assert_int_equal(shown_at(monday + 5 * DAY + 8 * 3600, keys, &expiry), 1);
	assert_int_equal(shown_at(monday + 7 * DAY + 8 * 3600, keys, &expiry), 10);
}

static void test_a_later_countdown_keeps_the_sooner_expiry(UNUSED void **state)
{
	struct stage *stage = stage_of_text(
		SMALL,
		"objects = ({ offers = ({ name = \"A\"; price = \"1\"; time = \"7:00-11:00\"; });"
		" box = (0, 0, 1, 0.5); },"
		"{ text = \"{days}\"; countdown = \"25 December\"; box = (0, 0.5, 1, 0.5); });");
	assert_int_equal(stage_expiry(stage), 7 * 3600);
	stage_destroy(stage);
}

int main(void)
{
	setenv("TZ", "UTC", true);
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_one_size_and_common_baselines),
		cmocka_unit_test(test_weeks_turn_on_monday),
		cmocka_unit_test(test_offers_with_times_of_their_own),
		cmocka_unit_test(test_a_later_countdown_keeps_the_sooner_expiry),
	};
	return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
