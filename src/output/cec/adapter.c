#include "output/cec/adapter.h"

#include <errno.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/util.h"
#include "output/devices.h"

static void take_state(struct adapter *adapter, const struct cec_event_state_change *state)
{
	adapter->physical_address = state->phys_addr;
	adapter->address = state->log_addr_mask ? __builtin_ctz(state->log_addr_mask)
						: CEC_LOG_ADDR_UNREGISTERED;
	adapter->readdressed(adapter->data);
}

/* One at a time, so that a babbling bus cannot hold up the frames. The first event after opening
 * gives the addresses as they are. */
static int on_ready(sd_event_source *source, int fd, uint32_t events, void *data)
{
	struct adapter *adapter = data;
	struct cec_event event = { 0 };
	struct cec_msg message = { 0 };
	if (ioctl(fd, CEC_DQEVENT, &event) == 0) {
		if (event.event == CEC_EVENT_STATE_CHANGE)
			take_state(adapter, &event.state_change);
	} else if (ioctl(fd, CEC_RECEIVE, &message) == 0) {
		adapter->received(adapter->data, &message);
	} else if (errno != EAGAIN || events & (EPOLLERR | EPOLLHUP)) {
		adapter->gone = true;
		sd_event_source_set_enabled(source, SD_EVENT_OFF);
	}
	return 0;
}

static int start(struct adapter *adapter, sd_event *loop)
{
	const uint32_t needed = CEC_CAP_TRANSMIT | CEC_CAP_LOG_ADDRS;
	uint32_t mode = CEC_MODE_INITIATOR | CEC_MODE_FOLLOWER;
	struct cec_caps caps = { 0 };
	struct cec_log_addrs claimed = { 0 };
	struct cec_connector_info wiring = { 0 };
	uint16_t physical_address = 0;
	if (ioctl(adapter->fd, CEC_ADAP_G_CAPS, &caps) != 0 ||
	    ioctl(adapter->fd, CEC_ADAP_G_PHYS_ADDR, &physical_address) != 0 ||
	    ioctl(adapter->fd, CEC_ADAP_G_LOG_ADDRS, &claimed) != 0)
		return errno;
	if ((caps.capabilities & needed) != needed || physical_address == 0 ||
	    (claimed.num_log_addrs && claimed.log_addr_type[0] == CEC_LOG_ADDR_TYPE_TV))
		return ENOTTY;
	if (caps.capabilities & CEC_CAP_CONNECTOR_INFO &&
	    ioctl(adapter->fd, CEC_ADAP_G_CONNECTOR_INFO, &wiring) != 0)
		return errno;
	adapter->needs_hot_plug = caps.capabilities & CEC_CAP_NEEDS_HPD;
	if (wiring.type == CEC_CONNECTOR_TYPE_DRM) {
		adapter->card_number = wiring.drm.card_no;
		adapter->connector_id = wiring.drm.connector_id;
	}
	if (ioctl(adapter->fd, CEC_S_MODE, &mode) != 0)
		return errno;
	return -imin(0, sd_event_add_io(loop, &adapter->source, adapter->fd, EPOLLIN | EPOLLPRI,
					on_ready, adapter));
}

int adapter_init(struct adapter *adapter, sd_event *loop, const char *path)
{
	adapter->physical_address = CEC_PHYS_ADDR_INVALID;
	adapter->address = CEC_LOG_ADDR_UNREGISTERED;
	adapter->fd = device_open(path);
	return adapter->fd < 0 ? errno : start(adapter, loop);
}

void adapter_finish(struct adapter *adapter)
{
	sd_event_source_disable_unref(adapter->source);
	if (adapter->fd >= 0)
		close(adapter->fd);
}

/* Without CEC_LOG_ADDRS_FL_ALLOW_RC_PASSTHRU, so the TV's remote control types nothing. */
void adapter_claim(const struct adapter *adapter)
{
	struct cec_log_addrs claim = { 0 };
	if (ioctl(adapter->fd, CEC_ADAP_G_LOG_ADDRS, &claim) != 0 || claim.num_log_addrs)
		return;
	claim = (struct cec_log_addrs){
		.cec_version = CEC_OP_CEC_VERSION_1_4,
		.num_log_addrs = 1,
		.vendor_id = CEC_VENDOR_ID_NONE,
		.osd_name = "snowpane",
		.primary_device_type = { CEC_OP_PRIM_DEVTYPE_PLAYBACK },
		.log_addr_type = { CEC_LOG_ADDR_TYPE_PLAYBACK },
		.all_device_types = { CEC_OP_ALL_DEVTYPE_PLAYBACK },
	};
	ioctl(adapter->fd, CEC_ADAP_S_LOG_ADDRS, &claim);
}

/* A message that the kernel refuses is as good as one that is lost, which is always possible. */
void adapter_send(const struct adapter *adapter, uint8_t to, const uint8_t *bytes, size_t count)
{
	struct cec_msg message;
	cec_msg_init(&message, adapter->address, to);
	memcpy(message.msg + 1, bytes, count);
	message.len += count;
	ioctl(adapter->fd, CEC_TRANSMIT, &message);
}
