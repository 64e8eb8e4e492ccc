/* A file in memory that serves as the standard input of one loader after another: a struct shop,
 * and then each STAGE_MEMO that they have sent. Only a loader looks into those (media/memo.h). */
#pragma once

#include "conf/shop.h"
#include "stage/stage.h"

#define STAGE_MEMO UINT32_C(0x4d454d4f)

enum { MAX_MEMO_BYTES = 24 << 20 }; /* beyond which all are forgotten; and of one */

/* Readies it for the next loader. */
bool memos_prepare(int fd, const struct shop *shop);
/* It may be lost. */
void memos_add(int fd, const struct stage_header *memo);
