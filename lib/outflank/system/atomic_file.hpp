#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

namespace outflank {

/// The name at which the symbolic links from `path` end, whether or not a file has it. A name of an
/// open file, such as /dev/fd/1, is not followed further.
std::filesystem::path end_of_links(const std::filesystem::path& path);

/// Whether this process may write to the file or folder, which must exist.
bool is_writable(const std::filesystem::path& path);

/// A file that appears whole or not at all: it is written under another name, which `commit` turns
/// into the real one. If a kill leaves that other file behind, the next `AtomicFile` in the same
/// folder removes it. Failures throw std::system_error.
///
/// What is at the path is respected. A link is followed, and a read-only file is refused. A device,
/// a pipe, or a name such as /dev/stdout is written directly, where it stands. A file that a new
/// one could not stand in for, because of its owner or its other names, is overwritten at the
/// commit.
class AtomicFile {
public:
  explicit AtomicFile(const std::filesystem::path& path);
  /// Without a commit, whatever was at the path stays as it was.
  ~AtomicFile();
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;

  void write(std::string_view bytes);
  /// What has been written so far; nothing, if that went directly to its place.
  std::string written() const;
  void commit();

  const std::filesystem::path& path() const { return path_; }
  bool replaces_a_file() const { return !temporary_.empty() && is_regular_file(path_); }
  /// For a signal handler to remove; empty if there is none.
  const std::filesystem::path& temporary_path() const { return temporary_; }

private:
  void open_temporary();
  void overwrite_target() const;
  [[noreturn]] void fail() const;

  std::filesystem::path path_;
  std::filesystem::path temporary_;
  std::FILE* file_ = nullptr;
  bool overwrites_ = false;
};

/// Writes a whole file, as an `AtomicFile`.
void write_file(const std::filesystem::path& path, std::string_view bytes);
/// The bytes of a regular file, up to `most`. Empty if there is no such file.
/// Throws std::system_error if it cannot be opened.
std::string read_file(const std::filesystem::path& path, std::uintmax_t most = UINTMAX_MAX);

}  // namespace outflank
