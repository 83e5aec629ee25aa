#include "outflank/validate/result_check.hpp"

#include <fmt/core.h>

#include <cstdlib>

namespace outflank {
namespace {

/// Black's margin: under anti, fewer discs are a lead.
int margin_of(DiscCount discs, const Rules& rules) {
  return rules.goal == Goal::most_discs ? discs.black - discs.white : discs.white - discs.black;
}

bool says(const Result& result, DiscCount discs, const Rules& rules) {
  const int margin = margin_of(discs, rules);
  return result.black_discs.value_or(discs.black) == discs.black &&
         result.white_discs.value_or(discs.white) == discs.white &&
         result.margin.value_or(margin) == margin &&
         result.outcome.value_or(outcome_of(margin)) == outcome_of(margin);
}

}  // namespace

DiscCount DiscCount::plain(const Position& position) {
  return {position.discs(Side::black).size(), position.discs(Side::white).size()};
}

DiscCount DiscCount::awarded(const Position& position) {
  const DiscCount discs = plain(position);
  const int empties = position.empty_count();
  if (discs.black == discs.white) return {discs.black + empties / 2, discs.white + empties / 2};
  return discs.black > discs.white ? DiscCount{discs.black + empties, discs.white}
                                   : DiscCount{discs.black, discs.white + empties};
}

std::string DiscCount::text() const {
  return fmt::format("{}-{}", black, white);
}

ResultFit check_result(const Result& result, const Position& end) {
  const DiscCount awarded = DiscCount::awarded(end);
  const DiscCount plain = DiscCount::plain(end);
  if (says(result, awarded, end.rules())) return ResultFit::agrees;
  if (says(result, plain, end.rules())) return ResultFit::without_empties;
  for (const DiscCount discs : {awarded, plain}) {
    if (says(result, {discs.white, discs.black}, end.rules())) return ResultFit::colours_swapped;
  }
  return ResultFit::differs;
}

std::string describe(const Result& result, const Rules& rules) {
  if (result.black_discs) {
    return DiscCount{*result.black_discs,
                     result.white_discs.value_or(rules.square_count() - *result.black_discs)}
        .text();
  }
  const Outcome outcome =
      result.margin ? outcome_of(*result.margin) : result.outcome.value_or(Outcome::draw);
  if (outcome == Outcome::draw) return "a draw";
  const std::string win =
      fmt::format("a win for {}", name(outcome == Outcome::win ? Side::black : Side::white));
  return result.margin ? fmt::format("{} by {}", win, std::abs(*result.margin)) : win;
}

}  // namespace outflank
