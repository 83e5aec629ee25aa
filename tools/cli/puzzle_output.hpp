#pragma once

#include <optional>
#include <string>

#include "cli/console.hpp"
#include "cli/page_file.hpp"
#include "outflank/puzzles/deck.hpp"

namespace outflank::cli {

/// Writes puzzles in the forms that were asked for.
class PuzzleOutput {
public:
  struct Options {
    std::string form;  ///< "text", "json", "obf" or "deck"; empty for only the page.
    std::string html;
    bool is_sorted = false;
  };
  PuzzleOutput(Console& console, Options options);

  struct Entry {
    Puzzle puzzle;
    std::string page_item;
  };
  /// Does the searching that an entry needs. Any thread may call it.
  Entry prepare(Puzzle puzzle, Solver& solver) const;
  void add(Entry entry);
  void finish();

private:
  void write(const Entry& entry);

  Console& console_;
  Options options_;
  std::optional<PageFile> page_;
  std::vector<Entry> waiting_;  ///< To be sorted.
  Deck deck_;
  std::string answers_;  ///< For people, these follow at the end.
  int count_ = 0;
};

}  // namespace outflank::cli
