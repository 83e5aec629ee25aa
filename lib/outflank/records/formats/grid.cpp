// Score sheets, with each move's number in its square. They are read as typed text.

#include <utility>

#include "outflank/records/fields/fields.hpp"
#include "outflank/records/format.hpp"
#include "outflank/records/typed/caption.hpp"
#include "outflank/records/typed/move_line.hpp"

namespace outflank {
namespace {

std::string write_grid(const Game& game, Omissions& omissions) {
  const Position& start = game.start;
  if (has_illegal_pass(game)) throw WriteError("a grid cannot hold a pass that was not forced");
  std::array<int, Square::index_count> numbers{};
  int number = 0;
  for (const Move move : game.moves) {
    if (move.is_pass()) continue;
    if (!start.empties().contains(move.square()) ||
        std::exchange(numbers[move.square().index()], ++number) != 0) {
      throw WriteError(
          fmt::format("a grid cannot hold the move {}, on a square that is taken or off the board",
                      move.name()));
    }
  }

  std::string text;
  for (const auto& [name, value] : fields_of(game)) {
    if (field_named(name).empty()) omissions.insert("other tags");
    if (field_named(name).empty() || name == "Position" || value.empty()) continue;
    // After any label but that of a comment, a whole game would be played.
    if (name != "Comment" && squares_in(value) >= squares_of_a_game)
      throw WriteError(fmt::format("a grid cannot hold the {} {}, which looks like a game", name,
                                   in_quotes(value)));
    std::string written = on_one_line(value, omissions);
    if (caption_in(fmt::format("{}: {}", name, written)).size() > 1) {
      omissions.insert("colons that would make two fields of one");
      std::erase(written, ':');
    }
    text += fmt::format("{}: {}\n", name, written);
  }
  if (!game.has_usual_start() || number == 0)
    text += fmt::format("{} to move\n", name(start.side()));
  const int size = start.rules().size;
  text += "  ";
  for (int column = 0; column < size; ++column) text += fmt::format("  {:c}", 'a' + column);
  for (const Square square : start.rules().squares()) {
    if (square.column() == 0) text += fmt::format("\n{:>2}", square.row() + 1);
    if (start.empties().contains(square)) {
      text += numbers[square.index()] != 0 ? fmt::format(" {:>2}", numbers[square.index()]) : "  .";
    } else {
      text += start.discs(Side::black).contains(square) ? "  X" : "  O";
    }
  }
  return text + "\n\n";
}

}  // namespace

extern const Format grid_format = {
    .name = "grid", .make_writer = game_by_game<write_grid>, .extensions = ".grid"};

}  // namespace outflank
