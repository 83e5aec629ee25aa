#include "outflank/puzzles/puzzle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>

#include "outflank/board/symmetry.hpp"
#include "outflank/puzzles/kinds.hpp"
#include "outflank/records/obf.hpp"

namespace outflank {

std::string Puzzle::id() const {
  // FNV-1a over text, so that an id outlives any change to how positions are held.
  std::string text = to_obf(position());
  for (const Symmetry symmetry : symmetries) text = std::min(text, to_obf(symmetry(position())));
  text +=
      fmt::format("{} {}", position().rules().goal == Goal::fewest_discs ? " anti" : "", task.kind);
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
  return fmt::format("{:016x}", hash);
}

std::string_view Puzzle::theme() const {
  return themes.empty() ? puzzle_kind(task.kind).plain_theme : themes.front();
}

}  // namespace outflank
