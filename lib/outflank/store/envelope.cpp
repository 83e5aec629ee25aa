#include "outflank/store/envelope.hpp"

#include <fmt/format.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

namespace outflank {
namespace {

constexpr std::string_view magic = "OUTFLANK";
constexpr std::size_t version_at = 20;
constexpr std::size_t length_at = 24;
constexpr std::size_t checksum_at = 32;

void append_number(std::string& bytes, std::uint64_t number, std::size_t end) {
  for (; bytes.size() < end; number >>= 8) bytes += static_cast<char>(number);
}

std::uint64_t number_between(std::string_view bytes, std::size_t begin, std::size_t end) {
  std::uint64_t number = 0;
  while (end > begin) number = number << 8 | static_cast<unsigned char>(bytes[--end]);
  return number;
}

std::uint64_t checksum_of(std::string_view header, std::string_view payload) {
  return XXH3_64bits_withSeed(payload.data(), payload.size(),
                              XXH3_64bits(header.data(), checksum_at));
}

}  // namespace

std::optional<std::uint64_t> announced_length(std::string_view bytes) {
  if (!bytes.starts_with(magic) || bytes.size() < envelope_bytes) return std::nullopt;
  return number_between(bytes, length_at, checksum_at);
}

std::string envelope_for(KeptFormat format, std::string_view payload) {
  std::string header = fmt::format("{}{:<{}}", magic, format.kind, version_at - magic.size());
  append_number(header, format.version, length_at);
  append_number(header, payload.size(), checksum_at);
  append_number(header, checksum_of(header, payload), envelope_bytes);
  return header;
}

std::string_view open_envelope(KeptFormat format, std::string_view bytes, std::string_view name) {
  const auto refusal = [&](std::string_view cause) {
    return KeptFileError(fmt::format("{} {}", name, cause));
  };
  if (!bytes.starts_with(magic))
    throw WrongKindOfFile(fmt::format("{} is not an Outflank {} file", name, format.kind), format);
  if (bytes.size() < envelope_bytes) throw refusal("is damaged: it is cut off");
  const std::string_view payload = bytes.substr(envelope_bytes);
  if (const std::uint64_t length = number_between(bytes, length_at, checksum_at);
      length != payload.size())
    throw refusal(
        fmt::format("is damaged: it holds {} bytes, and should hold {}", payload.size(), length));
  if (number_between(bytes, checksum_at, envelope_bytes) != checksum_of(bytes, payload))
    throw refusal("is damaged: its checksum is wrong");

  std::string_view kind = bytes.substr(magic.size(), version_at - magic.size());
  kind = kind.substr(0, kind.find(' '));
  if (kind != format.kind)
    throw WrongKindOfFile(fmt::format("{} is an Outflank {} file, not the {} file that is needed",
                                      name, kind, format.kind),
                          format);
  if (const std::uint64_t version = number_between(bytes, version_at, length_at);
      version > format.version) {
    throw refusal(
        fmt::format("is from a newer Outflank, so upgrade to read it: its format is {}, and this "
                    "version reads up to {}",
                    version, format.version));
  }
  return payload;
}

std::string read_whole_file(const std::filesystem::path& path) {
  constexpr std::size_t piece = 1 << 16;
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"),
                                                             std::fclose);
  std::string bytes;
  std::error_code unknown;
  if (const auto size = std::filesystem::file_size(path, unknown); !unknown)
    bytes.reserve(size + piece);
  // Whatever does not start as a kept file is not worth reading on, and may have no end.
  while (file && std::ferror(file.get()) == 0 && std::feof(file.get()) == 0 &&
         (bytes.empty() || bytes.starts_with(magic))) {
    const std::size_t used = bytes.size();
    bytes.resize(used + piece);
    bytes.resize(used + std::fread(bytes.data() + used, 1, piece, file.get()));
  }
  if (!file || std::ferror(file.get()) != 0)
    throw KeptFileError(
        fmt::format("cannot open {}: {}", path.string(), std::generic_category().message(errno)));
  return bytes;
}

}  // namespace outflank
