#pragma once

#include <filesystem>
#include <string>

#include "cli/console.hpp"
#include "outflank/collection/collection.hpp"

namespace outflank::cli {

struct CollectionOptions {
  std::string file;

  void declare(Command& command);
  std::filesystem::path path() const;
  /// Opens or makes it. The usual collection also takes in what `play` has saved; another one may
  /// be for other people's games, and does not. `added` rises by the number of such games.
  Collection open(Console& console, int& added) const;
};

}  // namespace outflank::cli
