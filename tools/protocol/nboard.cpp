// Version 2 of the NBoard protocol. The engine never moves by itself, and ignores what it does not
// know.

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "outflank/play/clock.hpp"
#include "outflank/records/input/limits.hpp"
#include "outflank/records/notation/notation.hpp"
#include "outflank/records/read.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/render/text.hpp"
#include "outflank/search/stopwatch.hpp"
#include "protocol/protocols.hpp"

namespace outflank::cli {
namespace {

std::string nboard_text(const Line& line) {
  std::string text;
  for (const Move move : line) text += move.is_pass() ? "PA" : upper_case(move.name());
  return text;
}

/// "100%" marks an exact value, and "100%W" a proved outcome.
std::string depth_text(const ValuedLine& move, const SearchResult& result) {
  if (move.value.is_exact()) return "100%";
  return move.value.bounds.outcome() ? "100%W" : std::to_string(result.depth.value_or(0));
}

class NBoard : Connection {
public:
  explicit NBoard(const Connection& connection)
      : Connection(connection), positions_{Position(rules)} {}

  void serve() {
    while (const auto line = channel.receive()) {
      const std::vector<std::string_view> words = split(*line, " \t\r");
      if (words.empty()) continue;
      if (words[0] == "quit") return;
      try {
        obey(words, *line);
      } catch (const ReadError& error) {
        channel.send("status Error: " + render::printable(error.what()));
      }
    }
  }

private:
  void obey(const std::vector<std::string_view>& words, std::string_view line) {
    const auto word = [&](std::size_t index) { return index < words.size() ? words[index] : ""; };
    const std::string_view command = words[0];
    if (command == "nboard") channel.send("set myname Outflank");
    if (command == "set" && word(1) == "depth" && !level)
      reach.depth = std::clamp(parse_int(word(2)).value_or(1), 1, 60);
    if (command == "set" && word(1) == "game") set_game(line.substr(line.find("game") + 4));
    if (command == "move") play(word(1));
    if (command == "hint") hint(std::max(1, parse_int(word(1)).value_or(1)));
    if (command == "go") go();
    if (command == "ping") channel.send(fmt::format("pong {}", render::printable(word(1))));
    if (command == "learn") channel.send("learned");
    if (command == "analyze") analyze_backward();
  }

  void set_game(std::string_view text) {
    positions_.clear();  // Better no answer than one for the game before.
    const Record record = GameReader(Input::text(std::string(text)), {rules, "ggf"})
                              .next()
                              .value_or(Record{.fault = "there is no game"});
    if (record.fault) throw ReadError(*record.fault);
    if (const auto illegal = replay(record.game).illegal) throw ReadError(illegal->describe());
    positions_ = {record.game.start};
    for (const Move move : record.game.moves) advance(move);
    clocks_ = clocks_in_ggf(text);
    thinking_seconds_ = 0;
  }

  const Position& position() const {
    if (positions_.empty()) throw ReadError("no legal game is set");
    return positions_.back();
  }

  void advance(Move move) {
    if (position().must_pass() && !move.is_pass())
      positions_.push_back(position().after(Move::pass()));
    positions_.push_back(position().after(move));
  }

  /// An evaluation and a time may follow the square.
  void play(std::string_view text) {
    const std::string_view square = text.substr(0, text.find('/'));
    const auto move = parse_move(square);
    if (!move) throw not_a_move(square);
    if (const auto illegal = replay(position(), {*move}).illegal)
      throw ReadError(illegal->describe());
    advance(*move);
    const double stated = seconds_of_ggf_move(text);
    clocks_[opposite(position().side())].charge_move(stated > 0 ? stated : thinking_seconds_);
    thinking_seconds_ = 0;
  }

  /// Searches, and sends the values as they come.
  SearchResult think(Query query) {
    channel.send("status Thinking");
    const Stopwatch watch;
    std::set<std::string> sent;
    const auto report = [&](const SearchResult& result) {
      for (const ValuedLine& move :
           result.moves.empty() ? std::vector<ValuedLine>{result} : result.moves) {
        std::string line = fmt::format("search {} {:.2f} 0 {}", nboard_text(move.line),
                                       move.valuation.estimate, depth_text(move, result));
        if (!move.line.empty() && sent.insert(line).second) channel.send(line);
      }
    };
    // On its way, a proof leads with any move that reaches its bound. The estimate is not that
    // move's, and NBoard would keep it on show.
    std::optional<Move> favourite;
    query.on_progress = [&](const SearchResult& result) {
      if (result.line.empty()) return;
      const bool is_half_proved =
          !result.value.is_exact() && result.value.bounds != Bounds::widest(position().rules());
      if (!is_half_proved) favourite = result.line.front();
      if (favourite == result.line.front()) report(result);
    };
    SearchResult result = solver.search(position(), query);
    if (!result.interrupted || result.moves.size() < 2) report(result);
    channel.send(fmt::format("nodestats {} {:.3f}", result.nodes, watch.seconds()));
    return result;
  }

  void hint(int count) {
    const std::vector<BookMove> known = book.moves(position());
    Query query = reach.query(position(), channel.limits());
    for (const BookMove& move : known) {
      query.excluded_moves.insert(move.square);
      const Line line = joined({move.square}, book.main_line(position().after(move.square)));
      channel.send(fmt::format("book {} {:.2f} {} {}", nboard_text(line), move.value, move.games,
                               move.depth));
    }
    // NBoard keeps one hint for each move, so a search of the book's moves would replace theirs.
    query.best_moves = count - static_cast<int>(known.size());
    if (known.empty() || (query.best_moves > 0 && query.excluded_moves != position().legal_moves()))
      think(query);
    channel.send("status");
  }

  void go() {
    if (level) {
      const Move move = choose_engine_move(position(), positions_, *level, book, random, solver);
      return channel.send("=== " + nboard_text({move}));
    }
    if (const std::optional<BookMove> known = draw_book_move(position(), book, random))
      return channel.send(
          fmt::format("=== {}/{:.2f}/0.00", nboard_text({known->square}), known->value));
    const Stopwatch watch;
    Query query = reach.query(position(), channel.limits());
    clocks_[position().side()].limit(query, position());
    const SearchResult result = think(query);
    thinking_seconds_ = watch.seconds();
    channel.send(
        fmt::format("=== {}/{:.2f}/{:.2f}",
                    nboard_text({result.line.empty() ? Move::pass() : result.line.front()}),
                    result.valuation.estimate, thinking_seconds_));
  }

  /// NBoard plots these values as Black's.
  void analyze_backward() {
    for (std::size_t made = positions_.size(); made-- > 0;) {
      const Position& at = positions_[made];
      const SearchResult result = solver.search(at, reach.query(at, channel.limits()));
      if (channel.limits().reached()) break;
      const Valuation value = at.side() == Side::black ? result.valuation : -result.valuation;
      channel.send(fmt::format("analysis {} {:.2f}", made, value.estimate));
    }
    channel.send("status");
  }

  std::vector<Position> positions_;  ///< After each turn of the game; a pass is one.
  BySide<Clock> clocks_;
  double thinking_seconds_ = 0;  ///< Of the last "go", for a move that comes back without its time.
};

}  // namespace

const Protocol nboard = {
    [](std::string_view line) { return line.starts_with("ping") || line.starts_with("quit"); },
    [](const Connection& connection) { NBoard(connection).serve(); }};

}  // namespace outflank::cli
