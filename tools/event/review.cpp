#include <fmt/format.h>

#include <set>

#include "dialogue/prompt.hpp"
#include "event/director.hpp"
#include "outflank/records/notation/notation.hpp"
#include "outflank/render/board_text.hpp"
#include "outflank/tournament/review/corrections.hpp"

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

std::optional<SheetCorrection::Kind> kind_of_correction(const Reply& reply) {
  using Kind = SheetCorrection::Kind;
  if (reply.is("change")) return Kind::change;
  if (reply.is("insert")) return Kind::insert;
  if (reply.is("delete")) return Kind::remove;
  if (reply.is("end")) return Kind::append;
  if (reply.is("moves")) return Kind::replace_all;
  return std::nullopt;
}

/// Reads a command, then any number of a move, and then any squares. Nothing, for another reply.
std::optional<SheetCorrection> parse_correction(const Reply& reply) {
  const std::optional<SheetCorrection::Kind> kind = kind_of_correction(reply);
  const std::string_view rest = trim(reply.rest);
  const std::string_view first = rest.substr(0, rest.find(' '));
  const std::optional<int> number = parse_int(first);
  const std::string squares = replaced(number ? rest.substr(first.size()) : rest, " ", "");
  const std::optional<Line> moves = squares.empty() ? Line() : parse_glued_moves(squares);
  if (!kind || !moves) return std::nullopt;
  return SheetCorrection{*kind, number, *moves};
}

/// Ten to a line, with "?" for a word that is no square.
std::string numbered_moves_text(const Line& moves) {
  std::string text;
  for (std::size_t number = 1; number <= moves.size(); ++number) {
    const Move move = moves[number - 1];
    text += fmt::format("{:>4} {:<3}", number, move.is_pass() ? "?" : move.name());
    if (number % 10 == 0 || number == moves.size()) text += '\n';
  }
  return text;
}

/// One doubtful sheet at the prompt.
struct SheetReview {
  const EventResults& results;
  const EventGame& game;
  Prompt& prompt;
  const Record& sheet = game.sheet.value();
  Line moves = numbered_moves(sheet);  ///< With the corrections so far.
  bool has_quit = false;

  std::string title() const {
    return game.pairing ? results.describe(results.pairings[*game.pairing]) : "no pairing";
  }

  void show() const {
    Prompt::print("\n");
    prompt.tell(fmt::format("{}: {}", title(), name(game.status)), Ink::strong);
    prompt.tell(render::place_of(sheet.origin, sheet.game));
    Prompt::print(numbered_moves_text(moves));
    show_board(max_squares);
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

  /// Returns false if there is none. A decision holds only squares, so it has to wait till then.
  bool tell_of_unread_word() const {
    const auto unread = std::ranges::find(moves, Move::pass());
    if (unread == moves.end()) return false;
    Prompt::print(numbered_moves_text(moves));
    prompt.tell(
        fmt::format("Move {} is no square either. Change or delete it, and then all these "
                    "corrections are kept.",
                    unread - moves.begin() + 1));
    return true;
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
      const auto correction = game.is_placed() ? parse_correction(*reply) : std::nullopt;
      if (const auto corrected = correction ? corrected_moves(moves, *correction) : std::nullopt) {
        moves = *corrected;
        if (!tell_of_unread_word()) return SheetDecision{.moves = moves};
      } else if (reply->is("board")) {
        show_board(parse_int(trim(reply->rest)).value_or(max_squares));
      } else if (!game.is_placed()) {
        prompt.tell((game.candidates.empty() ? "" : "Type a number to give the sheet that game. ") +
                    std::string(extra_help));
      } else if (!reply->is("accept")) {
        prompt.tell(sheet_help);
      } else if (!game.has_legal_sheet()) {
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
      return game.needs_review() && !skipped.contains(game.sheet_key);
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
