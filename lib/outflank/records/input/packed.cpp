#include "outflank/records/input/packed.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>

#include <bit>
#include <memory>
#include <utility>

#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/system/utf8_locale.hpp"

namespace outflank {
namespace {

using Archive = std::shared_ptr<archive>;

/// After a damaged member the archive is opened afresh, so there has to be an end to it.
constexpr int most_damaged_members = 100;

[[noreturn]] void fail_to_unpack(const char* cause) {
  const std::string words(trim(to_utf8(cause != nullptr ? cause : "truncated")));
  if (contains(lower_case(words), "truncated") || contains(words, "No progress") ||
      contains(words, "cut off"))
    throw CutOff("the compressed data cannot be unpacked: it is cut off");
  if (contains(lower_case(words), "passphrase") || contains(lower_case(words), "crypt"))
    throw ReadError("the file is protected by a password; unpack it first");
  throw ReadError("the compressed data is damaged, so none of it can be trusted: " + words);
}

/// libarchive has gzip too, but does not verify its checksum.
ByteStream gunzipped(ByteStream& bytes) {
  const std::shared_ptr<z_stream> zlib(new z_stream{}, [](z_stream* ended) {
    inflateEnd(ended);
    delete ended;
  });
  if (inflateInit2(zlib.get(), 16 + MAX_WBITS) != Z_OK) throw std::bad_alloc();
  return ByteStream([&bytes, zlib, status = Z_OK]() mutable {
    std::string block(ByteStream::block_bytes, '\0');
    zlib->next_out = std::bit_cast<Bytef*>(block.data());
    for (zlib->avail_out = block.size(); zlib->avail_out == block.size();) {
      const std::string_view packed = bytes.peek(ByteStream::block_bytes);
      // Files may have been joined, or padded with zeros.
      if (status == Z_STREAM_END && (packed.empty() || packed.front() == '\0')) break;
      if (status == Z_STREAM_END) inflateReset(zlib.get());
      zlib->next_in = std::bit_cast<Bytef*>(packed.data());
      zlib->avail_in = packed.size();
      status = inflate(zlib.get(), Z_NO_FLUSH);
      if (status != Z_OK && status != Z_STREAM_END) fail_to_unpack(zlib->msg);
      bytes.skip(packed.size() - zlib->avail_in);
    }
    return block.erase(block.size() - zlib->avail_out);
  });
}

Archive new_archive(std::initializer_list<int (*)(archive*)> supported) {
  Archive made(archive_read_new(), archive_read_free);
  for (const auto support : supported) support(made.get());
  return made;
}

Archive new_decompressor() {
  return new_archive({archive_read_support_filter_xz, archive_read_support_filter_bzip2,
                      archive_read_support_filter_zstd, archive_read_support_format_raw,
                      archive_read_support_format_empty});
}

/// Null if `bytes` are no archive.
Archive open_archive(std::string_view bytes) {
  Archive opened = new_archive({archive_read_support_format_zip, archive_read_support_format_tar});
  return archive_read_open_memory(opened.get(), bytes.data(), bytes.size()) == ARCHIVE_OK ? opened
                                                                                          : nullptr;
}

/// The name of the next file, which is empty for anything else; nothing after the last.
std::optional<std::string> next_entry(const Archive& from) {
  // libarchive drops a name that the locale cannot hold, even from its functions for UTF-8.
  const Utf8Locale locale;
  archive_entry* entry = nullptr;
  const int status = archive_read_next_header(from.get(), &entry);
  if (status == ARCHIVE_EOF) return std::nullopt;
  if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
    fail_to_unpack(archive_error_string(from.get()));
  const char* path = archive_entry_pathname(entry);
  return archive_entry_filetype(entry) != AE_IFREG ? "" : to_utf8(path != nullptr ? path : "?");
}

std::string next_block(const Archive& from) {
  std::string block(ByteStream::block_bytes, '\0');
  const la_ssize_t count = archive_read_data(from.get(), block.data(), block.size());
  if (count < 0) fail_to_unpack(archive_error_string(from.get()));
  return block.erase(count);
}

la_ssize_t feed(archive* to, void* source, const void** block) try {
  const std::string_view next = static_cast<ByteStream*>(source)->peek(ByteStream::block_bytes);
  static_cast<ByteStream*>(source)->skip(next.size());
  *block = next.data();
  return std::ssize(next);
} catch (const std::exception& error) {  // It must not pass through C code.
  archive_set_error(to, 0, "%s", error.what());
  return -1;
}

Archive open_stream(Archive reader, ByteStream& bytes) {
  if (archive_read_open(reader.get(), &bytes, nullptr, feed, nullptr) != ARCHIVE_OK)
    fail_to_unpack(archive_error_string(reader.get()));
  return reader;
}

}  // namespace

std::optional<ByteStream> decompressed(ByteStream& bytes, int& layers) {
  const std::string_view head = bytes.peek(ByteStream::head_bytes);
  if (head.starts_with("\x1f\x8b")) {
    ++layers;
    return gunzipped(bytes);
  }
  const Archive trial = new_decompressor();
  if (archive_read_open_memory(trial.get(), head.data(), head.size()) == ARCHIVE_OK &&
      archive_filter_count(trial.get()) == 1)
    return std::nullopt;
  const Archive packed = open_stream(new_decompressor(), bytes);
  layers += archive_filter_count(packed.get()) - 1;
  if (!next_entry(packed)) return ByteStream::of_text("");
  return ByteStream([packed] { return next_block(packed); });
}

bool is_archive(std::string_view head) {
  return open_archive(head) != nullptr;
}

Generator<Member> members_of(ByteStream& archive) {
  const bool is_zip = archive.peek(2) == "PK";
  if (is_zip && (archive.size > max_archive_bytes ||
                 archive.peek(max_archive_bytes + 1).size() > max_archive_bytes))
    throw too_long("the zip file", max_archive_bytes);
  const std::string_view zip = is_zip ? archive.peek(max_archive_bytes) : "";
  Archive opened;
  for (int taken = 0, damaged = 0;; ++taken) {
    if (opened == nullptr) {
      if (!is_zip && taken > 0)
        co_return;  // The member has told of the damage, and nothing leads past it.
      if (damaged++ == most_damaged_members) throw ReadError("the rest is too damaged to be read");
      opened = is_zip ? open_archive(zip)
                      : open_stream(new_archive({archive_read_support_format_tar}), archive);
      if (opened == nullptr) fail_to_unpack(nullptr);
      // A zip file has a directory, which leads past a damaged entry.
      for (int passed = 0; passed < taken; ++passed) next_entry(opened);
    }
    const std::optional<std::string> name = next_entry(opened);
    if (!name) break;
    const bool is_hidden =
        name->substr(name->rfind('/') + 1).starts_with('.') || contains(*name, "__MACOSX/");
    if (name->empty() || is_hidden) continue;
    Member member = {*name, ByteStream([&opened] {
                       const Archive reading = std::exchange(opened, nullptr);
                       std::string block = next_block(reading);
                       opened = reading;
                       return block;
                     })};
    co_yield std::move(member);
  }
  archive.skip_all();  // That finds whether it was cut off, or fails its checksum.
}

}  // namespace outflank
