/* The back end for display cards. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

#include "output/cec/cec.h"
#include "output/kms/flip.h"
#include "output/kms/output.h"

/* What the listener wants of a card's connectors. */
struct card_survey {
	struct connectors connectors;
	bool wanted[MAX_CONNECTORS];
	struct output_config configs[MAX_CONNECTORS];
	bool unwanted; /* it has screens, and all are to be left alone */
};

static void close_card(struct card *card)
{
	struct card **link = &card->backend->cards;
	while (*link != card)
		link = &(*link)->next;
	*link = card->next;
	while (card->outputs)
		kms_output_destroy(card->outputs);
	card_unload(card);
	timer_finish(&card->flush);
	sd_event_source_disable_unref(card->source);
	close(card->fd);
	free(card);
}

static void take_event(struct card *card, const struct drm_event_vblank *event)
{
	/* A driver without vblanks numbers every flip 0. */
	int64_t vblank =
		event->sequence ? event->tv_sec * NS_PER_S + event->tv_usec * NS_PER_US : 0;
	for (struct kms_output *output = card->outputs; output; output = output->next)
		if (output->flip == event->user_data && output->crtc &&
		    output->crtc->object.id == event->crtc_id)
			kms_output_flipped(output, vblank);
}

/* Flips are the only events that were asked for, and the kernel hands over whole ones. */
static int on_events(UNUSED sd_event_source *source, int fd, UNUSED uint32_t mask, void *data)
{
	struct card *card = data;
	struct drm_event_vblank events[MAX_CRTCS];
	ssize_t size = read(fd, events, sizeof(events));
	for (ssize_t i = 0; i < size / (ssize_t)sizeof(*events); i++)
		take_event(card, &events[i]);
	if (size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR)) {
		backend_retry(card->backend);
		close_card(card);
	}
	return 0;
}

static struct card *open_card(struct backend *backend, const char *path)
{
	struct card *card = calloc(1, sizeof(*card));
	if (!card || (card->fd = device_open(path)) < 0) {
		backend_fail_to_open(backend, path, errno);
		free(card);
		return NULL;
	}
	card->backend = backend;
	snprintf(card->path, sizeof(card->path), "%s", path);
	card->next = backend->cards;
	backend->cards = card;
	return card;
}

static void on_flush(void *data)
{
	flip_flush(data);
}

static int start_card(struct card *card)
{
	int error = card_load(card);
	if (!error && !timer_init(&card->flush, card->backend->loop, on_flush, card))
		error = errno;
	return error ? error
		     : -imin(0, sd_event_add_io(card->backend->loop, &card->source, card->fd,
						EPOLLIN, on_events, card));
}

static void ask_configs(const struct card *card, struct card_survey *survey)
{
	struct backend *backend = card->backend;
	bool any_in_use = false, any_wanted = false;
	for (int i = 0; i < survey->connectors.count; i++) {
		const drmModeConnector *connector = survey->connectors.all[i];
		char name[CONNECTOR_NAME_SIZE];
		connector_name(name, connector);
		cec_name_connector(backend, card->path, connector->connector_id, name);
		bool in_use = connector_in_use(&survey->connectors, connector);
		survey->wanted[i] = in_use && backend_configure(backend, name, &survey->configs[i]);
		any_in_use |= in_use;
		any_wanted |= survey->wanted[i];
	}
	survey->unwanted = any_in_use && !any_wanted;
}

static void drop_unwanted_outputs(struct card *card, const struct card_survey *survey)
{
	for (struct kms_output *output = card->outputs, *next; output; output = next) {
		next = output->next;
		bool wanted = false;
		for (int i = 0; i < survey->connectors.count; i++)
			wanted |= survey->wanted[i] &&
				  survey->connectors.all[i]->connector_id == output->connector.id;
		if (!wanted)
			kms_output_destroy(output);
	}
}

static struct kms_output *output_for(struct card *card, const struct connectors *connectors,
				     int index)
{
	const drmModeConnector *connector = connectors->all[index];
	struct kms_output *output = card->outputs;
	while (output && output->connector.id != connector->connector_id)
		output = output->next;
	if (!output && (output = kms_output_create(card, connector)))
		output->crtc = card_take_lit_crtc(card, connectors, connector);
	return output;
}

static void update_outputs(struct card *card, const struct card_survey *survey)
{
	struct kms_output *outputs[MAX_CONNECTORS] = { 0 };
	int count = survey->connectors.count;
	drop_unwanted_outputs(card, survey);
	for (int i = 0; i < count; i++)
		if (survey->wanted[i])
			outputs[i] = output_for(card, &survey->connectors, i);
	int error = card->tidy ? 0 : card_tidy(card);
	if (error)
		backend_fail(card->backend, "cannot clear %s (%s)", card->path, strerror(error));
	/* What is left over could make the driver refuse a layout that it has room for. But if it
	 * cannot be cleared at all, a picture is better than none. */
	if (error && !backend_is_desperate(card->backend))
		return;
	for (int i = 0; i < count; i++)
		if (outputs[i])
			kms_output_update(outputs[i], survey->connectors.all[i],
					  &survey->configs[i]);
}

/* False if the card is to be closed. One without screens is kept, or the console would be seen on
 * the next that is plugged in. */
static bool drive_card(struct card *card, struct card_survey *survey)
{
	struct backend *backend = card->backend;
	ask_configs(card, survey);
	if (survey->connectors.count == 0 || survey->unwanted)
		return false;
	/* Only by opening it anew can an unprivileged process become its master. */
	if (!drmIsMaster(card->fd)) {
		backend_await_master(backend, card->path);
		return false;
	}
	int error = card->source ? 0 : start_card(card);
	if (error) {
		backend_fail(backend, "cannot read %s (%s)", card->path, strerror(error));
		return false;
	}
	update_outputs(card, survey);
	return true;
}

/* Returns false if it is known not to be a display card. */
static bool scan_card(struct card *card)
{
	/* Before any layout changes under a frame. */
	flip_flush(card);
	for (struct kms_output *output = card->outputs; output; output = output->next)
		kms_output_probe(output);
	struct card_survey survey;
	int error = connectors_read(&survey.connectors, card->fd, !card->probed);
	card->probed |= !error;
	if (error)
		backend_fail(card->backend, "cannot read %s (%s)", card->path, strerror(error));
	bool displays = error || survey.connectors.count > 0;
	if (error ? error == ENODEV || !card->source : !drive_card(card, &survey))
		close_card(card);
	connectors_free(&survey.connectors);
	return displays;
}

static bool scan(struct backend *backend)
{
	struct device_list list;
	devices_list(&list, DEVICE_CARD);
	for (struct card *card = backend->cards, *next; card; card = next) {
		next = card->next;
		card->probed &= !backend->hotplugged;
		if (!devices_include(&list, card->path))
			close_card(card);
	}
	bool found = false;
	for (int i = 0; i < list.count; i++) {
		struct card *card = backend->cards;
		while (card && strcmp(card->path, list.paths[i]) != 0)
			card = card->next;
		if (!card)
			card = open_card(backend, list.paths[i]);
		found |= !card || scan_card(card);
	}
	return found;
}

static void release(struct backend *backend)
{
	for (struct card *card = backend->cards, *next; card; card = next) {
		next = card->next;
		close_card(card);
	}
}

const struct backend_impl kms_backend = { scan, release, card_describe, DEVICE_CARD };
