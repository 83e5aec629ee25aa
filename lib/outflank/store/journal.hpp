#pragma once

// A kept file that grows: a row of envelopes, one for each entry. Adding one takes the same time
// however many there are, and a kill or a crash can spoil only the last few, which are then
// dropped. A `GrowingFile` writes it.

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>

#include "outflank/store/envelope.hpp"

namespace outflank {

/// Failures throw `KeptFileError`.
class JournalReader {
public:
  JournalReader(KeptFormat format, const std::filesystem::path& path);

  /// The next entry with its envelope, which has been verified; nothing after the last whole one
  /// that the file had when it was opened.
  std::optional<std::string> next();
  /// Ignores all but the bytes from `begin` up to `end`. An entry must start at each.
  void restrict_to(std::uint64_t begin, std::uint64_t end);
  /// Of the entries read so far.
  std::uint64_t bytes_read() const { return bytes_read_; }
  const std::string& name() const { return name_; }

private:
  KeptFormat format_;
  std::string name_;
  std::ifstream file_;
  std::uint64_t size_ = 0;
  std::uint64_t bytes_read_ = 0;
};

}  // namespace outflank
