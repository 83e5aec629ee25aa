#include "outflank/records/input/compressed.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>

#include <utility>

#include "outflank/records/read_error.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

constexpr std::size_t packed_block_bytes = std::size_t{64} << 10;

bool is_hidden(std::string_view path) {
  return path.substr(path.rfind('/') + 1).starts_with('.') || contains(path, "__MACOSX/");
}

}  // namespace

bool CompressedFiles::recognises(std::string_view head) {
  return head.starts_with("\x1f\x8b") || head.starts_with("PK\x03\x04") ||
         head.starts_with("PK\x05\x06");
}

CompressedFiles::CompressedFiles(ByteStream& bytes)
    : bytes_(bytes), archive_(archive_read_new(), archive_read_free) {
  archive_read_support_filter_gzip(archive_.get());
  archive_read_support_format_zip_streamable(archive_.get());
  archive_read_support_format_tar(archive_.get());
  archive_read_support_format_raw(archive_.get());
  archive_read_support_format_empty(archive_.get());
  const auto read = [](archive* /*archive*/, void* data, const void** block) -> la_ssize_t {
    auto& self = *static_cast<CompressedFiles*>(data);
    try {
      const std::string_view next = self.bytes_.peek(packed_block_bytes);
      self.bytes_.skip(next.size());
      *block = next.data();
      return static_cast<la_ssize_t>(next.size());
    } catch (...) {  // An exception must not pass through C code.
      self.source_failure_ = std::current_exception();
      return -1;
    }
  };
  if (archive_read_open(archive_.get(), this, nullptr, read, nullptr) != ARCHIVE_OK) fail();
}

std::optional<CompressedFiles::Member> CompressedFiles::next() {
  while (!has_failed_) {
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(archive_.get(), &entry);
    if (status == ARCHIVE_EOF) break;
    if (status < ARCHIVE_WARN) fail();

    const char* path = archive_entry_pathname(entry);
    std::string name = path != nullptr ? to_utf8(path) : "?";
    if (archive_format(archive_.get()) == ARCHIVE_FORMAT_RAW) name.clear();
    if (archive_entry_filetype(entry) != AE_IFREG || is_hidden(name)) continue;
    return Member{std::move(name), ByteStream([this](std::span<char> buffer) {
                    const la_ssize_t count =
                        archive_read_data(archive_.get(), buffer.data(), buffer.size());
                    has_failed_ = count == ARCHIVE_FATAL;
                    if (count < 0) fail();
                    return static_cast<std::size_t>(count);
                  })};
  }
  return std::nullopt;
}

void CompressedFiles::fail() {
  if (source_failure_) std::rethrow_exception(source_failure_);
  const char* cause = archive_error_string(archive_.get());
  throw ReadError(fmt::format("the compressed data cannot be unpacked: {}",
                              cause != nullptr ? trim(to_utf8(cause)) : "it is cut off"));
}

}  // namespace outflank
