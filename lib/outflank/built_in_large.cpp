#include "outflank/built_in.hpp"
#include "outflank/embed.hpp"

OUTFLANK_EMBED(outflank_network, "data/network.bin");
OUTFLANK_EMBED(outflank_human_model, "data/human.bin");
OUTFLANK_EMBED(outflank_book, "data/openings.book");
OUTFLANK_EMBED(outflank_anti_network, "data/anti-network.bin");

namespace outflank::built_in {

std::string_view network() {
  return outflank_network();
}
std::string_view human_model() {
  return outflank_human_model();
}
std::string_view book() {
  return outflank_book();
}
std::string_view anti_network() {
  return outflank_anti_network();
}
void load_anti_network() {}

}  // namespace outflank::built_in
