#include "outflank/live/call.hpp"

#include "outflank/records/notation/notation.hpp"
#include "outflank/records/obf.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank::live {

Path Call::path() const {
  const std::string moves = text("moves");
  Path path;
  for (std::string_view rest = moves; !rest.empty();) {
    const std::optional<Move> move = take_move(rest);
    if (!move || move->is_pass() || path.size() == max_squares) throw not_a_move(moves);
    path.push_back(move->square());
  }
  return path;
}

Rules Call::rules() const {
  if (!fields.contains("rules")) return {};
  const Json& rules = fields.at("rules");
  const int size = rules.at("size");
  if (!is_board_size(size))
    throw std::invalid_argument(fmt::format("there is no board of size {}", size));
  return {static_cast<std::uint8_t>(size), rules.at("anti") ? Goal::fewest_discs : Goal::most_discs,
          rules.at("free_opening") ? Opening::free : Opening::fixed};
}

Position Call::start() const {
  const std::string board = text("start");
  std::string_view rest = board;
  const std::optional<Position> start = board.empty() ? Position(rules()) : take_obf(rest, rules());
  if (!start) throw std::invalid_argument(in_quotes(board) + " is not a board and a side to move");
  return *start;
}

Game Call::line() const {
  const Path moves = path();
  Game game = {start(), {moves.begin(), moves.end()}};
  if (const auto illegal = replay(game).illegal)
    throw std::invalid_argument(fmt::format("move {}: {}", illegal->number, illegal->describe()));
  return game;
}

Period Call::period() const {
  return typed(phrase("write the dates as 2025-03-14, 2025-03 or 2025, and the earlier one first"),
               [&] { return Period::parse(text("since"), text("until")); });
}

Json Call::search(Purpose purpose, const std::function<Json(Solver&)>& job) const {
  Json view;
  searches.run(purpose, stop, [&](Solver& solver) { view = job(solver); });
  return view;
}

}  // namespace outflank::live
