#pragma once

// An index is the games themselves, packed. It needs no table of positions: the squares that are
// occupied after some moves are just those moves, so nearly every game is ruled out by its first
// few bytes, and only the rest are replayed. A match is a comparison of whole positions, never of
// hashes.

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "outflank/board/symmetry.hpp"
#include "outflank/records/game_filter.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/store/envelope.hpp"

namespace outflank {

class IndexBuilder {
public:
  /// The game must be legal. Its notes on moves are left out.
  void add(const Record& record, const Replay& played);
  std::uint64_t size() const { return size_; }
  /// The bytes of the index file.
  std::string finish() &&;

private:
  std::uint64_t number_of(const std::string& text);

  std::unordered_map<std::string, std::uint64_t> text_numbers_;
  std::unordered_map<Position, std::uint64_t> start_numbers_;
  std::string games_;
  std::uint64_t size_ = 0;
};

/// A game that reached the position asked for.
struct Occurrence {
  std::string_view moves;  ///< As they are packed.
  std::string_view details;
  const Position* start;
  std::size_t played;  ///< The moves before the position.
  Symmetry to_query;   ///< From the game's orientation to that of the position asked for.
  std::optional<Score> black_margin;
  std::optional<Outcome> black_outcome;

  /// Move `number` of the game, from 0, turned to match the position asked for.
  Square move(std::size_t number) const {
    return to_query(Square::from_index(moves[number]), start->rules().size);
  }
};

class Index {
public:
  /// Throws `KeptFileError`, which names the file as `name`.
  Index(std::string_view bytes, std::string_view name);
  /// Throws `KeptFileError`.
  static Index load(const std::filesystem::path& file) {
    return {read_kept_file(file), file.string()};
  }

  /// Reports the games that reached `position` in any orientation, in the order in which they were
  /// added, until `visit` returns false. Any thread may ask.
  void find(const Position& position, const GameFilter& filter,
            const std::function<bool(const Occurrence&)>& visit) const;
  /// The game as it was recorded.
  Record record_of(const Occurrence& occurrence) const;

  bool has_games_under(const Rules& rules) const {
    return std::ranges::count(starts_, rules, &Position::rules) > 0;
  }
  /// The names of all players.
  std::set<std::string> players() const;

  /// For a fault that shows only when a game is used.
  KeptFileError damage(std::string_view cause) const;

private:
  void check_games() const;

  std::string name_;
  std::vector<std::string> texts_;
  std::vector<Position> starts_;
  std::string games_;
};

}  // namespace outflank
