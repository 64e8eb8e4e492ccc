/* Who gets in: the paired devices, and the one-time codes. Only hashes of either are kept. */
#pragma once

#include "web/json.h"
#include "web/refusal.h"

enum { CODE_BYTES = sizeof("ABCD-EFGH"), DEVICE_ID_BYTES = 17 };

/* A new code, good for CODE_SECONDS or until the machine stops. */
bool pairing_make_code(char code[CODE_BYTES], struct refusal *refusal);
/* These two return {id, name, token}, or NULL. The first uses the code up. */
cJSON *pairing_pair(const char *code, const char *name, struct refusal *refusal);
cJSON *pairing_add_script(const char *name, struct refusal *refusal);
/* Whether it is a device's token, and whose. */
bool pairing_knows(const char *token, char id[DEVICE_ID_BYTES]);
/* A list of {id, name, script, created}, or NULL. */
cJSON *pairing_devices(struct refusal *refusal);
bool pairing_remove(const char *id, struct refusal *refusal);
