#pragma once

#include "outflank/search/prover.hpp"

namespace outflank {

/// Plain alpha-beta for any rules. It shares no code with the tuned search, and checks it in tests.
class GeneralProver final : public Prover {
public:
  Score prove(const Position& position, Score threshold, const Limits& limits) override;
  void guess(const Position& position, Bounds /*window*/, const Limits& /*limits*/,
             const std::function<void(Score)>& report) override {
    report(position.is_over() ? position.final_score() : 0);
  }
  std::optional<Square> remembered_move(const Position& /*position*/) const override {
    return std::nullopt;
  }
  std::uint64_t nodes() const override { return nodes_; }

private:
  std::uint64_t nodes_ = 0;
};

}  // namespace outflank
