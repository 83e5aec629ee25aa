#pragma once

#include <string_view>

#include "outflank/records/game.hpp"

namespace outflank {

/// The players, the occasion and the result, as people type them above or below the moves.
class Caption {
public:
  Caption() = default;
  /// What a line plainly gives, as "Date: 12 March", "Black: Ann, White: Bo" or "Ann Lee vs Bo Ray
  /// 40-24" do. Black is named first, unless it says otherwise. Other prose gives nothing.
  explicit Caption(std::string_view line);

  bool has_players() const { return !known_.black.empty() || !known_.white.empty(); }
  bool has_result() const { return known_.result.has_score(); }
  /// It says more than a result.
  bool is_heading() const;

  /// Takes what it lacks from a caption that stands further from the moves. If that names other
  /// players, it is about something else, and so is its result.
  void fill_from(Caption further);
  /// Gives `game` what it lacks.
  void fill(Game& game) const;

private:
  Game known_;
};

}  // namespace outflank
