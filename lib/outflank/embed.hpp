#pragma once

#include <cstdint>
#include <string_view>

// How the assembler of each object format starts and ends a piece of constant data.
// clang-format off
#if defined(__wasm__)
#define OUTFLANK_BEGIN_DATA(name) ".section .rodata." name ",\"\",@\n"
#define OUTFLANK_END_DATA(name) ".size " name ", 2b - " name
#elif defined(__APPLE__)
#define OUTFLANK_BEGIN_DATA(name) ".pushsection __TEXT,__const\n"
#define OUTFLANK_END_DATA(name) ".popsection"
#elif defined(_WIN32)
#define OUTFLANK_BEGIN_DATA(name) ".section .rdata,\"dr\"\n"
#define OUTFLANK_END_DATA(name) ".text"
#else
#define OUTFLANK_BEGIN_DATA(name) ".pushsection .rodata\n"
#define OUTFLANK_END_DATA(name) ".popsection"
#endif

/// Compiles the project's `file` into the program, and defines `name()`, which returns its bytes,
/// aligned to 64. The source must be listed with the file under `outflank_embed` in CMakeLists.txt.
///
/// The assembler copies megabytes at once, where a compiler would take minutes over an array. The
/// length stands in the 64 bytes before them, since some linkers move each symbol by itself.
#define OUTFLANK_EMBED(name, file)                                                      \
  asm(OUTFLANK_BEGIN_DATA(#name "_data") ".balign 64\n"                                 \
      #name "_data:\n.long 2f - 1f\n.zero 60\n"                                         \
      "1:\n.incbin \"" OUTFLANK_ROOT "/" file "\"\n2:\n"                                \
      OUTFLANK_END_DATA(#name "_data"));                                                \
  extern "C" [[gnu::visibility("hidden")]] const std::uint32_t name##_data[] asm(#name "_data"); \
  static std::string_view name() {                                                      \
    return {reinterpret_cast<const char*>(name##_data) + 64, name##_data[0]};           \
  }                                                                                     \
  static_assert(true)
// clang-format on
