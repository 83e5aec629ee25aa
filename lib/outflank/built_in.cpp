#include "outflank/built_in.hpp"

#include "outflank/embed.hpp"

OUTFLANK_EMBED(outflank_ordering, "data/ordering.bin");
OUTFLANK_EMBED(outflank_anti_ordering, "data/anti-ordering.bin");
OUTFLANK_EMBED(outflank_opening_names, "data/openings.txt");
OUTFLANK_EMBED(outflank_starter_deck, "data/starter.deck");
OUTFLANK_EMBED(outflank_lessons_deck, "data/lessons.deck");

namespace outflank::built_in {

std::string_view ordering() {
  return outflank_ordering();
}
std::string_view anti_ordering() {
  return outflank_anti_ordering();
}
std::string_view opening_names() {
  return outflank_opening_names();
}
std::string_view starter_deck() {
  return outflank_starter_deck();
}
std::string_view lessons_deck() {
  return outflank_lessons_deck();
}

}  // namespace outflank::built_in
