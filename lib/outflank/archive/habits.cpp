#include "outflank/archive/habits.hpp"

#include <algorithm>
#include <tuple>

#include "outflank/analysis/mistake.hpp"
#include "outflank/analysis/turning_points.hpp"
#include "outflank/board/sides.hpp"
#include "outflank/words/games.hpp"

namespace outflank {
namespace {

constexpr std::size_t most_examples = 3;

std::size_t phase_index(const Position& position) {
  const int moves = position.rules().square_count() - 4;
  return std::clamp(3 * (moves - position.empty_count()) / moves, 0, 2);
}

void add_loss(Leak& leak, const Performance& played) {
  if (const auto loss = played.total_loss()) leak.discs.add(*loss);
  leak.is_exact &= !played.estimated_loss;
}

}  // namespace

std::string_view name(Phase phase) {
  constexpr std::array<std::string_view, all_phases.size()> words = {"opening", "midgame",
                                                                     "endgame"};
  return words[static_cast<std::size_t>(phase)];
}

void Lapses::add(const Record& record, const GameReport& report,
                 const std::vector<const MoveReport*>& moves) {
  games += moves.empty() ? 0 : 1;
  const MoveReport* const decider = deciding_move(report);
  games_decided += static_cast<int>(std::ranges::count(moves, decider));
  for (const MoveReport* move : moves) {
    const Comparison& values = move->comparison.value();
    ++count;
    discs += values.loss();
    is_exact &= values.exact;
    are_decisions_exact &= values.exact || move != decider;
    if (move->is_avoidable()) {
      avoidable_discs += values.loss();
      avoidable_games_decided += move == decider ? 1 : 0;
    }
    examples.push_back(
        {record.origin, record.game.black, record.game.white, record.game.event, *move});
    examples.back().move.explanation.value().text = standalone_text(*move, report.language);
  }
  std::ranges::stable_sort(examples, std::greater(), [](const Example& example) {
    return std::pair(example.move.is_avoidable(), example.loss());
  });
  while (examples.size() > most_examples) examples.pop_back();
}

void Habits::add(const Record& record, const GameReport& report, Side side) {
  const std::optional<Outcome> outcome = report.black_outcome();
  results.add(outcome, side);
  strength += report.strengths[side];
  Colour& colour = by_side[side];
  colour.results.add(outcome, side);
  add_loss(colour.leak, report.performance(side));
  if (report.opening) by_opening[{*report.opening, side}].add(outcome, side);

  std::array<Performance, all_phases.size()> phases;
  std::vector<const MoveReport*> thrown;
  std::map<std::optional<Concept>, std::vector<const MoveReport*>> mistakes;
  for (const MoveReport& move : report.moves) {
    if (move.side() != side) continue;
    has_ungraded_moves |= !move.comparison && !move.is_assigned;
    phases[phase_index(move.before)].add(move);
    if (move.grade < Grade::mistake) continue;
    mistakes[move.explanation.value().cause].push_back(&move);
    if (move.throws_win()) thrown.push_back(&move);
  }
  for (std::size_t phase = 0; phase < phases.size(); ++phase)
    add_loss(by_phase[phase], phases[phase]);
  for (const auto& [cause, moves] : mistakes) by_cause[cause].add(record, report, moves);
  wins_thrown_away.add(record, report, thrown);
}

std::vector<std::pair<PlayedOpening, Results>> Habits::ranked_openings() const {
  decltype(ranked_openings()) ranked(by_opening.begin(), by_opening.end());
  std::ranges::stable_sort(ranked, std::greater(),
                           [](const auto& each) { return each.second.games; });
  return ranked;
}

std::vector<std::pair<std::optional<Concept>, Lapses>> Habits::ranked_causes() const {
  decltype(ranked_causes()) ranked(by_cause.begin(), by_cause.end());
  std::ranges::stable_sort(ranked, std::greater(), [](const auto& each) {
    return std::tuple(each.first.has_value(), each.second.avoidable_discs, each.second.discs);
  });
  return ranked;
}

std::string Habits::main_habit(Language language) const {
  const auto ranked = ranked_causes();
  const auto main = std::ranges::max_element(ranked, {}, [](const auto& each) {
    return each.first ? each.second.avoidable_games_decided : -1;
  });
  if (main == ranked.end() || !main->first || main->second.avoidable_discs == 0) return "";
  const Lapses& lapses = main->second;
  return words::habit_sentence(
      language, {*main->first, lapses.count, lapses.games_decided, lapses.discs, lapses.is_exact,
                 lapses.are_decisions_exact});
}

}  // namespace outflank
