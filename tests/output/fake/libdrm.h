/* What the two halves of the stand-in libdrm share. */
#pragma once

#include "fake.h"

/* The card, or NULL with errno set if the call is to fail. */
static inline struct fake_card *enter(int fd, const char *name)
{
	struct fake_card *card = fake_card_of(fd);
	assert_non_null(card);
	if (!card->present)
		errno = ENODEV;
	return card->present && !fake_fails(name) ? card : NULL;
}
