#include "outflank/system/growing_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

namespace outflank {

GrowingFile::GrowingFile(std::filesystem::path path)
    : path_(std::move(path)),
      lock_(path_, FileLock::IfBusy::fail),
      descriptor_(open(path_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC)) {
  if (descriptor_ < 0) fail();
}

GrowingFile::~GrowingFile() {
  fsync(descriptor_);
  close(descriptor_);
}

void GrowingFile::keep_only(std::uint64_t bytes) {
  if (ftruncate(descriptor_, static_cast<off_t>(bytes)) != 0) fail();
}

void GrowingFile::append(std::string_view entry) {
  constexpr std::chrono::seconds sync_interval{5};
  while (!entry.empty()) {
    const ssize_t written = write(descriptor_, entry.data(), entry.size());
    if (written < 0) fail();
    entry.remove_prefix(written);
  }
  if (std::chrono::steady_clock::now() - last_sync_ < sync_interval) return;
  if (fsync(descriptor_) != 0) fail();
  last_sync_ = std::chrono::steady_clock::now();
}

void GrowingFile::fail() const {
  throw std::system_error(errno, std::generic_category(), "cannot write " + path_.string());
}

}  // namespace outflank
