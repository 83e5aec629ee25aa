#include "outflank/analysis/story.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>

#include "outflank/analysis/mistake.hpp"
#include "outflank/analysis/turning_points.hpp"
#include "outflank/words/games.hpp"
#include "outflank/words/sentence.hpp"

namespace outflank {
namespace {

/// A lead of fewer discs is within the error of an early estimate.
constexpr int least_lead = 4;

/// None unless the report has a value for `move`, and the game goes on after it.
std::optional<words::Standing> standing_after(const MoveReport& move) {
  if (!move.comparison || move.before.after(move.move).is_over()) return std::nullopt;
  const Score value = move.comparison->value;
  words::Standing standing = {move.number, {}, std::abs(value), move.comparison->exact};
  if (standing.lead >= (standing.is_exact ? 1 : least_lead))
    standing.leader = value > 0 ? move.side() : opposite(move.side());
  return standing;
}

/// After the first third of the game, if that goes on and the report has a value there.
std::optional<words::Standing> after_opening(const GameReport& report) {
  const int squares = report.end.rules().square_count();
  const MoveReport* last = nullptr;
  for (const MoveReport& move : report.moves) {
    if (move.before.empty_count() > 2 * (squares - 4) / 3) last = &move;
  }
  return last != nullptr ? standing_after(*last) : std::nullopt;
}

/// The last move that has no value, though a player chose it. Null if there is none.
const MoveReport* last_ungraded(const GameReport& report) {
  const auto found =
      std::find_if(report.moves.rbegin(), report.moves.rend(),
                   [](const MoveReport& move) { return !move.comparison && !move.is_assigned; });
  return found != report.moves.rend() ? &*found : nullptr;
}

/// Empty unless the side that lost a game which was cut short was ahead after its last move.
std::string losers_lead(const GameReport& report) {
  if (report.moves.empty() || report.only_move) return "";
  const std::optional<words::Standing> standing = standing_after(report.moves.back());
  if (!standing || !standing->leader) return "";
  const Outcome leaders_loss = standing->leader == Side::black ? Outcome::loss : Outcome::win;
  return report.black_outcome() == leaders_loss
             ? words::losers_lead_sentence(report.language, *standing)
             : "";
}

/// The move that decided the game, if `side` made it. Otherwise the one that `side` has most to
/// regret: by its grade, which goes by the result, and then by its loss. Without a side, the loss
/// alone counts. Null if no move is explained, and `counts`.
const MoveReport* worst_move(const GameReport& report, std::optional<Side> side,
                             const std::function<bool(const MoveReport&)>& counts = {}) {
  const auto is_candidate = [&](const MoveReport& move) {
    return move.explanation && move.side() == side.value_or(move.side()) &&
           (!counts || counts(move));
  };
  const MoveReport* const decider = deciding_move(report);
  if (decider != nullptr && is_candidate(*decider)) return decider;
  const auto regret = [&](const MoveReport& move) {
    return std::pair(side ? move.grade : std::nullopt,
                     move.comparison ? move.comparison->loss() : 0);
  };
  const MoveReport* worst = nullptr;
  for (const MoveReport& move : report.moves) {
    if (is_candidate(move) && (worst == nullptr || regret(move) > regret(*worst))) worst = &move;
  }
  return worst;
}

/// What to practise comes from the worst mistake that the player could have avoided, and otherwise
/// from the worst of all. A slip that changed nothing is not worth practising.
std::string advice(const GameReport& report, std::optional<Side> player) {
  const MoveReport* const worst = worst_move(report, player);
  if (worst == nullptr) return "";
  const auto teaches = [](const MoveReport& move) {
    return move.explanation && move.explanation->cause;
  };
  const MoveReport* move = worst_move(report, worst->side(), [&](const MoveReport& each) {
    return teaches(each) && each.is_avoidable() && (each.grade >= Grade::mistake || &each == worst);
  });
  if (move == nullptr) move = worst;
  if (!teaches(*move) || (move->grade < Grade::mistake && move != worst_move(report, {})))
    return "";
  return words::advice_sentence(report.language, move->side(), move->number,
                                move->explanation.value().cause.value());
}

}  // namespace

std::string result_sentence(const GameReport& report) {
  const Language say = report.language;
  if (report.illegal_move && !report.end.is_over())
    return words::illegal_move_sentence(say, static_cast<int>(report.moves.size()) + 1,
                                        report.end.side(), *report.illegal_move);
  if (!report.is_cut_short())
    return report.end.is_over() ? words::result_sentence(say, report.end) : "";
  return words::paragraph(
      say,
      {words::ending_sentence(say, report.recorded.ending, report.black_outcome()),
       report.end.is_over() ? words::board_result_sentence(say, report.end) : losers_lead(report)});
}

std::string outcome_sentence(const GameReport& report) {
  const std::string result = result_sentence(report);
  const std::optional<Outcome> outcome = report.black_outcome();
  return result.empty() && outcome ? words::recorded_outcome_sentence(report.language, *outcome)
                                   : result;
}

const MoveReport* turning_move(const GameReport& report) {
  return worst_move(report, {});
}

std::string turning_sentence(const GameReport& report) {
  const MoveReport* const turn = turning_move(report);
  const bool is_all_graded = last_ungraded(report) == nullptr;
  if (turn == nullptr) return words::no_mistake_sentence(report.language, is_all_graded);
  const words::Weight weight = turn == deciding_move(report) ? words::Weight::decisive
                               : is_all_graded               ? words::Weight::costliest
                                                             : words::Weight::costliest_graded;
  return words::turning_sentence(report.language, turn->number, mistake_of(*turn), weight);
}

std::string story_of(const GameReport& report, std::optional<Side> player) {
  if (report.only_move || std::ranges::none_of(report.moves, [](const MoveReport& move) {
        return move.grade.has_value();
      }))
    return "";
  const MoveReport* const ungraded = last_ungraded(report);
  return words::paragraph(
      report.language,
      {words::opening_sentence(report.language, report.opening, after_opening(report)),
       ungraded != nullptr ? words::ungraded_sentence(report.language, ungraded->number) : "",
       turning_sentence(report), outcome_sentence(report), advice(report, player)});
}

}  // namespace outflank
