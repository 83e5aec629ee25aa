#include "outflank/system/container_limits.hpp"

#include <algorithm>
#include <fstream>
#include <string>

namespace outflank {
namespace {

/// Takes in the limits of one group. A file that sets none is missing, or says "max" or -1.
void tighten(ContainerLimits& limits, const std::filesystem::path& group) {
  for (const char* file : {"memory.max", "memory.limit_in_bytes"}) {
    if (std::uint64_t bytes = 0; std::ifstream(group / file) >> bytes)
      limits.memory_bytes = std::min(limits.memory_bytes, bytes);
  }
  // The group may run for `quota` microseconds in each `period`.
  std::int64_t quota = 0;
  std::int64_t period = 0;
  std::ifstream(group / "cpu.max") >> quota >> period;
  std::ifstream(group / "cpu.cfs_quota_us") >> quota;
  std::ifstream(group / "cpu.cfs_period_us") >> period;
  if (quota > 0 && period > 0)
    limits.cores = std::min<std::uint64_t>(limits.cores, (quota - 1) / period + 1);
}

}  // namespace

ContainerLimits read_container_limits(const std::filesystem::path& root) {
  ContainerLimits limits;
  std::ifstream memberships(root / "proc/self/cgroup");
  // Each line is "number:controllers:/path/of/group". The groups above it bind the process too.
  for (std::string number, controllers, path; std::getline(memberships, number, ':') &&
                                              std::getline(memberships, controllers, ':') &&
                                              std::getline(memberships, path);) {
    std::filesystem::path group = root / "sys/fs/cgroup" / controllers;
    tighten(limits, group);
    for (const auto& part : std::filesystem::path(path).relative_path())
      tighten(limits, group /= part);
  }
  return limits;
}

}  // namespace outflank
