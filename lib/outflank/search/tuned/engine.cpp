#include "outflank/search/tuned/engine.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace outflank::tuned {

std::unique_ptr<Engine> make_engine(Cpu cpu, const Workplace& workplace) {
  if (!is_supported(cpu)) {
    throw std::invalid_argument(fmt::format("this processor cannot run {} code", name(cpu)));
  }
#ifdef __x86_64__
  if (cpu == Cpu::avx512) return avx512::make_engine(workplace);
  if (cpu == Cpu::avx2) return avx2::make_engine(workplace);
#endif
  return portable::make_engine(workplace);
}

}  // namespace outflank::tuned
