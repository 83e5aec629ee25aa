#include "outflank/records/fingerprint.hpp"

#include <fmt/format.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "outflank/records/fields/dates.hpp"
#include "outflank/records/fields/names.hpp"
#include "outflank/records/notation/orientation.hpp"
#include "outflank/records/notation/variant.hpp"
#include "outflank/records/obf.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

Fingerprint::Hash hash_of(std::string_view bytes) {
  const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
  return {hash.low64, hash.high64};
}

/// The start as text, and a byte for each move, in the orientation that all mirror images share.
std::pair<std::string, std::string> bytes_of(const Game& game) {
  const Symmetry symmetry = to_usual_orientation(game);
  std::string start = variant_name(game.start.rules()) + '\n';
  if (!game.has_usual_start()) start += to_obf(symmetry(game.start));
  // A pass that is not forced makes another game of the same squares.
  if (std::ranges::count(game.moves, Move::pass()) > 0 && replay(game).illegal) start += "illegal";
  std::string moves;
  for (const Move move : turned(game.moves, symmetry, game.start.rules().size)) {
    if (!move.is_pass()) moves += static_cast<char>(move.square().index());
  }
  return {start, moves};
}

}  // namespace

Fingerprint::Fingerprint(const Record& record) {
  const Game& game = record.game;
  if (record.fault) return;
  const auto [start, moves] = bytes_of(game);
  if (!game.moves.empty() || !game.has_usual_start()) play = hash_of(start + moves);
  // Names that could not be decoded all look alike, so they count as unknown.
  const auto key_of = [](std::string_view name) {
    return contains(name, undecoded_mark) ? "" : name_key(name);
  };
  const BySide<std::string>& keys = name_keys = {key_of(game.black), key_of(game.white)};
  if (!keys.black.empty() || !keys.white.empty())
    players = static_cast<std::uint32_t>(hash_of(keys.black + '\n' + keys.white)[0]) | 1;
  for (const Side side : both_sides) {
    if (!keys[side].empty())
      each_player[side] = static_cast<std::uint16_t>(hash_of(keys[side])[0]) | 1;
  }
  if (moves.size() >= opening_moves) {
    opening = hash_of(start + moves.substr(0, opening_moves))[0] + players;
    sequel = moves.substr(opening_moves);
  }
  if (game.round.empty()) return;

  // Without an event, only the games of one file can be taken to belong together.
  const std::string round =
      fmt::format("{}\n{}\n{}\n{}\n", game.event.empty() ? record.origin.file : game.event,
                  game.site, iso_date(game.date), game.round);
  for (const Side side : both_sides) {
    if (!keys[side].empty()) seats[side] = hash_of(round + keys[side]);
  }
}

}  // namespace outflank
