#pragma once

#include <initializer_list>
#include <memory>
#include <set>

#include "outflank/records/write.hpp"

namespace outflank {

/// What a format had to leave out of a game, each in a few words, such as "the round".
using Omissions = std::set<std::string>;
/// The omission of a format that holds only the first of the tags with one name.
inline constexpr std::string_view repeated_tags = "all but the first of the tags with one name";
inline constexpr std::string_view second_results = "a result beside one that is not understood";

/// What one format does for a `GameWriter`.
class Writer {
public:
  virtual ~Writer() = default;

  /// The next bytes. Throws `WriteError`, after which other games can still be written.
  virtual std::string write(const Game& game, Omissions& omissions) = 0;
  /// The bytes of a line for people, if the format needs one in place of `Game::comment`.
  virtual std::string note(const std::string& /*line*/) { return ""; }
  /// The last bytes. Throws `MixedGames`.
  virtual std::string finish() { return ""; }
  /// As `WriteSummary::companions`.
  virtual std::map<std::string, std::string> companions() const { return {}; }
};

/// A `Format::make_writer` for a class that needs nothing to start with.
template <typename FormatWriter>
std::unique_ptr<Writer> new_writer(const NameLists& /*lists*/) {
  return std::make_unique<FormatWriter>();
}

/// The same for a format in which each game stands by itself.
template <std::string (*write_game)(const Game&, Omissions&)>
std::unique_ptr<Writer> game_by_game(const NameLists& /*lists*/) {
  struct GameByGame final : Writer {
    std::string write(const Game& game, Omissions& omissions) override {
      return write_game(game, omissions);
    }
  };
  return std::make_unique<GameByGame>();
}

/// Notes each field that `game` has, other than those `held`, which are named as in `fields_of`.
void omit_fields_except(const Game& game, std::initializer_list<std::string_view> held,
                        Omissions& omissions);

/// For a format that has only the margin of a score. Notes if that does not give the `discs` back.
void omit_counts_beyond_margin(DiscCount discs, const Position& end, Omissions& omissions);

/// `text` with a space for each character that would break its line or steer a terminal.
std::string on_one_line(std::string_view text, Omissions& omissions);
/// The same, but its line breaks stay.
std::string on_its_lines(std::string_view text, Omissions& omissions);
/// `text` with round brackets for those two `brackets` that would end it.
std::string without_brackets(std::string text, std::string_view brackets, Omissions& omissions);

/// The first illegal move of `game` is a pass. A copy without it might be taken for a sound game.
bool has_illegal_pass(const Game& game);
/// The moves run together. Passes are left out, unless the game `has_illegal_pass`.
std::string transcript_of(const Game& game);

struct Turn {
  Position position;  ///< From an illegal move on, only its side to move is right.
  Move move;
  Annotation annotation;
};
/// The moves of `line` with every forced pass written. From an illegal move on, the sides
/// alternate.
std::vector<Turn> turns_of(const Position& start, Variation line);
}  // namespace outflank
