#include "outflank/search/engine.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace outflank::tuned {

std::unique_ptr<Engine> make_engine(Cpu cpu, const SharedState& shared) {
  if (!is_supported(cpu)) {
    throw std::invalid_argument(fmt::format(
        "this processor does not have {} instructions; leave the choice to Outflank", name(cpu)));
  }
#ifdef __x86_64__
  if (cpu == Cpu::avx512) return avx512::make_engine(shared);
  if (cpu == Cpu::avx2) return avx2::make_engine(shared);
#elif defined(__aarch64__)
  if (cpu == Cpu::neon) return neon::make_engine(shared);
#endif
  return portable::make_engine(shared);
}

}  // namespace outflank::tuned
