/*
 * TVs lose messages, ignore them while they start, and switch themselves off after some hours. So
 * nothing is sent just once: each try gives an order, asks how the TV is, and judges by what has
 * come back. Tries follow each other quickly at first, and then once a minute.
 *
 * No message asks a TV which input it shows. Ours counts as confirmed when the TV has said that it
 * is on, has been sent Active Source after that, and nobody has answered Request Active Source.
 */
#include "output/cec/tv.h"

#include <errno.h>

#include "base/util.h"

enum { QUICK_TRIES = 10, NO_POWER_STATUS = -1 };
/* A device has a second to answer, and a message takes a tenth of one on the bus. */
#define ANSWER_TIME (1500 * NS_PER_MS)
#define CHECK_INTERVAL (60 * NS_PER_S)
/* For how long somebody may look at another input. */
#define OTHER_INPUT_TIME (600 * NS_PER_S)

static void wake(struct tv *tv);
static void ask_power(struct tv *tv);

static void then(struct tv *tv, int64_t delay, void (*next)(struct tv *tv))
{
	tv->next = next;
	timer_set(&tv->timer, next ? timer_now() + delay : 0);
}

static void set_state(struct tv *tv, enum tv_state state)
{
	if (state == tv->state)
		return;
	tv->state = state;
	tv->changed(tv->data);
}

/* Returns whether the quick tries are used up. Together they take about a minute and a half. */
static bool try_again(struct tv *tv, void (*step)(struct tv *tv))
{
	tv->tries = imin(tv->tries + 1, QUICK_TRIES);
	then(tv, tv->tries < QUICK_TRIES ? tv->tries * NS_PER_S : CHECK_INTERVAL, step);
	return tv->tries == QUICK_TRIES;
}

static bool has_answered(const struct tv *tv)
{
	return tv->state != TV_SILENT && tv->state != TV_UNCONFIRMED;
}

static enum tv_state state_without_answer(const struct tv *tv)
{
	return tv->acknowledged ? TV_UNCONFIRMED : TV_SILENT;
}

static void choose_input(struct tv *tv)
{
	uint16_t input = tv->adapter.physical_address;
	ADAPTER_SEND(&tv->adapter, CEC_LOG_ADDR_BROADCAST, CEC_MSG_ACTIVE_SOURCE, input >> 8,
		     input & 0xff);
	tv->chosen = true;
}

static void judge_input(struct tv *tv)
{
	if (tv->chosen) {
		tv->tries = 0;
		then(tv, CHECK_INTERVAL, ask_power);
		set_state(tv, TV_ON);
	} else {
		set_state(tv, try_again(tv, wake) ? TV_OTHER_INPUT : TV_WAKING);
	}
}

static void judge_waking(struct tv *tv)
{
	if (tv->power == CEC_OP_POWER_STATUS_ON && tv->state == TV_ON) {
		then(tv, CHECK_INTERVAL, ask_power);
	} else if (tv->power == CEC_OP_POWER_STATUS_ON) {
		tv->seen_asleep = false;
		choose_input(tv);
		ADAPTER_SEND(&tv->adapter, CEC_LOG_ADDR_BROADCAST, CEC_MSG_REQUEST_ACTIVE_SOURCE);
		then(tv, ANSWER_TIME, judge_input);
	} else if (tv->power != NO_POWER_STATUS || tv->seen_asleep) {
		tv->seen_asleep = true;
		bool stays_off = try_again(tv, wake);
		tv->hard_to_wake |= stays_off;
		set_state(tv, stays_off ? TV_STAYS_OFF : TV_WAKING);
	} else {
		try_again(tv, wake);
		set_state(tv, state_without_answer(tv));
	}
}

static void judge_sleeping(struct tv *tv)
{
	bool answered = tv->power != NO_POWER_STATUS;
	/* Many a TV falls silent in standby. */
	if (tv->power == CEC_OP_POWER_STATUS_STANDBY ||
	    (!answered && tv->state == TV_GOING_TO_STANDBY)) {
		tv->seen_asleep = true;
		set_state(tv, TV_STANDBY);
	} else if (answered && tv->hard_to_wake && tv->goal == TV_SLEEP_SAFELY) {
		set_state(tv, TV_LEFT_ON);
	} else if (try_again(tv, ask_power)) {
		then(tv, 0, NULL);
		set_state(tv, answered ? TV_STAYS_ON : state_without_answer(tv));
	} else {
		if (answered || tv->goal == TV_SLEEP)
			ADAPTER_SEND(&tv->adapter, CEC_LOG_ADDR_TV, CEC_MSG_STANDBY);
		set_state(tv, answered ? TV_GOING_TO_STANDBY : state_without_answer(tv));
	}
}

static void ask_power(struct tv *tv)
{
	tv->power = NO_POWER_STATUS;
	ADAPTER_SEND(&tv->adapter, CEC_LOG_ADDR_TV, CEC_MSG_GIVE_DEVICE_POWER_STATUS);
	then(tv, ANSWER_TIME, tv->goal == TV_SHOW_US ? judge_waking : judge_sleeping);
}

static void wake(struct tv *tv)
{
	adapter_claim(&tv->adapter);
	ADAPTER_SEND(&tv->adapter, CEC_LOG_ADDR_TV, CEC_MSG_IMAGE_VIEW_ON);
	/* Some TVs put up a banner each time. */
	if (tv->tries < QUICK_TRIES)
		choose_input(tv);
	then(tv, ANSWER_TIME, ask_power);
}

static void begin(struct tv *tv)
{
	tv->tries = 0;
	if (tv->goal == TV_LEAVE_ALONE)
		then(tv, 0, NULL);
	else
		then(tv, 0, tv->goal == TV_SHOW_US ? wake : ask_power);
}

void tv_set_goal(struct tv *tv, enum tv_goal goal)
{
	if (goal == tv->goal)
		return;
	tv->goal = goal;
	tv->chosen = false;
	if (goal == TV_SHOW_US && has_answered(tv))
		tv->state = TV_WAKING;
	else if (goal == TV_LEAVE_ALONE && has_answered(tv))
		tv->state = tv->seen_asleep ? TV_STANDBY : TV_LEFT_ON;
	if (goal != TV_LEAVE_ALONE)
		adapter_claim(&tv->adapter);
	begin(tv);
}

/* Hot-plug is back. Some TVs toggle it at each change of input; and one that has been put to sleep
 * and comes on again has been switched on by somebody. Neither is a reason to begin again. */
static void on_readdressed(void *data)
{
	struct tv *tv = data;
	bool settled = tv->goal == TV_SHOW_US ? tv->state == TV_ON || tv->state == TV_OTHER_INPUT
					      : has_answered(tv);
	if (tv->adapter.address != CEC_LOG_ADDR_UNREGISTERED && !settled)
		begin(tv);
}

static void on_routed(struct tv *tv, const uint8_t *address, bool wants_answer)
{
	if (tv->goal != TV_SHOW_US)
		return;
	tv->chosen = (address[0] << 8 | address[1]) == tv->adapter.physical_address;
	if (tv->chosen && wants_answer)
		choose_input(tv);
	if (tv->chosen && tv->state == TV_OTHER_INPUT) {
		then(tv, 0, ask_power);
	} else if (!tv->chosen && tv->state == TV_ON) {
		then(tv, OTHER_INPUT_TIME, wake);
		set_state(tv, TV_OTHER_INPUT);
	}
}

/* The kernel answers for our name, version and address. */
static void on_received(void *data, const struct cec_msg *message)
{
	struct tv *tv = data;
	uint8_t from = cec_msg_initiator(message);
	int opcode = cec_msg_opcode(message);
	const uint8_t *operands = message->msg + 2;
	bool direct = !cec_msg_is_broadcast(message), showing = tv->goal == TV_SHOW_US;
	if (message->tx_status) {
		if (cec_msg_destination(message) == CEC_LOG_ADDR_TV)
			tv->acknowledged = message->tx_status & CEC_TX_STATUS_OK;
	} else if (opcode == CEC_MSG_REPORT_POWER_STATUS && message->len > 2) {
		if (from == CEC_LOG_ADDR_TV)
			tv->power = operands[0];
	} else if ((opcode == CEC_MSG_ACTIVE_SOURCE || opcode == CEC_MSG_SET_STREAM_PATH) &&
		   message->len > 3) {
		on_routed(tv, operands, opcode == CEC_MSG_SET_STREAM_PATH);
	} else if (opcode == CEC_MSG_ROUTING_CHANGE && message->len > 5) {
		on_routed(tv, operands + 2, true);
	} else if (opcode == CEC_MSG_REQUEST_ACTIVE_SOURCE) {
		if (showing && tv->chosen)
			choose_input(tv);
	} else if (opcode == CEC_MSG_GIVE_DEVICE_POWER_STATUS && direct) {
		ADAPTER_SEND(&tv->adapter, from, CEC_MSG_REPORT_POWER_STATUS,
			     showing ? CEC_OP_POWER_STATUS_ON : CEC_OP_POWER_STATUS_STANDBY);
	} else if (direct && opcode > CEC_MSG_FEATURE_ABORT && opcode != CEC_MSG_STANDBY &&
		   from != CEC_LOG_ADDR_UNREGISTERED) {
		ADAPTER_SEND(&tv->adapter, from, CEC_MSG_FEATURE_ABORT, opcode,
			     CEC_OP_ABORT_UNRECOGNIZED_OP);
	}
}

static void on_timer(void *data)
{
	struct tv *tv = data;
	tv->next(tv);
}

int tv_init(struct tv *tv, sd_event *loop, const char *path, void (*changed)(void *data),
	    void *data)
{
	tv->adapter = (struct adapter){ .readdressed = on_readdressed,
					.received = on_received,
					.data = tv };
	tv->changed = changed;
	tv->data = data;
	int error = adapter_init(&tv->adapter, loop, path);
	tv->hard_to_wake = tv->adapter.needs_hot_plug;
	return error || timer_init(&tv->timer, loop, on_timer, tv) ? error : errno;
}

void tv_finish(struct tv *tv)
{
	timer_finish(&tv->timer);
	adapter_finish(&tv->adapter);
}
