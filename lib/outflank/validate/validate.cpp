#include "outflank/validate/validate.hpp"

#include <fmt/format.h>

#include "outflank/batch/each_record.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/validate/duplicates.hpp"
#include "outflank/validate/likenesses.hpp"
#include "outflank/validate/repairs/repair.hpp"

namespace outflank {
namespace {

/// A stored score from more empties than this would take hours to check.
constexpr int most_theoretical_empties = 32;

/// Solves again the perfect-play score that a legal game has stored. A difference is a mismatch.
void check_theoretical(const Game& game, Solver& solver, Verdict& verdict) {
  if (!game.theoretical || verdict.status == Status::illegal ||
      verdict.status == Status::unreadable)
    return;
  const auto [empties, stored] = *game.theoretical;
  const Replay played = replay(game);
  const Position position = played.at_empties(empties).value_or(played.end());
  if (!position.is_over() && position.empty_count() > std::min(empties, most_theoretical_empties)) {
    verdict.remarks.push_back(
        fmt::format("the theoretical score from {} empties was not checked: {}", empties,
                    empties > most_theoretical_empties ? "that would take hours"
                                                       : "the game stops before that point"));
    return;
  }

  const int half = position.rules().square_count() / 2;
  const int sign =
      (position.side() == Side::black) == (position.rules().goal == Goal::most_discs) ? 1 : -1;
  const Score claimed = 2 * sign * (stored - half);
  if (solver.score(position, {claimed - 2, claimed + 2}) == claimed) return;
  verdict.status = Status::score_mismatch;
  append_part(
      verdict.message, "; ",
      fmt::format("perfect play from {} empties gives Black {} discs, but the record says {}",
                  empties, half + sign * solver.score(position) / 2, stored));
}

Verdict examine(const Record& record, const ValidationOptions& options, Solver& solver,
                CheckpointEntry& entry) {
  Verdict verdict = judge(record);
  const bool wants_repair = options.repair && verdict.status != Status::ok &&
                            (record.fault ? !record.slips.empty() : needs_repair(record.game));
  if (!wants_repair && !(options.theoretical && record.game.theoretical)) return verdict;
  // The network ranks the repairs.
  const ResultFormat<Verdict> format = {
      [](const Verdict& kept) { return kept.repairs && !kept.repairs->empty(); }};
  Verdict searched = entry.recall_or_search(format, [&](const Verdict& /*earlier*/) {
    if (wants_repair) verdict.repairs = find_repairs(record, solver);
    if (options.theoretical) check_theoretical(record.game, solver, verdict);
    return verdict;
  });
  searched.legal_under = verdict.legal_under;
  if (searched.repairs && !searched.repairs->empty())
    searched.repairs->front().is_unambiguous = is_beyond_doubt(record, searched.repairs->front());
  return searched;
}

}  // namespace

void archive_parts(ResultArchive& archive, Repair& repair) {
  archive(repair.moves, repair.description, repair.edits, repair.fits_result, repair.is_preferred);
}

void archive_parts(ResultArchive& archive, Verdict& verdict) {
  std::string status(name(verdict.status));
  archive(status, verdict.move, verdict.legal, verdict.message, verdict.remarks, verdict.repairs);
  verdict.status = find_named(all_statuses, status).value();
}

bool CheckedGame::is_repaired() const {
  return verdict.repairs && !verdict.repairs->empty() && verdict.repairs->front().is_preferred;
}

Game CheckedGame::corrected() const {
  return repaired(record, is_repaired() ? &verdict.repairs->front() : nullptr);
}

void validate_games(GameReader& games, const ValidationOptions& options,
                    const Receiver<CheckedGame>& receive, const BatchOptions& batch) {
  DuplicateFinder duplicates;
  LikenessFinder likenesses;
  const auto in_turn = [&](CheckedGame checked, bool is_own) -> Delivery {
    const auto fingerprint =
        options.compare_games ? std::optional(Fingerprint(checked.record)) : std::nullopt;
    return [&, fingerprint, is_own, checked = std::move(checked)]() mutable {
      if (fingerprint) duplicates.compare(checked.record, *fingerprint, checked.verdict);
      if (fingerprint && !checked.verdict.duplicate_of)
        likenesses.compare(checked.record, *fingerprint, checked.verdict.remarks);
      if (is_own) receive(std::move(checked));
      return true;
    };
  };
  RecordWork work = {.batch_size = options.repair || options.theoretical ? 1 : quick_batch};
  work.process = [&](Record&& record, Solver& solver, CheckpointEntry& entry) {
    Verdict verdict = examine(record, options, solver, entry);
    return in_turn({std::move(record), std::move(verdict)}, true);
  };
  // A shard's games are compared with those of all the others.
  work.on_other_shard = [&](Record&& record) { return in_turn({std::move(record)}, false); };
  for_each_record(games, batch, work);
}

std::vector<CheckedGame> validate_games(GameReader&& games, const ValidationOptions& options,
                                        const BatchOptions& batch) {
  std::vector<CheckedGame> all;
  validate_games(
      games, options, [&](CheckedGame&& game) { all.push_back(std::move(game)); }, batch);
  return all;
}

}  // namespace outflank
