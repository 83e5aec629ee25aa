#include "outflank/search/cpu.hpp"

#include <cstddef>

namespace outflank {

std::string_view name(Cpu cpu) {
  constexpr std::array<std::string_view, all_cpus.size()> cpu_names = {"portable", "avx2",
                                                                       "avx512"};
  return cpu_names[static_cast<std::size_t>(cpu)];
}

// The features tested here are the ones that kernels/target.hpp lets the compiler use.
bool is_supported(Cpu cpu) {
#ifdef __x86_64__
  const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                    __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
  if (cpu == Cpu::avx2) return avx2;
  if (cpu == Cpu::avx512) {
    return avx2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
           __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
           __builtin_cpu_supports("avx512cd");
  }
#endif
  return cpu == Cpu::portable;
}

Cpu fastest_cpu() {
#ifdef __x86_64__
  // The first processors with AVX-512, which lack VBMI2, slow down for it: AVX2 is 20% faster
  // there.
  if (is_supported(Cpu::avx512) && __builtin_cpu_supports("avx512vbmi2")) return Cpu::avx512;
#endif
  return is_supported(Cpu::avx2) ? Cpu::avx2 : Cpu::portable;
}

}  // namespace outflank
