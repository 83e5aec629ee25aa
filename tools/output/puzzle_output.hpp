#pragma once

#include <optional>
#include <string>

#include "cli/console.hpp"
#include "cli/puzzle_choice.hpp"
#include "job/ordered_work.hpp"
#include "outflank/puzzles/deck.hpp"
#include "outflank/puzzles/generator.hpp"
#include "output/page_file.hpp"

namespace outflank::cli {

/// Writes the puzzles that are wanted, each once, in the forms that were asked for.
class PuzzleOutput {
public:
  enum class Form : std::uint8_t { text, json, obf, deck, only_page };
  struct Options {
    Form form = Form::text;
    std::string html;
    bool is_sorted = false;
    bool takes_one_per_game = false;
  };
  PuzzleOutput(Console& console, Options options, PuzzleChoice choice, int limit);

  /// Takes the puzzles of one game. Does the searching that a page needs. Any thread may call it.
  /// The delivery returns false once the limit is reached.
  Delivery prepare(Deck found, Solver& solver);
  Sieve& sieve() { return sieve_; }
  int limit() const { return limit_; }
  /// `scope` follows their number in the summary.
  void finish(std::string_view scope);

private:
  struct Entry {
    Puzzle puzzle;
    std::string page_item;
  };

  void write(const Entry& entry);

  Console& console_;
  Options options_;
  PuzzleChoice choice_;
  int limit_;
  Sieve sieve_;
  std::optional<PageFile> page_;
  std::vector<Entry> waiting_;  ///< To be sorted.
  Deck deck_;
  std::string answers_;  ///< For people, these follow at the end.
  int count_ = 0;
};

}  // namespace outflank::cli
