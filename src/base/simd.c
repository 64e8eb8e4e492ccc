#include "base/simd.h"

#include <sys/auxv.h>

bool simd_is_wide(void)
{
#if defined(__x86_64__)
	return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
	       __builtin_cpu_supports("bmi2");
#elif defined(__arm__)
	return getauxval(AT_HWCAP) & HWCAP_ARM_NEON;
#else
	return false;
#endif
}
