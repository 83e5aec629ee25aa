#pragma once

#include <filesystem>

namespace outflank {

/// While it lives, no other process holds the lock for `path`. The lock is a file beside it, since
/// `path` itself may be replaced, and the system frees it if the process dies.
class FileLock {
public:
  /// Waits for its turn. Throws std::system_error.
  explicit FileLock(const std::filesystem::path& path);
  ~FileLock();
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

private:
  int descriptor_;
};

}  // namespace outflank
