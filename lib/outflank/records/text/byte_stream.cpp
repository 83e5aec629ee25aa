#include "outflank/records/text/byte_stream.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <memory>
#include <system_error>
#include <utility>

#include "outflank/records/read_error.hpp"

namespace outflank {
namespace {

constexpr std::size_t block_bytes = std::size_t{64} << 10;

std::size_t read_some(std::istream& stream, std::span<char> buffer) {
  stream.read(buffer.data(), std::ssize(buffer));
  if (stream.bad())
    throw ReadError(fmt::format("reading failed: {}", std::generic_category().message(errno)));
  return stream.gcount();
}

}  // namespace

ByteStream ByteStream::of_text(std::string text) {
  ByteStream stream(nullptr);
  stream.buffer_ = std::move(text);
  return stream;
}

ByteStream ByteStream::of_stream(std::istream& stream) {
  return ByteStream([&stream](std::span<char> buffer) { return read_some(stream, buffer); });
}

ByteStream ByteStream::of_file(const std::filesystem::path& path) {
  const auto file = std::make_shared<std::ifstream>(path, std::ios::binary);
  if (!*file) throw std::system_error(errno, std::generic_category());
  return ByteStream([file](std::span<char> buffer) { return read_some(*file, buffer); });
}

std::string_view ByteStream::peek(std::size_t count) {
  while (buffer_.size() - start_ < count && source_) {
    buffer_.erase(0, std::exchange(start_, 0));
    std::string block(std::max(block_bytes, count - buffer_.size()), '\0');
    block.resize(source_(block));
    if (block.empty()) source_ = nullptr;
    buffer_ += block;
  }
  return std::string_view(buffer_).substr(start_, count);
}

}  // namespace outflank
