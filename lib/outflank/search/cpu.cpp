#include "outflank/search/cpu.hpp"

#include <cstddef>

#include "outflank/search/kernels/features.hpp"

namespace outflank {

std::string_view name(Cpu cpu) {
  constexpr std::array<std::string_view, all_cpus.size()> cpu_names = {"portable", "avx2", "avx512",
                                                                       "neon"};
  return cpu_names[static_cast<std::size_t>(cpu)];
}

bool is_supported(Cpu cpu) {
#ifdef __x86_64__
  if (cpu == Cpu::avx2) return OUTFLANK_AVX2_FEATURES(__builtin_cpu_supports, &&);
  if (cpu == Cpu::avx512) return OUTFLANK_AVX512_FEATURES(__builtin_cpu_supports, &&);
#elif defined(__aarch64__)
  if (cpu == Cpu::neon) return true;  // Every 64-bit Arm processor has it.
#endif
  return cpu == Cpu::portable;
}

Cpu fastest_cpu() {
#ifdef __x86_64__
  // The first processors with AVX-512, which lack VBMI2, slow down for it: AVX2 is 20% faster
  // there.
  if (is_supported(Cpu::avx512) && __builtin_cpu_supports("avx512vbmi2")) return Cpu::avx512;
#endif
  if (is_supported(Cpu::neon)) return Cpu::neon;
  return is_supported(Cpu::avx2) ? Cpu::avx2 : Cpu::portable;
}

}  // namespace outflank
