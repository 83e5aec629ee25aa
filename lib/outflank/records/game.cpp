#include "outflank/records/game.hpp"

#include <fmt/format.h>

namespace outflank {

std::string Origin::text() const {
  return fmt::format("{}{}: game {}", file, line ? fmt::format(":{}", *line) : "", game);
}

}  // namespace outflank
