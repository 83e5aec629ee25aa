#include "outflank/play/match.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "outflank/analysis/analyze.hpp"
#include "outflank/analysis/explain.hpp"
#include "outflank/analysis/grade.hpp"
#include "outflank/analysis/searches/practical_chance.hpp"
#include "outflank/motifs/detect.hpp"
#include "outflank/openings/move_values.hpp"
#include "outflank/openings/xot.hpp"
#include "outflank/records/fields/dates.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/records/write.hpp"
#include "outflank/system/atomic_file.hpp"

namespace outflank {
namespace {

std::string tag_for(Side side, std::string_view what) {
  return fmt::format("{}{}", name(side), what);
}

/// Removes the tag from `game`, and returns its value.
std::string take_tag(Game& game, std::string_view wanted) {
  const auto found = std::ranges::find(game.other_tags, wanted, &Tag::name);
  if (found == game.other_tags.end()) return "";
  std::string value = std::move(found->value);
  game.other_tags.erase(found);
  return value;
}

/// The first `count` moves are then not graded, since the players did not choose them.
void assign_moves(Game& game, std::size_t count) {
  take_tag(game, assigned_moves_tag);
  if (count > 0)
    game.other_tags.push_back({std::string(assigned_moves_tag), std::to_string(count)});
}

}  // namespace

Position handicap_start(const Rules& rules, Side side, int corners) {
  const int last = rules.size - 1;
  const std::array order = {Square(0, 0), Square(last, last), Square(last, 0), Square(0, last)};
  const Position usual(rules);
  BySide<SquareSet> discs = {usual.discs(Side::black), usual.discs(Side::white)};
  for (int i = 0; i < corners; ++i)
    discs[rules.goal == Goal::most_discs ? side : opposite(side)].insert(order.at(i));
  return {discs.black, discs.white, usual.side(), rules};
}

Match Match::resumed(Game game) {
  Match match;
  for (const Side side : both_sides) {
    match.is_computer[side] = take_tag(game, tag_for(side, "Type")) == "program";
    if (match.is_computer[side]) game.player(side).clear();  // It is named when it is saved.
    match.clocks[side].seconds_used =
        std::max(0.0, parse_decimal(take_tag(game, tag_for(side, "Seconds"))).value_or(0));
  }
  const std::optional<Level> level = Level::parse(take_tag(game, "Level"));
  match.level = level.value_or(match.level);
  match.has_coach = take_tag(game, "Coach") == "on";
  match.was_played_here = level.has_value();
  match.set_time_limit(parse_int(take_tag(game, "SecondsEach")));
  const Replay played = replay(game);
  game.moves.assign(played.moves.begin(), played.moves.end());
  match.game = std::move(game);
  if (!match.was_played_here) {
    // What is played from here on is not the game of those players, or of that day.
    match.game = {.start = match.game.start,
                  .moves = match.game.moves,
                  .date = local_time("%Y.%m.%d"),
                  .comment = match.game.comment,
                  .annotations = match.game.annotations};
    const bool is_blacks_turn = played.end().side() == Side::black;
    match.is_computer = {!is_blacks_turn, is_blacks_turn};
    assign_moves(match.game, match.game.moves.size());
  }
  return match;
}

Game Match::record() const {
  Game tagged = game;
  for (const Side side : both_sides) {
    if (is_computer[side]) tagged.player(side) = fmt::format("Outflank (level {})", level.number());
    tagged.other_tags.push_back({tag_for(side, "Type"), is_computer[side] ? "program" : "human"});
    tagged.other_tags.push_back(
        {tag_for(side, "Seconds"), fmt::format("{:.1f}", clocks[side].seconds_used)});
  }
  tagged.other_tags.push_back({"Level", std::to_string(level.number())});
  if (has_coach) tagged.other_tags.push_back({"Coach", "on"});
  if (const auto allowed = clocks.black.seconds_allowed)
    tagged.other_tags.push_back({"SecondsEach", fmt::format("{:.0f}", *allowed)});
  return tagged;
}

void Match::save(const std::filesystem::path& file) const {
  write_file(file, write_games({record()}));
}

void Match::apply(const MatchOptions& options) {
  constexpr double most_minutes = 1e6;  // Its seconds still fit the whole number of a tag.
  if (options.is_computer) seat_computer(*options.is_computer);
  if (const std::optional<Side> side = lone_person()) {
    std::string& recorded = game.player(*side);
    if (!options.person.empty()) recorded = options.person;
    if (recorded.empty()) recorded = nameless_person;
  }
  level = options.level.value_or(level);
  if (options.handicap)
    game.start =
        handicap_start(game.start.rules(), lone_person().value_or(Side::black), *options.handicap);
  if (!options.minutes) return;
  const double seconds = std::ceil(std::min(*options.minutes, most_minutes) * 60);
  // A new limit counts from now, or the time already used might lose the game at once.
  if (seconds != clocks.black.seconds_allowed) clocks = {};
  set_time_limit(seconds);
}

void Match::seat_computer(BySide<bool> sides) {
  const std::string person = was_played_here && lone_person() ? game.player(*lone_person()) : "";
  const auto is_taken_over = [&](Side side) { return is_computer[side] && !sides[side]; };
  if (std::ranges::any_of(both_sides, is_taken_over)) assign_moves(game, game.moves.size());
  is_computer = sides;
  if (const auto side = lone_person(); side && !person.empty()) game.player(*side) = person;
}

void Match::set_time_limit(std::optional<double> seconds_each) {
  for (const Side side : both_sides) clocks[side].seconds_allowed = seconds_each;
}

Square Match::computer_move(std::uint64_t seed, const Book& book, Solver& solver) const {
  Random random(seed, game.moves.size());
  const Replay played = replay(game);
  return choose_move(played.end(), played.move_to(played.length()), level, book, random, solver);
}

Advice Match::hint(const Book& book, Solver& solver, Language language) const {
  const Position now = position();
  const Budget budget = Budget::quick(now.rules());
  const ValuedLine best = book.contains(now) ? value_moves(now, {}, book, solver).front()
                                             : solver.search(now, {budget});
  Advice hint = {best, point_of(now, best.move(), solver, budget, language)};
  // The top level throws no win away.
  if (prospect(best.valuation) == Outcome::loss && !(lone_person() && level.is_top()))
    hint.trap = practical_chance(
        now,
        lone_person() ? std::optional(std::min(level.rating(), human::rating_range.most))
                      : std::nullopt,
        solver, language);
  return hint;
}

std::optional<Explanation> Match::warning_about(Square move, Solver& solver,
                                                Language language) const {
  const MoveReport report =
      analyze({position(), {move}}, {.language = language}, solver).moves.front();
  const bool gives_corner = game.start.rules().goal == Goal::most_discs &&
                            motifs::shows(Idea::opens_corner, {report.before, move});
  return report.grade >= (gives_corner ? Grade::inaccuracy : Grade::mistake) ? report.explanation
                                                                             : std::nullopt;
}

void Match::charge(double seconds) {
  Clock& clock = clocks[position().side()];
  clock.seconds_used += seconds;
  if (clock.has_run_out()) forfeit(Ending::time);
}

bool Match::undo() {
  const Replay played = replay(game);
  for (int number = played.length() - 1; number >= 0; --number) {
    if (is_computer[played.positions[number].side()]) continue;
    game.moves.erase(game.moves.begin() + number, game.moves.end());
    game.annotations.resize(std::min(game.annotations.size(), game.moves.size()));
    if (number < assigned_moves(game, false)) assign_moves(game, game.moves.size());
    return true;
  }
  return false;
}

void Match::forfeit(Ending why) {
  const Side loser = position().side();
  game.result = {.outcome = loser == Side::black ? Outcome::loss : Outcome::win, .ending = why};
}

bool is_match_file(const std::filesystem::path& file) {
  // An editor may have put a byte order mark in front.
  return contains(read_file(file, std::string_view("\uFEFF[Event ").size()), "[Event ");
}

std::optional<std::filesystem::path> last_unfinished_match(const std::filesystem::path& folder) {
  std::multimap<std::filesystem::file_time_type, std::filesystem::path, std::greater<>>
      newest_first;
  std::error_code missing;
  for (const auto& entry : std::filesystem::directory_iterator(folder, missing)) {
    if (entry.path().extension() == ".pgn")
      newest_first.emplace(entry.last_write_time(), entry.path());
  }
  for (const auto& [time, path] : newest_first) {
    // A damaged file is chosen too, so that the caller can say what is wrong with it.
    const std::optional<Record> record = GameReader(Input::file(path)).next();
    if (record && (record->fault || !Match::resumed(record->game).is_over())) return path;
  }
  return std::nullopt;
}

}  // namespace outflank
