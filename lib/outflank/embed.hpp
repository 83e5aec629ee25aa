#pragma once

#include <string_view>

/// Compiles the project's `file` into the program, and defines `name()`, which returns its bytes,
/// aligned to 64. The source must be listed with the file under `outflank_embed` in CMakeLists.txt.
///
/// The assembler copies megabytes at once, where a compiler would take minutes over an array.
#define OUTFLANK_EMBED(name, file)                                                            \
  asm(".pushsection .rodata\n.balign 64\n" #name "_begin:\n.incbin \"" OUTFLANK_ROOT "/" file \
      "\"\n" #name "_end:\n.popsection");                                                     \
  extern "C" [[gnu::visibility("hidden")]] const char name##_begin[], name##_end[];           \
  static std::string_view name() {                                                            \
    return {name##_begin, name##_end};                                                        \
  }                                                                                           \
  static_assert(true)
