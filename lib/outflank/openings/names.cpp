#include "outflank/openings/names.hpp"

#include <algorithm>
#include <unordered_map>

#include "outflank/board/symmetry.hpp"
#include "outflank/embed.hpp"
#include "outflank/records/notation.hpp"
#include "outflank/records/text/words.hpp"

OUTFLANK_EMBED(outflank_openings, "data/openings.txt");

namespace outflank {
namespace {

struct OpeningList {
  std::unordered_map<Position, std::string_view> names;  ///< By canonical position.
  int fewest_empties = max_squares;

  OpeningList() {
    for (const std::string_view line : split(outflank_openings(), "\n")) {
      if (line.starts_with('#')) continue;
      const std::size_t space = line.find(' ');
      const Position end =
          replay(Position(), parse_glued_moves(line.substr(0, space)).value()).end();
      names.emplace(canonical(end), trim(line.substr(space)));
      fewest_empties = std::min(fewest_empties, end.empty_count());
    }
  }
};

}  // namespace

std::optional<std::string_view> opening_name(const Replay& game) {
  static const OpeningList list;
  std::optional<std::string_view> last;
  for (const Position& position : game.positions) {
    if (position.empty_count() < list.fewest_empties) break;
    if (const auto found = list.names.find(canonical(position)); found != list.names.end())
      last = found->second;
  }
  return last;
}

}  // namespace outflank
