#pragma once

// The user's own games, in one SQLite file that several processes may use at once.

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>

#include "outflank/records/move_tree.hpp"
#include "outflank/store/database.hpp"

namespace outflank {

/// The number of a game in its collection, from 1. It is never given to another game.
using GameId = std::int64_t;

enum class GameState : std::uint8_t {
  study,     ///< A position, or moves without players or an end. Its main line may be changed.
  played,    ///< Its main line and its result stay as they were recorded.
  under_way  ///< A match. Only playing changes its main line.
};
std::string_view name(GameState state);

struct StoredGame {
  GameId id;
  std::int64_t revision;  ///< From 1. It rises with every change.
  GameState state;
  Game game;  ///< Its main line is legal, and has no passes written.

  /// Lets `edit` change the moves and notes. Unless this is a study, the moves that were played
  /// stay the main line, whatever `edit` does.
  void edit_tree(const std::function<void(MoveTree&)>& edit);
};

struct Addition {
  GameId id;
  bool is_new = false;
  bool is_turned = false;         ///< The collection has a mirror image of the game.
  bool has_other_result = false;  ///< The collection has another result for it, which stays.
  bool has_other_side = false;    ///< The same for the colour of the only player whom it names.
};

class NoSuchGame : public std::invalid_argument {
public:
  explicit NoSuchGame(GameId id);
};

/// It is for one thread at a time, and quick to open. A change is on the disk when its call
/// returns. Failures of the file throw `KeptFileError`, and change nothing.
class Collection {
public:
  /// Makes the file and its folder if they do not exist.
  explicit Collection(const std::filesystem::path& file);

  const std::filesystem::path& file() const { return file_; }
  /// For the other files of this folder, and for making several changes as one.
  Database& database() { return database_; }
  const Database& database() const { return database_; }

  /// Adds `game`, whose main line must be legal, unless the collection has it, as `find_same`
  /// judges. Then the stored game only gains what it lacks. A record that was added before adds
  /// nothing again, so what the user has edited stays. By its `source`, the game can be found
  /// again.
  Addition add(const Game& game, std::string_view source, std::optional<GameState> state = {});
  /// Adds `game` even if the collection has one like it.
  GameId insert(const Game& game, GameState state);

  std::int64_t size() const;
  std::optional<StoredGame> find(GameId id) const;
  /// Throws `NoSuchGame`.
  StoredGame get(GameId id) const;
  /// Reads the game, lets `edit` change it, and stores it, while no other process can do the same.
  /// Returns it as it then is. Throws `NoSuchGame`, or whatever `edit` throws.
  StoredGame change(GameId id, const std::function<void(StoredGame&)>& edit);
  /// With its notes, analyses and puzzles. Returns false if there is no such game.
  bool remove(GameId id);
  /// All the games go, or none does. Throws `NoSuchGame`.
  void remove_all(const std::set<GameId>& ids);

  /// Small things to remember between runs. A name that was never set has an empty value.
  std::string setting(std::string_view name) const;
  void set(std::string_view name, std::string_view value);

private:
  void write(const StoredGame& stored);

  std::filesystem::path file_;
  Database database_;
};

/// The hash by which the collection knows a text again. It is part of the file's format.
std::int64_t text_hash(std::string_view text);

}  // namespace outflank
