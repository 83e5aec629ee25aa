#include "outflank/analysis/commentary.hpp"

#include <algorithm>
#include <utility>

#include "outflank/analysis/causes/find_cause.hpp"
#include "outflank/analysis/grade.hpp"
#include "outflank/analysis/mistake.hpp"
#include "outflank/analysis/searches/compare.hpp"
#include "outflank/analysis/searches/practical_chance.hpp"
#include "outflank/analysis/turning_points.hpp"
#include "outflank/board/sides.hpp"
#include "outflank/human/choice.hpp"
#include "outflank/motifs/detect.hpp"
#include "outflank/words/people.hpp"
#include "outflank/words/sentence.hpp"

namespace outflank {
namespace {

/// A move is hard to find if it has no more than this chance.
constexpr double hard_to_find = 0.25;
/// A search this deep sorts out the moves that are clearly not the only good one.
constexpr int screening_depth = 8;
constexpr double screening_gap = 1.5;
/// For the explanations that are left when the time is up.
constexpr int hurried_depth = 4;
/// A game that is lost by more has no practical chance in one move.
constexpr Score beyond_hope = -16;
/// After more moves than this, the position has changed enough to be explained afresh.
constexpr int reminder_moves = 4;

/// What the searches add to a move's comparison. After these, the solver is not asked again.
struct Background {
  human::Chances likely;
  std::optional<causes::Survey> survey;  ///< For a move that is to be explained.
  std::optional<Comparison> next_best;   ///< For one that may deserve praise.
  std::optional<PracticalChance> practical_chance;
};

bool stands_out(const MoveReport& move, Solver& solver, int depth) {
  const Budget budget = {std::min(depth, screening_depth)};
  const SearchResult two = solver.search(move.before, {.budget = budget, .best_moves = 2});
  return two.valuation.estimate - two.moves.at(1).valuation.estimate >= screening_gap;
}

Background search_background(const MoveReport& move, std::optional<Square> last_move,
                             const CommentaryOptions& options, Solver& solver, Language language) {
  const bool is_flagged = move.grade >= Grade::inaccuracy;
  const bool may_be_fine = move.grade == Grade::best && !move.is_theory && move.comparison &&
                           move.comparison->value >= 0;
  Background found;
  if (is_flagged || may_be_fine || options.has_all_chances) {
    found.likely = human::Choice(move.before, last_move, solver).chances_for(options.rating);
  }
  if (!move.comparison) return found;
  const Comparison& values = *move.comparison;
  const int depth =
      options.limits.reached() ? std::min(options.depth, hurried_depth) : options.depth;
  if (is_flagged) found.survey = causes::survey(move.before, values, solver, depth);
  if (options.limits.reached()) return found;
  if (may_be_fine && found.likely.at(move.move) <= hard_to_find &&
      stands_out(move, solver, options.depth)) {
    found.next_best = compare_with_next_best(
        move.before, move.move, values.exact ? Budget() : Budget{options.depth}, solver);
  }
  if (options.seeks_practical_chances && !move.is_assigned && !move.is_theory &&
      prospect(values.best_valuation) == Outcome::loss && values.best_value >= beyond_hope)
    found.practical_chance = practical_chance(move.before, options.rating, solver, language);
  return found;
}

/// Empty unless the `next` best move would be a mistake. `rarity` may be empty.
std::string praise_for(Language say, const MoveReport& move, const Comparison& next,
                       const std::string& rarity) {
  if (grade(next) < Grade::mistake) return "";
  const Outcome kept = prospect(next.best_valuation);
  const ExpectedLine line(move.before, next.best_line);
  const motifs::Turn rival(move.before, next.played_line.front().square());
  return words::paragraph(
      say, {words::praise(say, move.move,
                          prospect(next.valuation) != kept ? std::optional(kept) : std::nullopt,
                          next.exact, motifs::merits({line, 0}, rival)),
            rarity});
}

Findability findability_of(Language say, const MoveReport& move, const causes::Survey& survey,
                           words::Peers peers) {
  SquareSet good;
  for (const causes::Branch& branch : survey.good) good.insert(branch.line.move());
  const double chance = human::chance_of(move.likely, good);
  return {chance, words::findability_sentence(
                      say, {move.move, move.likely.at(move.move), good, chance}, peers)};
}

bool are_alike(const Reason& one, const Reason& other) {
  return one.motif && other.motif && one.blame == other.blame && one.tallies.empty() &&
         one.motif->idea == other.motif->idea && one.motif->squares == other.motif->squares;
}

/// Points out each move that misses the same better move as that side's last mistake did.
void tell_once(GameReport& report) {
  const MoveReport* const decider = deciding_move(report);
  BySide<const MoveReport*> last_flagged = {};
  for (MoveReport& move : report.moves) {
    if (!move.explanation) continue;
    const MoveReport* const earlier = std::exchange(last_flagged[move.side()], &move);
    if (earlier == nullptr || !earlier->explanation->cause || &move == decider ||
        move.number - earlier->number > reminder_moves ||
        earlier->comparison->best() != move.comparison->best())
      continue;
    Explanation& again = *move.explanation;
    again.repeats = earlier->explanation->repeats.value_or(earlier->number);
    again.text = words::reminder(report.language, mistake_of(move), *again.repeats,
                                 are_alike(again.reason, earlier->explanation->reason));
  }
}

}  // namespace

void add_commentary(GameReport& report, const CommentaryOptions& options, Solver& solver) {
  if (report.moves.empty()) return;
  const Language say = report.language;
  std::vector<Background> backgrounds(report.moves.size());
  solver.for_each(report.moves.size(), [&](std::size_t index, Solver& own) {
    const auto last_move = index > 0 ? std::optional(report.moves[index - 1].move) : std::nullopt;
    backgrounds[index] = search_background(report.moves[index], last_move, options, own, say);
  });
  for (MoveReport& move : report.moves) {
    const auto& [likely, survey, next_best, practical] = backgrounds.at(move.number - 1);
    const bool knows_people = human::is_modelled(move.before);
    if (knows_people && (survey || options.has_all_chances)) move.likely = likely;
    move.practical_chance = practical;
    if (next_best) {
      move.praise = praise_for(
          say, move, *next_best,
          knows_people ? words::rarity_sentence(say, likely.at(move.move), options.rating) : "");
    }
    if (!survey || !move.comparison) continue;
    move.explanation =
        explanation_of(mistake_of(move.before, *move.comparison, causes::find_cause(*survey)), say);
    if (knows_people) move.findability = findability_of(say, move, *survey, options.rating);
  }
  tell_once(report);
}

}  // namespace outflank
