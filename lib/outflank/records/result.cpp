#include "outflank/records/result.hpp"

#include <fmt/format.h>

#include <cstdlib>

namespace outflank {
namespace {

std::optional<DiscCount> stated_discs(const Result& result, const Rules& rules) {
  if (!result.black_discs && !result.white_discs) return std::nullopt;
  return DiscCount{
      result.black_discs.value_or(rules.square_count() - result.white_discs.value_or(0)),
      result.white_discs.value_or(rules.square_count() - result.black_discs.value_or(0))};
}

}  // namespace

DiscCount DiscCount::plain(const Position& position) {
  return {position.discs(Side::black).size(), position.discs(Side::white).size()};
}

DiscCount DiscCount::awarded(const Position& position) {
  return plain(position).with_empties(position.rules());
}

DiscCount DiscCount::with_empties(const Rules& rules) const {
  const int empties = rules.square_count() - black - white;
  if (black == white) return {black + empties / 2, white + empties / 2};
  return black > white ? DiscCount{black + empties, white} : DiscCount{black, white + empties};
}

std::string DiscCount::text() const {
  return fmt::format("{}-{}", black, white);
}

bool Result::allows(DiscCount discs, const Rules& rules) const {
  const int lead = discs.margin(rules);
  return black_discs.value_or(discs.black) == discs.black &&
         white_discs.value_or(discs.white) == discs.white && margin.value_or(lead) == lead &&
         outcome.value_or(outcome_of(lead)) == outcome_of(lead);
}

std::optional<DiscCount> Result::discs(const Position& end) const {
  const Rules& rules = end.rules();
  if (end.is_over()) {
    for (const DiscCount reached : {DiscCount::awarded(end), DiscCount::plain(end)}) {
      if (allows(reached, rules)) return reached;
    }
  }
  if (const auto stated = stated_discs(*this, rules)) return stated;
  if (!margin || std::abs(*margin) > rules.square_count()) return std::nullopt;
  const int surplus = rules.goal == Goal::most_discs ? *margin : -*margin;
  const int squares =
      rules.square_count() - std::abs(surplus) % 2;  // An odd margin leaves one empty.
  return DiscCount{(squares + surplus) / 2, (squares - surplus) / 2};
}

std::optional<DiscCount> Result::counted_discs(const Position& end) const {
  return end.is_over() && ending == Ending::unstated ? DiscCount::awarded(end) : discs(end);
}

std::optional<int> Result::black_margin(const Position& end) const {
  const std::optional<DiscCount> counted = counted_discs(end);
  return counted ? std::optional(counted->margin(end.rules())) : std::nullopt;
}

std::optional<Outcome> Result::black_outcome(const Position& end) const {
  if (ending != Ending::unstated && outcome) return outcome;
  const auto lead = black_margin(end);
  return lead ? outcome_of(*lead) : outcome;
}

std::string Result::describe(const Rules& rules) const {
  const auto verdict = margin ? outcome_of(*margin) : outcome;
  std::string words = verdict ? "a draw" : "";
  if (verdict && verdict != Outcome::draw) {
    words = fmt::format("a win for {}", name(verdict == Outcome::win ? Side::black : Side::white));
    if (margin) words += fmt::format(" by {}", std::abs(*margin));
  }
  const auto stated = stated_discs(*this, rules);
  if (!stated) return words;
  return allows(*stated, rules) ? stated->text() : fmt::format("{} and {}", stated->text(), words);
}

Result with_sides_exchanged(Result result) {
  std::swap(result.black_discs, result.white_discs);
  if (result.margin) result.margin = -*result.margin;
  if (result.outcome) result.outcome = outcome_of(-static_cast<int>(*result.outcome));
  return result;
}

}  // namespace outflank
