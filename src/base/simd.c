#include "base/simd.h"

#include <sys/auxv.h>
#ifdef __x86_64__
#include <sys/platform/x86.h>
#endif

bool simd_is_wide(void)
{
#if defined(__x86_64__)
	/* These follow GLIBC_TUNABLES, with which the benchmark turns AVX2 off. */
	return CPU_FEATURE_ACTIVE(AVX2) && CPU_FEATURE_ACTIVE(BMI1) && CPU_FEATURE_ACTIVE(BMI2);
#elif defined(__arm__)
	return getauxval(AT_HWCAP) & HWCAP_ARM_NEON;
#else
	return false;
#endif
}
