// Version 2 of the NBoard protocol. The engine never moves by itself, and ignores what it does not
// know.

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "cli/stopwatch.hpp"
#include "outflank/records/format.hpp"
#include "outflank/records/notation.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/render/text.hpp"
#include "outflank/search/opponent.hpp"
#include "protocol/protocols.hpp"

namespace outflank::cli {
namespace {

std::string nboard_text(const Line& line) {
  std::string text;
  for (const Move move : line) text += move.is_pass() ? "PA" : upper_case(move.name());
  return text;
}

/// The seconds of a GGF clock, such as "15:00" or "1:30:00/5".
std::optional<double> seconds_on(std::string_view clock) {
  double seconds = 0;
  for (const std::string_view part : split(clock.substr(0, clock.find_first_of("/,")), ":"))
    seconds = 60 * seconds + parse_decimal(part).value_or(0);
  return seconds > 0 ? std::optional(seconds) : std::nullopt;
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
    if (command == "move") play(word(1).substr(0, word(1).find('/')));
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
    const auto clock = std::ranges::find(record.game.other_tags, "TimeControl", &Tag::name);
    seconds_for_game_ =
        clock != record.game.other_tags.end() ? seconds_on(clock->value) : std::nullopt;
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

  void play(std::string_view text) {
    const auto move = parse_move(text);
    if (!move) throw not_a_move(text);
    if (const auto illegal = replay(position(), {*move}).illegal)
      throw ReadError(illegal->describe());
    advance(*move);
  }

  Solution think(bool all_moves, std::optional<double> seconds = {}) {
    channel_.send("status Thinking");
    const Stopwatch watch;
    Solution solution =
        advise(position(), settings_.reach(position()),
               {.all_moves = all_moves, .limits = channel_.limits(seconds)}, solver_);
    channel_.send(fmt::format("nodestats {} {:.3f}", solution.nodes, watch.seconds()));
    return solution;
  }

  void report(const Line& line, const Assessment& value, const Solution& solution) {
    channel_.send(fmt::format("search {} {}.00 0 {}", nboard_text(line), value.score,
                              value.is_exact() ? "100%"
                              : solution.depth ? std::to_string(*solution.depth)
                                               : "100%W"));
  }

  void hint(int count) {
    const Solution solution = think(count > 1);
    if (!solution.line.empty()) report(solution.line, solution.value, solution);
    for (const auto& [move, value] : solution.moves) {
      if (move != solution.line.front() && --count > 0) report({move}, value, solution);
    }
    channel_.send("status");
  }

  void go() {
    // An even share of the whole clock can never run it out.
    const int shares = position().rules().square_count() * 2 / 3;
    const Stopwatch watch;
    const Solution solution =
        think(false, seconds_for_game_ ? std::optional(*seconds_for_game_ / shares) : std::nullopt);
    if (!solution.line.empty()) report(solution.line, solution.value, solution);
    channel_.send(
        fmt::format("=== {}/{}.00/{:.2f}",
                    nboard_text({solution.line.empty() ? Move::pass() : solution.line.front()}),
                    solution.value.score, watch.seconds()));
  }

  void analyze_backward() {
    const Limits limits = channel_.limits();
    for (std::size_t made = positions_.size(); made-- > 0;) {
      const Solution solution =
          advise(positions_[made], settings_.reach(positions_[made]), {.limits = limits}, solver_);
      if (limits.reached()) break;
      channel_.send(fmt::format("analysis {} {}.00", made, solution.value.score));
    }
    channel_.send("status");
  }

  Channel& channel_;
  EngineSettings settings_;
  Solver& solver_;
  std::vector<Position> positions_;  ///< After each turn of the game; a pass is one.
  std::optional<double> seconds_for_game_;
};

}  // namespace

const Protocol nboard = {
    [](std::string_view line) { return line.starts_with("ping") || line.starts_with("quit"); },
    [](Channel& channel, EngineSettings settings, Solver& solver) {
      NBoard(channel, settings, solver).serve();
    }};

}  // namespace outflank::cli
