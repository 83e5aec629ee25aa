#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace outflank {

/// An instruction set for which the tuned search is compiled. All give the same results.
enum class Cpu : std::uint8_t { portable, avx2, avx512, neon };

/// Of those that one machine has, the slowest come first.
inline constexpr std::array all_cpus = {Cpu::portable, Cpu::avx2, Cpu::avx512, Cpu::neon};

std::string_view name(Cpu cpu);
/// Whether this machine can run it.
bool is_supported(Cpu cpu);
Cpu fastest_cpu();

}  // namespace outflank
