#include "base/digest.h"

#include <string.h>

uint64_t digest_word(uint64_t digest, uint64_t word)
{
	digest = (digest ^ word) * UINT64_C(0xd6e8feb86659fd93);
	return digest ^ digest >> 32;
}

uint64_t digest_bytes(uint64_t digest, const void *bytes, size_t size)
{
	/* Four lanes keep the multiplier busy. */
	uint64_t lanes[4] = { 1, 2, 3, size }, words[4];
	for (size_t at = 0; at < size; at += sizeof(words)) {
		if (size - at >= sizeof(words)) {
			memcpy(words, (const char *)bytes + at, sizeof(words));
		} else {
			memset(words, 0, sizeof(words));
			memcpy(words, (const char *)bytes + at, size - at);
		}
		for (int i = 0; i < 4; i++)
			lanes[i] = digest_word(lanes[i], words[i]);
	}
	for (int i = 0; i < 4; i++)
		digest = digest_word(digest, lanes[i]);
	return digest;
}
