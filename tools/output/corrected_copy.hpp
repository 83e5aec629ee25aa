#pragma once

#include <string>

#include "outflank/validate/verdict.hpp"
#include "output/game_file.hpp"

namespace outflank::cli {

/// Every game that could be read, with the repairs that leave no doubt.
class CorrectedCopy {
public:
  CorrectedCopy(Console& console, const std::string& path, std::string_view format)
      : file_(console, path, format) {}

  void add(const Record& record, const Verdict& verdict);
  /// Returns a summary.
  std::string finish();

private:
  GameFile file_;
  std::uint64_t repaired_ = 0;
  std::uint64_t in_doubt_ = 0;
  std::uint64_t unreadable_ = 0;
};

}  // namespace outflank::cli
