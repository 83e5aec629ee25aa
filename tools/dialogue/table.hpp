#pragma once

#include <atomic>
#include <filesystem>

#include "dialogue/match.hpp"
#include "dialogue/prompt.hpp"

namespace outflank::cli {

/// Plays a match at the prompt, and saves it after every move.
class Table {
public:
  struct Setting {
    std::filesystem::path file;
    bool is_unnamed;  ///< The player did not choose the file, so it goes once one is chosen.
    std::uint64_t seed;
    bool has_coach;
  };
  Table(Match match, Setting setting, Solver& solver);

  /// Returns when the game is over, or the player leaves.
  void play();

private:
  void show();
  void computer_turn(const Position& position);
  /// Returns false if the player leaves.
  bool person_turn(const Position& position);
  bool obey(const Reply& reply, const Position& position);
  bool coach_allows(const Position& position, Square move);
  void hint(const Position& position);
  void save_as(const std::string& file);

  void make(const Position& position, Square move);
  /// Adds to a clock. Returns false if that loses the game.
  bool charge(Side side, double seconds);
  void save(const std::filesystem::path& file) const;
  void conclude();

  Match match_;
  Setting setting_;
  Solver& solver_;
  Prompt prompt_;
  const std::atomic<bool>& interrupted_;
  std::optional<Position> doubted_;  ///< After the move that the coach last warned of.
};

}  // namespace outflank::cli
