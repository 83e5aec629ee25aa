#include "outflank/validate/duplicates.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace outflank {

bool DuplicateFinder::adds_nothing(const Record& record, const Fingerprint& fingerprint) {
  const auto names_known = [&] {
    const auto first =
        fingerprint.play ? first_of_kind_.find(*fingerprint.play) : first_of_kind_.end();
    return std::ranges::count_if(both_sides, [&](Side side) {
      return first != first_of_kind_.end() && first->second.players[side] != 0;
    });
  };
  const auto before = names_known();
  Verdict verdict;
  compare(record, fingerprint, verdict);
  return verdict.duplicate_of && verdict.remarks.empty() && names_known() == before;
}

void DuplicateFinder::compare(const Record& record, const Fingerprint& fingerprint,
                              Verdict& verdict) {
  // Away from the final position, only what the record states decides.
  const Entry own = {origins_.keep(record.origin), fingerprint.each_player,
                     record.game.result.black_outcome(record.game.start)};
  const auto earlier = [&](const Fingerprint::Hash& kind) {
    const auto [first, is_new] = first_of_kind_.emplace(kind, own);
    return is_new ? nullptr : &first->second;
  };

  if (Entry* first = fingerprint.play ? earlier(*fingerprint.play) : nullptr) {
    // A side without a name may be anybody's, until a copy with names says whose it is.
    const bool has_other_players = std::ranges::any_of(both_sides, [&](Side side) {
      return own.players[side] != 0 && first->players[side] != 0 &&
             own.players[side] != first->players[side];
    });
    for (const Side side : both_sides) {
      if (!has_other_players && first->players[side] == 0) first->players[side] = own.players[side];
    }
    const Entry* original =
        has_other_players
            ? earlier({(*fingerprint.play)[0] + fingerprint.players, (*fingerprint.play)[1]})
            : first;
    if (original != nullptr) {
      verdict.duplicate_of = origins_[original->origin];
      if (own.outcome && original->outcome && own.outcome != original->outcome)
        verdict.remarks.emplace_back("the earlier copy of this game has another winner");
      return;
    }
    verdict.remarks.push_back("other players made the same moves in " +
                              origins_[first->origin].text());
  }
  for (const Side side : both_sides) {
    const auto& seat = fingerprint.seats[side];
    if (const Entry* other = seat ? earlier(*seat) : nullptr) {
      verdict.remarks.push_back(fmt::format("{} plays twice in round {}, also in {}",
                                            record.game.player(side), record.game.round,
                                            origins_[other->origin].text()));
    }
  }
}

}  // namespace outflank
