// Version 2 of the Go Text Protocol, as Reversi programs use it: squares have their usual names,
// and a forced pass may be sent or left out.

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <stdexcept>
#include <vector>

#include "outflank/play/clock.hpp"
#include "outflank/records/notation/board_notation.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/render/board_text.hpp"
#include "outflank/search/stopwatch.hpp"
#include "outflank/words/games.hpp"
#include "protocol/protocols.hpp"

namespace outflank::cli {
namespace {

/// A failure response. The standard fixes the words of the common ones.
struct Refusal : std::runtime_error {
  using std::runtime_error::runtime_error;
};

template <typename Value>
Value well_formed(std::optional<Value> value) {
  if (!value) throw Refusal("syntax error");
  return *value;
}

/// Without its comment and control characters.
std::string preprocessed(std::string line) {
  line.erase(std::min(line.find('#'), line.size()));
  std::erase_if(line, [](char c) {
    return (static_cast<unsigned char>(c) < ' ' && c != '\t') || c == '\x7f';
  });
  return line;
}

class Gtp : Connection {
public:
  explicit Gtp(const Connection& connection) : Connection(connection) { clear_board(); }

  void serve() {
    for (std::optional<std::string> line; !has_quit_ && (line = channel.receive());) {
      const std::string text = preprocessed(*line);
      words_ = split(text);
      if (words_.empty()) continue;
      std::string_view id;
      if (std::ranges::all_of(words_.front(), is_digit)) {
        id = words_.front();
        words_.erase(words_.begin());
      }
      try {
        const auto command = commands().find(word(0));
        if (command == commands().end()) throw Refusal("unknown command");
        channel.send(fmt::format("={} {}\n", id, command->second(*this)));
      } catch (const Refusal& refusal) {
        channel.send(fmt::format("?{} {}\n", id, refusal.what()));
      }
    }
  }

private:
  using Commands = std::map<std::string_view, std::string (*)(Gtp&)>;

  static const Commands& commands() {
    using std::string;
    static const Commands all = {
        {"protocol_version", [](Gtp&) -> string { return "2"; }},
        {"name", [](Gtp&) -> string { return "Outflank"; }},
        {"version", [](Gtp&) -> string { return OUTFLANK_VERSION; }},
        {"known_command",
         [](Gtp& it) -> string { return commands().contains(it.word(1)) ? "true" : "false"; }},
        {"list_commands", [](Gtp&) { return list_commands(); }},
        {"quit", [](Gtp& it) { return it.quit(); }},
        {"boardsize", [](Gtp& it) { return it.set_size(); }},
        {"clear_board", [](Gtp& it) { return it.clear_board(); }},
        {"komi", [](Gtp& it) { return it.set_komi(); }},
        {"play", [](Gtp& it) { return it.play(); }},
        {"genmove", [](Gtp& it) { return it.generate(true); }},
        {"reg_genmove", [](Gtp& it) { return it.generate(false); }},
        {"undo", [](Gtp& it) { return it.undo(); }},
        {"time_settings", [](Gtp& it) { return it.set_times(); }},
        {"time_left", [](Gtp& it) { return it.set_time_left(); }},
        {"final_score", [](Gtp& it) { return it.final_score(); }},
        {"showboard", [](Gtp& it) { return '\n' + it.diagram(); }},
        {"list_games", [](Gtp&) -> string { return "Othello\nReversi"; }},
        {"set_game", [](Gtp& it) { return it.set_game(); }},
        {"gogui-rules_game_id", [](Gtp& it) { return it.start_gogui(); }},
        {"gogui-rules_board_size", [](Gtp& it) { return std::to_string(it.rules.size); }},
        {"gogui-rules_board", [](Gtp& it) { return it.gogui_board(); }},
        {"gogui-rules_legal_moves", [](Gtp& it) { return it.legal_moves(); }},
        {"gogui-rules_side_to_move",
         [](Gtp& it) { return lower_case(name(it.positions_.back().side())); }},
        {"gogui-rules_final_result", [](Gtp& it) { return it.final_result(); }},
        {"gogui-interrupt", [](Gtp&) { return string(); }}};
    return all;
  }

  std::string_view word(std::size_t index) const {
    return index < words_.size() ? words_[index] : "";
  }
  Side colour() const { return well_formed(parse_side(lower_case(word(1)))); }

  static std::string list_commands() {
    std::string list;
    for (const auto& [command, obey] : commands())
      list += fmt::format("{}{}", list.empty() ? "" : "\n", command);
    return list;
  }

  std::string quit() {
    has_quit_ = true;
    return "";
  }

  std::string set_game() {
    if (word(1) != "Othello" && word(1) != "Reversi") throw Refusal("unsupported game");
    return "";
  }

  std::string set_size() {
    const int size = well_formed(parse_int(word(1)));
    if (!is_board_size(size)) throw Refusal("unacceptable size");
    rules.size = static_cast<std::uint8_t>(size);
    return clear_board();
  }

  std::string clear_board() {
    positions_ = {Position(rules)};
    clocks_ = {first_clock_, first_clock_};
    return "";
  }

  std::string set_komi() {
    komi_ = well_formed(parse_decimal(word(1)));
    return "";
  }

  std::string set_times() {
    const int main = well_formed(parse_int(word(1)));
    const int period = well_formed(parse_int(word(2)));
    const int stones = well_formed(parse_int(word(3)));
    const bool is_unlimited = period > 0 && stones == 0;
    first_clock_ = is_unlimited ? Clock() : Clock{main, 0, stones > 0 ? 1.0 * period / stones : 0};
    clocks_ = {first_clock_, first_clock_};
    return "";
  }

  std::string set_time_left() {
    const int seconds = well_formed(parse_int(word(2)));
    const int stones = well_formed(parse_int(word(3)));
    // With stones, the main time is gone. Without, the overtime is still to come.
    clocks_[colour()] =
        stones > 0 ? Clock{0, 0, 1.0 * seconds / stones} : Clock{seconds, 0, first_clock_.overtime};
    return "";
  }

  /// The position with `side` to move, if that is its turn or the other has no move.
  std::optional<Position> turn_of(Side side) const {
    const Position& now = positions_.back();
    if (now.side() == side) return now;
    return now.legal_moves().empty() ? std::optional(now.after(Move::pass())) : std::nullopt;
  }

  std::string play() {
    const auto position = turn_of(colour());
    const bool passes = lower_case(word(2)) == "pass";
    const Move move = passes ? Move::pass() : well_formed(parse_vertex(word(2)));
    if (!position ||
        !(passes ? position->legal_moves().empty() : position->try_move(move.square()).has_value()))
      throw Refusal("illegal move");
    positions_.push_back(position->after(move));
    return "";
  }

  Move best_move(const Position& position) {
    if (position.legal_moves().empty()) return Move::pass();
    if (const std::optional<BookMove> known = draw_book_move(position, book, random))
      return known->square;
    Query query = reach.query(position, channel.limits());
    clocks_[position.side()].limit(query, position);
    return solver.search(position, query).line.front();
  }

  std::string generate(bool plays) {
    const auto position = turn_of(colour());
    if (!position) throw Refusal("it is the other side's turn");
    const Stopwatch watch;
    const Move move = level
                          ? choose_engine_move(*position, positions_, *level, book, random, solver)
                          : best_move(*position);
    if (plays) positions_.push_back(position->after(move));
    if (plays) clocks_[colour()].charge_move(watch.seconds());
    return move.is_pass() ? "pass" : vertex(move.square());
  }

  std::string undo() {
    if (positions_.size() == 1) throw Refusal("cannot undo");
    positions_.pop_back();
    return "";
  }

  std::string final_score() const {
    const Position& end = positions_.back();
    if (!end.is_over()) throw Refusal("cannot score");
    const double lead = end.final_score() * sign_of(end.side()) - komi_;
    return lead == 0 ? "0" : fmt::format("{}+{:g}", lead > 0 ? 'B' : 'W', std::abs(lead));
  }

  /// GoGui asks this first. Like Go, it has no column I, which matters on 10x10.
  std::string start_gogui() {
    columns_ = "ABCDEFGHJK";
    return "Othello";
  }

  std::string vertex(Square square) const {
    return columns_[square.column()] + std::to_string(square.row() + 1);
  }

  std::optional<Square> parse_vertex(std::string_view text) const {
    const std::size_t column =
        text.empty() ? std::string_view::npos : columns_.find(upper_case(text).front());
    if (column == std::string_view::npos) return std::nullopt;
    return Square::parse(static_cast<char>('a' + column) + std::string(text.substr(1)));
  }

  /// GoGui has row 1 at the bottom, and wants the top row first.
  std::string gogui_board() const {
    const std::string cells = replaced(to_obf(positions_.back()), "-", ".");
    std::string rows;
    for (std::size_t row = rules.size; row-- > 0;)
      rows += cells.substr(row * rules.size, rules.size) + (row > 0 ? "\n" : "");
    return rows;
  }

  /// None, once the game is over.
  std::string legal_moves() const {
    std::string list = positions_.back().must_pass() ? "pass" : "";
    for (const Square move : positions_.back().legal_moves())
      list += (list.empty() ? "" : " ") + vertex(move);
    return list;
  }

  std::string final_result() const {
    return positions_.back().is_over() ? words::result_words({}, positions_.back()) + '.'
                                       : "The game is not over.";
  }

  std::string diagram() const {
    std::string text = render::board_text(positions_.back(), {}, {});
    text.pop_back();
    return text;
  }

  std::vector<std::string_view> words_;  ///< Of the command at hand.
  std::vector<Position> positions_;      ///< After each move that can be undone.
  std::string_view columns_ = "ABCDEFGHIJ";
  double komi_ = 0;
  Clock first_clock_;  ///< As each side's is at the start of a game.
  BySide<Clock> clocks_;
  bool has_quit_ = false;
};

}  // namespace

const Protocol gtp = {[](std::string_view line) { return trim(line) == "# interrupt"; },
                      [](const Connection& connection) { Gtp(connection).serve(); }};

}  // namespace outflank::cli
