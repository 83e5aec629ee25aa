#pragma once

#include <filesystem>
#include <functional>

#include "outflank/records/game.hpp"

namespace outflank {

/// Reports each record of a file or folder, in any format that the tools read. One that cannot be
/// read has its `fault` set. `rules` are for records that state none. Throws std::runtime_error if
/// a file cannot be opened.
void read_games(const std::filesystem::path& path, const std::function<void(Record&&)>& report,
                Rules rules = {});

}  // namespace outflank
