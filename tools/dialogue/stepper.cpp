#include "dialogue/stepper.hpp"

#include <algorithm>

#include "dialogue/prompt.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/render/board_text.hpp"

namespace outflank::cli {

bool step_through(const Replay& played, int number, const std::string& place) {
  Prompt prompt;
  for (;; prompt.wipe()) {
    number = std::clamp(number, 0, played.length());
    prompt.say(prompt.style()(render::Ink::strong, place) + '\n' +
               render::step_text(played, number, prompt.style()));
    const auto reply = prompt.ask(
        "Arrows or n/p step; Home, End or a number jump; g next game; q quits > ", "npgq ");
    if (!reply || reply->is("quit")) return false;
    const std::string& answer = reply->word;
    if (answer == "g") return true;
    if (answer.empty() || answer == "n" || answer == "right" || answer == "down") ++number;
    if (answer == "p" || answer == "left" || answer == "up") --number;
    if (answer == "home" || answer == "end") number = answer == "end" ? played.length() : 0;
    number = parse_int(answer).value_or(number);
  }
}

}  // namespace outflank::cli
