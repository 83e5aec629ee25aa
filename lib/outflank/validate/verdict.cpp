#include "outflank/validate/verdict.hpp"

#include <fmt/core.h>

#include <cstddef>

#include "outflank/records/replay.hpp"
#include "outflank/validate/result_check.hpp"

namespace outflank {
namespace {

std::string describe_unfinished(const Game& game, const Replay& played) {
  const Position& end = played.end();
  std::string text = played.length() == 0 ? "no move is recorded"
                                          : fmt::format("stops after move {}", played.length());
  text += fmt::format(", with {} to play at {}", name(end.side()), DiscCount::plain(end).text());
  if (game.result.ending == Ending::resignation) text += "; it ended by resignation";
  if (game.result.ending == Ending::time) text += "; it was lost on time";
  if (game.result.ending == Ending::agreement) text += "; the score was agreed";
  if (game.result.has_score()) text += "; the record says " + describe(game.result, end.rules());
  return text;
}

void judge_result(const Result& result, const Position& end, Verdict& verdict) {
  const ResultFit fit = check_result(result, end);
  if (fit == ResultFit::agrees) return;
  const std::string reached = DiscCount::awarded(end).text();
  const std::string recorded = describe(result, end.rules());
  if (fit == ResultFit::without_empties) {
    verdict.remarks.push_back(fmt::format(
        "the record says {}, without the empty squares; with them it is {}", recorded, reached));
  } else if (result.ending == Ending::time || result.ending == Ending::resignation) {
    verdict.remarks.push_back(
        fmt::format("the moves give {}, but the record says {}, {}", reached, recorded,
                    result.ending == Ending::time ? "on time" : "by resignation"));
  } else {
    verdict.status = Status::score_mismatch;
    verdict.message =
        fmt::format("the moves give {} (Black-White), but the record says {}", reached, recorded);
    if (fit == ResultFit::colours_swapped)
      verdict.message += ": the colours are swapped, in the result or in the pairing";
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
  if (const auto& illegal = played.illegal) {
    return {Status::illegal, illegal->number, illegal->position.legal_moves(),
            fmt::format("move {}: {}", illegal->number, illegal->describe())};
  }
  if (!played.end().is_over()) {
    return {.status = Status::unfinished, .message = describe_unfinished(record.game, played)};
  }
  Verdict verdict;
  judge_result(record.game.result, played.end(), verdict);
  return verdict;
}

}  // namespace outflank
