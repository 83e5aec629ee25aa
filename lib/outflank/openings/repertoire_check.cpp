#include "outflank/openings/repertoire_check.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "outflank/board/symmetry.hpp"

namespace outflank {
namespace {

/// A reply is common if it has this share of the games from its position, and so many of them.
constexpr double common_share = 0.05;
constexpr int least_common_games = 3;
constexpr std::size_t usual_line_plies = 7;

/// Plays the repertoire against the opponents move by move, so that the chances of all ways to a
/// position add up before it is looked at.
class Encounter {
public:
  Encounter(const Opposition& opposition, const Book& book, Solver& solver, RepertoireCheck& check)
      : opposition_(opposition), book_(book), solver_(solver), check_(check) {}

  void run(const std::vector<Repertoire::Entry>& entries) {
    std::multimap<int, const Repertoire::Entry*, std::greater<>> by_empties;
    for (const Repertoire::Entry& entry : entries) {
      by_empties.emplace(entry.position.empty_count(), &entry);
      covered_.insert(book_format::orient(entry.position).key);
    }
    for (const auto& [empties, entry] : by_empties) {
      const double chance =
          entry->game.moves.empty() ? 1 : chances_[book_format::orient(entry->position).key];
      entry->position.side() == check_.side ? play_own_moves(*entry, chance)
                                            : play_replies(*entry, chance);
    }
    for (const auto& [key, end] : ends_) meet(end, chances_[key]);
    std::ranges::stable_sort(check_.unanswered, std::greater(), &UnansweredReply::chance);
    std::ranges::stable_sort(check_.meetings, std::greater(), &Meeting::chance);
  }

private:
  PlayedMoves played_in(const Position& position) const {
    return opposition_.played(position, opposite(check_.side));
  }

  void play_own_moves(const Repertoire::Entry& entry, double chance) {
    int lines = 0;
    for (const auto& [move, count] : entry.moves) lines += count;
    for (const auto& [move, count] : entry.moves) {
      const book_format::Key next = book_format::key_after(entry.position, move);
      chances_[next] += chance * count / lines;
      Repertoire::Entry end = {entry.origin, entry.game, entry.position.after(move)};
      end.game.moves.emplace_back(move);
      if (!covered_.contains(next) && !end.position.legal_moves().empty())
        ends_.try_emplace(next, std::move(end));
    }
  }

  /// The meeting in the position of `entry`, which is also listed if a game can get there.
  Meeting meet(const Repertoire::Entry& entry, double chance) {
    Meeting meeting = {entry, played_in(entry.position), {}, chance};
    const SquareSet written = with_mirror_moves(entry.position, entry.squares());
    for (const auto& [move, games] : meeting.replies.moves) {
      if ((written.contains(move) && !entry.needs_answer_to(move)) ||
          covered_.contains(book_format::key_after(entry.position, move)))
        meeting.prepared.insert(move);
    }
    if (chance > 0 && !meeting.replies.moves.empty()) check_.meetings.push_back(meeting);
    return meeting;
  }

  void play_replies(const Repertoire::Entry& entry, double chance) {
    const Position& position = entry.position;
    const Meeting meeting = meet(entry, chance);
    // Opponents who were never here may have met a later position in another order of moves.
    const PlayedMoves expected = meeting.replies.moves.empty()
                                     ? Opposition::of_book(book_).played(position, position.side())
                                     : meeting.replies;
    for (const auto& [move, games] : expected.moves)
      chances_[book_format::key_after(position, move)] += chance * games / expected.games();
    for (const auto& [move, games] : meeting.replies.moves) {
      const double share = static_cast<double>(games) / meeting.replies.games();
      const bool is_common = share >= common_share && games >= least_common_games;
      if (meeting.prepared.contains(move) || (opposition_.player.empty() && !is_common)) continue;
      check_.unanswered.push_back({&entry,
                                   line_from(value_moves(position, {move}, book_, solver_), move),
                                   games, share, chance * share, usual_line(position, move)});
    }
  }

  Line usual_line(Position position, Square first) const {
    Line line = {first};
    while (line.size() < usual_line_plies) {
      position = position.after(line.back()).after_forced_pass();
      const PlayedMoves played = played_in(position);
      if (played.moves.empty()) break;
      line.emplace_back(played.moves.front().move);
    }
    return line;
  }

  const Opposition& opposition_;
  const Book& book_;
  Solver& solver_;
  RepertoireCheck& check_;
  std::set<book_format::Key> covered_;
  std::map<book_format::Key, double> chances_;
  std::map<book_format::Key, Repertoire::Entry> ends_;  ///< After the last move of a line.
};

}  // namespace

RepertoireCheck check_repertoire(const Repertoire& repertoire, Side side,
                                 const Opposition& opposition, const Book& book, Solver& solver) {
  const std::vector<Repertoire::Entry>& entries = repertoire.entries(side);
  std::vector<std::vector<ValuedLine>> values(entries.size());
  solver.for_each(entries.size(), [&](std::size_t i, Solver& own) {
    if (entries[i].position.side() == side)
      values[i] = value_moves(entries[i].position, entries[i].squares(), book, own);
  });
  RepertoireCheck check = {side, opposition.player};
  for (std::size_t i = 0; i < entries.size(); ++i) {
    for (const Square move : values[i].empty() ? SquareSet() : entries[i].squares()) {
      ++check.own_moves;
      LosingMove found = {&entries[i], line_from(values[i], move), values[i].front()};
      if (found.loss() >= notable_loss) check.losing.push_back(std::move(found));
    }
  }
  std::ranges::stable_sort(check.losing, std::greater(), &LosingMove::loss);
  Encounter(opposition, book, solver, check).run(entries);
  return check;
}

}  // namespace outflank
