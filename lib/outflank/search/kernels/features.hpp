#pragma once

// The processor features of each instruction set. target.hpp lets the compiler use them, and
// `is_supported` tests for them, so that no code runs with a feature that was not tested.
// A list includes the features that compilers take to be implied by the others.

// clang-format off
#define OUTFLANK_AVX2_FEATURES(each, between) \
    each("sse4.2") between each("popcnt") between each("avx") between each("avx2") between \
    each("bmi") between each("bmi2")

#define OUTFLANK_AVX512_FEATURES(each, between) \
    OUTFLANK_AVX2_FEATURES(each, between) between each("fma") between each("avx512f") between \
    each("avx512vl") between each("avx512bw") between each("avx512dq") between each("avx512cd")
// clang-format on
