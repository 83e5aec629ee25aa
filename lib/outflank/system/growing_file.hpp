#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <string_view>

#include "outflank/system/file_lock.hpp"

namespace outflank {

/// A file that is only added to, by one process at a time. Failures throw std::system_error.
class GrowingFile {
public:
  /// The file must exist. No other process may be writing it.
  explicit GrowingFile(std::filesystem::path path);
  ~GrowingFile();
  GrowingFile(const GrowingFile&) = delete;
  GrowingFile& operator=(const GrowingFile&) = delete;

  /// Drops all but the first `bytes`.
  void keep_only(std::uint64_t bytes);
  /// `entry` outlasts a kill at once, and a loss of power within seconds.
  void append(std::string_view entry);

private:
  [[noreturn]] void fail() const;

  std::filesystem::path path_;
  FileLock lock_;
  int descriptor_;
  std::chrono::steady_clock::time_point last_sync_ = std::chrono::steady_clock::now();
};

}  // namespace outflank
