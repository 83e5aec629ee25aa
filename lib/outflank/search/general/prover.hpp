#pragma once

#include <cstddef>
#include <vector>

#include "outflank/search/prover.hpp"

namespace outflank::general {

/// Alpha-beta with a table, for any rules. It shares no code with the tuned search, and checks it
/// in tests.
class Prover final : public outflank::Prover {
public:
  /// The table is made at its first use.
  explicit Prover(std::size_t most_table_bytes);

  Score prove(const Position& position, Score threshold, const Limits& limits) override;
  void guess(const Position& position, Bounds window, const Limits& limits,
             const std::function<void(Score)>& report) override;
  std::optional<Square> remembered_move(const Position& position) const override;
  std::uint64_t nodes() const override { return nodes_; }

private:
  /// It holds the whole position, rules included, so a hit is never false.
  struct Entry {
    Position position{{}, {}, Side::black};
    std::int8_t lower = INT8_MIN;
    std::int8_t upper = INT8_MAX;
    std::optional<Square> move;
  };

  Score search(const Position& position, Score threshold, int empties, const Limits& limits);
  Score search_near_end(const Position& position, Score threshold, bool has_passed = false);
  Score estimate(const Position& position, int depth, const Limits& limits);
  int order_key(const Position& child, Square move, int empties, const Limits& limits);
  std::size_t index_of(const Position& position) const;

  std::size_t table_size_;
  std::vector<Entry> table_;
  std::uint64_t nodes_ = 0;
};

}  // namespace outflank::general
