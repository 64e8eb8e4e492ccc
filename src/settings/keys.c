/* Every key of the settings. conf/keys.h explains the columns. */
#include "settings/reader.h"

#define NUMBER_OR_AUTO(...) KEY_AT(key_number_or_auto, int, __VA_ARGS__), .usual = "\"auto\""
#define WEEK(...) KEY_AT(key_week, struct hours[DAYS_PER_WEEK], __VA_ARGS__), .inner = IN_WEEK
#define CALENDAR(places)                                                     \
	.type = &key_group_list, .inner = IN_ENTRY | IN_PLAYLIST | (places), \
	.most = MAX_CALENDAR_ENTRIES, .read = read_calendar
/* The hours of some days: a bit for each, from Sunday. */
#define DAYS(bits) .type = &key_day_hours, .argument = (bits)

/* clang-format off */
static const struct key keys[] = {
PERIOD_KEYS(IN_ENTRY, calendar_entry),
{ "hours", IN_TOP_ENTRY, "The hours on those days. A day that is left out keeps its usual hours.",
  WEEK(calendar_entry, week) },

{ "connector", IN_SCREEN, "The only screen to use, as \"snowpane outputs\" names it.",
  .type = &key_connector, .usual = "\"auto\"" },
{ "mode", IN_SCREEN, "The mode before any rotation, such as \"1920x1080\" or \"1920x1080@50\".",
  KEY_AT(key_mode, struct output_config, screen_settings, config), .usual = "\"auto\"" },
{ "rotate", IN_SCREEN, "How far the picture is turned clockwise, in degrees.",
  NUMBER_OR_AUTO(screen_settings, rotation), KEY_WORDS({ "auto", ROTATION_OF_PANEL },
  { "0", 0 }, { "90", 90 }, { "180", 180 }, { "270", 270 }) },
{ "margins", IN_SCREEN, "Pixels left black: on every side, or at the top, right, bottom and left.",
  KEY_AT(key_margins, struct margins, screen_settings, config.margins), KEY_RANGE(0, 1000),
  .usual = "0" },
{ "planes", IN_SCREEN, "With 1, fallen snow gets no hardware plane of its own.",
  KEY_INTEGER(screen_settings, config.planes), KEY_RANGE(1, MAX_PLANES), .usual = "2" },
{ "bits", IN_SCREEN, "Bits a pixel.",
  NUMBER_OR_AUTO(screen_settings, config.bits), KEY_WORDS({ "auto", 0 }, { "16", 16 }, { "32", 32 }) },
{ "touch", IN_SCREEN, "Whether fingers and mice brush the screen's snow.",
  KEY_BOOL(screen_settings, touch), .usual = "true" },
{ "values", IN_SCREEN, "Texts by name, such as the branch's, for scenes to show in place of {name}.",
  KEY_AT(key_values, struct values, screen_settings, values) },
{ "name", IN_SCREEN, "The shop's name, for the scenes that have a place for it.",
  KEY_AT(key_name, struct values, screen_settings, values) },
{ "logo", IN_SCREEN, "The shop's logo, a picture, for the scenes that have a place for it.",
  KEY_AT(key_logo, struct logo, screen_settings, logo) },
{ "fade", IN_SCREEN, "How long one picture takes to give way to the next. \"0s\" cuts.",
  KEY_DURATION(screen_settings, fade), KEY_RANGE(0, 10), .usual = "\"2s\"" },
{ "closed", IN_SCREEN, "The scene that is shown outside the hours, in place of switching off.",
  .type = &key_scene, .read = read_closed },
{ "dim", IN_SCREEN, "The times of day at which the picture is darker.",
  KEY_AT(key_dim, struct dimming, screen_settings, dim), .inner = IN_DIM },
{ "time", IN_DIM, "When the picture is darker.",
  KEY_AT(key_time, struct hours, dimming, period.time), .required = true },
{ "brightness", IN_DIM, "The share of its brightness that the picture keeps.",
  KEY_FLOAT(dimming, brightness), KEY_RANGE(0.1, 1), .usual = "0.5" },
{ "calendar", IN_OWN_SCREEN, "Entries that change this screen's scene at certain times.",
  CALENDAR(0) },
{ "calendar", IN_SETTINGS, "Entries that change the scene or the hours at certain times.",
  CALENDAR(IN_TOP_ENTRY) },

{ "scene", IN_PLAYLIST, "A shipped scene's name, a scene file, a folder that holds scene.cfg, a "
  "picture, a folder of pictures, or \"seasons\" to follow the year.",
  .type = &key_scene, .usual = "\"village\"" },
{ "playlist", IN_PLAYLIST, "Scenes that take turns, in place of one scene.",
  .type = &key_playlist, .inner = IN_ITEM, KEY_RANGE(1, MAX_SCENE_NAMES - MAX_SEASONS - 2) },
{ "turn", IN_PLAYLIST, "How long each scene of the playlist, or picture of a folder, stays.",
  KEY_AT(key_turn, int, playlist, turn), KEY_RANGE(2, 31 * SECONDS_PER_DAY), .usual = "\"10m\"" },
{ "scene", IN_ITEM, "The scene of this item.", .type = &key_scene, .required = true },
{ "turn", IN_ITEM, "How long this item stays, if not as long as the others.",
  KEY_AT(key_turn, int, playlist, turn), KEY_RANGE(2, 31 * SECONDS_PER_DAY) },

{ "screens", IN_SETTINGS, "Screens with settings of their own. What one leaves out is as at the "
  "top level.", .type = &key_group_list, .inner = IN_SCREEN | IN_OWN_SCREEN | IN_PLAYLIST,
  .most = MAX_SCREENS, .read = read_screens },
{ "hemisphere", IN_SETTINGS, "Whose seasons are followed, if not those of the time zone.",
  KEY_CHOICE(settings, timetable.seasons.hemisphere), .usual = "\"auto\"",
  KEY_WORDS({ "auto", HEMISPHERE_OF_ZONE }, { "north", HEMISPHERE_NORTH },
  { "south", HEMISPHERE_SOUTH }) },
{ "hours", IN_SETTINGS, "When the screens are on, if not always: the same each day, or by day.",
  WEEK(settings, timetable.week), .read = read_whole_week },

/* The narrowest come last, and so count. */
{ "daily", IN_WEEK, "The hours of each day that no other key names.", DAYS(0x7f) },
{ "weekdays", IN_WEEK, "The hours from Monday to Friday.", DAYS(0x3e) },
{ "weekend", IN_WEEK, "The hours on Saturday and Sunday.", DAYS(0x41) },
{ "monday", IN_WEEK, "The hours on Monday.", DAYS(1 << 1) },
{ "tuesday", IN_WEEK, "The hours on Tuesday.", DAYS(1 << 2) },
{ "wednesday", IN_WEEK, "The hours on Wednesday.", DAYS(1 << 3) },
{ "thursday", IN_WEEK, "The hours on Thursday.", DAYS(1 << 4) },
{ "friday", IN_WEEK, "The hours on Friday.", DAYS(1 << 5) },
{ "saturday", IN_WEEK, "The hours on Saturday.", DAYS(1 << 6) },
{ "sunday", IN_WEEK, "The hours on Sunday.", DAYS(1 << 0) },

{ "backend", IN_BACKEND, "How the screens are reached. A change needs a restart.",
  KEY_CHOICE(backend_options, kind), .usual = "\"auto\"", KEY_WORDS({ "auto", BACKEND_AUTO },
  { "drm", BACKEND_DRM }, { "fbdev", BACKEND_FBDEV }, { "headless", BACKEND_HEADLESS }) },
{ "frame_rate", IN_BACKEND, "The most frames a second.",
  KEY_INTEGER(backend_options, max_frame_rate), KEY_RANGE(5, 240), .usual = "60" },
{ "when_closed", IN_BACKEND, "Whether screens lose their signal or keep a black picture outside "
  "the hours.", KEY_CHOICE(backend_options, when_closed), .usual = "\"auto\"",
  KEY_WORDS({ "auto", WHEN_CLOSED_AUTO }, { "off", WHEN_CLOSED_OFF }, { "black", WHEN_CLOSED_BLACK }) },
{ "cec", IN_BACKEND, "Whether a TV is woken, turned to this input and put in standby over HDMI-CEC.",
  KEY_BOOL(backend_options, cec), .usual = "true" },
{ "console_switching", IN_BACKEND, "Whether Ctrl+Alt+F2 and the like lead to another console.",
  KEY_BOOL(backend_options, console_switching), .usual = "true" },
};
/* clang-format on */

_Static_assert(LENGTH(keys) <= MAX_KEYS, "raise MAX_KEYS");
struct key_table settings_keys = { "snowpane settings",
				   IN_SETTINGS | IN_BACKEND | IN_SCREEN | IN_PLAYLIST, keys,
				   LENGTH(keys), NULL };
