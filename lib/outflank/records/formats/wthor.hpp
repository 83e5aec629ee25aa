#pragma once

// WTHOR, the French Othello Federation's binary archive. A file of games names its players and
// tournaments by number; two files beside it hold the names.

#include <memory>
#include <string_view>

#include "outflank/records/reader.hpp"
#include "outflank/records/text/byte_stream.hpp"
#include "outflank/records/writer.hpp"

namespace outflank {

/// True for a file of games, and for a file of names.
bool looks_like_wthor(std::string_view head);
bool is_wthor_name_file(std::string_view head);

/// Without the name files, players and tournaments are called by their numbers, as "#12".
Records read_wthor(ByteStream& bytes, const ReadContext& context);
std::unique_ptr<Writer> make_wthor_writer();

}  // namespace outflank
