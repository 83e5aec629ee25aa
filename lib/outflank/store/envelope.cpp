#include "outflank/store/envelope.hpp"

#include <fmt/format.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <array>
#include <boost/endian/arithmetic.hpp>
#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <cstring>
#include <memory>
#include <system_error>

namespace outflank {
namespace {

constexpr std::string_view magic = "OUTFLANK";

struct Envelope {
  std::array<char, 20> title;  ///< `magic`, and then the kind.
  boost::endian::little_uint32_t version;
  boost::endian::little_uint64_t length;
  boost::endian::little_uint64_t checksum;

  /// `bytes` must be long enough.
  static Envelope at_start_of(std::string_view bytes) {
    Envelope envelope{};
    std::memcpy(&envelope, bytes.data(), sizeof envelope);
    return envelope;
  }
  std::uint64_t checksum_with(std::string_view payload) const {
    return XXH3_64bits_withSeed(payload.data(), payload.size(),
                                XXH3_64bits(this, offsetof(Envelope, checksum)));
  }
};
static_assert(sizeof(Envelope) == envelope_bytes);

}  // namespace

std::optional<std::uint64_t> announced_length(std::string_view bytes) {
  if (!bytes.starts_with(magic) || bytes.size() < envelope_bytes) return std::nullopt;
  return Envelope::at_start_of(bytes).length.value();
}

std::string_view announced_kind(std::string_view bytes) {
  if (!announced_length(bytes)) return "";
  const std::string_view kind = bytes.substr(magic.size(), sizeof Envelope::title - magic.size());
  return kind.substr(0, kind.find(' '));
}

std::string envelope_for(KeptFormat format, std::string_view payload) {
  Envelope envelope = {.version = format.version, .length = payload.size()};
  envelope.title.fill(' ');
  fmt::format_to_n(envelope.title.data(), envelope.title.size(), "{}{}", magic, format.kind);
  envelope.checksum = envelope.checksum_with(payload);
  return {reinterpret_cast<const char*>(&envelope), sizeof envelope};
}

std::string_view open_envelope(KeptFormat format, std::string_view bytes, std::string_view name) {
  const auto refusal = [&](std::string_view cause) {
    return KeptFileError(fmt::format("{} {}", name, cause));
  };
  if (!bytes.starts_with(magic))
    throw WrongKindOfFile(fmt::format("{} is not an Outflank {} file", name, format.kind), format);
  if (bytes.size() < envelope_bytes) throw refusal("is damaged: it is cut off");
  const std::string_view payload = bytes.substr(envelope_bytes);
  const Envelope envelope = Envelope::at_start_of(bytes);
  if (const std::uint64_t length = envelope.length; length != payload.size())
    throw refusal(
        fmt::format("is damaged: it holds {} bytes, and should hold {}", payload.size(), length));
  if (envelope.checksum != envelope.checksum_with(payload))
    throw refusal("is damaged: its checksum is wrong");

  if (const std::string_view kind = announced_kind(bytes); kind != format.kind)
    throw WrongKindOfFile(fmt::format("{} is an Outflank {} file, not the {} file that is needed",
                                      name, kind, format.kind),
                          format);
  if (const std::uint64_t version = envelope.version; version > format.version) {
    throw refusal(
        fmt::format("is from a newer Outflank, so upgrade to read it: its format is {}, and this "
                    "version reads up to {}",
                    version, format.version));
  }
  return payload;
}

std::string read_kept_file(const std::filesystem::path& path) {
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
