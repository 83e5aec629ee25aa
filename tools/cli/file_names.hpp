#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace outflank::cli {

/// What goes into a file. A report is text, JSON or CSV, and a match is a game that `play` keeps.
enum class Contents : std::uint8_t { report, games, match, page, diagram, deck, index, book };

/// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& path);

/// Throws std::invalid_argument if the extension of `path` promises other contents. That also saves
/// the first game of "--html *.pgn", where the name of the page was forgotten.
void check_name(const std::filesystem::path& path, Contents contents);

/// Where a user's progress and games are kept, by the XDG rules. It may not exist yet.
std::filesystem::path data_folder();

}  // namespace outflank::cli
