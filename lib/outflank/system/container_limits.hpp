#pragma once

#include <cstdint>
#include <filesystem>
#include <limits>

namespace outflank {

/// What Linux's control groups allow a process. Containers, services and batch jobs set these.
struct ContainerLimits {
  static constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

  std::uint64_t cores = unlimited;  ///< Rounded up.
  std::uint64_t memory_bytes = unlimited;
};

/// The tightest limits on this process, of either version of control groups. `root` is the folder
/// that holds `proc` and `sys`.
ContainerLimits read_container_limits(const std::filesystem::path& root);

}  // namespace outflank
