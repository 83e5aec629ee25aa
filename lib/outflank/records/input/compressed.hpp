#pragma once

#include <exception>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "outflank/records/text/byte_stream.hpp"

struct archive;

namespace outflank {

/// The files inside a .zip, .gz or .tar.gz, unpacked as they are read.
class CompressedFiles {
public:
  static bool recognises(std::string_view head);

  /// `bytes` must outlive this. Here and below, damage throws `ReadError`.
  explicit CompressedFiles(ByteStream& bytes);
  CompressedFiles(const CompressedFiles&) = delete;
  CompressedFiles& operator=(const CompressedFiles&) = delete;

  struct Member {
    std::string name;  ///< Empty for the one file in a .gz.
    ByteStream bytes;  ///< Valid until the next member is taken.
  };
  /// Folders and hidden files are passed over.
  std::optional<Member> next();

private:
  [[noreturn]] void fail();

  ByteStream& bytes_;
  std::unique_ptr<archive, int (*)(archive*)> archive_;
  std::exception_ptr source_failure_;
  bool has_failed_ = false;
};

}  // namespace outflank
