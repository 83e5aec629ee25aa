#include "outflank/system/resources.hpp"

#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <thread>

#include "outflank/system/container_limits.hpp"

namespace outflank {
namespace {

constexpr std::uint64_t usual_memory_mb = 1024;
constexpr std::uint64_t usual_mb_per_thread = 32;

const ContainerLimits& own_limits() {
  static const ContainerLimits limits = read_container_limits("/");
  return limits;
}

int allowed_cores() {
#ifdef __linux__
  // A job scheduler or `taskset` may allow fewer cores than the machine has.
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

}  // namespace

int default_threads() {
  return static_cast<int>(std::min<std::uint64_t>(allowed_cores(), own_limits().cores));
}

int process_id() {
  return getpid();
}

std::size_t default_memory_mb() {
  const std::uint64_t wanted = std::max(usual_memory_mb, usual_mb_per_thread * default_threads());
  return std::clamp<std::uint64_t>((own_limits().memory_bytes >> 20) / 2, 1, wanted);
}

}  // namespace outflank
