#include "outflank/records/text/byte_stream.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>
#include <utility>

#include "outflank/records/read_error.hpp"

namespace outflank {
namespace {

constexpr std::size_t block_bytes = std::size_t{64} << 10;

std::size_t read_some(std::FILE* file, std::span<char> buffer) {
  if (std::feof(file) != 0) return 0;  // A terminal would wait for a second end of input.
  const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), file);
  if (count == 0 && std::ferror(file) != 0) {
    throw ReadError(fmt::format("reading failed: {}", std::generic_category().message(errno)));
  }
  return count;
}

}  // namespace

ByteStream ByteStream::of_text(std::string text) {
  ByteStream stream(nullptr);
  stream.buffer_ = std::move(text);
  return stream;
}

ByteStream ByteStream::of_standard_input() {
  return ByteStream([](std::span<char> buffer) { return read_some(stdin, buffer); });
}

ByteStream ByteStream::of_file(const std::filesystem::path& path) {
  std::FILE* opened = std::fopen(path.c_str(), "rb");
  if (opened == nullptr) throw std::system_error(errno, std::generic_category());
  const std::shared_ptr<std::FILE> file(opened, [](std::FILE* done) { std::fclose(done); });
  return ByteStream([file](std::span<char> buffer) { return read_some(file.get(), buffer); });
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
