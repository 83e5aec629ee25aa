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
  Solution solution;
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

/// What `search` returns, or returned in an earlier run.
template <typename Search>
auto recall_or(Memo& memo, Search search) {
  decltype(search()) result{};
  if (memo.earlier) {
    unpack_result(*memo.earlier, result);
    return result;
  }
  result = search();
  if (memo.is_wanted) memo.fresh = pack_result(result);
  return result;
}

}  // namespace outflank::cli
