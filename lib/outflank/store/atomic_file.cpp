#include "outflank/store/atomic_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

namespace outflank {

namespace fs = std::filesystem;

AtomicFile::AtomicFile(const fs::path& path) : path_(path) {
  std::error_code ignored;
  const fs::file_status old = fs::status(path, ignored);
  if (fs::exists(old) && !fs::is_regular_file(old)) {
    file_ = std::fopen(path.c_str(), "wb");
  } else {
    if (fs::exists(old) && fs::is_symlink(path, ignored)) path_ = fs::canonical(path);
    // Creation is exclusive, so a name that is taken is never overwritten.
    int attempt = 0;
    do {
      temporary_ = path_.parent_path() / fmt::format(".outflank-{}-{}.part", getpid(), attempt++);
      file_ = std::fopen(temporary_.c_str(), "wbx");
    } while (file_ == nullptr && errno == EEXIST);
    if (file_ != nullptr && fs::exists(old))
      fs::permissions(temporary_, old.permissions(), ignored);
  }
  if (file_ == nullptr) fail();
}

AtomicFile::~AtomicFile() {
  if (file_ != nullptr) std::fclose(file_);
  if (!temporary_.empty()) std::remove(temporary_.c_str());
}

void AtomicFile::write(std::string_view bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) fail();
}

void AtomicFile::commit() {
  if (std::fflush(file_) != 0 || (!temporary_.empty() && fsync(fileno(file_)) != 0)) fail();
  if (std::fclose(std::exchange(file_, nullptr)) != 0) fail();
  if (!temporary_.empty() && std::rename(temporary_.c_str(), path_.c_str()) != 0) fail();
  if (std::exchange(temporary_, {}).empty()) return;
  // The new name outlasts a loss of power only once its folder is on the disk too.
  const int folder =
      open(fs::absolute(path_).parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (folder < 0) return;
  fsync(folder);
  close(folder);
}

void AtomicFile::fail() const {
  throw std::system_error(errno, std::generic_category(),
                          fmt::format("cannot write {}", path_.string()));
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  AtomicFile file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace outflank
