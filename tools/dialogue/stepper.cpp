#include <fmt/core.h>

#include <algorithm>

#include "dialogue/dialogues.hpp"
#include "dialogue/prompt.hpp"
#include "outflank/render/board_text.hpp"

namespace outflank::cli {

bool step_through(const Replay& played, int number, const std::string& place) {
  Prompt prompt;
  // The answers are in capitals, or they would be taken for these keys again.
  for (const char* key : {"n", " ", "\\e[C", "\\e[B", "\\eOC", "\\eOB"}) prompt.bind(key, "N");
  for (const char* key : {"p", "\\e[D", "\\e[A", "\\eOD", "\\eOA"}) prompt.bind(key, "P");
  for (const char* key : {"\\e[H", "\\eOH", "\\e[1~"}) prompt.bind(key, "HOME");
  for (const char* key : {"\\e[F", "\\eOF", "\\e[4~"}) prompt.bind(key, "END");
  prompt.bind("g", "G");
  prompt.bind("q", "Q");
  for (;;) {
    number = std::clamp(number, 0, played.length());
    const std::string screen =
        prompt.style()(render::Ink::strong, render::wrapped(place, 0)) + '\n' +
        render::step_text(played, number, prompt.style()) +
        "Arrows or n/p: step. Home, End or a number: jump. g: next game. q: quit.\n";
    // Long lines are kept from wrapping, so that the rows to wipe afterwards can be counted.
    Prompt::say(Prompt::has_terminal() ? "\x1b[?7l" + screen + "\x1b[?7h" : screen);
    const auto reply = prompt.ask("> ");
    if (!reply || reply->is("quit")) return false;
    const std::string& answer = reply->word;
    if (answer == "g") return true;
    if (answer.empty() || answer == "n") ++number;
    if (answer == "p") --number;
    if (answer == "home" || answer == "end") number = answer == "end" ? played.length() : 0;
    number = parse_int(answer).value_or(number);
    if (Prompt::has_terminal())
      Prompt::say(fmt::format("\r\x1b[{}A\x1b[J", std::ranges::count(screen, '\n') + 1));
  }
}

}  // namespace outflank::cli
