#include "outflank/system/atomic_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <memory>
#include <optional>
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

/// The descriptor that a name such as /dev/fd/1 stands for.
std::optional<int> descriptor_named(const fs::path& path) {
  std::error_code missing;
  const std::string name = path.filename().string();
  const bool is_number =
      !name.empty() && name.size() < 9 && name.find_first_not_of("0123456789") == std::string::npos;
  return is_number && fs::equivalent(path.parent_path(), "/dev/fd", missing)
             ? std::optional(std::stoi(name))
             : std::nullopt;
}

}  // namespace

fs::path end_of_links(const fs::path& path) {
  constexpr int most_links = 40;
  fs::path end = path;
  std::error_code missing;
  for (int links = 0; fs::is_symlink(end, missing) && !descriptor_named(end); ++links) {
    if (links == most_links)
      throw std::system_error(ELOOP, std::generic_category(), "cannot write " + path.string());
    end = end.parent_path() / fs::read_symlink(end);
  }
  return end;
}

bool is_writable(const fs::path& path) {
  return access(path.c_str(), W_OK) == 0;
}

AtomicFile::AtomicFile(const fs::path& path) : path_(end_of_links(path)) {
  struct stat old {};
  const bool exists = stat(path_.c_str(), &old) == 0;
  if (const std::optional<int> descriptor = descriptor_named(path_)) {
    file_ = fdopen(dup(*descriptor), "wb");
  } else if (exists && !S_ISREG(old.st_mode)) {
    file_ = std::fopen(path_.c_str(), "wbe");
  } else if (exists &&
             ((old.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 || !is_writable(path_))) {
    errno = EACCES;
  } else {
    open_temporary();
  }
  if (file_ == nullptr) fail();
  if (!exists || temporary_.empty()) return;
  overwrites_ = old.st_nlink > 1 || fchown(fileno(file_), old.st_uid, old.st_gid) != 0;
  fchmod(fileno(file_), old.st_mode & ~S_IFMT);
}

void AtomicFile::open_temporary() {
  const fs::path folder = fs::absolute(path_).parent_path();
  remove_abandoned_files(folder);
  // Names are never used twice, so no run can remove a new file in place of an abandoned one.
  do {
    if (file_ != nullptr) std::fclose(file_);
    temporary_ = folder / fmt::format("{}{}-{:08x}{}", temporary_prefix, getpid(),
                                      std::random_device()(), temporary_extension);
    file_ = std::fopen(temporary_.c_str(), "wbxe");
  } while (file_ != nullptr && !claim(file_));
}

AtomicFile::~AtomicFile() {
  if (file_ != nullptr) std::fclose(file_);
  if (!temporary_.empty()) std::remove(temporary_.c_str());
}

void AtomicFile::write(std::string_view bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) fail();
}

std::string AtomicFile::written() const {
  if (std::fflush(file_) != 0) fail();
  return read_file(temporary_);
}

void AtomicFile::overwrite_target() const {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> target(std::fopen(path_.c_str(), "r+be"),
                                                               std::fclose);
  const auto size = static_cast<off_t>(fs::file_size(temporary_));
  if (!target) fail();
  // The room is claimed first, so that a full disk leaves the old contents as they are.
  if (size > 0 && (errno = posix_fallocate(fileno(target.get()), 0, size)) == ENOSPC) fail();
  std::ifstream copy(temporary_, std::ios::binary);
  for (std::array<char, BUFSIZ> block{}; copy.read(block.data(), block.size()).gcount() > 0;)
    std::fwrite(block.data(), 1, copy.gcount(), target.get());
  if (!copy.eof() || std::fflush(target.get()) != 0 || std::ferror(target.get()) != 0 ||
      ftruncate(fileno(target.get()), size) != 0 || fsync(fileno(target.get())) != 0)
    fail();
  unlink(temporary_.c_str());
}

void AtomicFile::commit() {
  if (std::fflush(file_) != 0 || (!temporary_.empty() && fsync(fileno(file_)) != 0)) fail();
  // Closing the file frees its lock, so that comes after it has its name.
  if (overwrites_) overwrite_target();
  if (!overwrites_ && !temporary_.empty() && std::rename(temporary_.c_str(), path_.c_str()) != 0)
    fail();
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

std::string read_file(const std::filesystem::path& path, std::uintmax_t most) {
  std::error_code error;
  const std::uintmax_t size = file_size(path, error);
  if (error) return "";
  std::string bytes(std::min(size, most), '\0');
  std::ifstream file(path, std::ios::binary);
  if (!file)
    throw std::system_error(errno, std::generic_category(), "cannot open " + path.string());
  bytes.resize(file.read(bytes.data(), std::ssize(bytes)).gcount());
  return bytes;
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  AtomicFile file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace outflank
