#pragma once

#include <functional>
#include <optional>
#include <string>

#include "outflank/records/format.hpp"

namespace outflank {

/// Opens an input again from its start. Throws std::runtime_error if that fails.
using Reopen = std::function<ByteStream()>;

/// Like `read_records`, but it looks inside compressed files too, and passes over WTHOR's name
/// files. With `reopen`, names are found even if they follow their games in a compressed file.
Records read_unpacked(ByteStream& bytes, std::string file, ReadContext context,
                      const Format* format, Reopen reopen = {}, int depth = 0);

/// The contents of a name file, which may be compressed.
std::string read_companion(ByteStream bytes);

}  // namespace outflank
