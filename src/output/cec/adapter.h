/* One of the kernel's HDMI-CEC adapters, on which we are a playback device. No call waits for the
 * bus: how a message fared comes back later, like a message from someone else. */
#pragma once

#include <linux/cec.h>
#include <stdbool.h>
#include <systemd/sd-event.h>

struct adapter {
	int fd;
	sd_event_source *source;
	/* The display card and connector that it is wired to. USB adapters do not know: 0. */
	uint32_t card_number, connector_id;
	/* Which of the TV's inputs we are on. The kernel takes it from the EDID, so it is
	 * CEC_PHYS_ADDR_INVALID without hot-plug, which a TV in standby may drop. */
	uint16_t physical_address;
	uint8_t address;     /* the logical one; CEC_LOG_ADDR_UNREGISTERED while we have none */
	bool needs_hot_plug; /* without it, it sends nothing at all */
	bool gone;

	void (*readdressed)(void *data);
	/* One that we have sent has a `tx_status`. */
	void (*received)(void *data, const struct cec_msg *message);
	void *data;
};

/* The callbacks and `data` must be set. Returns 0 or an errno value: ENOTTY for an adapter that
 * cannot send, or that is itself a TV's. */
int adapter_init(struct adapter *adapter, sd_event *loop, const char *path);
/* The logical address stays claimed, as claiming it again can wake a TV. */
void adapter_finish(struct adapter *adapter);
/* Has the kernel claim an address, now and after each replug, unless it does so already. */
void adapter_claim(const struct adapter *adapter);
/* Without a logical address, the kernel sends nothing but Image View On. */
void adapter_send(const struct adapter *adapter, uint8_t to, const uint8_t *bytes, size_t count);

#define ADAPTER_SEND(adapter, to, ...)                              \
	adapter_send(adapter, to, (const uint8_t[]){ __VA_ARGS__ }, \
		     sizeof((const uint8_t[]){ __VA_ARGS__ }))
