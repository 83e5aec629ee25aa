#include "outflank/validate/duplicates.hpp"

#include <fmt/core.h>

namespace outflank {

void DuplicateFinder::compare(const Record& record, const Fingerprint& fingerprint,
                              Verdict& verdict) {
  const Origin& origin = record.origin;
  if (files_.empty() || files_.back() != origin.file) files_.push_back(origin.file);
  const Entry own{static_cast<std::uint32_t>(files_.size() - 1), origin.game,
                  origin.line.value_or(0), fingerprint.players};
  const auto earlier = [&](const Fingerprint::Hash& kind) {
    const auto [first, is_new] = first_of_kind_.emplace(kind, own);
    return is_new ? nullptr : &first->second;
  };

  if (Entry* first = fingerprint.play ? earlier(*fingerprint.play) : nullptr) {
    // A game without names may be anybody's, until a copy with names says whose it is.
    if (first->players == 0) first->players = own.players;
    const bool has_other_players = own.players != 0 && own.players != first->players;
    const Entry* original =
        has_other_players ? earlier({(*fingerprint.play)[0] + own.players, (*fingerprint.play)[1]})
                          : first;
    if (original != nullptr) {
      verdict.duplicate_of = origin_of(*original);
      return;
    }
    verdict.remarks.push_back("other players made the same moves in " + origin_of(*first).text());
  }
  for (const Side side : both_sides) {
    const auto& seat = fingerprint.seats[side];
    if (const Entry* other = seat ? earlier(*seat) : nullptr) {
      verdict.remarks.push_back(fmt::format("{} plays twice in round {}, also in {}",
                                            record.game.player(side), record.game.round,
                                            origin_of(*other).text()));
    }
  }
}

Origin DuplicateFinder::origin_of(const Entry& entry) const {
  return {files_[entry.file], entry.game,
          entry.line != 0 ? std::optional(entry.line) : std::nullopt};
}

}  // namespace outflank
