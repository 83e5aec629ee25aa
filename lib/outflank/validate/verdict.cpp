#include "outflank/validate/verdict.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>

#include "outflank/records/replay.hpp"
#include "outflank/validate/misreading.hpp"
#include "outflank/validate/result_check.hpp"

namespace outflank {
namespace {

/// A stored score from more empties than this would take hours to check.
constexpr int most_theoretical_empties = 32;

/// In the order of `Ending`.
constexpr std::array<std::string_view, 4> ending_words = {
    "", "it ended by resignation", "it was lost on time", "the score was agreed"};

std::string_view words_for(Ending ending) {
  return ending_words[static_cast<std::size_t>(ending)];
}

std::string describe_illegal(const Game& game, const IllegalMove& illegal) {
  std::string text = fmt::format("move {}: {}", illegal.number, illegal.describe());
  if (const auto reorientation = find_reorientation(game)) {
    text += "; every move is legal if " + reorientation->description;
  } else if (const auto option = find_other_rules(game)) {
    text += "; every move is legal with " + *option;
  }
  return text;
}

std::string describe_unfinished(const Game& game, const Replay& played) {
  const Position& end = played.end();
  std::string text = played.length() == 0 ? "no move is recorded"
                                          : fmt::format("stops after move {}", played.length());
  text += fmt::format(", with {} to play at {}", name(end.side()), DiscCount::plain(end).text());
  if (game.result.ending != Ending::unstated)
    text += fmt::format("; {}", words_for(game.result.ending));
  if (game.result.has_score()) text += "; the record says " + game.result.describe(end.rules());
  return text;
}

/// What a mismatch means for the standings, and what to look at.
std::string advise_on(ResultFit fit, const Game& game, const Position& end) {
  if (fit == ResultFit::colours_swapped)
    return "the colours are swapped; check the result and who had Black";
  const Outcome reached = outcome_of(DiscCount::awarded(end).margin(end.rules()));
  const auto discs = game.result.discs(end);
  if (discs && outcome_of(discs->margin(end.rules())) == reached)
    return "the winner is the same; check the disc count and the last moves";
  if (reached == Outcome::draw)
    return "by the moves it is a draw; check the result and that the moves are this game's";
  const Side side = reached == Outcome::win ? Side::black : Side::white;
  const std::string& player = game.player(side);
  return fmt::format("by the moves {} won; check the result and that the moves are this game's",
                     player.empty() ? name(side) : player);
}

void judge_result(const Game& game, const Position& end, Verdict& verdict) {
  const ResultFit fit = check_result(game.result, end);
  if (fit == ResultFit::agrees) return;
  const std::string reached = DiscCount::awarded(end).text();
  const std::string recorded = game.result.describe(end.rules());
  if (fit == ResultFit::without_empties) {
    verdict.remarks.push_back(fmt::format(
        "the record says {}, without the empty squares; with them it is {}", recorded, reached));
    return;
  }
  const std::string difference =
      fmt::format("the moves give {} (Black-White), but the record says {}", reached, recorded);
  if (fit == ResultFit::overruled) {
    verdict.remarks.push_back(fmt::format("{}: {}", difference, words_for(game.result.ending)));
  } else {
    verdict.status = Status::score_mismatch;
    verdict.message = fmt::format("{}: {}", difference, advise_on(fit, game, end));
  }
}

}  // namespace

std::string_view name(Status status) {
  constexpr std::array<std::string_view, all_statuses.size()> words = {
      "ok", "unfinished", "illegal", "score-mismatch", "unreadable"};
  return words[static_cast<std::size_t>(status)];
}

Verdict judge(const Record& record) {
  if (record.fault) return {.status = Status::unreadable, .message = *record.fault};
  const Replay played = replay(record.game);
  Verdict verdict{.remarks = record.remarks};
  if (const auto& illegal = played.illegal) {
    verdict.status = Status::illegal;
    verdict.move = illegal->number;
    verdict.legal = illegal->position.legal_moves();
    verdict.message = describe_illegal(record.game, *illegal);
  } else if (!played.end().is_over()) {
    verdict.status = Status::unfinished;
    verdict.message = describe_unfinished(record.game, played);
  } else {
    judge_result(record.game, played.end(), verdict);
  }
  return verdict;
}

void check_theoretical(const Game& game, Solver& solver, Verdict& verdict) {
  if (!game.theoretical || verdict.status == Status::illegal ||
      verdict.status == Status::unreadable)
    return;
  const auto [empties, stored] = *game.theoretical;
  const Replay played = replay(game);
  const Position position = played.at_empties(empties).value_or(played.end());
  if (!position.is_over() && position.empty_count() > std::min(empties, most_theoretical_empties)) {
    verdict.remarks.push_back(fmt::format(
        "the theoretical score from {} empties was not checked: {}", empties,
        empties > most_theoretical_empties ? "that would take hours" : "the game stops before"));
    return;
  }

  const int half = position.rules().square_count() / 2;
  const int sign =
      (position.side() == Side::black) == (position.rules().goal == Goal::most_discs) ? 1 : -1;
  const Score claimed = 2 * sign * (stored - half);
  if (solver.score(position, {claimed - 2, claimed + 2}) == claimed) return;
  verdict.status = Status::score_mismatch;
  verdict.message +=
      fmt::format("{}perfect play from {} empties gives Black {} discs, but the record says {}",
                  verdict.message.empty() ? "" : "; ", empties,
                  half + sign * solver.score(position) / 2, stored);
}

}  // namespace outflank
