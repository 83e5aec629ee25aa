#include "outflank/tournament/review/corrections.hpp"

namespace outflank {

Line numbered_moves(const Record& sheet) {
  Line moves;
  auto slip = sheet.slips.begin();
  for (std::size_t index = 0; index <= sheet.game.moves.size(); ++index) {
    for (; slip != sheet.slips.end() && slip->index == index; ++slip) moves.push_back(Move::pass());
    if (index < sheet.game.moves.size() && !sheet.game.moves[index].is_pass())
      moves.push_back(sheet.game.moves[index]);
  }
  return moves;
}

std::optional<Line> corrected_moves(Line moves, const SheetCorrection& correction) {
  using Kind = SheetCorrection::Kind;
  const Kind kind = correction.kind;
  const std::optional<int> number = correction.number;
  const Line given = without_passes(correction.moves);
  if (kind == Kind::replace_all) moves.clear();
  const bool needs_number = kind != Kind::append && kind != Kind::replace_all;
  const bool needs_moves = kind != Kind::remove;
  if (number.has_value() != needs_number || given.empty() == needs_moves) return std::nullopt;
  if (number && (*number < 1 || *number > std::ssize(moves))) return std::nullopt;

  auto place = number ? moves.begin() + (*number - 1) : moves.end();
  if (kind == Kind::change || kind == Kind::remove) place = moves.erase(place);
  moves.insert(place, given.begin(), given.end());
  return moves.empty() ? std::nullopt : std::optional(moves);
}

}  // namespace outflank
