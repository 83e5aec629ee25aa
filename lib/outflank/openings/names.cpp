#include "outflank/openings/names.hpp"

#include <algorithm>
#include <unordered_map>

#include "outflank/board/symmetry.hpp"
#include "outflank/built_in.hpp"
#include "outflank/records/fields/fields.hpp"
#include "outflank/records/fields/names.hpp"
#include "outflank/records/notation/notation.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

struct NamesByPosition {
  std::unordered_map<Position, std::string_view> names;  ///< By canonical position.
  int fewest_empties = max_squares;

  NamesByPosition() {
    for (const NamedOpening& opening : named_openings()) {
      const Position end = replay(Position(), opening.moves).end();
      names.emplace(canonical(end), opening.names.front());
      fewest_empties = std::min(fewest_empties, end.empty_count());
    }
  }
};

}  // namespace

const std::vector<NamedOpening>& named_openings() {
  static const std::vector<NamedOpening> openings = [] {
    std::vector<NamedOpening> all;
    for (const std::string_view line : split(built_in::opening_names(), "\n")) {
      if (line.starts_with('#')) continue;
      const std::size_t space = line.find(' ');
      all.push_back(
          {split(line.substr(space), ","), parse_glued_moves(line.substr(0, space)).value()});
      for (std::string_view& name : all.back().names) name = trim(name);
    }
    return all;
  }();
  return openings;
}

std::optional<std::string_view> opening_name(const Replay& game) {
  static const NamesByPosition list;
  std::optional<std::string_view> last;
  for (const Position& position : game.positions) {
    if (position.empty_count() < list.fewest_empties) break;
    if (const auto found = list.names.find(canonical(position)); found != list.names.end())
      last = found->second;
  }
  return last;
}

const NamedOpening* find_opening(std::string_view name) {
  const std::string key = field_key(name);
  for (const NamedOpening& opening : named_openings()) {
    for (const std::string_view own : opening.names) {
      if (key == field_key(own) || key == field_key(own) + "opening") return &opening;
    }
  }
  return nullptr;
}

std::vector<std::string> nearest_opening_names(std::string_view name) {
  std::set<std::string> all;
  for (const NamedOpening& opening : named_openings()) {
    for (const std::string_view own : opening.names) all.emplace(own);
  }
  // Of those that are as near, "Tiger" is likelier to be meant than "Leader's Tiger".
  std::vector<std::string> nearest;
  for (std::size_t slips = 0; nearest.empty() && slips <= name.size(); ++slips)
    nearest = nearest_names(all, name, all.size(), slips);
  std::ranges::stable_sort(nearest, {}, &std::string::size);
  nearest.resize(std::min<std::size_t>(nearest.size(), 3));
  return nearest;
}

}  // namespace outflank
