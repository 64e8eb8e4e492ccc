/* What the window itself says about pairing: a card in the village. */
#pragma once

#include "web/refusal.h"

/* `site` is like "http://192.168.1.20". For g_free(). */
char *notice_link(const char *site, const char *code);
bool notice_show_code(const char *site, const char *code, int seconds, struct refusal *refusal);
bool notice_show_no_network(int seconds, struct refusal *refusal);
bool notice_show_words(const char *words, int seconds, struct refusal *refusal);
void notice_take_down(void);
