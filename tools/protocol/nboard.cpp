// Version 2 of the NBoard protocol. The engine never moves by itself, and ignores what it does not
// know.

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "cli/stopwatch.hpp"
#include "outflank/records/format.hpp"
#include "outflank/records/notation.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/render/text.hpp"
#include "outflank/search/opponent.hpp"
#include "protocol/nboard_clock.hpp"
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

class NBoard {
public:
  NBoard(Channel& channel, EngineSettings settings, Solver& solver)
      : channel_(channel),
        settings_(settings),
        solver_(solver),
        positions_{Position(settings.rules)} {}

  void serve() {
    while (const auto line = channel_.receive()) {
      const std::vector<std::string_view> words = split(*line, " \t\r");
      if (words.empty()) continue;
      if (words[0] == "quit") return;
      try {
        obey(words, *line);
      } catch (const ReadError& error) {
        channel_.send("status Error: " + render::printable(error.what()));
      }
    }
  }

private:
  void obey(const std::vector<std::string_view>& words, std::string_view line) {
    const auto word = [&](std::size_t index) { return index < words.size() ? words[index] : ""; };
    const std::string_view command = words[0];
    if (command == "nboard") channel_.send("set myname Outflank");
    if (command == "set" && word(1) == "depth")
      settings_.depth = std::clamp(parse_int(word(2)).value_or(1), 1, 60);
    if (command == "set" && word(1) == "game") set_game(line.substr(line.find("game") + 4));
    if (command == "move") play(word(1));
    if (command == "hint") hint(std::max(1, parse_int(word(1)).value_or(1)));
    if (command == "go") go();
    if (command == "ping") channel_.send(fmt::format("pong {}", render::printable(word(1))));
    if (command == "learn") channel_.send("learned");
    if (command == "analyze") analyze_backward();
  }

  void set_game(std::string_view text) {
    positions_.clear();  // Better no answer than one for the game before.
    ByteStream bytes = ByteStream::of_text(std::string(text));
    const Record record =
        read_records(bytes, "", {settings_.rules}, find_format("ggf")).next().value();
    if (record.fault) throw ReadError(*record.fault);
    if (const auto illegal = replay(record.game).illegal) throw ReadError(illegal->describe());
    positions_ = {record.game.start};
    for (const Move move : record.game.moves) advance(move);
    clocks_ = NBoardClocks(text);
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
    clocks_.charge(opposite(position().side()), text, std::exchange(thinking_seconds_, 0));
  }

  /// Searches, and sends the values as they come.
  SearchResult think(Query query) {
    channel_.send("status Thinking");
    const Stopwatch watch;
    std::set<std::string> sent;
    const auto report = [&](const SearchResult& result) {
      for (const ValuedLine& move :
           result.moves.empty() ? std::vector<ValuedLine>{result} : result.moves) {
        std::string line = fmt::format("search {} {:.2f} 0 {}", nboard_text(move.line),
                                       move.valuation.estimate, depth_text(move, result));
        if (!move.line.empty() && sent.insert(line).second) channel_.send(line);
      }
    };
    query.on_progress = report;
    SearchResult result = solver_.search(position(), query);
    if (!result.interrupted || result.moves.size() < 2) report(result);
    channel_.send(fmt::format("nodestats {} {:.3f}", result.nodes, watch.seconds()));
    return result;
  }

  void hint(int count) {
    Query query = settings_.query(position(), channel_.limits());
    query.best_moves = count;
    think(query);
    channel_.send("status");
  }

  void go() {
    const Stopwatch watch;
    Query query = settings_.query(position(), channel_.limits());
    if (const auto& clock = clocks_.of(position().side())) allot_time(query, position(), *clock);
    const SearchResult result = think(query);
    thinking_seconds_ = watch.seconds();
    channel_.send(
        fmt::format("=== {}/{:.2f}/{:.2f}",
                    nboard_text({result.line.empty() ? Move::pass() : result.line.front()}),
                    result.valuation.estimate, thinking_seconds_));
  }

  /// NBoard plots these values as Black's.
  void analyze_backward() {
    for (std::size_t made = positions_.size(); made-- > 0;) {
      const Position& at = positions_[made];
      const SearchResult result = solver_.search(at, settings_.query(at, channel_.limits()));
      if (channel_.limits().reached()) break;
      const Valuation value = at.side() == Side::black ? result.valuation : -result.valuation;
      channel_.send(fmt::format("analysis {} {:.2f}", made, value.estimate));
    }
    channel_.send("status");
  }

  Channel& channel_;
  EngineSettings settings_;
  Solver& solver_;
  std::vector<Position> positions_;  ///< After each turn of the game; a pass is one.
  NBoardClocks clocks_;
  double thinking_seconds_ = 0;  ///< Of the last "go", for a move that comes back without its time.
};

}  // namespace

const Protocol nboard = {
    [](std::string_view line) { return line.starts_with("ping") || line.starts_with("quit"); },
    [](Channel& channel, EngineSettings settings, Solver& solver) {
      NBoard(channel, settings, solver).serve();
    }};

}  // namespace outflank::cli
