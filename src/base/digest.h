/* Digests that tell data apart. They find accidents, not forgeries. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Each returns the digest of what `digest` stood for, and then of this. Any value may begin one. */
uint64_t digest_word(uint64_t digest, uint64_t word);
uint64_t digest_bytes(uint64_t digest, const void *bytes, size_t size);
