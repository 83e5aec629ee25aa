#include <fmt/format.h>

#include <set>

#include "dialogue/prompt.hpp"
#include "event/director.hpp"
#include "outflank/records/notation/notation.hpp"
#include "outflank/render/board_text.hpp"

namespace outflank::cli {
namespace {

using render::Ink;

constexpr std::string_view sheet_help =
    "Type a number to take that repair. To correct the sheet: \"change 31 g4\", \"insert 31 g4\", "
    "\"delete 31\", \"end h1 h2\" for further moves, or \"moves f5d6...\" for all. \"board 30\" "
    "shows that move, \"accept\" lets the sheet stand, \"ignore\" sets it aside, \"skip\" leaves "
    "it for later, and \"quit\" stops.";
constexpr std::string_view extra_help =
    "\"ignore\" sets the sheet aside, \"skip\" leaves it for "
    "later, and \"quit\" stops. If a name is the trouble, --aliases settles it for all sheets.";

/// The moves as they are numbered on a sheet. A word that is no square stands there as a pass.
Line written_moves(const Record& sheet) {
  Line moves;
  auto slip = sheet.slips.begin();
  for (std::size_t index = 0; index <= sheet.game.moves.size(); ++index) {
    for (; slip != sheet.slips.end() && slip->index == index; ++slip) moves.push_back(Move::pass());
    if (index < sheet.game.moves.size() && !sheet.game.moves[index].is_pass())
      moves.push_back(sheet.game.moves[index]);
  }
  return moves;
}

/// `moves` after a typed correction; nothing if `reply` is none.
std::optional<Line> corrected(Line moves, const Reply& reply) {
  std::string_view rest = trim(reply.rest);
  const std::string_view first = rest.substr(0, rest.find(' '));
  const std::optional<int> number = parse_int(first);
  std::string squares(number ? rest.substr(first.size()) : rest);
  std::erase(squares, ' ');
  const Line typed = parse_glued_moves(squares).value_or(Line());
  if (!number && !typed.empty() && (reply.is("moves") || reply.is("end"))) {
    if (reply.is("moves")) moves.clear();
    moves.insert(moves.end(), typed.begin(), typed.end());
    return moves;
  }
  const bool removes = reply.is("change") || reply.is("delete");
  if (!number || number < 1 || number > std::ssize(moves) || !(removes || reply.is("insert")) ||
      (reply.is("delete") ? !squares.empty() : typed.empty()))
    return std::nullopt;
  auto place = moves.begin() + *number - 1;
  if (removes) place = moves.erase(place);
  moves.insert(place, typed.begin(), typed.end());
  return moves;
}

/// One doubtful sheet at the prompt.
struct SheetReview {
  const EventResults& results;
  const EventGame& game;
  Prompt& prompt;
  const Record& sheet = game.sheet.value();
  bool has_quit = false;

  /// Until it is known which game the sheet is, nothing else can be decided.
  bool is_placed() const { return game.pairing && game.status != SheetStatus::unconfirmed; }

  std::string title() const {
    return game.pairing ? results.describe(results.pairings[*game.pairing]) : "no pairing";
  }

  void show() const {
    Prompt::print("\n");
    prompt.tell(fmt::format("{}: {}", title(), name(game.status)), Ink::strong);
    prompt.tell(render::place_of(sheet.origin, sheet.game));
    const Replay played = replay(sheet.game);
    std::string numbered;
    for (int number = 0; const Move move : written_moves(sheet))
      numbered += fmt::format("{:>4} {:<3}{}", number + 1, move.is_pass() ? "?" : move.name(),
                              number % 10 == 9 ? "\n" : ""),
          ++number;
    Prompt::print(numbered + (numbered.empty() || numbered.ends_with('\n') ? "" : "\n"));
    show_board(played.length());
    prompt.tell(game.message, Ink::bad);
    for (int number = 0; const Repair& repair : game.repairs)
      prompt.tell(
          fmt::format("{}: {}{}", ++number, repair.description,
                      repair.is_preferred ? " (the simplest way to the official result)" : ""));
    for (int number = 0; const std::size_t pairing : game.candidates) {
      prompt.tell(fmt::format("{}: {}, {}{}", ++number, results.describe(results.pairings[pairing]),
                              results.pairings[pairing].result.describe({}),
                              pairing == game.pairing ? " (type 1 to confirm it)" : ""));
    }
  }

  void show_board(int number) const {
    const Replay played = replay(sheet.game);
    Prompt::print(
        render::step_text(played, std::clamp(number, 0, played.length()), prompt.style()));
  }

  /// Nothing, if the sheet is skipped.
  std::optional<SheetDecision> ask() {
    for (show();;) {
      const std::optional<Reply> reply = prompt.ask("review > ");
      has_quit = !reply || reply->is("quit");
      if (!reply || has_quit || reply->is("skip")) return std::nullopt;
      const auto chosen = static_cast<std::size_t>(parse_int(reply->word).value_or(0) - 1);
      if (chosen < game.repairs.size()) return SheetDecision{.moves = game.repairs[chosen].moves};
      if (chosen < game.candidates.size())
        return SheetDecision{.pairing = pairing_keys(results)[game.candidates[chosen]]};
      if (reply->word == "ignore") return SheetDecision{.is_ignored = true};
      const std::optional<Line> moves =
          is_placed() ? corrected(written_moves(sheet), *reply) : std::nullopt;
      if (moves && !transcript(*moves).empty())
        return SheetDecision{.moves = parse_glued_moves(transcript(*moves))};
      if (reply->is("board")) {
        show_board(parse_int(trim(reply->rest)).value_or(max_squares));
      } else if (!reply->is("accept") || !is_placed()) {
        prompt.tell(
            is_placed()
                ? std::string(sheet_help)
                : (game.candidates.empty() ? "" : "Type a number to give the sheet that game. ") +
                      std::string(extra_help));
      } else if (sheet.fault || replay(sheet.game).illegal) {
        prompt.tell(
            "The moves are not legal, so they cannot stand. Take a repair by its number, or "
            "correct them.");
      } else {
        return SheetDecision{.accepted = result_key(game.official)};
      }
    }
  }
};

}  // namespace

Decisions review_sheets(const EventResults& results, Roster& roster,
                        const std::vector<Record>& sheets, const DecisionFiles& files,
                        Solver& solver) {
  files.check_writable();
  Prompt prompt;
  prompt.tell(fmt::format("Decisions are kept in {}. Type ? for help.", files.own().string()));
  std::set<std::string> skipped;
  for (std::string last;;) {
    // A decision may change which game another sheet is, so all are checked again. Another review
    // may have added decisions meanwhile.
    CrossCheck check = cross_check(results, roster, sheets, files.read());
    const auto is_doubtful = [&](const EventGame& game) {
      return game.sheet && (!game.is_settled() || game.has_guessed_moves()) &&
             !skipped.contains(game.sheet_key);
    };
    auto next = std::ranges::find_if(check.games, [&](const EventGame& game) {
      return game.sheet_key == last && is_doubtful(game);
    });
    if (next == check.games.end() && !last.empty()) prompt.tell("That one is settled.", Ink::good);
    if (next == check.games.end()) next = std::ranges::find_if(check.games, is_doubtful);
    if (next == check.games.end()) {
      Prompt::print("\nThere are no more sheets to review.\n");
      break;
    }

    propose_repairs(*next, solver);
    SheetReview review = {results, *next, prompt};
    const std::optional<SheetDecision> decision = review.ask();
    if (review.has_quit) break;
    last = decision ? next->sheet_key : "";
    if (!decision) {
      skipped.insert(next->sheet_key);
      continue;
    }
    files.add(decision_lines(next->sheet_key, *decision,
                             fmt::format("{} ({})", review.title(), next->sheet->origin.text())));
  }
  Prompt::print("\n");
  return files.read();
}

}  // namespace outflank::cli
