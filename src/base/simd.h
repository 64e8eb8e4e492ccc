/*
 * Each hot loop is written once, on these vector types. Its file is compiled for the baseline of
 * the architecture and, where that lacks them, again for AVX2 or NEON. KERNEL() names a function
 * after the variant being compiled, and KERNEL_PICK() chooses one at run time.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#ifdef __SSE2__
#include <immintrin.h>
#define STREAMS true
#else
#define STREAMS false
#endif

#ifdef __ARM_NEON
#include <arm_neon.h>
#endif

#include "base/build_config.h"

/* Arrays that kernels work on are padded to a multiple of this many elements. */
enum { MAX_LANES = 8 };
enum { CACHE_LINE = 64 /* bytes */ };

#ifdef __AVX2__
#define LANES 8
#else
#define LANES 4
#endif

#define VECTOR __attribute__((vector_size(LANES * 4), aligned(4)))
#define INLINE static inline __attribute__((always_inline))

typedef float f32v VECTOR;
typedef int32_t i32v VECTOR;
typedef uint32_t u32v VECTOR;
typedef uint16_t u16v VECTOR;

/* The vector that begins at an array's element. GCC 14 for arm64 crashes on a parameter whose type
 * has may_alias, so only these have it. */
typedef float f32v_in_array VECTOR __attribute__((may_alias));
typedef uint32_t u32v_in_array VECTOR __attribute__((may_alias));
typedef uint16_t short_lanes __attribute__((vector_size(LANES * 2), aligned(2), may_alias));
#define F32V(element) (*(f32v_in_array *)&(element))
#define U32V(element) (*(u32v_in_array *)&(element))

#ifdef WIDE_VARIANT
#define KERNEL(name) name##_wide
#else
#define KERNEL(name) name##_baseline
#endif

#define KERNEL_DECLARE(name, ...)          \
	void name##_baseline(__VA_ARGS__); \
	void name##_wide(__VA_ARGS__)

#if SNOWPANE_HAS_WIDE
#define KERNEL_PICK(name) (simd_is_wide() ? name##_wide : name##_baseline)
#else
#define KERNEL_PICK(name) name##_baseline
#endif

bool simd_is_wide(void);

/* Stores an aligned vector that will not be read, past the cache where the processor can. A run of
 * these ends with stream_end(). */
INLINE void stream(uint32_t *to, u32v value)
{
#if defined(__AVX2__)
	_mm256_stream_si256((__m256i *)to, (__m256i)value);
#elif defined(__SSE2__)
	_mm_stream_si128((__m128i *)to, (__m128i)value);
#else
	U32V(*to) = value;
#endif
}

INLINE void stream_end(void)
{
#ifdef __SSE2__
	_mm_sfence();
#endif
}

/* Asks for memory that will soon be read. A frame finds little left in the caches from the last. */
INLINE void fetch_bytes(const void *bytes, size_t size)
{
	for (size_t at = 0; at < size; at += CACHE_LINE)
		__builtin_prefetch((const char *)bytes + at);
}

/* A bit for each lane in which a comparison came out true. */
INLINE uint32_t lane_bits(i32v truths)
{
#if defined(__AVX2__)
	return _mm256_movemask_ps((__m256)truths);
#elif defined(__SSE2__)
	return _mm_movemask_ps((__m128)truths);
#else
	i32v bits = truths & (i32v){ 1, 2, 4, 8 };
	return bits[0] | bits[1] | bits[2] | bits[3];
#endif
}

/* A lane for each of LANES bytes. */
INLINE u32v widen_bytes(const uint8_t *bytes)
{
#if defined(__AVX2__)
	return (u32v)_mm256_cvtepu8_epi32(_mm_loadl_epi64((const __m128i *)bytes));
#elif defined(__SSE2__)
	const __m128i zero = _mm_setzero_si128();
	return (u32v)_mm_unpacklo_epi16(_mm_unpacklo_epi8(_mm_loadu_si32(bytes), zero), zero);
#else
	typedef uint8_t u8v __attribute__((vector_size(LANES), aligned(1), may_alias));
	return __builtin_convertvector(*(const u8v *)bytes, u32v);
#endif
}

/* A lane for each of LANES 16-bit numbers. */
INLINE u32v widen_shorts(const uint16_t *shorts)
{
#if defined(__AVX2__)
	return (u32v)_mm256_cvtepu16_epi32(_mm_loadu_si128((const __m128i *)shorts));
#elif defined(__SSE2__)
	return (u32v)_mm_unpacklo_epi16(_mm_loadl_epi64((const __m128i *)shorts),
					_mm_setzero_si128());
#else
	return __builtin_convertvector(*(const short_lanes *)shorts, u32v);
#endif
}

/* The high bytes of two vectors of 16-bit numbers, as the low and the high bytes of one. */
INLINE u32v join_high_bytes(u16v low, u16v high)
{
#ifdef __ARM_NEON
	return (u32v)vtrnq_u8((uint8x16_t)low, (uint8x16_t)high).val[1];
#else
	return (u32v)(low >> 8 | (high & 0xff00));
#endif
}

/* Each lane's highest byte, as both of its 16-bit numbers. */
INLINE u16v spread_top_byte(u32v lanes)
{
	u16v high = (u16v)lanes >> 8;
#if LANES == 8
	return __builtin_shufflevector(high, high, 1, 1, 3, 3, 5, 5, 7, 7, 9, 9, 11, 11, 13, 13, 15,
				       15);
#else
	return __builtin_shufflevector(high, high, 1, 1, 3, 3, 5, 5, 7, 7);
#endif
}

INLINE f32v to_floats(i32v whole)
{
	return __builtin_convertvector(whole, f32v);
}

/* Towards zero. */
INLINE i32v to_whole(f32v value)
{
	return __builtin_convertvector(value, i32v);
}

INLINE f32v vabs(f32v value)
{
	return (f32v)((i32v)value & INT32_MAX);
}

INLINE f32v vmax(f32v a, f32v b)
{
	i32v first = a > b;
	return (f32v)(((i32v)a & first) | ((i32v)b & ~first));
}

/* Limits to between 0 and 1. */
INLINE f32v vunit(f32v value)
{
	return (vabs(value) - vabs(value - 1) + 1) * 0.5F;
}
