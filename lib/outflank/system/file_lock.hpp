#pragma once

#include <cstdint>
#include <filesystem>

namespace outflank {

/// Whoever reads a file in order to rewrite it holds this from before the reading until after the
/// writing, and no other process has it meanwhile. The lock is a hidden file beside `path`, since
/// that may be replaced. The system frees it if the process dies.
class FileLock {
public:
  /// What to do if another process has the lock.
  enum class IfBusy : std::uint8_t { wait, fail };

  /// Throws std::system_error, also if the folder of `path` cannot be written.
  explicit FileLock(const std::filesystem::path& path, IfBusy if_busy = IfBusy::wait);
  ~FileLock();
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

private:
  std::filesystem::path lock_;
  int descriptor_ = -1;
};

}  // namespace outflank
