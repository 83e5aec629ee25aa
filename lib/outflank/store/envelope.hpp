#pragma once

// Every file that Outflank keeps is a payload in this envelope. Numbers are little-endian.
//
//   8 bytes  "OUTFLANK"
//   12       the kind, in lower case, padded with spaces
//   4        the format version of that kind
//   8        the length of the payload
//   8        XXH3 of the 32 bytes above, as the seed for XXH3 of the payload

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace outflank {

struct KeptFormat {
  std::string_view kind;
  std::uint32_t version;  ///< The one that is written, and the newest that can be read.
};

/// A kept file that cannot be used. The message names the file and the cause.
class KeptFileError : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

/// A file that is not of the kind that was expected.
class WrongKindOfFile : public KeptFileError {
public:
  WrongKindOfFile(const std::string& message, KeptFormat format)
      : KeptFileError(message), expected(format) {}

  KeptFormat expected;
};

inline constexpr std::size_t envelope_bytes = 40;
/// The length of the payload, if `bytes` start with an envelope. It is not verified.
std::optional<std::uint64_t> announced_length(std::string_view bytes);
/// Likewise the kind, such as "deck". Empty without an envelope.
std::string_view announced_kind(std::string_view bytes);

/// The bytes that go in front of `payload`.
std::string envelope_for(KeptFormat format, std::string_view payload);

/// The payload within `bytes`, which came from `name`. Throws `KeptFileError` if they are of
/// another kind, newer, cut off or changed.
std::string_view open_envelope(KeptFormat format, std::string_view bytes, std::string_view name);

/// All of a kept file, but only the start of any other. Throws `KeptFileError`.
std::string read_kept_file(const std::filesystem::path& path);

}  // namespace outflank
