#include "outflank/openings/building/played_openings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "outflank/board/symmetry.hpp"
#include "outflank/records/fields/names.hpp"
#include "outflank/records/notation/board_notation.hpp"
#include "outflank/records/notation/notation.hpp"
#include "outflank/records/notation/orientation.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

/// `line` follows the moves `before`, of which those with the indices `bad_moves` are marked as
/// bad.
void add_lines(const Position& start, Line before, std::set<int> bad_moves, const Variation& line,
               std::vector<RecordedLine>& lines) {
  const std::size_t own = lines.size();
  lines.push_back({replay(start, joined(before, line.moves))});
  const Line squares = without_passes(line.moves);
  for (std::size_t i = 0;
       i < line.annotations.size() && std::ssize(before) <= lines[own].played.length(); ++i) {
    const Annotation& annotation = line.annotations[i];
    for (const Variation& variation : annotation.variations)
      add_lines(start, before, bad_moves, variation, lines);
    if (is_one_of(annotation.mark, "? ??")) bad_moves.insert(static_cast<int>(before.size()));
    if (i < squares.size()) before.push_back(squares[i]);
  }
  lines[own].bad_moves = std::move(bad_moves);
}

}  // namespace

bool belongs_in_book(const Position& position) {
  return position.rules() == Rules() && position.empty_count() >= least_book_empties &&
         !position.is_over();
}

std::vector<RecordedLine> lines_of(const Game& game) {
  std::vector<RecordedLine> lines;
  add_lines(game.start, {}, {}, {game.moves, game.annotations}, lines);
  return lines;
}

PlayedOpenings::PlayedOpenings(std::string_view list) {
  for (const std::string_view game : split(list, "\n")) add_listed(game);
}

void PlayedOpenings::add(const Game& recorded) {
  if (!belongs_in_book(recorded.start)) return;
  const Game game = in_usual_orientation(recorded);
  const std::string occasion = fmt::format("{}\n{}\n{}\n{}\n{}", name_key(game.black),
                                           name_key(game.white), game.event, game.round, game.date);
  std::string listed = fmt::format(
      "{:08x} {}", static_cast<std::uint32_t>(XXH3_64bits(occasion.data(), occasion.size())),
      game.has_usual_start() ? "-" : replaced(to_obf(game.start), " ", ""));
  const int most_moves = game.start.empty_count() - least_book_empties + 1;
  for (const auto& [line, bad_moves] : lines_of(game))
    listed += ' ' + transcript({line.moves.begin(),
                                line.moves.begin() + std::min(line.length(), most_moves)});
  // Without names, two records with the same opening may well be two games.
  if (game.black.empty() || game.white.empty() || !games_.contains(listed)) add_listed(listed);
}

void PlayedOpenings::add_listed(std::string_view game) {
  std::vector<std::string_view> words = split(game);
  words.resize(std::max<std::size_t>(words.size(), 3));
  const std::optional<WrittenBoard> board = find_board(words[1]);
  const Position start = board ? board->position({}) : Position();
  games_.emplace(game);
  std::set<book_format::Key> counted;
  std::set<std::pair<book_format::Key, Square>> counted_moves;
  for (const std::string_view moves : std::span(words).subspan(2)) {
    const Replay line = replay(start, parse_glued_moves(moves).value_or(Line()));
    for (int number = 0; number <= line.length() && belongs_in_book(line.positions[number]);
         ++number) {
      const auto [key, to_key] = book_format::orient(line.positions[number]);
      Played& played = positions_[key];
      played.games += counted.insert(key).second ? 1 : 0;
      if (number == line.length()) break;
      const Square move = to_key(line.moves[number], 8);
      if (counted_moves.emplace(key, move).second) played.moves += static_cast<char>(move.index());
    }
  }
}

void PlayedOpenings::merge(const PlayedOpenings& other) {
  std::vector<std::string> lacking;
  std::ranges::set_difference(other.games_, games_, std::back_inserter(lacking));
  for (const std::string& game : lacking) add_listed(game);
}

std::map<Square, int> PlayedOpenings::games_by_move(book_format::Key key) const {
  const auto played = positions_.find(key);
  if (played == positions_.end()) return {};
  std::map<Square, int> counts;
  for (const char index : played->second.moves) ++counts[Square::from_index(index)];
  std::map<Square, int> with_mirrors;
  for (const auto& [move, count] : counts) {
    for (const Square each : with_mirror_moves(key.position(), {move})) with_mirrors[each] += count;
  }
  return with_mirrors;
}

std::string PlayedOpenings::list() const {
  std::string lines;
  for (const std::string& game : games_) lines += game + '\n';
  return lines;
}

}  // namespace outflank
