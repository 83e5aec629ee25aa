#include "outflank/puzzles/generator.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "outflank/board/random.hpp"
#include "outflank/board/symmetry.hpp"

namespace outflank {
namespace {

constexpr int most_fruitless_tries = 20'000;

}  // namespace

PositionGenerator::PositionGenerator(Rules rules, EmptiesRange empties, std::uint64_t seed)
    : start_(rules), empties_(empties), seed_(seed) {
  if (empties.fewest < 0 || empties.fewest > empties.most || empties.most > start_.empty_count()) {
    throw std::invalid_argument(
        fmt::format("a game on this board has 0 to {} empty squares", start_.empty_count()));
  }
}

std::optional<GeneratedPosition> PositionGenerator::next() {
  for (int fruitless = 0; fruitless < most_fruitless_tries; ++fruitless) {
    Random random(seed_, tries_++);
    const int empties = empties_.fewest + random.below(empties_.most - empties_.fewest + 1);
    GeneratedPosition made{start_};
    Position& position = made.position;
    while (position.empty_count() > empties && !position.is_over()) {
      made.moves.emplace_back(random.pick(position.legal_moves()));
      position = position.after(made.moves.back()).after_forced_pass();
    }
    const bool is_wanted =
        position.empty_count() == empties && (empties == 0 || !position.is_over());
    if (is_wanted && seen_.insert(canonical(position)).second) return made;
  }
  return std::nullopt;
}

}  // namespace outflank
