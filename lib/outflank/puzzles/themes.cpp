#include "outflank/puzzles/themes.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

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

bool sets_stoner_trap(const ExpectedLine& line) {
  return concepts::stoner_trap(line, 0).has_value();
}

/// The move is on an edge where the opponent has discs, and takes some or threatens a corner there.
bool attacks_edge(const ExpectedLine& line) {
  const Position& before = line.before();
  const auto edge = concepts::edge_through(line.move(), before.rules());
  if (!edge) return false;
  const SquareSet threats = concepts::corner_moves(before.after(line.move()).after(Move::pass())) -
                            concepts::corner_moves(before);
  return !((before.flips(line.move()) | threats) & edge->squares()).empty();
}

bool gains_stable_discs(const ExpectedLine& line) {
  return concepts::edge_through(line.move(), line.before().rules()) &&
         concepts::made_stable(line.before(), line.move()).size() >= 3;
}

template <facts::Fact (*fact)(const ExpectedLine&)>
bool avoids(const ExpectedLine& line) {
  return !fact(line);
}

using Causes = std::uint32_t;
constexpr Causes caused_by(std::initializer_list<Concept> causes) {
  Causes bits = 0;
  for (const Concept cause : causes) bits |= Causes{1} << static_cast<unsigned>(cause);
  return bits;
}

struct Theme {
  struct Traits {
    bool is_basic = false;      ///< A beginner can see it.
    bool is_only_main = false;  ///< It is so common that it says nothing as a further theme.
    bool suits_anti = false;
  };

  std::string_view name;
  /// What the solution has to show, and the tempting move to lack. Null if the cause is enough.
  bool (*holds)(const ExpectedLine&);
  Causes causes;  ///< It can be the main theme if the tempting move fails for one of these.
  std::string_view hint;
  Traits traits;
};

constexpr Theme::Traits basic = {.is_basic = true};
constexpr Theme::Traits only_main = {.is_only_main = true};
constexpr Theme::Traits basic_main = {.is_basic = true, .is_only_main = true};
constexpr Theme::Traits any_goal = {.suits_anti = true};
constexpr Theme::Traits basic_any_goal = {.is_basic = true, .suits_anti = true};
constexpr Causes lost_corner =
    caused_by({Concept::x_square, Concept::c_square, Concept::gives_corner});

/// The rarer and more particular a theme, the earlier it comes.
constexpr auto themes = std::to_array<Theme>({
    {"wipe-out", wipes_out, ~Causes{0}, "Every opposing disc can be taken.", basic},
    {"stoner-trap", sets_stoner_trap, caused_by({Concept::stoner_trap}),
     "An X-square can set a trap on an edge.", only_main},
    {"unbalanced-edge", shows<facts::attacks_five>,
     caused_by({Concept::unbalanced_edge, Concept::corner}), "An unbalanced edge can be attacked."},
    {"swindle", has_swindle, caused_by({Concept::swindle}), "You can get both squares of a pair."},
    {"diagonal", controls_diagonal, caused_by({Concept::diagonal}),
     "Take hold of a long diagonal."},
    {"corner-sacrifice", sacrifices_corner, 0, "A corner is worth giving up."},
    {"wedge", has_wedge, caused_by({Concept::wedge, Concept::corner}),
     "Look for a wedge on an edge.", basic},
    {"denied-access", denies_access, caused_by({Concept::access}),
     "Shut the opponent out of a region.", any_goal},
    {"decline-corner", shows<facts::leaves_corner>, 0, "The corner can wait."},
    {"x-square", shows<facts::x_square>, 0, "An X-square is not always bad."},
    {"forced-pass", makes_pass, caused_by({Concept::forced_pass}),
     "The opponent can be made to pass.", basic_any_goal},
    {"squeeze", leaves_no_safe_move, caused_by({Concept::mobility}),
     "Leave the opponent no safe move.", basic},
    {"parity", keeps_parity, caused_by({Concept::parity}),
     "Count the empty squares in each region.", basic_any_goal},
    {"quiet", plays_quietly, caused_by({Concept::quiet, Concept::wall, Concept::frontier}),
     "Flip only interior discs, which touch no empty square.", basic_any_goal},
    {"corner", shows<facts::takes_corner>, caused_by({Concept::corner}), "Look at the corners.",
     basic},
    {"last-move", gets_last_move, caused_by({Concept::parity}),
     "Play for the last move of the game.", basic_any_goal},
    {"stable-discs", gains_stable_discs, caused_by({Concept::stable_discs}),
     "Some discs can be made safe for good.", basic_main},
    {"edge-attack", attacks_edge, caused_by({Concept::corner, Concept::edge}),
     "An edge can be attacked.", basic_main},
    {"avoid-x-square", avoids<facts::x_square>, caused_by({Concept::x_square}),
     "Beware of the X-squares, which touch an empty corner diagonally.", basic_main},
    {"avoid-c-square", avoids<facts::c_square>, caused_by({Concept::c_square}),
     "Beware of the C-squares, which are on an edge beside an empty corner.", basic_main},
    {"deny-corner", nullptr, lost_corner, "Keep the opponent out of the corners.", basic_main},
    {"win-corner", nullptr, caused_by({Concept::corner}), "Prepare to take a corner.", basic_main},
    {"edge-defence", nullptr,
     caused_by({Concept::wedge, Concept::gap, Concept::unbalanced_edge, Concept::stoner_trap,
                Concept::edge}),
     "Ask what the opponent could do to your edges.", only_main},
    {"tempo", nullptr, caused_by({Concept::tempo, Concept::free_move, Concept::move_order}),
     "Timing matters: ask who has to find the next new move.", only_main},
    {"access", nullptr, caused_by({Concept::access, Concept::key_square, Concept::poison}),
     "One square matters: get it for yourself, or spoil it for the opponent.", only_main},
    {"frontier", nullptr, caused_by({Concept::wall, Concept::frontier}),
     "Flip few of the discs that touch empty squares.", basic_main},
    {"mobility", nullptr, caused_by({Concept::mobility, Concept::quiet}),
     "Keep good moves for yourself, and leave the opponent few.", basic_main},
    {"counting",
     nullptr,
     caused_by({Concept::stable_discs, Concept::edge}),
     "Play each move out in your head, and count the discs.",
     {.is_basic = true, .is_only_main = true, .suits_anti = true}},
});

const Theme* theme_called(std::string_view name) {
  const auto* found = std::ranges::find(themes, name, &Theme::name);
  return found != themes.end() ? found : nullptr;
}

}  // namespace

std::vector<std::string> theme_names() {
  std::vector<std::string> all;
  all.reserve(themes.size());
  for (const Theme& theme : themes) all.emplace_back(theme.name);
  return all;
}

std::string_view theme_hint(std::string_view theme) {
  const Theme* found = theme_called(theme);
  return found != nullptr ? found->hint : "";
}

bool is_basic_theme(std::string_view theme) {
  const Theme* found = theme_called(theme);
  return found != nullptr && found->traits.is_basic;
}

bool fits_cause(std::string_view theme, std::optional<Concept> cause) {
  const Theme* found = theme_called(theme);
  return found != nullptr && cause && (found->causes & caused_by({*cause})) != 0;
}

bool may_show_theme(std::string_view theme, const ExpectedLine& solution) {
  const Theme* found = theme_called(theme);
  return found != nullptr && (found->holds == nullptr || found->holds(solution));
}

std::vector<std::string> themes_of(const ExpectedLine& solution, const ExpectedLine& temptation,
                                   std::optional<Concept> cause) {
  const bool is_anti = solution.before().rules().goal == Goal::fewest_discs;
  Causes unclaimed = cause ? caused_by({*cause}) : 0;
  std::vector<std::string> found;
  for (const Theme& theme : themes) {
    const bool is_main = (theme.causes & unclaimed) != 0;
    if ((is_anti && !theme.traits.suits_anti) || (theme.traits.is_only_main && !is_main) ||
        (theme.holds != nullptr && (!theme.holds(solution) || theme.holds(temptation))))
      continue;
    found.emplace(is_main ? found.begin() : found.end(), theme.name);
    if (is_main) unclaimed = 0;
  }
  return found;
}

}  // namespace outflank
