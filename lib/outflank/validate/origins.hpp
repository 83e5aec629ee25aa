#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "outflank/records/game.hpp"

namespace outflank {

/// Keeps the origins of very many games in 12 bytes each.
class Origins {
public:
  struct Entry {
    std::uint32_t file;  ///< Its index in `files_`.
    std::int32_t game;
    std::int32_t line;  ///< 0 for none.
  };

  Entry keep(const Origin& origin) {
    if (files_.empty() || files_.back() != origin.file) files_.push_back(origin.file);
    return {static_cast<std::uint32_t>(files_.size() - 1), origin.game, origin.line.value_or(0)};
  }
  Origin operator[](Entry entry) const {
    return {files_[entry.file], entry.game,
            entry.line != 0 ? std::optional(entry.line) : std::nullopt};
  }

private:
  std::vector<std::string> files_;
};

}  // namespace outflank
