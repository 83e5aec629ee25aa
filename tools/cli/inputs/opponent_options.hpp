#pragma once

// --index and --opponent: whose moves a repertoire is set against.

#include <optional>
#include <string>

#include "cli/command.hpp"
#include "outflank/archive/index.hpp"
#include "outflank/openings/opposition.hpp"

namespace outflank::cli {

struct OpponentOptions {
  std::string index_file;
  std::string opponent;

  void declare(Command& command, const std::string& index_help, const std::string& opponent_help);
  /// Nothing without --index. Throws `KeptFileError`.
  std::optional<Index> load_index() const;
  /// The games of the `index`, which has to outlive the result, or without one those of the `book`.
  /// Throws std::invalid_argument if --opponent names nobody in the index, or several people.
  Opposition opposition(const std::optional<Index>& index, const Book& book) const;
};

}  // namespace outflank::cli
