#include <fmt/core.h>

#include "outflank/analysis/concepts/regions.hpp"
#include "outflank/analysis/reasons/reason.hpp"

namespace outflank::reasons {
namespace {

/// A swindle or pass later than this ply is too remote to blame on one move.
constexpr int near_ply = 5;
/// With more empties, or in a larger region, who moves last is not what a player counts.
constexpr int countable_empties = 14;
constexpr int countable_region = 6;

struct Swindle {
  int ply;
  Square first;
  Square second;
};

/// The first swindle by `side` in `line` on a pair that it does not get whole in `other`.
std::optional<Swindle> swindle_only_in(const ExpectedLine& line, const ExpectedLine& other,
                                       Side side) {
  for (int ply = 0; ply <= near_ply && ply < line.length(); ++ply) {
    const auto second = line.side(ply) == side ? concepts::swindle(line, ply) : std::nullopt;
    if (second && (other.taker(*second) != side || other.taker(line.square(ply)) != side))
      return Swindle{ply, line.square(ply), *second};
  }
  return std::nullopt;
}

/// Both lines are known to the end, and the mover gets fewer of the moves in the played one.
bool costs_moves(const Contrast& lines) {
  const Side mover = lines.played.mover();
  return lines.is_complete() && lines.played.moves_by(mover) < lines.best.moves_by(mover);
}

std::string after_plies(const ExpectedLine& line, int ply) {
  return ply > 1 ? fmt::format("after {} ", line.text(1, ply)) : "";
}

Found allows_swindle(const Contrast& lines) {
  const auto swindle = swindle_only_in(lines.played, lines.best, lines.played.opponent());
  if (!swindle || !lines.is_complete()) return std::nullopt;
  return Reason{Concept::swindle,
                fmt::format("{}{} plays {} and later {} too, as {} cannot answer there",
                            after_plies(lines.played, swindle->ply), lines.opponent(),
                            swindle->first.name(), swindle->second.name(), lines.mover()),
                "avoids that swindle"};
}

Found misses_swindle(const Contrast& lines) {
  const auto swindle = swindle_only_in(lines.best, lines.played, lines.best.mover());
  if (!swindle || !lines.is_complete()) return std::nullopt;
  return Reason{Concept::swindle, "it misses a swindle",
                fmt::format("gets {} both {} and {}, as {} cannot answer there", lines.mover(),
                            swindle->first.name(), swindle->second.name(), lines.opponent())};
}

Found has_to_pass(const Contrast& lines) {
  const Side mover = lines.played.mover();
  const auto ply = lines.played.first_pass(mover);
  if (!ply || ply > near_ply || !costs_moves(lines) || lines.best.first_pass(mover))
    return std::nullopt;
  return Reason{Concept::forced_pass,
                fmt::format("{}{} has to pass", after_plies(lines.played, *ply), lines.mover()),
                "avoids the pass"};
}

Found misses_pass(const Contrast& lines) {
  const Side opponent = lines.played.opponent();
  const auto ply = lines.best.first_pass(opponent);
  if (!ply || ply > near_ply || !costs_moves(lines) || lines.played.first_pass(opponent))
    return std::nullopt;
  return Reason{Concept::forced_pass,
                fmt::format("{} has an answer to every move, starting with {}", lines.opponent(),
                            lines.played.text(1, 2)),
                fmt::format("makes {} pass {}", lines.opponent(),
                            ply == 1 ? "at once" : "after " + lines.best.text(1, *ply))};
}

Found loses_region(const Contrast& lines) {
  if (!lines.is_complete()) return std::nullopt;
  const Side mover = lines.played.mover();
  int balance = 0;
  SquareSet lost;
  for (const SquareSet region : concepts::regions(lines.before())) {
    const auto played = lines.played.last_in(region);
    const auto best = lines.best.last_in(region);
    if (!played || !best || played == best) continue;
    balance += best == mover ? 1 : -1;
    const bool is_at_issue =
        region.contains(lines.played.move()) || region.contains(lines.best.move());
    if (best == mover && is_at_issue && region.size() > 1 && region.size() <= countable_region)
      lost = region;
  }
  if (lost.empty() || balance <= 0) return std::nullopt;
  const bool opens_even = lost.contains(lines.played.move()) && lost.size() % 2 == 0;
  return Reason{
      Concept::parity,
      opens_even
          ? fmt::format("it opens the even region {}, and {} gets the last move there", names(lost),
                        lines.opponent())
          : fmt::format("{} gets the last move in the region {}", lines.opponent(), names(lost)),
      fmt::format("keeps that move for {}", lines.mover())};
}

Found loses_last_move(const Contrast& lines) {
  const auto last = [](const ExpectedLine& line) { return line.length() - 1; };
  const Side mover = lines.played.mover();
  if (!lines.is_complete() || lines.before().empty_count() > countable_empties ||
      lines.played.side(last(lines.played)) == mover || lines.best.side(last(lines.best)) != mover)
    return std::nullopt;
  return Reason{Concept::parity,
                fmt::format("{} gets the last move of the game, {}", lines.opponent(),
                            lines.played.square(last(lines.played)).name()),
                fmt::format("keeps the last move for {}", lines.mover())};
}

}  // namespace

std::vector<Finder> parity_finders() {
  return {{40, allows_swindle}, {50, misses_swindle}, {70, has_to_pass},
          {80, misses_pass},    {100, loses_region},  {140, loses_last_move}};
}

}  // namespace outflank::reasons
