#include "dialogue/table.hpp"

#include <fmt/core.h>

#include <system_error>

#include "cli/signals.hpp"
#include "cli/stopwatch.hpp"
#include "outflank/analysis/analyze.hpp"
#include "outflank/board/sides.hpp"
#include "outflank/records/format.hpp"
#include "outflank/render/analysis_text.hpp"
#include "outflank/render/board_text.hpp"
#include "outflank/render/solution_text.hpp"
#include "outflank/store/atomic_file.hpp"

namespace outflank::cli {
namespace {

constexpr std::string_view table_help =
    "Type a square, such as f5, or: undo, hint, coach, board, save FILE, resign, quit.";

}  // namespace

Table::Table(Match match, Setting setting, Solver& solver)
    : match_(std::move(match)),
      setting_(std::move(setting)),
      solver_(solver),
      interrupted_(catch_interrupt()) {}

void Table::play() {
  if (match_.has_person()) prompt_.tell(table_help);
  for (bool goes_on = true; goes_on && !match_.is_over() && !interrupted_;) {
    const Position position = match_.position();
    if (match_.is_computer[position.side()]) {
      computer_turn(position);
    } else {
      goes_on = person_turn(position);
    }
    if (!match_.game.moves.empty() || std::filesystem::exists(setting_.file)) save(setting_.file);
  }
  conclude();
}

void Table::show() {
  render::BoardMarks marks{.flip_counts = true};
  if (!match_.game.moves.empty()) marks.last_move = match_.game.moves.back().square();
  for (const Side side : both_sides) {
    const double used = match_.seconds_used[side];
    marks.clocks[side] =
        match_.seconds_allowed
            ? render::clock_text(std::max(0.0, *match_.seconds_allowed - used)) + " left"
            : render::clock_text(used);
  }
  prompt_.say('\n' + render::board_text(match_.position(), marks, prompt_.style()));
}

void Table::computer_turn(const Position& position) {
  const Stopwatch watch;
  // A stream for each move, so that the game is the same after an undo or a break.
  Random random(setting_.seed, match_.game.moves.size());
  const Square move = choose_move(position, match_.level, random, solver_);
  if (charge(position.side(), watch.seconds())) make(position, move);
}

bool Table::person_turn(const Position& position) {
  show();
  while (match_.position() == position && !match_.is_over()) {
    const Stopwatch watch;
    const std::optional<Reply> reply = prompt_.ask(fmt::format("{} > ", name(position.side())));
    if (!charge(position.side(), watch.seconds())) return true;
    if (!reply || !obey(*reply, position)) return false;
  }
  return true;
}

bool Table::obey(const Reply& reply, const Position& position) {
  if (const auto move = Square::parse(reply.word)) {
    if (prompt_.allows(position, *move) && coach_allows(position, *move)) make(position, *move);
  } else if (reply.is("undo")) {
    prompt_.tell(match_.undo() ? "Taken back." : "There is no move to take back.");
  } else if (reply.is("hint")) {
    hint(position);
  } else if (reply.is("coach")) {
    setting_.has_coach = reply.rest.empty() ? !setting_.has_coach : reply.rest != "off";
    prompt_.tell(setting_.has_coach ? "The coach will warn you before a bad mistake."
                                    : "The coach is off.");
  } else if (reply.is("board")) {
    show();
  } else if (reply.is("save")) {
    save_as(reply.rest);
  } else if (reply.word == "resign") {
    match_.forfeit(position.side(), Ending::resignation);
  } else if (!reply.is("quit")) {
    prompt_.tell(reply.is("pass") ? "You have a move. A forced pass is made for you." : table_help);
  }
  return !reply.is("quit");
}

bool Table::coach_allows(const Position& position, Square move) {
  if (!setting_.has_coach || std::exchange(doubted_, std::nullopt) == position.after(move))
    return true;
  const MoveReport report =
      analyze(replay(position, {move}), AnalysisOptions::usual_for(position), solver_)
          .moves.front();
  if (report.grade < Grade::mistake) return true;
  doubted_ = position.after(move);
  prompt_.tell(fmt::format("Coach: {} Type {} again to play it anyway.", report.explanation->text,
                           move.name()),
               render::Ink::caution);
  return false;
}

void Table::hint(const Position& position) {
  const SearchResult advice = solver_.search(position, {Budget::quick(position.rules())});
  prompt_.tell(fmt::format("Try {}: {} for {}, {}.", advice.line.front().name(),
                           render::assessment_text(advice.value, position.rules()),
                           name(position.side()),
                           advice.value.is_exact() ? "exact" : "an estimate"));
}

void Table::save_as(const std::string& file) {
  const std::filesystem::path path = file.empty() ? setting_.file : std::filesystem::path(file);
  std::error_code unknown;
  if (std::filesystem::exists(path, unknown) &&
      !std::filesystem::equivalent(path, setting_.file, unknown)) {
    prompt_.tell(file + " exists already; choose another name.", render::Ink::caution);
    return;
  }
  try {
    save(path);
    if (!file.empty() && std::exchange(setting_.is_unnamed, false) &&
        !std::filesystem::equivalent(path, setting_.file, unknown))
      std::filesystem::remove(setting_.file, unknown);
    setting_.file = path;
    prompt_.tell(fmt::format("Saved in {}, which will be kept up to date.", path.string()));
  } catch (const std::system_error& error) {
    prompt_.tell(error.what(), render::Ink::bad);
  }
}

void Table::make(const Position& position, Square move) {
  match_.game.moves.emplace_back(move);
  const bool forces_pass = position.after(move).must_pass();
  if (forces_pass || match_.is_computer[position.side()])
    prompt_.tell(render::turns_text(position, forces_pass ? Line{move, Move::pass()} : Line{move}),
                 render::Ink::strong);
}

bool Table::charge(Side side, double seconds) {
  match_.seconds_used[side] += seconds;
  if (match_.seconds_allowed && match_.seconds_used[side] > *match_.seconds_allowed)
    match_.forfeit(side, Ending::time);
  return !match_.is_over();
}

void Table::save(const std::filesystem::path& file) const {
  Omissions none;
  write_file(file, make_writer("pgn")->write(match_.record(), none));
}

void Table::conclude() {
  const bool is_saved = std::filesystem::exists(setting_.file);
  const std::string file = render::printable(setting_.file.string());
  if (!match_.is_over()) {
    if (is_saved)
      prompt_.say(fmt::format("The game is kept. To go on: outflank play --resume {}\n",
                              render::for_shell(file)));
    return;
  }
  show();
  const Result& result = match_.game.result;
  prompt_.tell(
      result.ending == Ending::unstated
          ? render::turn_text(match_.position()) + '.'
          : fmt::format("{} {}.", name(result.outcome == Outcome::loss ? Side::black : Side::white),
                        result.ending == Ending::time ? "has run out of time" : "resigns"),
      render::Ink::strong);
  if (!is_saved) return;
  prompt_.say(fmt::format("The game is in {}\n", file));
  if (!match_.has_person()) return;
  const std::optional<Reply> reply = prompt_.ask("Analyse it? (y/n) > ");
  if (!reply || !reply->is("yes")) return;
  release_interrupt();
  GameReport report =
      analyze(replay(match_.game), AnalysisOptions::usual_for(match_.game.start), solver_);
  report.recorded = result;
  prompt_.say(render::analysis_text(report, match_.lone_person(), prompt_.style()));
}

}  // namespace outflank::cli
