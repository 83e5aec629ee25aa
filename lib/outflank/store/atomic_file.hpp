#pragma once

#include <cstdio>
#include <filesystem>
#include <string_view>

namespace outflank {

/// A file that appears whole or not at all: it is written under another name, which `commit` turns
/// into the real one. If a kill leaves that other file behind, the next `AtomicFile` in the same
/// folder removes it. A device or pipe is written directly. Failures throw std::system_error.
class AtomicFile {
public:
  explicit AtomicFile(const std::filesystem::path& path);
  /// Without a commit, whatever was at the path stays as it was.
  ~AtomicFile();
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;

  void write(std::string_view bytes);
  void commit();

  const std::filesystem::path& path() const { return path_; }
  /// For a signal handler to remove; empty if there is none.
  const std::filesystem::path& temporary_path() const { return temporary_; }

private:
  [[noreturn]] void fail() const;

  std::filesystem::path path_;
  std::filesystem::path temporary_;
  std::FILE* file_ = nullptr;
};

/// Writes a whole file, as an `AtomicFile`.
void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace outflank
