#include <system_error>
#include <utility>

#include "cli/output.hpp"
#include "dialogue/dialogues.hpp"
#include "dialogue/prompt.hpp"
#include "outflank/analysis/analyze.hpp"
#include "outflank/render/views.hpp"
#include "outflank/search/stopwatch.hpp"
#include "outflank/system/atomic_file.hpp"
#include "outflank/system/signals.hpp"

namespace outflank::cli {
namespace {

constexpr std::string_view match_help =
    phrase("Type a square, such as f5, or: undo, hint, coach, board, save FILE, resign, quit.");

/// No shell stands between the prompt and the user, to turn "~/" into their home folder.
std::filesystem::path typed_path(const std::string& text) {
  const char* const home = std::getenv("HOME");
  return home != nullptr && text.starts_with("~/") ? home + text.substr(1) : text;
}

struct MatchPrompt {
  Match match;
  MatchSettings settings;
  Solver& solver;
  Prompt prompt;
  std::optional<Position> doubted;  ///< After the move that the coach last warned of.

  void play() {
    const std::atomic<bool>& interrupted = catch_interrupt();
    if (match.has_person()) prompt.tell(say(match_help));
    for (bool goes_on = true; goes_on && !match.is_over() && !interrupted;) {
      if (match.is_computer[match.position().side()]) {
        const Stopwatch watch;
        const Square move = match.computer_move(settings.seed, settings.book, solver);
        match.charge(watch.seconds());
        if (!match.is_over()) make(move);
      } else {
        goes_on = person_turn();
      }
      if (!match.game.moves.empty() || exists(settings.file)) match.save(settings.file);
    }
    conclude();
  }

  void show() const { Prompt::print('\n' + render::match_text(match, prompt.style())); }

  /// Returns false if the player leaves.
  bool person_turn() {
    show();
    for (const Position position = match.position();
         match.position() == position && !match.is_over();) {
      const Stopwatch watch;
      const std::optional<Reply> reply =
          prompt.ask(render::side_text(say, position.side()) + " > ");
      match.charge(watch.seconds());
      if (match.is_over()) return true;
      if (!reply || reply->is("quit")) return false;
      obey(*reply);
    }
    return true;
  }

  void obey(const Reply& reply) {
    if (const auto move = Square::parse(reply.word)) {
      if (prompt.allows(match.position(), *move) && coach_allows(*move)) make(*move);
    } else if (reply.is("undo")) {
      prompt.tell(match.undo() ? say("Taken back.") : say("There is no move to take back."));
    } else if (reply.is("hint")) {
      prompt.tell(render::hint_text(say, match.position(), match.hint(settings.book, solver, say)));
    } else if (reply.is("coach")) {
      match.has_coach =
          reply.rest.empty() ? !match.has_coach : !is_one_of(lower_case(reply.rest), "off no");
      prompt.tell(match.has_coach ? say("The coach will warn you before a bad mistake.")
                                  : say("The coach is off."));
    } else if (reply.is("board")) {
      show();
    } else if (reply.is("save")) {
      save_as(reply.rest.empty() ? settings.file : typed_path(reply.rest));
    } else if (reply.word == "resign") {
      match.forfeit(Ending::resignation);
    } else {
      prompt.tell(reply.is("pass") ? say("You have a move, so you may not pass. If you had none, "
                                         "the pass would be made for you.")
                                   : say(match_help));
    }
  }

  bool coach_allows(Square move) {
    const Position after = match.position().after(move);
    if (!match.has_coach || std::exchange(doubted, std::nullopt) == after) return true;
    const std::optional<Explanation> warning = match.warning_about(move, solver, say);
    if (!warning) return true;
    doubted = after;
    prompt.tell(say("Coach: {why} Type {move} again to play it anyway.",
                    {{"why", warning->text}, {"move", move}}),
                render::Ink::caution);
    return false;
  }

  void make(Square move) {
    const Position position = match.position();
    match.game.moves.emplace_back(move);
    const bool forces_pass = position.after(move).must_pass();
    if (forces_pass || match.is_computer[position.side()])
      prompt.tell(
          render::turns_text(say, position, forces_pass ? Line{move, Move::pass()} : Line{move}),
          render::Ink::strong);
  }

  void save_as(const std::filesystem::path& path) try {
    std::error_code missing;
    const bool is_new = path != settings.file && !equivalent(path, settings.file, missing);
    std::unique_ptr<FileLock> lock = is_new ? claim_match_file(path) : nullptr;
    match.save(path);
    if (is_new) settings.lock = std::move(lock);
    if (is_new && std::exchange(settings.is_unnamed, false)) remove(settings.file, missing);
    settings.file = path;
    prompt.tell(say("Saved in {file}, which will be kept up to date.", {{"file", path.string()}}));
  } catch (const std::exception& error) {
    prompt.tell(say("Not saved: {cause}.", {{"cause", error.what()}}), render::Ink::bad);
  }

  void conclude() {
    const std::string file = exists(settings.file) ? render::printable(settings.file.string()) : "";
    if (!match.is_over()) {
      if (!file.empty())
        Prompt::print(say("The game is saved. To go on: outflank play --resume {file}",
                          {{"file", render::for_shell(file)}}) +
                      '\n');
      return;
    }
    show();
    prompt.tell(render::ending_text(say, match), render::Ink::strong);
    if (file.empty()) return;
    Prompt::print(say("The game is in {file}", {{"file", file}}) + '\n');
    if (!match.has_person()) return;
    const Reply reply = prompt.ask(say("Analyse it? (y/n)") + " > ").value_or(Reply());
    if (!reply.is("yes") && !reply.is(say("yes"))) return;
    release_interrupt();
    Prompt::print(
        render::analysis_text(analyze(match.game, {.book = settings.book, .language = say}, solver),
                              match.lone_person(), prompt.style()));
  }
};

}  // namespace

void play_at_prompt(Match match, MatchSettings settings, Solver& solver) {
  MatchPrompt{std::move(match), std::move(settings), solver}.play();
}

std::unique_ptr<FileLock> claim_match_file(const std::filesystem::path& path) {
  choose_output(path.string(), "pgn");
  auto lock = std::make_unique<FileLock>(path, FileLock::IfBusy::fail);
  if (is_regular_file(path))
    throw std::invalid_argument(path.string() + " exists already; choose another name");
  const AtomicFile trial(path);  // Better to fail now than after the next move.
  return lock;
}

}  // namespace outflank::cli
