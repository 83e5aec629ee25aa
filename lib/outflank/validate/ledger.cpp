#include "outflank/validate/ledger.hpp"

#include <fmt/core.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "outflank/records/fields.hpp"
#include "outflank/records/names.hpp"
#include "outflank/records/obf.hpp"
#include "outflank/records/orientation.hpp"
#include "outflank/records/variant.hpp"

namespace outflank {
namespace {

Fingerprint::Hash hash_of(std::string_view bytes) {
  const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
  return {hash.low64, hash.high64};
}

Fingerprint::Hash hash_of_play(const Game& game) {
  const Symmetry symmetry = to_usual_orientation(game);
  std::string bytes = variant_name(game.start.rules()) + '\n';
  if (!game.has_usual_start()) bytes += to_obf(symmetry(game.start));
  for (const Move move : turned(game.moves, symmetry, game.start.rules().size)) {
    if (!move.is_pass()) bytes += static_cast<char>(move.square().index());
  }
  return hash_of(bytes);
}

}  // namespace

Fingerprint::Fingerprint(const Record& record) {
  const Game& game = record.game;
  if (record.fault) return;
  if (!game.moves.empty() || !game.has_usual_start()) play = hash_of_play(game);
  const BySide<std::string> keys = {name_key(game.black), name_key(game.white)};
  if (!keys.black.empty() || !keys.white.empty())
    players = static_cast<std::uint32_t>(hash_of(keys.black + '\n' + keys.white)[0]) | 1;
  if (game.round.empty()) return;

  // Without an event, only the games of one file can be taken to belong together.
  const std::string round =
      fmt::format("{}\n{}\n{}\n{}\n", game.event.empty() ? record.origin.file : game.event,
                  game.site, year_in(game.date).value_or(0), game.round);
  for (const Side side : both_sides) {
    if (!keys[side].empty()) seats[side] = hash_of(round + keys[side]);
  }
}

bool Ledger::compare(const Record& record, const Fingerprint& fingerprint, Verdict& verdict) {
  const Origin& origin = record.origin;
  if (files_.empty() || files_.back() != origin.file) files_.push_back(origin.file);
  const Entry own{static_cast<std::uint32_t>(files_.size() - 1), origin.game,
                  origin.line.value_or(0), fingerprint.players};
  const auto earlier = [&](const Fingerprint::Hash& kind) {
    const auto [first, is_new] = first_of_kind_.emplace(kind, own);
    return is_new ? nullptr : &first->second;
  };

  const std::size_t remarks_before = verdict.remarks.size();
  if (Entry* first = fingerprint.play ? earlier(*fingerprint.play) : nullptr) {
    // A game without names may be anybody's, until a copy with names says whose it is.
    if (first->players == 0) first->players = own.players;
    const bool has_other_players = own.players != 0 && own.players != first->players;
    const Entry* original =
        has_other_players ? earlier({(*fingerprint.play)[0] + own.players, (*fingerprint.play)[1]})
                          : first;
    if (original != nullptr) {
      verdict.duplicate_of = origin_of(*original);
      return true;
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
  return verdict.remarks.size() > remarks_before;
}

Origin Ledger::origin_of(const Entry& entry) const {
  return {files_[entry.file], entry.game,
          entry.line != 0 ? std::optional(entry.line) : std::nullopt};
}

}  // namespace outflank
