#pragma once

#include "outflank/records/reader.hpp"

namespace outflank {

/// The records in `bytes`, which may be packed, numbered and marked with their file. Every fault
/// becomes a record, and so does an input that holds no game, unless it is a WTHOR name file.
/// `layers` of packing have been taken off already.
Records read_records(ByteStream& bytes, ReadContext context, int layers = 0);

/// The contents of a name file, which may be packed.
std::string read_name_file(ByteStream& bytes);

}  // namespace outflank
