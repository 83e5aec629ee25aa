#pragma once

#include <cstdint>
#include <filesystem>

namespace outflank::cli {

/// What goes into a file. A report is text, JSON or CSV.
enum class Contents : std::uint8_t { report, games, page, diagram, kept };

/// False if the extension of `path` is that of other contents.
bool suits(const std::filesystem::path& path, Contents contents);

/// Throws std::invalid_argument if the extension of `path` promises something else. That also saves
/// the first game of "--html *.pgn", where the name of the page was forgotten.
void check_name(const std::filesystem::path& path, Contents contents);

}  // namespace outflank::cli
