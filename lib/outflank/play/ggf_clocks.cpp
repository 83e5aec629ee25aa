#include <algorithm>
#include <string>
#include <vector>

#include "outflank/play/clock.hpp"
#include "outflank/records/formats/property_list.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

/// The seconds in one of the parts between the slashes, as in "15:00/0:05" or "F5//12.3".
double seconds_in(std::string_view text, int part) {
  for (; part > 0; --part) text.remove_prefix(std::min(text.find('/'), text.size() - 1) + 1);
  double seconds = 0;
  for (const std::string_view number : split(text.substr(0, text.find_first_of("/,")), ":"))
    seconds = 60 * seconds + std::max(parse_decimal(number).value_or(0), 0.0);
  return seconds;
}

}  // namespace

BySide<Clock> clocks_in_ggf(std::string_view game) {
  BySide<Clock> clocks;
  const std::vector<Tag> properties = ggf_properties(game);
  for (const Side side : both_sides) {
    const bool is_black = side == Side::black;
    for (const std::string_view property : {"TI", is_black ? "TB" : "TW"}) {
      const auto found = std::ranges::find(properties, property, &Tag::name);
      if (found != properties.end() && seconds_in(found->value, 0) > 0)
        clocks[side] = {seconds_in(found->value, 0), seconds_in(found->value, 1)};
    }
    for (const auto& [name, value] : properties) {
      if (name == (is_black ? "B" : "W")) clocks[side].charge_move(seconds_of_ggf_move(value));
    }
  }
  return clocks;
}

double seconds_of_ggf_move(std::string_view move) {
  return seconds_in(move, 2);
}

}  // namespace outflank
