#include <fmt/format.h>

#include <algorithm>

#include "dialogue/dialogues.hpp"
#include "dialogue/prompt.hpp"
#include "outflank/render/views.hpp"

namespace outflank::cli {
namespace {

/// A place in a game, or in a line that branches from it.
class Stepper {
public:
  Stepper(const Game& game, int number, const Book& book, Solver& solver)
      : game_(game), played_(replay(game)), number_(number), book_(book), solver_(solver) {}

  /// Anything that is no command is passed over.
  void obey(const std::string& word) {
    complaint_.clear();
    const bool is_next = word.empty() || word == "n";
    if (const auto square = Square::parse(word)) {
      play(*square);
    } else if (is_next && !branch_.empty()) {
      if (!values_.empty()) play(values_.front().move());
    } else if (word == "p" && !branch_.empty()) {
      branch_.pop_back();
    } else if (word == "v") {
      wants_values_ = !wants_values_;
    } else if (is_next || is_one_of(word, "p r home end") || parse_int(word)) {
      branch_.clear();
      const int step = is_next ? 1 : word == "p" ? -1 : 0;
      number_ = word == "home"  ? 0
                : word == "end" ? played_.length()
                                : parse_int(word).value_or(number_ + step);
      number_ = std::clamp(number_, 0, played_.length());
    }
  }

  std::string screen(render::Style style) {
    const Position position = this->position();
    const bool has_values = (wants_values_ || !branch_.empty()) && !position.is_over();
    values_ = has_values ? value_moves(position, position.legal_moves(), book_, solver_)
                         : std::vector<ValuedLine>();
    render::BoardMarks marks =
        has_values ? render::value_marks(say, values_) : render::BoardMarks{true};
    marks.last_move = branch_.empty() ? played_.move_to(number_) : branch_.back().square();
    std::string text =
        branch_.empty() ? render::step_heading(say, played_, number_)
                        : render::wrapped(say(number_ > 0 ? phrase("Trying {line} after move {n}.")
                                                          : phrase("Trying {line} from the start."),
                                              {{"line", branch_}, {"n", number_}}),
                                          0);
    text += '\n' + render::board_text(position, marks, style);
    for (const std::string& remark :
         {branch_.empty() ? recorded_notes() : "", values_text(), complaint_})
      text += remark.empty() ? "" : render::wrapped(render::printable(remark), 0) + '\n';
    return text +
           (branch_.empty()
                ? say("Arrows or n/p: step. Home, End or a number: jump. A square: try it.") +
                      '\n' + say("v: values. g, Enter: next game. q: quit.")
                : say("A square: play it. n: the best move. p: take back. r: return to the "
                      "game.")) +
           '\n';
  }

private:
  Position position() const { return replay(played_.positions[number_], branch_).end(); }

  /// The game's own move is a step, and no branch.
  void play(Square square) {
    if (const auto illegal = replay(position(), {square}).illegal) {
      complaint_ = render::illegal_text(say, *illegal) + say(".");
    } else if (branch_.empty() && number_ < played_.length() && played_.moves[number_] == square) {
      ++number_;
    } else {
      branch_.emplace_back(square);
    }
  }

  std::string values_text() const {
    std::string text;
    for (const ValuedLine& each : values_)
      text += fmt::format("{} {}:{}",
                          text.empty() ? say("For {side}:", {{"side", position().side()}}) : "",
                          each.line.front().name(), render::value_text(each.valuation));
    return text;
  }

  /// The record's comment on the last move, and its variations for the next.
  std::string recorded_notes() const {
    const std::vector<Annotation>& notes = game_.annotations;
    std::string text =
        number_ > 0 && number_ <= std::ssize(notes) ? notes[number_ - 1].comment : "";
    for (const Variation& line :
         number_ < std::ssize(notes) ? notes[number_].variations : std::vector<Variation>())
      text += (text.empty() ? "" : " ") + say("(Variation: {line})", {{"line", line.moves}});
    return text;
  }

  const Game& game_;
  Replay played_;
  int number_;
  Line branch_;  ///< From the position after `number_` moves, without passes.
  bool wants_values_ = false;
  std::vector<ValuedLine> values_;  ///< Those on the screen.
  std::string complaint_;
  const Book& book_;
  Solver& solver_;
};

}  // namespace

bool step_through(const Record& record, int number, const Book& book, Solver& solver) {
  Prompt prompt;
  // The answers are in capitals, or they would be taken for these keys again. No letter that starts
  // a square can be such a key.
  for (const char* key : {"n", " ", "\\e[C", "\\e[B", "\\eOC", "\\eOB"}) prompt.bind(key, "N");
  for (const char* key : {"p", "\\e[D", "\\e[A", "\\eOD", "\\eOA"}) prompt.bind(key, "P");
  for (const char* key : {"\\e[H", "\\eOH", "\\e[1~"}) prompt.bind(key, "HOME");
  for (const char* key : {"\\e[F", "\\eOF", "\\e[4~"}) prompt.bind(key, "END");
  for (const char* key : {"q", "r", "v"}) prompt.bind(key, upper_case(key));
  const std::string place = prompt.style()(
      render::Ink::strong, render::wrapped(render::place_of(record.origin, record.game, say), 0));
  for (Stepper stepper(record.game, number, book, solver);;) {
    const std::string screen = place + '\n' + stepper.screen(prompt.style());
    // Long lines are kept from wrapping, so that the rows to wipe afterwards can be counted.
    Prompt::print(Prompt::has_terminal() ? "\x1b[?7l" + screen + "\x1b[?7h" : screen);
    const auto reply = prompt.ask("> ");
    if (!reply || reply->is("quit")) return false;
    if (reply->word == "g") return true;
    stepper.obey(reply->word);
    if (Prompt::has_terminal())
      Prompt::print(fmt::format("\r\x1b[{}A\x1b[J", std::ranges::count(screen, '\n') + 1));
  }
}

}  // namespace outflank::cli
