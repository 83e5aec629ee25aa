#include "outflank/words/practice.hpp"

#include <algorithm>

#include "outflank/words/sentence.hpp"

namespace outflank::words {
namespace {

std::string wait_text(Language say, std::chrono::seconds wait) {
  using namespace std::chrono;
  constexpr days longest(10'000);
  constexpr hours nearly_a_day(12);
  wait = std::min<seconds>(wait, longest);
  const auto in = [&](std::string_view pattern, auto span) {
    return say(pattern, {{"n", static_cast<int>(span.count())}});
  };
  if (wait < hours(1)) return in("{n} {n:minute|minutes}", ceil<minutes>(wait));
  if (wait < nearly_a_day) return in("{n} {n:hour|hours}", round<hours>(wait));
  return in("{n} {n:day|days}", round<days>(wait + seconds(1)));
}

}  // namespace

std::string outlook_text(Language say, int due, int unseen,
                         std::optional<std::chrono::seconds> wait) {
  if (due + unseen == 0 && wait)
    return say("Nothing is due. The next puzzle comes back in {wait}.",
               {{"wait", wait_text(say, *wait)}});
  return paragraph(
      say, {due > 0 ? say("{n} {n:puzzle is|puzzles are} still due", {{"n", due}}) : "",
            unseen > 0 ? say("{n} {n:puzzle has|puzzles have} not been tried yet", {{"n", unseen}})
                       : ""});
}

std::string caption_of(Language say, const Illustration& shown, Side side,
                       std::string_view pattern) {
  const Line& line = shown.line;
  return say(pattern, {{"side", side},
                       {"other", opposite(side)},
                       {"move", line.front().name()},
                       {"reply", line.at(std::min<std::size_t>(1, line.size() - 1)).name()},
                       {"last", line.back().name()},
                       {"squares", shown.squares},
                       {"discs", shown.discs},
                       {"area", shown.area},
                       {"count", shown.count}});
}

}  // namespace outflank::words
