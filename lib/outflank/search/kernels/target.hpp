#pragma once

// The files that include this one are compiled once for each instruction set, with OUTFLANK_CPU
// naming it. Their code stands between OUTFLANK_BEGIN_TARGET and OUTFLANK_END_TARGET, which put it
// in a namespace of that name and let the compiler use the instructions there, and only there.
// With -m flags instead, the linker could keep an AVX-512 copy of an inline function that the
// portable code shares. No #include may stand between the two.

#include "outflank/search/kernels/features.hpp"

#ifndef OUTFLANK_CPU
#define OUTFLANK_CPU portable
#endif

#if defined(OUTFLANK_CPU_AVX512)
#define OUTFLANK_FEATURES OUTFLANK_AVX512_FEATURES(OUTFLANK_AS_IS, ",")
#elif defined(OUTFLANK_CPU_AVX2)
#define OUTFLANK_FEATURES OUTFLANK_AVX2_FEATURES(OUTFLANK_AS_IS, ",")
#endif

#define OUTFLANK_AS_IS(text) text
#define OUTFLANK_PRAGMA_TEXT(text) _Pragma(#text)
#define OUTFLANK_PRAGMA(text) OUTFLANK_PRAGMA_TEXT(text)

// clang-format off
#if !defined(OUTFLANK_FEATURES)
#define OUTFLANK_PUSH_FEATURES
#define OUTFLANK_POP_FEATURES
#elif defined(__clang__)
#define OUTFLANK_PUSH_FEATURES OUTFLANK_PRAGMA(clang attribute push( \
    __attribute__((target(OUTFLANK_FEATURES))), apply_to = function))
#define OUTFLANK_POP_FEATURES OUTFLANK_PRAGMA(clang attribute pop)
#else
#define OUTFLANK_PUSH_FEATURES \
    OUTFLANK_PRAGMA(GCC push_options) OUTFLANK_PRAGMA(GCC target(OUTFLANK_FEATURES))
#define OUTFLANK_POP_FEATURES OUTFLANK_PRAGMA(GCC pop_options)
#endif

// The pragmas come last, because GCC 14 drops whatever follows them in a macro.
#define OUTFLANK_BEGIN_TARGET namespace outflank::tuned::OUTFLANK_CPU { OUTFLANK_PUSH_FEATURES
#define OUTFLANK_END_TARGET } OUTFLANK_POP_FEATURES
// clang-format on
