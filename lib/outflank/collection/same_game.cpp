#include "outflank/collection/same_game.hpp"

#include <fmt/format.h>

#include "outflank/play/match.hpp"
#include "outflank/records/fields/dates.hpp"
#include "outflank/records/fields/fields.hpp"
#include "outflank/records/fields/names.hpp"
#include "outflank/records/notation/orientation.hpp"
#include "outflank/records/notation/stated_result.hpp"
#include "outflank/records/notation/variant.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/result_check.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

/// So many first moves may be those of another game, unless the day is the same too.
constexpr std::size_t common_opening_moves = 20;

/// A WTHOR file that is read without its lists of names has only such numbers.
bool is_numbered(std::string_view name) {
  return name.starts_with('#');
}

/// "3" may be "Round 3", "3.1" or "Final". But "3.1" is not "3.2", nor "Final" "Semi-final".
bool may_be_same_round(const std::string& one, const std::string& other) {
  const std::optional<int> number = round_number(one);
  const std::optional<int> other_number = round_number(other);
  if (one.empty() || other.empty() || number.has_value() != other_number.has_value()) return true;
  const bool needs_whole_text = !number || (contains(one, '.') && contains(other, '.'));
  return number == other_number && (!needs_whole_text || field_key(one) == field_key(other));
}

/// Two matches against the computer often begin alike. One that began on the live board has a seed.
bool are_different_matches(const Game& one, const Game& other) {
  const auto is_match = [](const Game& game) {
    return !value_of(game.other_tags, "Level").empty();
  };
  return is_match(one) && is_match(other) &&
         value_of(one.other_tags, "Seed") != value_of(other.other_tags, "Seed");
}

bool may_be_same_occasion(const Game& one, const Game& other) {
  return may_be_same_date(one.date, other.date) && may_be_same_round(one.round, other.round) &&
         !are_different_matches(one, other);
}

bool stops_short_of(const Game& part, const Game& whole) {
  const bool has_same_day =
      is_whole_date(iso_date(part.date)) && iso_date(part.date) == iso_date(whole.date);
  if (part.moves.empty() || has_ended(part)) return false;
  // The slip in a record often comes some moves before the one that it makes illegal.
  const bool is_faulty =
      was_cut(part) && has_same_day && has_ended(whole) && whole.moves.size() > part.moves.size();
  const Game trusted = {part.start,
                        first_plies(part.moves, is_faulty ? common_opening_moves : max_squares)};
  return play_of(whole).starts_with(play_of(trusted)) &&
         (has_same_day || part.moves.size() > common_opening_moves);
}

/// What two texts for one detail come to.
std::string better_detail(const std::string& stored, const std::string& other) {
  return stored.empty() || (is_numbered(stored) && !other.empty() && !is_numbered(other)) ? other
                                                                                          : stored;
}

/// What two results come to, for a game that stops at `end`. The stored one stays, unless the moves
/// contradict it and not the other. An ending is taken only from a result that agrees with it.
Result better_result(Result stored, const Result& other, const Position& end) {
  const bool is_corrected =
      other.has_score() && is_contradicted(stored, end) && !is_contradicted(other, end);
  if (stored == Result() || is_corrected) return other;
  if (Result both = stored;
      stored.ending == Ending::unstated && add_statement(both, other) &&
      (!other.outcome || stored.black_outcome(end).value_or(*other.outcome) == other.outcome))
    stored.ending = other.ending;
  return stored;
}

}  // namespace

bool has_ended(const Game& game) {
  return game.result.has_score() || game.result.ending != Ending::unstated ||
         replay(game).end().is_over();
}

std::string play_of(const Game& game) {
  const Game usual = in_usual_orientation({game.start, game.moves});
  return fmt::format("{}: {} ", position_with_rules(usual.start), names(usual.moves));
}

GameState state_of(const Game& game) {
  if (!has_ended(game) && Match::resumed(game).was_played_here) return GameState::under_way;
  const bool is_real = has_ended(game) || !game.black.empty() || !game.white.empty();
  return is_real && !game.moves.empty() ? GameState::played : GameState::study;
}

std::optional<GameId> find_same(const Collection& collection, const Game& game) {
  const std::string play = play_of(game);
  const BySide<std::string> keys = {name_key(game.black), name_key(game.white)};
  const auto first_that = [&](const std::string& condition,
                              const auto& fits) -> std::optional<GameId> {
    for (Rows rows = collection.database().query(
             fmt::format("SELECT id FROM games WHERE {} AND (instr(day, ?4) = 1 OR instr(?4, day) "
                         "= 1) LIMIT 100",
                         condition),
             {text_hash(play), keys.black, keys.white, iso_date(game.date)});
         rows.next();) {
      const Game other = collection.get(rows.number(0)).game;
      if (may_be_same_occasion(game, other) && fits(other)) return rows.number(0);
    }
    return std::nullopt;
  };
  const auto has_same_play = [&](const Game& other) { return play_of(other) == play; };

  // A name that either record lacks fits any other.
  std::optional<GameId> same = first_that(
      fmt::format("play = ?1 AND {} AND {}", keys.black.empty() ? "1" : "black_key IN (?2, '')",
                  keys.white.empty() ? "1" : "white_key IN (?3, '')"),
      has_same_play);
  if (same || keys.black.empty() || keys.white.empty()) return same;
  same = first_that(is_numbered(game.black) ? "play = ?1 AND NOT black GLOB '#*'"
                                            : "play = ?1 AND black GLOB '#*'",
                    has_same_play);
  if (same) return same;
  return first_that(fmt::format("black_key = ?2 AND white_key = ?3 AND {}",
                                has_ended(game) ? "result = ''" : "1"),
                    [&](const Game& other) {
                      return stops_short_of(other, game) || stops_short_of(game, other);
                    });
}

void complete(StoredGame& stored, Game other) {
  Game& game = stored.game;
  other = turned(in_usual_orientation(std::move(other)), to_usual_orientation(game).inverse());
  for (const auto detail : {&Game::black, &Game::white, &Game::event, &Game::site, &Game::round})
    game.*detail = better_detail(game.*detail, other.*detail);
  if (game.date.empty() || iso_date(other.date).size() > iso_date(game.date).size())
    game.date = other.date;
  const bool goes_further = other.moves.size() > game.moves.size();
  game.result = better_result(game.result, other.result, replay(goes_further ? other : game).end());
  if (!game.theoretical) game.theoretical = other.theoretical;
  for (const Tag& tag : other.other_tags) {
    if (value_of(game.other_tags, tag.name).empty()) game.other_tags.push_back(tag);
  }
  if (state_of(other) == GameState::played &&
      (stored.state == GameState::study || has_ended(other)))
    stored.state = GameState::played;

  if (!goes_further && other.annotations.empty() && other.comment.empty()) return;
  MoveTree tree(game);
  tree.merge(MoveTree(other));
  const Path played = replay(goes_further ? other : game).moves;
  tree.lead_with(played);
  tree.write_to(game, played.size());
}

bool have_sides_exchanged(const Game& game, const Game& other) {
  return game.black.empty() != game.white.empty() && is_same_name(game.black, other.white) &&
         is_same_name(game.white, other.black);
}

}  // namespace outflank
