#pragma once

#include <initializer_list>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "outflank/records/game.hpp"

namespace outflank {

/// A game that a format cannot hold at all.
class WriteError : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

/// What a format had to leave out of a game, each in a few words, such as "the round".
using Omissions = std::set<std::string>;

/// Turns games into the bytes of one file.
class Writer {
public:
  virtual ~Writer() = default;

  /// The next bytes. Throws `WriteError`, after which other games can still be written.
  virtual std::string write(const Game& game, Omissions& omissions) = 0;
  /// The last bytes.
  virtual std::string finish() { return ""; }

  struct Companion {
    std::string extension;
    std::string bytes;
  };
  /// Files that belong beside this one, once it is finished.
  virtual std::vector<Companion> companions() const { return {}; }
};

/// A writer for a format in which each game stands by itself.
class GameByGame final : public Writer {
public:
  using Write = std::string (*)(const Game&, Omissions&);
  explicit GameByGame(Write write_game) : write_(write_game) {}
  std::string write(const Game& game, Omissions& omissions) override {
    return write_(game, omissions);
  }

private:
  Write write_;
};

/// Notes each field that `game` has, other than those `held`, which are named as in `fields_of`.
void omit_fields_except(const Game& game, std::initializer_list<std::string_view> held,
                        Omissions& omissions);

/// `text` with a space for each control character, for formats in which a value takes one line.
std::string on_one_line(std::string_view text, Omissions& omissions);

struct Turn {
  Side side;
  Move move;
  const Annotation* annotation = nullptr;  ///< Part of the game.
};
/// The turns of a legal `line` whose passes are written, and which `side` starts.
std::vector<Turn> turns_of(const Line& line, Side side);
/// The moves of `game` with every forced pass written. From an illegal move on, the sides
/// alternate.
std::vector<Turn> turns_of(const Game& game);

}  // namespace outflank
