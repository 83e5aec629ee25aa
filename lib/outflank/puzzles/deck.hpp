#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "outflank/puzzles/puzzle.hpp"

namespace outflank {

using Deck = std::vector<Puzzle>;

/// The bytes of a deck file.
std::string pack_deck(const Deck& deck);
/// Throws std::runtime_error if they are damaged, with a message that calls the file `name`.
Deck unpack_deck(std::string_view bytes, std::string_view name);

Deck load_deck(const std::filesystem::path& path);

/// Puzzles from generated games, from easy to hard.
Deck starter_deck();

}  // namespace outflank
