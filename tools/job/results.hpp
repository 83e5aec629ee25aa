#pragma once

// What each tool keeps of a search in a checkpoint. Like every kept file, it is made of plain text
// and numbers, and later versions have to go on reading it.

#include <string>
#include <vector>

#include "job/job.hpp"
#include "outflank/analysis/analyze.hpp"
#include "outflank/puzzles/deck.hpp"
#include "outflank/validate/verdict.hpp"

namespace outflank::cli {

struct TimedSolution {
  SearchResult solution;
  double seconds = 0;
};

std::string pack_result(const Verdict& verdict);
std::string pack_result(const TimedSolution& timed);
std::string pack_result(const std::vector<Finding>& findings);
std::string pack_result(const Deck& puzzles);

void unpack_result(const std::string& bytes, Verdict& verdict);
void unpack_result(const std::string& bytes, TimedSolution& timed);
void unpack_result(const std::string& bytes, std::vector<Finding>& findings);
void unpack_result(const std::string& bytes, Deck& puzzles);

/// Whether other weights might have given another result.
bool rests_on_weights(const Verdict& verdict);
bool rests_on_weights(const TimedSolution& timed);
bool rests_on_weights(const std::vector<Finding>& findings);
bool rests_on_weights(const Deck& puzzles);

/// What `search` returned in an earlier run, or else what it returns now. If the earlier result
/// rests on other weights than today's, `search` gets it, to keep what was proved.
template <typename Result>
Result recall_or_revise(Memo& memo, const auto& search) {
  Result result{};
  if (memo.earlier) {
    unpack_result(*memo.earlier, result);
    if (!memo.has_other_weights || !rests_on_weights(result)) return result;
  }
  result = search(std::move(result));
  memo.is_revised = memo.has_other_weights;
  if (memo.is_wanted) memo.fresh = pack_result(result);
  return result;
}

/// The same, for a `search` that always starts afresh.
auto recall_or(Memo& memo, const auto& search) {
  return recall_or_revise<decltype(search())>(memo,
                                              [&](const auto& /*earlier*/) { return search(); });
}

}  // namespace outflank::cli
