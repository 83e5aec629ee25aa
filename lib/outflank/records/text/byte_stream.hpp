#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string>

#include "outflank/records/input/limits.hpp"

namespace outflank {

/// An input ends too soon. Unlike other damage, that does not spoil what came before.
class CutOff : public ReadError {
public:
  using ReadError::ReadError;
};

/// Bytes read a block at a time, with look-ahead. Reading throws `ReadError` if the source fails;
/// a `CutOff` waits until all bytes before it have been taken.
class ByteStream {
public:
  /// Gives the next block, which is empty at the end.
  using Source = std::function<std::string()>;

  static constexpr std::size_t block_bytes = std::size_t{64} << 10;
  /// So much of a start is enough to tell a binary format.
  static constexpr std::size_t head_bytes = 512;

  explicit ByteStream(Source source) : source_(std::move(source)) {}
  static ByteStream of_text(std::string text);
  /// `stream` must outlive the result.
  static ByteStream of_stream(std::istream& stream);
  /// Throws std::system_error if the file cannot be opened.
  static ByteStream of_file(const std::filesystem::path& path);

  /// The next `count` bytes, or fewer at the end. The view lasts until a `peek` looks further.
  std::string_view peek(std::size_t count);
  /// At most as many as `peek` has shown.
  void skip(std::size_t count) {
    start_ += count;
    consumed_ += count;
  }
  void skip_all() {
    while (const std::size_t count = peek(block_bytes).size()) skip(count);
  }
  /// All that is left.
  std::string take_all() {
    std::string all;
    for (std::string_view block; !(block = peek(block_bytes)).empty(); skip(block.size()))
      all += block;
    return all;
  }
  std::uint64_t consumed() const { return consumed_; }
  /// The number of all its bytes, if that is known before they are read.
  std::optional<std::uint64_t> size;
  /// The regular file that has just these bytes; empty if they come from anywhere else.
  std::filesystem::path file;

private:
  Source source_;
  std::optional<CutOff> cut_off_;
  std::string buffer_;
  std::size_t start_ = 0;
  std::uint64_t consumed_ = 0;
};

}  // namespace outflank
