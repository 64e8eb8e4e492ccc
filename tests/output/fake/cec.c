/* A CEC adapter on the first connector of the first card, with the kernel's rules, and a TV. */
#include <sys/eventfd.h>
#include <unistd.h>

#include "fake.h"

enum { OUR_ADDRESS = CEC_LOG_ADDR_PLAYBACK_1 };

static struct fake_tv *const tv = &fake.tv;

static void signal_one(void)
{
	if (tv->fd >= 0)
		eventfd_write(tv->fd, 1);
}

static bool configured(void)
{
	return tv->claim.num_log_addrs && tv->hot_plug;
}

static void announce_state(void)
{
	if (!tv->state_changed)
		signal_one();
	tv->state_changed = true;
}

static void queue(struct cec_msg message)
{
	if (tv->fd < 0)
		return;
	assert_true(tv->queued < (int)LENGTH(tv->queue));
	tv->queue[tv->queued++] = message;
	signal_one();
}

void fake_tv_says(const char *bytes, size_t count)
{
	struct cec_msg message = { .len = count, .rx_status = CEC_RX_STATUS_OK };
	memcpy(message.msg, bytes, count);
	queue(message);
}

void fake_tv_switch(bool on)
{
	tv->on = on;
	tv->ready_at = fake.now + (on ? tv->start_time : 0);
	tv->input = 0;
	if (!tv->drops_hot_plug || on == tv->hot_plug)
		return;
	tv->hot_plug = on;
	fake_plug(fake.cards, 0, on ? small_monitor : NULL);
	announce_state();
}

static void report_power(void)
{
	char status = tv->on ? CEC_OP_POWER_STATUS_ON : CEC_OP_POWER_STATUS_STANDBY;
	if (fake.now < tv->ready_at)
		status = CEC_OP_POWER_STATUS_TO_ON;
	fake_tv_says((char[]){ OUR_ADDRESS, (char)CEC_MSG_REPORT_POWER_STATUS, status }, 3);
}

static void hear(const struct cec_msg *message)
{
	int opcode = message->msg[1];
	if (tv->heard[opcode]++ < tv->ignores[opcode])
		return;
	if (opcode == CEC_MSG_IMAGE_VIEW_ON && !tv->on)
		fake_tv_switch(true);
	else if (opcode == CEC_MSG_STANDBY)
		fake_tv_switch(false);
	else if (opcode == CEC_MSG_GIVE_DEVICE_POWER_STATUS)
		report_power();
	else if (opcode == CEC_MSG_ACTIVE_SOURCE && tv->on && fake.now >= tv->ready_at)
		tv->input = message->msg[2] << 8 | message->msg[3];
	else if (opcode == CEC_MSG_REQUEST_ACTIVE_SOURCE && tv->on && tv->input == 0)
		fake_tv_says("\x0f\x82\0\0", 4);
}

static int transmit(struct cec_msg message)
{
	if (!tv->claim.num_log_addrs)
		return EPERM;
	if (!configured() && (message.msg[0] != 0xf0 || message.msg[1] != CEC_MSG_IMAGE_VIEW_ON))
		return ENONET;
	/* For a moment after hot-plug has returned, the caller cannot know its address. */
	if (configured() && cec_msg_initiator(&message) != OUR_ADDRESS)
		return tv->state_changed ? EINVAL : fake_mistake(EINVAL, "another's address");
	if (cec_msg_is_broadcast(&message) && message.msg[1] == CEC_MSG_STANDBY)
		return fake_mistake(EINVAL, "standby for every device");
	message.tx_status = tv->speaks_cec || cec_msg_is_broadcast(&message)
				    ? CEC_TX_STATUS_OK
				    : CEC_TX_STATUS_NACK | CEC_TX_STATUS_MAX_RETRIES;
	queue(message);
	if (tv->speaks_cec)
		hear(&message);
	return 0;
}

static int claim(const struct cec_log_addrs *addresses)
{
	if (tv->claim.num_log_addrs || addresses->flags & CEC_LOG_ADDRS_FL_ALLOW_RC_PASSTHRU)
		return fake_mistake(EBUSY, "a second claim, or one that lets the remote type");
	tv->claim = *addresses;
	announce_state();
	return 0;
}

static int dequeue(bool there, void *to, const void *from, size_t size)
{
	eventfd_t one;
	if (!there)
		return EAGAIN;
	memcpy(to, from, size);
	eventfd_read(tv->fd, &one);
	return 0;
}

int fake_cec_ioctl(unsigned long request, void *argument)
{
	uint16_t physical_address = tv->hot_plug ? FAKE_INPUT : CEC_PHYS_ADDR_INVALID;
	int error = 0;
	if (request == CEC_ADAP_G_CAPS) {
		((struct cec_caps *)argument)->capabilities = CEC_CAP_TRANSMIT | CEC_CAP_LOG_ADDRS |
							      CEC_CAP_CONNECTOR_INFO |
							      tv->more_capabilities;
	} else if (request == CEC_ADAP_G_CONNECTOR_INFO) {
		*(struct cec_connector_info *)argument =
			(struct cec_connector_info){ CEC_CONNECTOR_TYPE_DRM,
						     .drm = { 0, FIRST_CONNECTOR } };
	} else if (request == CEC_ADAP_G_PHYS_ADDR) {
		*(uint16_t *)argument = physical_address;
	} else if (request == CEC_ADAP_G_LOG_ADDRS) {
		*(struct cec_log_addrs *)argument = tv->claim;
	} else if (request == CEC_ADAP_S_LOG_ADDRS) {
		error = claim(argument);
	} else if (request == CEC_TRANSMIT) {
		error = transmit(*(struct cec_msg *)argument);
	} else if (request == CEC_DQEVENT) {
		struct cec_event event = { .event = CEC_EVENT_STATE_CHANGE,
					   .state_change = { physical_address,
							     configured() << OUR_ADDRESS, true } };
		error = dequeue(tv->state_changed, argument, &event, sizeof(event));
		tv->state_changed = false;
	} else if (request == CEC_RECEIVE) {
		error = dequeue(tv->queued, argument, tv->queue, sizeof(*tv->queue));
		tv->queued -= !error;
		memmove(tv->queue, tv->queue + 1, tv->queued * sizeof(*tv->queue));
	} else {
		assert_int_equal(request, CEC_S_MODE);
	}
	errno = error;
	return error ? -1 : 0;
}

int fake_open_cec(void)
{
	errno = tv->open_error;
	if (errno)
		return -1;
	assert_int_equal(tv->fd, -1);
	tv->fd = eventfd(1, EFD_SEMAPHORE | EFD_NONBLOCK);
	tv->state_changed = true;
	tv->queued = 0;
	return tv->fd;
}
