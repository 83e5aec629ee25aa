// Stands in for records/input/packed.cpp in the browser, which has no libarchive.

#include "outflank/records/input/packed.hpp"

namespace outflank {

std::optional<ByteStream> decompressed(ByteStream& bytes, int& /*layers*/) {
  // gzip, zip, xz, bzip2 and zstd.
  for (const std::string_view mark :
       {"\x1f\x8b", "PK\3\4", "\xfd\x37zXZ", "BZh", "\x28\xb5\x2f\xfd"}) {
    if (bytes.peek(ByteStream::head_bytes).starts_with(mark))
      throw ReadError("this page cannot read packed files; unpack it, and open the games in it");
  }
  return std::nullopt;
}

bool is_archive(std::string_view /*head*/) {
  return false;
}

Generator<Member> members_of(ByteStream& /*archive*/) {
  co_return;
}

}  // namespace outflank
