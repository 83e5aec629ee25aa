#include "outflank/validate/verdict.hpp"

#include <fmt/format.h>

#include <cstddef>

#include "outflank/records/replay.hpp"
#include "outflank/records/result_check.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/validate/repairs/misreading.hpp"

namespace outflank {
namespace {

/// In the order of `Ending`.
constexpr std::array<std::string_view, 4> ending_words = {
    "", "it ended by resignation", "it was lost on time", "the score was agreed"};

std::string_view words_for(Ending ending) {
  return ending_words[static_cast<std::size_t>(ending)];
}

void judge_illegal(const Game& game, const IllegalMove& illegal, Verdict& verdict) {
  verdict.status = Status::illegal;
  verdict.move = illegal.number;
  verdict.legal = illegal.position.legal_moves();
  verdict.message = fmt::format("move {}: {}", illegal.number, illegal.describe());
  if (const auto reorientation = find_reorientation(game)) {
    verdict.message += "; every move is legal if " + reorientation->description;
    return;
  }
  verdict.legal_under = find_other_rules(game);
  if (const auto& rules = verdict.legal_under) {
    verdict.message += fmt::format("; every move is legal on {0}x{0} with the {1} opening",
                                   rules->size, rules->opening == Opening::free ? "free" : "usual");
  }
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
  if (fit == ResultFit::colours_swapped) {
    const bool has_counts = game.result.black_discs || game.result.white_discs;
    return has_counts ? "the colours are swapped; check the result and who had Black"
                      : "the colours are swapped; check the result, who had Black, and whether the "
                        "fewest discs were to win";
  }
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
    judge_illegal(record.game, *illegal, verdict);
  } else if (const std::string& unread = record.game.result.unread; !unread.empty()) {
    verdict.status = Status::score_mismatch;
    verdict.message = fmt::format(
        "the result {} {}, so it cannot be checked; write one result, such as 39-25, with Black's "
        "discs first",
        in_quotes(unread),
        record.game.result.has_score() ? "is not understood, or differs from another"
                                       : "is not understood");
  } else if (const auto discs = record.game.result.discs(played.end());
             !played.end().is_over() && discs && !discs->fits(played.end().rules())) {
    verdict.status = Status::score_mismatch;
    verdict.message =
        fmt::format("the record says {}, which is more discs than the board holds", discs->text());
  } else if (!played.end().is_over()) {
    verdict.status = Status::unfinished;
    verdict.message = describe_unfinished(record.game, played);
  } else {
    judge_result(record.game, played.end(), verdict);
  }
  return verdict;
}

}  // namespace outflank
