#include "outflank/puzzles/themes.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "outflank/motifs/detect.hpp"
#include "outflank/motifs/terms.hpp"

namespace outflank {
namespace {

/// An idea belongs to the first move if it comes off within this many plies.
constexpr int idea_plies = 5;

template <Idea idea>
bool shows(const ExpectedLine& line) {
  return motifs::shows(idea, {line, 0});
}

template <Idea idea>
bool avoids(const ExpectedLine& line) {
  return !shows<idea>(line);
}

template <Idea idea, int plies = idea_plies>
bool leads_to(const ExpectedLine& line) {
  return motifs::first_shown(idea, line, line.mover(), plies - 1).has_value();
}

bool sacrifices_corner(const ExpectedLine& line) {
  const auto opened = motifs::detect(Idea::opens_corner, {line, 0});
  return opened && motifs::first_shown(Idea::takes_corner, line, line.opponent(), max_squares,
                                       opened->squares);
}

bool offers_no_corner(const ExpectedLine& line) {
  return motifs::corner_moves(line.position_for(line.opponent(), 1)).empty();
}

bool keeps_parity(const ExpectedLine& line) {
  return shows<Idea::odd_region>(line) && shows<Idea::last_in_region>(line);
}

/// The move is on an edge, and captures discs or threatens a corner there.
bool attacks_edge(const ExpectedLine& line) {
  const SquareSet edge = motifs::edge_through(line.move(), line.before().rules());
  const motifs::Turn turn = motifs::Turn(line, 0).about(edge);
  return motifs::shows(Idea::captures_edge, turn) || motifs::shows(Idea::threatens_corner, turn);
}

bool gains_stable_discs(const ExpectedLine& line) {
  return shows<Idea::stable_discs>(line) && avoids<Idea::takes_corner>(line);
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
    bool may_be_shared = false;  ///< The tempting move may show it too.
  };

  std::string_view name;
  /// What the solution has to show, and the tempting move to lack. Null if the cause is enough.
  bool (*holds)(const ExpectedLine&);
  Causes causes;  ///< It can be the main theme if the tempting move fails for one of these.
  Traits traits;
  /// What makes the kind of square on which its solution lies, if the name tells a pupil that.
  std::optional<Idea> square;
};

constexpr Theme::Traits basic = {.is_basic = true};
constexpr Theme::Traits only_main = {.is_only_main = true};
constexpr Theme::Traits basic_main = {.is_basic = true, .is_only_main = true};
constexpr Theme::Traits basic_shared = {
    .is_basic = true, .is_only_main = true, .may_be_shared = true};
constexpr Theme::Traits any_goal = {.suits_anti = true};
constexpr Theme::Traits basic_any_goal = {.is_basic = true, .suits_anti = true};
constexpr Causes lost_corner =
    caused_by({Concept::x_square, Concept::c_square, Concept::gives_corner});

/// The rarer and more particular a theme, the earlier it comes.
constexpr auto themes = std::to_array<Theme>({
    {"wipe-out", shows<Idea::wipe_out>, ~Causes{0}, basic},
    {"stoner-trap", shows<Idea::stoner_trap>, caused_by({Concept::stoner_trap}), only_main,
     Idea::x_square},
    {"unbalanced-edge", shows<Idea::attacks_unbalanced_edge>,
     caused_by({Concept::unbalanced_edge, Concept::corner})},
    {"swindle", leads_to<Idea::swindle>, caused_by({Concept::swindle})},
    {"diagonal", shows<Idea::diagonal>, caused_by({Concept::diagonal})},
    {"corner-sacrifice", sacrifices_corner, 0},
    {"wedge", leads_to<Idea::wedge>, caused_by({Concept::wedge, Concept::corner}), basic},
    {"denied-access", shows<Idea::shuts_out>, caused_by({Concept::access}), any_goal},
    {"decline-corner", shows<Idea::leaves_corner>, 0},
    {"x-square", shows<Idea::x_square>, 0, {}, Idea::x_square},
    {"forced-pass", leads_to<Idea::forces_pass, max_squares>, caused_by({Concept::forced_pass}),
     basic_any_goal},
    {"squeeze", shows<Idea::squeeze>, caused_by({Concept::mobility}), basic},
    {"parity", keeps_parity, caused_by({Concept::parity}), basic_any_goal},
    {"quiet", shows<Idea::quiet>, caused_by({Concept::quiet, Concept::wall, Concept::frontier}),
     basic_any_goal},
    {"corner", shows<Idea::takes_corner>, caused_by({Concept::corner}), basic, Idea::takes_corner},
    {"last-move", shows<Idea::last_move>, caused_by({Concept::parity}), basic_any_goal},
    {"stable-discs", gains_stable_discs, caused_by({Concept::stable_discs}), basic_main},
    {"edge-attack", attacks_edge, caused_by({Concept::corner, Concept::edge}), basic_main},
    {"avoid-x-square", avoids<Idea::x_square>, caused_by({Concept::x_square}), basic_main},
    {"avoid-c-square", avoids<Idea::c_square>, caused_by({Concept::c_square}), basic_main},
    {"deny-corner", offers_no_corner, lost_corner, basic_shared},
    {"win-corner", avoids<Idea::takes_corner>, caused_by({Concept::corner}), basic_shared},
    {"edge-defence", nullptr,
     caused_by({Concept::wedge, Concept::gap, Concept::unbalanced_edge, Concept::stoner_trap,
                Concept::edge}),
     only_main},
    {"tempo", nullptr, caused_by({Concept::tempo, Concept::free_move, Concept::move_order}),
     only_main},
    {"access", nullptr, caused_by({Concept::access, Concept::key_square, Concept::poison}),
     only_main},
    {"frontier", nullptr, caused_by({Concept::wall, Concept::frontier}), basic_main},
    {"mobility", nullptr, caused_by({Concept::mobility, Concept::quiet}), basic_main},
    {"counting",
     nullptr,
     caused_by({Concept::counting, Concept::stable_discs, Concept::edge}),
     {.is_basic = true, .is_only_main = true, .suits_anti = true}},
});

const Theme* theme_called(std::string_view name) {
  const auto found = std::ranges::find(themes, name, &Theme::name);
  return found != themes.end() ? &*found : nullptr;
}

}  // namespace

std::vector<std::string> theme_names() {
  std::vector<std::string> all;
  all.reserve(themes.size());
  for (const Theme& theme : themes) all.emplace_back(theme.name);
  return all;
}

bool is_basic_theme(std::string_view theme) {
  const Theme* found = theme_called(theme);
  return found != nullptr && found->traits.is_basic;
}

bool fits_cause(std::string_view theme, std::optional<Concept> cause) {
  const Theme* found = theme_called(theme);
  return found != nullptr && cause && (found->causes & caused_by({*cause})) != 0;
}

SquareSet squares_named_by(std::string_view theme, const Position& position, SquareSet moves) {
  const Theme* found = theme_called(theme);
  if (found == nullptr || !found->square) return {};
  return moves.where([&](Square move) { return motifs::shows(*found->square, {position, move}); });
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
        (theme.holds != nullptr &&
         (!theme.holds(solution) || (!theme.traits.may_be_shared && theme.holds(temptation)))))
      continue;
    found.emplace(is_main ? found.begin() : found.end(), theme.name);
    if (is_main) unclaimed = 0;
  }
  return found;
}

}  // namespace outflank
