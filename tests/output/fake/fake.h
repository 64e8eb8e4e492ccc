/*
 * A machine with display cards, frame buffers, a TV and a clock of its own. It is linked in place
 * of libdrm, timer.c, devices.c and the console, and wraps close(), ioctl(), mmap() and munmap().
 * What a kernel would refuse as a mistake of the caller's is refused, and counted in `mistakes`.
 */
#pragma once

#include <linux/cec.h>
#include <linux/fb.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

#include "output/devices.h"
#include "output/timer.h"
#include "test.h"

enum {
	FAKE_CARDS = 3,
	FAKE_CRTCS = 3,
	FAKE_CONNECTORS = 4,
	FAKE_PLANES = 12,
	FAKE_MODES = 8,
	FAKE_OBJECTS = 32, /* dumb buffers, frame buffers or blobs at once */
	FAKE_CALL_NAMES = 40,
	/* Each kind of object is numbered from here. */
	FIRST_CRTC = 100,
	FIRST_CONNECTOR = 200,
	FIRST_ENCODER = 300,
	FIRST_PLANE = 400,
	FAKE_INPUT = 0x2000, /* the physical address that the TV gives us */
};

/* A property's id is its place here. Those of planes come first. */
enum fake_property {
	P_TYPE = 1,
	P_FB_ID,
	P_CRTC_ID,
	P_SRC_X,
	P_SRC_Y,
	P_SRC_W,
	P_SRC_H,
	P_CRTC_X,
	P_CRTC_Y,
	P_CRTC_W,
	P_CRTC_H,
	P_ROTATION,
	P_ALPHA,
	P_ZPOS,
	P_CLIPS,
	P_ACTIVE,
	P_MODE_ID,
	P_DPMS,
	P_LINK_STATUS,
	P_ORIENTATION,
	P_EDID,
	P_COUNT,
};

struct fake_driver {
	const char *name;
	int crtcs, connectors, overlays; /* any overlay can be on any CRTC */
	bool legacy, no_vblank, no_flips, writeback, zpos, built_in;
	bool one_queue;    /* a commit begins only when those on other CRTCs have completed */
	bool shadow;       /* shows a copy of the buffer, which it updates within damage clips */
	bool whole_planes; /* refuses one that does not cover the screen */
	bool only_rgb565, swapped; /* `swapped` has only XBGR and ABGR */
	int largest_side, preferred_depth;
	int64_t memory, bandwidth; /* bytes, and bytes a second; 0 for no limit */
};

extern const struct fake_driver like_vkms, like_vc4, like_v3d, like_legacy, like_simpledrm;

struct fake_mode {
	int width, height, hz;
	bool interlaced;
};

/* Each list ends with a zeroed mode, and starts with the preferred one. */
extern const struct fake_mode full_hd_tv[], ultra_hd_tv[], small_monitor[];

struct fake_state {
	struct fake_crtc {
		bool enabled, active;
		drmModeModeInfo mode;
	} crtcs[FAKE_CRTCS];
	uint64_t connectors[FAKE_CONNECTORS][P_COUNT], planes[FAKE_PLANES][P_COUNT];
};

/* A dumb buffer, a frame buffer or a blob. */
struct fake_object {
	uint32_t id; /* 0 for a free slot */
	void *data;
	size_t size;
	int width, height, pitch;
	uint32_t format;
	bool mapped;
	int x, y; /* of a frame buffer: where fake_scan_out() last found it */
};

struct fake_card {
	struct fake_driver driver;
	char path[DEVICE_PATH_SIZE];
	bool present, other_master;
	int open_error;
	struct fake_screen {
		drmModeConnection connection;
		int mode_count;
		drmModeModeInfo modes[FAKE_MODES];
		const struct fake_mode *unread; /* the true modes, while the EDID is missing */
		int64_t readable_at;            /* from when a probe finds them */
	} screens[FAKE_CONNECTORS];

	int fd, event_fd; /* the ends of a pipe; -1 while it is closed */
	bool master, atomic;
	struct fake_state state;
	int plane_count; /* for each CRTC a primary, then the overlays, then a cursor */
	struct fake_object dumbs[FAKE_OBJECTS], buffers[FAKE_OBJECTS], blobs[FAKE_OBJECTS];
	uint32_t last_id;
	struct fake_flip {
		int64_t at; /* 0 if none is pending */
		uint64_t user_data;
		struct fake_state before;
	} flips[FAKE_CRTCS];
	struct fake_object shadow;

	int64_t phases[FAKE_CRTCS]; /* of their vblanks */
	int flips_to_lose;
	int probes, blinks, modesets, flips_of[FAKE_PLANES];
	int64_t pixels_copied;
};

struct fake_fbdev {
	bool present, depth_fixed, can_blank, blanked;
	int fd;
	struct fb_var_screeninfo mode;
	struct fake_object memory;
};

struct fake_tv {
	bool has_adapter, speaks_cec, drops_hot_plug;
	uint32_t more_capabilities;
	int open_error;
	int64_t start_time;           /* in which it heeds no choice of input */
	int ignores[256], heard[256]; /* how many messages, by opcode */
	bool on, hot_plug;
	int64_t ready_at;
	int input; /* 0 for its own tuner */

	int fd;
	struct cec_log_addrs claim;
	bool state_changed;
	int queued;
	struct cec_msg queue[16];
};

struct fake_machine {
	sd_event *loop;
	int64_t now;
	int wakeups, mistakes;
	struct fake_card cards[FAKE_CARDS];
	struct fake_fbdev fbdev;
	struct fake_tv tv;
	bool console_claimed;

	/* The call with this number fails, or every call with this name. */
	int calls, failing_call, failure;
	const char *failing_name;
	const char *call_names[FAKE_CALL_NAMES]; /* of those that have been made */
};

extern struct fake_machine fake;

/* system.c */
void fake_init(void);
void fake_finish(void);
/* Lets time pass. Fails the test if it does not, for spinning. */
void fake_run(int64_t duration);
void fake_uevent(enum device_kind kind);
void fake_switch_console(bool to_ours);
/* True, with errno set, if this call is to fail. */
bool fake_fails(const char *name);

/* card.c. A new card shows a console, turned and with a cursor, on any screen that it is given. */
struct fake_card *fake_add_card(const struct fake_driver *driver, const struct fake_mode *modes);
void fake_remove_card(struct fake_card *card);
/* NULL unplugs. */
void fake_plug(struct fake_card *card, int connector, const struct fake_mode *modes);
void fake_make_modes(struct fake_screen *screen, const struct fake_mode *modes);
int fake_open_card(struct fake_card *card);
void fake_close_card(struct fake_card *card);
struct fake_card *fake_card_of(int fd);
struct fake_object *fake_find(struct fake_object *objects, uint32_t id);
int fake_count(const struct fake_object *objects);
bool fake_has_property(const struct fake_card *card, uint32_t object, uint32_t property);
/* The bit mask of CRTCs, and the formats, which end with 0. */
uint32_t fake_plane_crtcs(const struct fake_card *card, int plane);
const uint32_t *fake_plane_formats(const struct fake_card *card);

/* commit.c. These return 0 or an errno value. */
int fake_mistake(int error, const char *what);
int fake_commit(struct fake_card *card, const struct fake_state *next, uint32_t crtcs,
		uint32_t flags, uint64_t user_data);
void fake_disable_crtc(struct fake_state *state, int crtc);
void fake_complete_flip(struct fake_card *card, int crtc);
/* The buffers that are on a connector's screen, from the bottom. Returns how many. */
int fake_scan_out(struct fake_card *card, int connector, const struct fake_object *planes[]);
/* Whether that memory is being scanned out, or is about to be. */
bool fake_is_busy(const void *pixels);

/* cec.c */
int fake_open_cec(void);
int fake_cec_ioctl(unsigned long request, void *argument);
/* As with its remote control. */
void fake_tv_switch(bool on);
/* Puts a message on the bus, from its header on. */
void fake_tv_says(const char *bytes, size_t count);

/* fbdev.c */
void fake_add_fbdev(int width, int height, int bits);
int fake_fbdev_ioctl(unsigned long request, void *argument);
struct fake_object fake_fbdev_screen(void);
