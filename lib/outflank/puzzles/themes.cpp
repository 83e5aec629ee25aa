#include "outflank/puzzles/themes.hpp"

#include <algorithm>
#include <array>

#include "outflank/analysis/concepts/corners.hpp"
#include "outflank/analysis/concepts/edges.hpp"
#include "outflank/analysis/concepts/mobility.hpp"
#include "outflank/analysis/concepts/regions.hpp"
#include "outflank/analysis/facts.hpp"

namespace outflank {
namespace {

/// An idea belongs to the first move if it comes off within this many plies.
constexpr int idea_plies = 5;

template <facts::Fact (*fact)(const ExpectedLine&)>
bool shows(const ExpectedLine& line) {
  return fact(line).has_value();
}

template <typename Holds>
bool in_early_own_move(const ExpectedLine& line, Holds holds) {
  for (int ply = 0; ply < std::min(line.length(), idea_plies); ++ply) {
    if (line.side(ply) == line.mover() && holds(ply)) return true;
  }
  return false;
}

bool wipes_out(const ExpectedLine& line) {
  return line.end().discs(line.opponent()).empty();
}

bool has_swindle(const ExpectedLine& line) {
  return in_early_own_move(line, [&](int ply) { return concepts::swindle(line, ply).has_value(); });
}

bool has_wedge(const ExpectedLine& line) {
  return in_early_own_move(line, [&](int ply) {
    return concepts::wedge(line.position(ply), line.square(ply)).has_value();
  });
}

/// The move leaves the mover a whole diagonal, with its disc on the X-square of an empty corner.
bool controls_diagonal(const ExpectedLine& line) {
  const Position after = line.before().after(line.move());
  for (const Square square : after.discs(line.mover())) {
    const auto corner = concepts::x_square(after, square);
    if (corner && concepts::holds_diagonal(after, line.mover(), *corner) &&
        !after.try_move(*corner) &&
        (square == line.move() || !concepts::holds_diagonal(line.before(), line.mover(), *corner)))
      return true;
  }
  return false;
}

bool sacrifices_corner(const ExpectedLine& line) {
  for (const Square corner : concepts::opened_corners(line.before(), line.move())) {
    if (line.taker(corner) == line.opponent()) return true;
  }
  return false;
}

/// The opponent could play in some region, and after the move only the mover can.
bool denies_access(const ExpectedLine& line) {
  const Position after = line.before().after(line.move());
  const SquareSet had = line.before().after(Move::pass()).legal_moves();
  return std::ranges::any_of(concepts::regions(after), [&](SquareSet region) {
    return !(region & had).empty() && (region & after.legal_moves()).empty() &&
           !(region & after.after(Move::pass()).legal_moves()).empty();
  });
}

bool makes_pass(const ExpectedLine& line) {
  return line.first_pass(line.opponent()).has_value();
}

bool keeps_parity(const ExpectedLine& line) {
  const SquareSet region = concepts::region_of(line.before(), line.move());
  return region.size() % 2 != 0 && line.last_in(region) == line.mover();
}

bool gets_last_move(const ExpectedLine& line) {
  return line.is_complete() && line.side(line.length() - 1) == line.mover();
}

bool plays_quietly(const ExpectedLine& line) {
  return concepts::is_quiet(line.before(), line.move()) && line.before().empty_count() >= 8;
}

bool leaves_no_safe_move(const ExpectedLine& line) {
  const Position after = line.before().after(line.move());
  return !after.legal_moves().empty() && concepts::safe_moves(after).empty();
}

struct Theme {
  std::string_view name;
  bool (*holds)(const ExpectedLine&);
  std::string_view hint;
  bool suits_anti = false;
};

constexpr std::array themes = {
    Theme{"wipe-out", wipes_out, "Every opposing disc can be taken."},
    Theme{"unbalanced-edge", shows<facts::attacks_five>, "An unbalanced edge can be attacked."},
    Theme{"swindle", has_swindle, "You can get both squares of a pair."},
    Theme{"diagonal", controls_diagonal, "Take hold of a long diagonal."},
    Theme{"corner-sacrifice", sacrifices_corner, "A corner is worth giving up."},
    Theme{"wedge", has_wedge, "Look for a wedge on an edge."},
    Theme{"denied-access", denies_access, "Shut the opponent out of a region.", true},
    Theme{"decline-corner", shows<facts::leaves_corner>, "The corner can wait."},
    Theme{"x-square", shows<facts::x_square>, "An X-square is not always bad."},
    Theme{"forced-pass", makes_pass, "The opponent can be made to pass.", true},
    Theme{"squeeze", leaves_no_safe_move, "Leave the opponent no safe move."},
    Theme{"parity", keeps_parity, "Count the empty squares in each region.", true},
    Theme{"quiet", plays_quietly, "Flip only inner discs.", true},
    Theme{"corner", shows<facts::takes_corner>, "A corner is right here."},
    Theme{"last-move", gets_last_move, "Play for the last move of the game.", true},
};

}  // namespace

std::vector<std::string> theme_names() {
  std::vector<std::string> all;
  all.reserve(themes.size());
  for (const Theme& theme : themes) all.emplace_back(theme.name);
  return all;
}

std::string_view theme_hint(std::string_view theme) {
  const auto* found = std::ranges::find(themes, theme, &Theme::name);
  return found != themes.end() ? found->hint : "";
}

std::vector<std::string> themes_of(const ExpectedLine& solution, const ExpectedLine& temptation) {
  const bool is_anti = solution.before().rules().goal == Goal::fewest_discs;
  std::vector<std::string> found;
  for (const Theme& theme : themes) {
    if ((theme.suits_anti || !is_anti) && theme.holds(solution) && !theme.holds(temptation))
      found.emplace_back(theme.name);
  }
  return found;
}

}  // namespace outflank
