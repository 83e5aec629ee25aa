#include "outflank/store/atomic_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <random>
#include <system_error>
#include <utility>

namespace outflank {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view temporary_prefix = ".outflank-";
constexpr std::string_view temporary_extension = ".part";

/// Removes the temporary files in `folder` whose writers were killed. A writer holds a lock on its
/// file, which the system frees when it dies.
void remove_abandoned_files(const fs::path& folder) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator();
       entry.increment(error)) {
    const std::string name = entry->path().filename().string();
    if (!name.starts_with(temporary_prefix) || !name.ends_with(temporary_extension)) continue;
    const int file = open(entry->path().c_str(), O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) continue;
    if (flock(file, LOCK_EX | LOCK_NB) == 0) unlink(entry->path().c_str());
    close(file);
  }
}

/// Locks a new file. Returns false if another run took it for abandoned just before.
bool claim(std::FILE* file) {
  flock(fileno(file), LOCK_EX);
  struct stat status {};
  return fstat(fileno(file), &status) != 0 || status.st_nlink > 0;
}

}  // namespace

AtomicFile::AtomicFile(const fs::path& path) : path_(path) {
  std::error_code ignored;
  const fs::file_status old = fs::status(path, ignored);
  if (fs::exists(old) && !fs::is_regular_file(old)) {
    file_ = std::fopen(path.c_str(), "wb");
  } else {
    if (fs::exists(old) && fs::is_symlink(path, ignored)) path_ = fs::canonical(path);
    const fs::path folder = fs::absolute(path_).parent_path();
    remove_abandoned_files(folder);
    // Names are never used twice, so no run can remove a new file in place of an abandoned one.
    do {
      if (file_ != nullptr) std::fclose(file_);
      temporary_ = folder / fmt::format("{}{}-{:08x}{}", temporary_prefix, getpid(),
                                        std::random_device()(), temporary_extension);
      file_ = std::fopen(temporary_.c_str(), "wbxe");
    } while (file_ != nullptr && !claim(file_));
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
  // Closing the file frees its lock, so that comes after it has its name.
  if (!temporary_.empty() && std::rename(temporary_.c_str(), path_.c_str()) != 0) fail();
  if (std::fclose(std::exchange(file_, nullptr)) != 0) fail();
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
