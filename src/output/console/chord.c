#include "output/console/chord.h"

#include <linux/input.h>
#include <linux/kd.h>
#include <linux/keyboard.h>
#include <sys/ioctl.h>

#include "base/util.h"

enum { CTRL = 1 | 2, ALT = 4 | 8 };

static bool is_ctrl_c(int console_fd, int code)
{
	struct kbentry entry = { .kb_table = 1 << KG_CTRL, .kb_index = code };
	if (code >= NR_KEYS || ioctl(console_fd, KDGKBENT, &entry) != 0)
		return code == KEY_C;
	return entry.kb_value == K(KT_LATIN, 'C' & 0x1f);
}

int chord_take_key(struct chord *chord, int console_fd, int code, bool down)
{
	static const int modifiers[] = { KEY_LEFTCTRL, KEY_RIGHTCTRL, KEY_LEFTALT, KEY_RIGHTALT };
	for (size_t i = 0; i < LENGTH(modifiers); i++)
		if (code == modifiers[i])
			chord->held = down ? chord->held | 1U << i : chord->held & ~(1U << i);
	if (!down || !(chord->held & CTRL))
		return CHORD_NONE;
	if (!(chord->held & ALT))
		return is_ctrl_c(console_fd, code) ? CHORD_QUIT : CHORD_NONE;
	if (code >= KEY_F1 && code <= KEY_F10)
		return 1 + code - KEY_F1;
	return code == KEY_F11 || code == KEY_F12 ? 11 + code - KEY_F11 : CHORD_NONE;
}
