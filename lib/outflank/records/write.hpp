#pragma once

// Writing games and positions.

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "outflank/records/game.hpp"

namespace outflank {

std::vector<std::string> writable_format_names();
/// The format that a file with this extension is written in; empty if there is none.
std::string_view format_for_file(const std::filesystem::path& file);

/// A game that a format cannot hold at all.
class WriteError : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

/// Games that a format can hold, but not in one file without changing some of them.
class MixedGames : public std::runtime_error {
public:
  enum class Cause : std::uint8_t { years, theoretical_scores };

  MixedGames(const std::string& message, Cause why) : std::runtime_error(message), cause(why) {}

  Cause cause;
};

struct WriteSummary {
  /// What the format has no place for, such as "the round", and how many games lost it.
  std::map<std::string, std::uint64_t> omissions;
  /// The bytes of the files that belong beside this one, by extension. WTHOR keeps names in two.
  std::map<std::string, std::string> companions;
  /// Those whose records had times or values of moves, which no reader keeps.
  std::uint64_t games_with_move_times = 0;
};

/// The bytes of WTHOR's .jou and .trn files. A file that is written with them keeps their numbers:
/// a name such as "#82" stands for that entry, and any other comes after the last.
struct NameLists {
  std::string players;
  std::string events;
};

struct Format;
class Writer;

/// Turns games into the bytes of one file, and gives those to `sink` piece by piece.
class GameWriter {
public:
  /// Throws std::invalid_argument unless `format` is one of `writable_format_names`.
  GameWriter(std::string_view format, std::function<void(std::string_view)> sink,
             const NameLists& lists = {});
  ~GameWriter();

  /// Throws `WriteError`, after which other games can still be written.
  void write(const Game& game);
  /// Writes a line for people before the next game, if the format has no place for `Game::comment`.
  void write_note(std::string_view note);
  std::uint64_t games_written() const { return games_written_; }
  /// Writes the last bytes. Throws `MixedGames`, and then has written nothing.
  WriteSummary finish();

private:
  const Format* format_;
  std::unique_ptr<Writer> writer_;
  std::function<void(std::string_view)> sink_;
  std::uint64_t games_written_ = 0;
  WriteSummary summary_;
};

/// All the bytes at once. Throws as `GameWriter` does.
std::string write_games(const std::vector<Game>& games, std::string_view format = "pgn");

}  // namespace outflank
