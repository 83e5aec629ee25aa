#pragma once

// Compressed data and archives. Damage throws `ReadError`, here or from the streams.

#include <optional>
#include <string>

#include "outflank/records/input/generator.hpp"
#include "outflank/records/text/byte_stream.hpp"

namespace outflank {

/// If `bytes` are compressed with gzip, xz, bzip2 or zstd, a stream of their content, which reads
/// from them. `layers` is raised by the number of times that they were.
std::optional<ByteStream> decompressed(ByteStream& bytes, int& layers);

/// Whether `head` starts a zip or tar file.
bool is_archive(std::string_view head);

struct Member {
  std::string name;
  ByteStream bytes;  ///< Valid until the next member is taken.
};

/// The files in such an `archive`, but for hidden ones. A tar file streams through. A zip file is
/// held in memory, as its directory comes last, and a damaged member of it does not spoil the next.
Generator<Member> members_of(ByteStream& archive);

}  // namespace outflank
