#include "outflank/records/text/byte_stream.hpp"

#include <cerrno>
#include <fstream>
#include <memory>
#include <system_error>
#include <utility>

namespace outflank {
namespace {

std::string read_block(std::istream& stream) {
  std::string block(ByteStream::block_bytes, '\0');
  block.resize(stream.read(block.data(), std::ssize(block)).gcount());
  if (stream.bad()) throw ReadError("reading failed: " + std::generic_category().message(errno));
  return block;
}

}  // namespace

ByteStream ByteStream::of_text(std::string text) {
  return ByteStream([text = std::move(text)]() mutable { return std::exchange(text, {}); });
}

ByteStream ByteStream::of_stream(std::istream& stream) {
  return ByteStream([&stream] { return read_block(stream); });
}

ByteStream ByteStream::of_file(const std::filesystem::path& path) {
  const auto file = std::make_shared<std::ifstream>(path, std::ios::binary);
  if (!*file) throw std::system_error(errno, std::generic_category());
  ByteStream bytes([file] { return read_block(*file); });
  if (std::error_code error; is_regular_file(path, error)) {
    bytes.size = file_size(path, error);
    bytes.file = path;
  }
  return bytes;
}

std::string_view ByteStream::peek(std::size_t count) {
  while (buffer_.size() - start_ < count && source_) {
    if (2 * start_ > buffer_.size()) buffer_.erase(0, std::exchange(start_, 0));
    // A buffer that doubled all the way would need twice its size at the last step.
    if (buffer_.size() > 8 * max_record_bytes) buffer_.reserve(start_ + count + block_bytes);
    const std::size_t before = buffer_.size();
    try {
      buffer_ += source_();
    } catch (const CutOff& error) {
      cut_off_ = error;
    }
    if (buffer_.size() == before) source_ = nullptr;
  }
  if (cut_off_ && start_ == buffer_.size()) throw CutOff(*cut_off_);
  return std::string_view(buffer_).substr(start_, count);
}

}  // namespace outflank
