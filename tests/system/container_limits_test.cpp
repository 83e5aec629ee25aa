#include "outflank/system/container_limits.hpp"

#include <unistd.h>

#include <fstream>
#include <map>
#include <string>

#include "support/catch.hpp"

namespace outflank::test {
namespace {

/// The limits of a process with these `memberships`, given the `files` in /sys/fs/cgroup.
ContainerLimits limits_with(const std::string& memberships,
                            const std::map<std::string, std::string>& files) {
  const auto root =
      std::filesystem::temp_directory_path() / ("outflank-root-" + std::to_string(getpid()));
  const auto write = [](const std::filesystem::path& path, const std::string& text) {
    std::filesystem::create_directories(path.parent_path());
    std::ofstream(path) << text << '\n';
  };
  write(root / "proc/self/cgroup", memberships);
  for (const auto& [path, text] : files) write(root / "sys/fs/cgroup" / path, text);
  const ContainerLimits limits = read_container_limits(root);
  std::filesystem::remove_all(root);
  return limits;
}

}  // namespace

TEST_CASE("The tightest limits of a control group and those above it count", "[system]") {
  const ContainerLimits limits = limits_with("0::/batch/job", {{"batch/cpu.max", "250000 100000"},
                                                               {"batch/memory.max", "9000"},
                                                               {"batch/job/cpu.max", "max 100000"},
                                                               {"batch/job/memory.max", "7000"},
                                                               {"other/memory.max", "10"}});
  CHECK(limits.cores == 3);
  CHECK(limits.memory_bytes == 7000);
}

TEST_CASE("A container's limits are found in version 1, where it sees only its own group",
          "[system]") {
  const ContainerLimits limits = limits_with("5:memory:/docker/1f\n3:cpu,cpuacct:/docker/1f",
                                             {{"cpu,cpuacct/cpu.cfs_quota_us", "50000"},
                                              {"cpu,cpuacct/cpu.cfs_period_us", "100000"},
                                              {"memory/memory.limit_in_bytes", "268435456"}});
  CHECK(limits.cores == 1);
  CHECK(limits.memory_bytes == 256 << 20);
}

TEST_CASE("Control groups need set no limits", "[system]") {
  const ContainerLimits limits = limits_with(
      "1:cpu:/\n0::/",
      {{"cpu/cpu.cfs_quota_us", "-1"}, {"cpu/cpu.cfs_period_us", "100000"}, {"memory.max", "max"}});
  CHECK(limits.cores == ContainerLimits::unlimited);
  CHECK(limits.memory_bytes == ContainerLimits::unlimited);
}

}  // namespace outflank::test
