#include "web/pairing.h"

#include <sodium.h>
#include <string.h>
#include <unistd.h>

#include "web/quotas.h"
#include "web/site.h"

#define PAIRING_FILE PRIVATE_FOLDER "/pairing.json"

enum { MAX_CODES = 8, TOKEN_BYTES = 32, HASH_LETTERS = 2 * crypto_generichash_BYTES + 1 };

/* Without those that look alike across a shop: 0 and O, 1, I and L, U and V. */
static const char letters[] = "23456789ABCDEFGHJKMNPQRSTWXYZ";

static void hash_of(char hex[HASH_LETTERS], const char *secret)
{
	unsigned char hash[crypto_generichash_BYTES];
	crypto_generichash(hash, sizeof(hash), (const unsigned char *)secret, strlen(secret), NULL,
			   0);
	sodium_bin2hex(hex, HASH_LETTERS, hash, sizeof(hash));
}

static void fill_with_random_hex(char *hex, size_t size)
{
	unsigned char bytes[TOKEN_BYTES];
	randombytes_buf(bytes, size / 2);
	sodium_bin2hex(hex, size, bytes, size / 2);
}

/* Only hashes are compared, so how long that takes tells nothing of a secret. */
static cJSON *find(const cJSON *record, const char *list, const char *key, const char *value)
{
	cJSON *entry;
	cJSON_ArrayForEach(entry, json_get(record, list)) if (!strcmp(json_text(entry, key, ""),
								      value)) return entry;
	return NULL;
}

/* A board's wall clock jumps when it learns the time, so a code's life is counted from the boot. */
static double uptime(void)
{
	return (double)clock_ns(CLOCK_BOOTTIME) / NS_PER_S;
}

/* It is mixed with the boot's id, and so matches nothing after the next. */
static void hash_code(char hex[HASH_LETTERS], const char *code)
{
	g_autofree char *boot = NULL;
	g_file_get_contents("/proc/sys/kernel/random/boot_id", &boot, NULL, NULL);
	g_autoptr(GString) plain = g_string_new(boot);
	for (const char *at = code; *at; at++)
		if (g_ascii_isalnum(*at))
			g_string_append_c(plain, g_ascii_toupper(*at));
	hash_of(hex, plain->str);
}

/* Without the codes that have run out. */
static cJSON *read_record(struct refusal *refusal)
{
	cJSON *record = disk_read_record(PAIRING_FILE, refusal);
	if (!record)
		return NULL;
	if (!json_get(record, "devices"))
		cJSON_AddArrayToObject(record, "devices");
	cJSON *live = cJSON_CreateArray(), *code;
	cJSON_ArrayForEach(code, json_get(record, "codes"))
	{
		double left = json_number(code, "until", 0) - uptime();
		if (left > 0 && left <= CODE_SECONDS)
			cJSON_AddItemToArray(live, cJSON_Duplicate(code, true));
	}
	json_set(record, "codes", live);
	return record;
}

typedef bool record_change(cJSON *record, void *data, struct refusal *refusal);

static bool change_record(record_change *change, void *data, struct refusal *refusal)
{
	int lock = disk_lock(PRIVATE_FOLDER);
	g_autoptr(cJSON) record = read_record(refusal);
	bool changed = record && change(record, data, refusal) &&
		       disk_write_record(PAIRING_FILE, record, refusal);
	close(lock);
	return changed;
}

static bool add_code(cJSON *record, void *code, UNUSED struct refusal *refusal)
{
	char hash[HASH_LETTERS];
	hash_code(hash, code);
	cJSON *codes = json_get(record, "codes"), *entry = json_append_object(codes);
	json_set_text(entry, "hash", hash);
	json_set_number(entry, "until", uptime() + CODE_SECONDS);
	if (cJSON_GetArraySize(codes) > MAX_CODES)
		cJSON_DeleteItemFromArray(codes, 0);
	return true;
}

bool pairing_make_code(char code[CODE_BYTES], struct refusal *refusal)
{
	for (int i = 0; i < CODE_BYTES - 1; i++)
		code[i] = letters[randombytes_uniform(sizeof(letters) - 1)];
	code[CODE_BYTES / 2 - 1] = '-';
	code[CODE_BYTES - 1] = '\0';
	return change_record(add_code, code, refusal);
}

static cJSON *find_code(const cJSON *record, const char *code)
{
	char hash[HASH_LETTERS];
	hash_code(hash, code);
	return find(record, "codes", "hash", hash);
}

struct newcomer {
	const char *code; /* NULL for a script */
	const char *name, *id, *token;
};

static bool add_device(cJSON *record, void *data, struct refusal *refusal)
{
	const struct newcomer *newcomer = data;
	cJSON *code = newcomer->code ? find_code(record, newcomer->code) : NULL;
	cJSON *devices = json_get(record, "devices");
	if (newcomer->code && !code)
		return refuse(refusal, 401,
			      "that code is wrong, has been used or has run out; get a new one");
	if (cJSON_GetArraySize(devices) >= MAX_DEVICES)
		return refuse(refusal, 413, "there may be %d devices; remove one first",
			      MAX_DEVICES);
	cJSON_Delete(cJSON_DetachItemViaPointer(json_get(record, "codes"), code));
	char hash[HASH_LETTERS];
	hash_of(hash, newcomer->token);
	cJSON *device = json_append_object(devices);
	json_set_text(device, "id", newcomer->id);
	json_set_text(device, "name", newcomer->name);
	cJSON_AddBoolToObject(device, "script", !newcomer->code);
	json_set_number(device, "created", (double)time(NULL));
	json_set_text(device, "hash", hash);
	return true;
}

cJSON *pairing_pair(const char *code, const char *name, struct refusal *refusal)
{
	char id[DEVICE_ID_BYTES], token[2 * TOKEN_BYTES + 1];
	fill_with_random_hex(id, sizeof(id));
	fill_with_random_hex(token, sizeof(token));
	if (!change_record(add_device, &(struct newcomer){ code, name, id, token }, refusal))
		return NULL;
	cJSON *answer = cJSON_CreateObject();
	json_set_text(answer, "id", id);
	json_set_text(answer, "name", name);
	json_set_text(answer, "token", token);
	return answer;
}

cJSON *pairing_add_script(const char *name, struct refusal *refusal)
{
	return pairing_pair(NULL, name, refusal);
}

bool pairing_knows(const char *token, char id[DEVICE_ID_BYTES])
{
	char hash[HASH_LETTERS];
	hash_of(hash, token);
	g_autoptr(cJSON) record = read_record(&(struct refusal){ 0 });
	const cJSON *device = find(record, "devices", "hash", hash);
	g_strlcpy(id, json_text(device, "id", ""), DEVICE_ID_BYTES);
	return device;
}

cJSON *pairing_devices(struct refusal *refusal)
{
	g_autoptr(cJSON) record = read_record(refusal);
	cJSON *devices = cJSON_DetachItemFromObject(record, "devices"), *device;
	cJSON_ArrayForEach(device, devices) cJSON_DeleteItemFromObject(device, "hash");
	return devices;
}

/* The codes go too, since that device may have asked for one. */
static bool remove_device(cJSON *record, void *id, struct refusal *refusal)
{
	cJSON *device = find(record, "devices", "id", id);
	cJSON_Delete(cJSON_DetachItemViaPointer(json_get(record, "devices"), device));
	json_set(record, "codes", cJSON_CreateArray());
	return device || refuse(refusal, 404, "there is no such device");
}

bool pairing_remove(const char *id, struct refusal *refusal)
{
	return change_record(remove_device, (char *)id, refusal);
}
