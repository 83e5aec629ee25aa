#include "outflank/analysis/story.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <map>

#include "outflank/analysis/glossary.hpp"
#include "outflank/analysis/turning_points.hpp"

namespace outflank {
namespace {

/// A lead of fewer discs is within the error of an early estimate.
constexpr int least_lead = 4;

/// The last move of the first third of a game, if the report has a value for it.
const MoveReport* end_of_opening(const GameReport& report) {
  const int squares = report.end.rules().square_count();
  const MoveReport* last = nullptr;
  for (const MoveReport& move : report.moves) {
    if (move.before.empty_count() > 2 * (squares - 4) / 3) last = &move;
  }
  return last != nullptr && last->comparison ? last : nullptr;
}

std::string opening_sentence(const GameReport& report) {
  const std::string named = report.opening ? fmt::format("the {}", *report.opening) : "";
  const MoveReport* const last = end_of_opening(report);
  if (last == nullptr) return named.empty() ? "" : "The game began with " + named + '.';
  const Score value = last->comparison->value;
  const std::string standing =
      std::abs(value) < least_lead
          ? "it was about level"
          : fmt::format("{} led by {}{} discs",
                        name(value > 0 ? last->side() : opposite(last->side())),
                        last->comparison->exact ? "" : "an estimated ", std::abs(value));
  if (named.empty()) return fmt::format("After move {} of this game, {}.", last->number, standing);
  return fmt::format("The game began with {}, and after move {} {}.", named, last->number,
                     standing);
}

std::string blame(const MoveReport& move) {
  const Explanation& why = move.explanation.value();
  return fmt::format("move {}, where {}'s {}{}; {} was better", move.number, name(move.side()),
                     why.verdict, why.cause ? ": " + why.idea : "", move.comparison->best().name());
}

std::string turn_sentence(const GameReport& report) {
  if (const MoveReport* decider = deciding_move(report))
    return fmt::format("It {}turned on {}.", decider->comparison->exact ? "" : "probably ",
                       blame(*decider));
  const MoveReport* worst = nullptr;
  for (const MoveReport& move : report.moves) {
    if (move.explanation &&
        (worst == nullptr || move.comparison->loss() > worst->comparison->loss()))
      worst = &move;
  }
  if (worst == nullptr) return "No clear mistake was found.";
  return fmt::format("No one move decided it; the costliest was {}.", blame(*worst));
}

/// What decided the game, if that was this side's fault; otherwise what cost it most.
std::optional<Concept> main_fault(const GameReport& report, Side side) {
  const MoveReport* const decider = deciding_move(report);
  if (decider != nullptr && decider->side() == side && decider->explanation->cause)
    return decider->explanation->cause;
  std::map<Concept, int> losses;
  for (const MoveReport& move : report.moves) {
    if (move.side() == side && move.explanation && move.explanation->cause)
      losses[*move.explanation->cause] += move.comparison->loss();
  }
  if (losses.empty()) return std::nullopt;
  return std::ranges::max_element(losses, {}, [](const auto& each) { return each.second; })->first;
}

std::string advice_sentence(const GameReport& report, std::optional<Side> player) {
  const auto lost = [&](Side side) { return report.performance(side).total_loss(); };
  const MoveReport* const decider = deciding_move(report);
  const Side weaker = lost(Side::black) >= lost(Side::white) ? Side::black : Side::white;
  const Side side = player.value_or(decider != nullptr ? decider->side() : weaker);
  const std::optional<Concept> fault = main_fault(report, side);
  return fault ? fmt::format("For {} to practise: {}.", name(side), term_for(*fault).advice) : "";
}

}  // namespace

std::string result_sentence(const GameReport& report) {
  if (!report.is_cut_short()) return report.end.is_over() ? result_text(report.end) + '.' : "";
  const std::optional<Outcome> outcome = report.black_outcome();
  const Ending ending = report.recorded.ending;
  if (!outcome || outcome == Outcome::draw) {
    return fmt::format("The game {} {}.", outcome ? "was drawn" : "ended",
                       ending == Ending::time          ? "on time"
                       : ending == Ending::resignation ? "by resignation"
                                                       : "by agreement");
  }
  const Side loser = outcome == Outcome::loss ? Side::black : Side::white;
  if (ending == Ending::agreement)
    return fmt::format("{} wins by agreement.", name(opposite(loser)));
  return fmt::format("{} {}.", name(loser), ending == Ending::time ? "lost on time" : "resigned");
}

std::string story_of(const GameReport& report, std::optional<Side> player) {
  if (report.only_move || std::ranges::none_of(report.moves, [](const MoveReport& move) {
        return move.grade.has_value();
      }))
    return "";
  std::vector sentences = {opening_sentence(report), turn_sentence(report), result_sentence(report),
                           advice_sentence(report, player)};
  std::erase(sentences, "");
  return fmt::format("{}", fmt::join(sentences, " "));
}

}  // namespace outflank
