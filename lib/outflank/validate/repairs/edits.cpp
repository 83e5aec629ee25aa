#include "outflank/validate/repairs/edits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace outflank {
namespace {

/// Moves that one search may try: about a second's work, and several times what two edits to a game
/// on the 8x8 board need.
constexpr std::int64_t most_steps = 8'000'000;

/// Walks along the written moves, and at each tries every edit before it goes on.
///
/// A written move whose square is occupied, or is written again later, is a *conflict*. No edit
/// removes more than one, so a branch with more conflicts than edits to spare is hopeless.
class EditSearch {
public:
  EditSearch(std::vector<Square> written, const std::function<bool(const Reading&)>& report)
      : written_(std::move(written)), report_(report) {}

  /// Goes on from the written move with index `at`, with exactly `spare` more edits.
  void follow(Position position, std::size_t at, int spare) {
    const std::size_t length = reading_.moves.size();
    for (bool is_legal = count_conflicts(position, at) <= spare; is_legal && has_steps_left();
         ++at) {
      if (spare > 0) try_edits(position.after_forced_pass(), at, spare - 1);
      if (at == written_.size()) {
        reading_.end = position.after_forced_pass();
        if (spare == 0 && !report_(reading_)) steps_ = most_steps;
        break;
      }
      is_legal = play(position, written_[at]);
    }
    reading_.moves.erase(reading_.moves.begin() + static_cast<std::ptrdiff_t>(length),
                         reading_.moves.end());
  }

  bool has_steps_left() const { return steps_ < most_steps; }

private:
  using Kind = Edit::Kind;

  bool play(Position& position, Square square) {
    ++steps_;
    auto next = position.try_move(square);
    if (!next && position.must_pass()) next = position.after(Move::pass()).try_move(square);
    if (!next) return false;
    position = *next;
    reading_.moves.push_back(square);
    return true;
  }

  SquareSet written_from(std::size_t at) const {
    SquareSet squares;
    for (; at < written_.size(); ++at) squares.insert(written_[at]);
    return squares;
  }

  int count_conflicts(const Position& position, std::size_t at) const {
    return static_cast<int>(written_.size() - at) - (written_from(at) & position.empties()).size();
  }

  void try_edits(const Position& position, std::size_t at, int spare) {
    const int number = static_cast<int>(at) + 1;
    const SquareSet legal = position.legal_moves();
    // With no edit to spare, a square that is written later cannot be played now.
    const auto free_from = [&](std::size_t next) {
      return spare == 0 ? legal - written_from(next) : legal;
    };
    for (const Square meant : free_from(at))
      apply({Kind::missing, number, meant, meant}, position, at, spare);
    if (at == written_.size()) return;

    const Square written = written_[at];
    for (const Square meant : free_from(at + 1) - SquareSet{written})
      apply({Kind::wrong_square, number, written, meant}, position, at + 1, spare);
    const bool is_doubled = at > 0 && written_[at - 1] == written;
    apply({is_doubled ? Kind::doubled : Kind::extra, number, written, written}, position, at + 1,
          spare);
    for (std::size_t other = at + 1; other < written_.size(); ++other) {
      if (!legal.contains(written_[other]) || written_[other] == written) continue;
      std::swap(written_[at], written_[other]);
      apply({Kind::exchanged, number, written, written_[at], static_cast<int>(other) + 1}, position,
            at + 1, spare);
      std::swap(written_[at], written_[other]);
    }
  }

  void apply(const Edit& edit, Position position, std::size_t next, int spare) {
    const bool plays = edit.kind != Kind::extra && edit.kind != Kind::doubled;
    if (plays) play(position, edit.meant);
    reading_.edits.push_back(edit);
    follow(position, next, spare);
    reading_.edits.pop_back();
    if (plays) reading_.moves.pop_back();
  }

  std::vector<Square> written_;
  const std::function<bool(const Reading&)>& report_;
  Reading reading_;
  std::int64_t steps_ = 0;
};

}  // namespace

std::string Edit::describe() const {
  switch (kind) {
    case Kind::wrong_square:
      return fmt::format("move {} is {}, not {}", number, meant.name(), written.name());
    case Kind::missing:
      return fmt::format("{} is missing {}", meant.name(),
                         number == 1 ? "at the start" : fmt::format("after move {}", number - 1));
    case Kind::extra:
      return fmt::format("move {}, {}, is one too many", number, written.name());
    case Kind::doubled:
      return fmt::format("move {}, {}, is written twice", number - 1, written.name());
    case Kind::exchanged:
      break;
  }
  return fmt::format("moves {} and {} are exchanged", number, other_number);
}

double Edit::rarity() const {
  // The four kinds of slip are taken to be equally common. Within a kind, the chance is shared
  // between the forms that it can take, and near misses get most of it.
  const int across = std::abs(written.column() - meant.column());
  const int down = std::abs(written.row() - meant.row());
  const bool is_transposed = written == Square(meant.row(), meant.column());
  switch (kind) {
    case Kind::wrong_square:
      if (std::max(across, down) == 1) return 2.5;
      return across == 0 || down == 0 || is_transposed ? 4 : 6;
    case Kind::missing:
      return 0;
    case Kind::extra:
      return 5;
    case Kind::doubled:
      return 0.5;
    case Kind::exchanged:
      break;
  }
  return other_number - number <= 2 ? 1 : 5;
}

bool find_readings(const Position& start, const std::vector<Square>& written, int edit_count,
                   const std::function<bool(const Reading&)>& report) {
  EditSearch search(written, report);
  search.follow(start, 0, edit_count);
  return search.has_steps_left();
}

}  // namespace outflank
