#include "outflank/analysis/concepts/mobility.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "outflank/analysis/facts.hpp"
#include "outflank/analysis/phrases.hpp"
#include "outflank/analysis/reasons/reason.hpp"

namespace outflank::reasons {
namespace {

using phrases::some;

/// Safe moves say more, but all are unsafe while a corner hangs; then plain moves may still tell.
struct Measure {
  std::string_view noun;
  SquareSet (*moves)(const Position&);
};
constexpr Measure safe = {"safe move", concepts::safe_moves};
constexpr Measure legal = {"move", [](const Position& position) { return position.legal_moves(); }};

/// The sides take turns through that ply in both lines, so their positions can be compared.
bool alternate(const Contrast& lines, int last_ply) {
  for (const ExpectedLine* line : {&lines.played, &lines.best}) {
    for (int ply = 1; ply <= last_ply; ++ply) {
      if (ply > line->length() || line->side(ply) == line->side(ply - 1)) return false;
    }
  }
  return concepts::is_roomy(lines.before());
}

int count_at(const ExpectedLine& line, int ply, Measure measure) {
  return measure.moves(line.position(ply)).size();
}

/// How much worse for the mover the choices before that ply are in the played line.
int harm_at(const Contrast& lines, int ply, Measure measure) {
  const int more = count_at(lines.played, ply, measure) - count_at(lines.best, ply, measure);
  return ply % 2 != 0 ? more : -more;
}

/// The same for both sides' choices, from that ply and the next.
int harm_from(const Contrast& lines, int ply, Measure measure) {
  return harm_at(lines, ply, measure) + harm_at(lines, ply + 1, measure);
}

/// The wall of the played move as the start of a sentence, if the best move builds none.
std::string wall_lead_in(const Contrast& lines) {
  const facts::Fact wall = facts::builds_wall(lines.played);
  return wall && !facts::builds_wall(lines.best) ? fmt::format("it {}, and ", *wall) : "";
}

Reason own_moves_shrink(const Contrast& lines, int ply, Measure measure) {
  const std::string wall = wall_lead_in(lines);
  const int left = count_at(lines.played, ply, measure);
  return {wall.empty() ? Concept::mobility : Concept::wall,
          fmt::format("{}after {} {} has {}{}", wall, lines.played.text(1, ply), lines.mover(),
                      left > 0 ? "only " : "", some(left, measure.noun)),
          fmt::format("leaves {} {} after {}", lines.mover(), count_at(lines.best, ply, measure),
                      lines.best.text(1, ply))};
}

Reason replies_grow(const Contrast& lines, Measure measure) {
  const SquareSet replies = measure.moves(lines.played.position(1));
  const SquareSet opened = replies - lines.before().after(Move::pass()).legal_moves() -
                           lines.best.position(1).legal_moves();
  const std::string wall = wall_lead_in(lines);
  const int kept = count_at(lines.best, 1, measure);
  const std::string has = some(replies.size(), measure.noun);
  return {wall.empty() ? Concept::mobility : Concept::wall,
          !wall.empty() ? fmt::format("{}{} then has {}", wall, lines.opponent(), has)
          : opened.empty()
              ? fmt::format("it leaves {} {} ({})", lines.opponent(), has, names(replies))
              : fmt::format("it opens {} to {}, who then has {}", phrases::listed(opened),
                            lines.opponent(), has),
          fmt::format(fmt::runtime(kept == 0 ? "leaves {} {}" : "keeps {} to {}"), lines.opponent(),
                      some(kept, measure.noun))};
}

Found loses_mobility(const Contrast& lines) {
  if (!alternate(lines, 4)) return std::nullopt;
  for (const Measure measure : {safe, legal}) {
    // The harm has to last: one that the next two moves undo is no reason.
    if (harm_from(lines, 1, measure) < 3 || harm_from(lines, 3, measure) < 2) continue;
    const int ply = harm_at(lines, 1, measure) >= harm_at(lines, 2, measure) ? 1 : 2;
    // Nine moves for eleven is no hardship.
    const int most =
        std::max(count_at(lines.played, ply, measure), count_at(lines.best, ply, measure));
    if (3 * harm_at(lines, ply, measure) < most) continue;
    return ply == 1 ? replies_grow(lines, measure) : own_moves_shrink(lines, ply, measure);
  }
  return std::nullopt;
}

Found runs_short(const Contrast& lines) {
  for (int ply = 2; ply <= 6 && alternate(lines, ply + 1); ply += 2) {
    if (count_at(lines.played, ply, safe) <= 2 && harm_at(lines, ply, safe) >= 2 &&
        harm_from(lines, ply, safe) >= 2)
      return own_moves_shrink(lines, ply, safe);
  }
  return std::nullopt;
}

Found misses_squeeze(const Contrast& lines) {
  for (int ply = 1; ply <= 5 && alternate(lines, ply + 1); ply += 2) {
    const int left = count_at(lines.best, ply, safe);
    if (left > 2 || harm_at(lines, ply, safe) < 2 || harm_from(lines, ply, safe) < 2) continue;
    if (ply == 1) return replies_grow(lines, safe);
    return Reason{Concept::mobility,
                  fmt::format("after {} {} still has {}", lines.played.text(1, ply),
                              lines.opponent(), some(count_at(lines.played, ply, safe), safe.noun)),
                  fmt::format("leaves {} {} after {}", lines.opponent(), some(left, safe.noun),
                              lines.best.text(1, ply))};
  }
  return std::nullopt;
}

Found widens_frontier(const Contrast& lines) {
  if (!alternate(lines, 4)) return std::nullopt;
  const auto frontier = [](const ExpectedLine& line, int ply) {
    return concepts::frontier(line.position(ply), line.mover()).size();
  };
  const auto excess = [&](int ply) {
    return frontier(lines.played, ply) - frontier(lines.best, ply);
  };
  if (excess(1) < 2 || excess(4) < 2 || harm_from(lines, 3, legal) < 1) return std::nullopt;
  const std::string wall = wall_lead_in(lines);
  const bool is_quiet = concepts::is_quiet(lines.before(), lines.best.move());
  return Reason{
      wall.empty() ? Concept::mobility : Concept::wall,
      fmt::format("{}leaves {} {} frontier discs for {} to play against",
                  wall.empty() ? "it " : wall, lines.mover(), frontier(lines.played, 1),
                  lines.opponent()),
      fmt::format("{}leaves {}", is_quiet ? "is quiet and " : "", frontier(lines.best, 1))};
}

/// With its first or second answer, the opponent takes the very square of the best move.
Found cedes_square(const Contrast& lines) {
  const Square square = lines.best.move();
  const int ply = lines.played.ply_of(square).value_or(0);
  if ((ply != 1 && ply != 3) || !alternate(lines, ply + 1)) return std::nullopt;
  return Reason{
      Concept::mobility,
      fmt::format("both sides want {}, and {} {} gets it", square.name(),
                  ply == 1 ? "now" : "after " + lines.played.text(1, ply), lines.opponent()),
      "takes that square first"};
}

/// The opponent's best answer is a move that it did not have, and would not get.
Found opens_best_reply(const Contrast& lines) {
  if (!alternate(lines, 2)) return std::nullopt;
  const Square reply = lines.played.square(1);
  if (lines.before().after(Move::pass()).try_move(reply) ||
      lines.best.position(1).try_move(reply) || lines.best.taker(reply) == lines.best.opponent())
    return std::nullopt;
  return Reason{
      Concept::mobility,
      fmt::format("it gives {} access to {}, {}the best reply", lines.opponent(), reply.name(),
                  concepts::is_quiet(lines.played.position(1), reply) ? "a quiet move and " : ""),
      fmt::format("keeps {} closed", reply.name())};
}

}  // namespace

std::vector<Finder> mobility_finders() {
  return {{90, loses_mobility},   {110, runs_short},   {120, misses_squeeze},
          {150, widens_frontier}, {160, cedes_square}, {170, opens_best_reply}};
}

}  // namespace outflank::reasons
