#pragma once

// Finding the pairings that a sheet may be, in a time that does not grow with the number of games
// between its two players.

#include <compare>
#include <cstdint>
#include <optional>
#include <vector>

#include "outflank/tournament/results.hpp"

namespace outflank {

/// Files each pairing under its players, round and score, and again with each of those left open.
/// The pairings on one shelf are alike in all that its label states, so a search needs to look only
/// at the first few.
class PairingIndex {
public:
  /// A part of the index, whose pairings are in the order of the results.
  struct Shelf {
    std::uint32_t begin;
    std::uint32_t end;
  };

  explicit PairingIndex(const std::vector<Pairing>& pairings);

  /// Among the games of these players, of whom either may be anybody: the shelves with the ones
  /// that come nearest to the `round` and the `score`, by either colour. The last has them all.
  std::vector<Shelf> shelves(BySide<std::optional<std::size_t>> players, std::optional<int> round,
                             const Result& score) const;

  /// The first few pairings on `shelf`; or the first few that have not been taken.
  std::vector<std::size_t> first_of(Shelf shelf) const;
  std::vector<std::size_t> first_free_of(Shelf shelf);
  void take(std::size_t pairing) { is_taken_[pairing] = true; }

private:
  struct Label {
    int black;
    int white;
    int round;
    int score;

    friend auto operator<=>(const Label&, const Label&) = default;
  };
  struct Entry {
    Label label;
    std::uint32_t pairing;
  };

  Shelf shelf_of(const Label& label) const;
  std::uint32_t next_free(std::uint32_t place, std::uint32_t end);

  std::vector<Entry> entries_;  ///< Sorted by label.
  /// For an entry that has been taken, a later place up to which all have been.
  std::vector<std::uint32_t> skips_;
  std::vector<bool> is_taken_;
};

}  // namespace outflank
