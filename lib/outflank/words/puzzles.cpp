#include "outflank/words/puzzles.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "outflank/words/sentence.hpp"
#include "outflank/words/tallies.hpp"

namespace outflank::words {
namespace {

constexpr auto theme_hints = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"wipe-out", "Every opposing disc can be taken."},
    {"stoner-trap", "An X-square can set a trap on an edge."},
    {"unbalanced-edge", "An unbalanced edge can be attacked."},
    {"swindle", "You can get both squares of a pair."},
    {"diagonal", "Take hold of a long diagonal."},
    {"corner-sacrifice", "A corner is worth giving up."},
    {"wedge", "Look for a wedge on an edge."},
    {"denied-access", "Shut the opponent out of a region."},
    {"decline-corner", "The corner can wait."},
    {"x-square", "An X-square is not always bad."},
    {"forced-pass", "The opponent can be made to pass."},
    {"squeeze", "Leave the opponent hardly a safe move."},
    {"parity", "Count the empty squares in each region."},
    {"quiet", "Flip only interior discs, which touch no empty square."},
    {"corner", "Look at the corners."},
    {"last-move", "Play for the last move of the game."},
    {"stable-discs", "Some discs can be made safe for good."},
    {"edge-attack", "An edge can be attacked."},
    {"avoid-x-square", "Beware of the X-squares, which touch an empty corner diagonally."},
    {"avoid-c-square", "Beware of the C-squares, which are on an edge beside an empty corner."},
    {"deny-corner", "Keep the opponent out of the corners."},
    {"win-corner", "Prepare to take a corner."},
    {"edge-defence", "Ask what the opponent could do to your edges."},
    {"tempo", "Timing matters: ask who has to find the next new move."},
    {"access", "One square matters: get it for yourself, or spoil it for the opponent."},
    {"frontier", "Flip few of the discs that touch empty squares."},
    {"mobility", "Keep good moves for yourself, and leave the opponent few."},
    {"counting", "Play each move out in your head, and count the discs."},
});

bool is_final_score(Aim aim) {
  return aim <= Aim::best_score;
}

std::string success(Language say, const Rebuttal& rebuttal, Voice voice) {
  const Mistake& mistake = rebuttal.mistake;
  std::string_view pattern = "{best} is the answer";
  if (is_final_score(rebuttal.aim)) {
    pattern = rebuttal.score == 0  ? "{best} draws"
              : rebuttal.score > 0 ? "{best} wins by {n}"
                                   : "{best} holds the loss to {n}";
  } else if (rebuttal.aim == Aim::no_corner_given) {
    pattern = "{best} is the only move that keeps {other} out of every corner";
  } else if (rebuttal.aim == Aim::repertoire) {
    pattern = "Your repertoire has {answers} here";
  } else if (mistake.verdict.kind == Verdict::Kind::loses && voice == Voice::club) {
    pattern = mistake.verdict.is_exact ? "{best} is best" : "{best} seems clearly best";
  }
  return say(pattern, {{"best", mistake.best},
                       {"n", std::abs(rebuttal.score)},
                       {"other", opposite(mistake.before.side())},
                       {"answers", rebuttal.answers}});
}

/// What the better move does, or nothing if no more is known than that it is better.
std::string remedy_of(const Rebuttal& rebuttal, const Account& account) {
  const Reason& reason = rebuttal.mistake.reason;
  return reason.remedy.empty() && reason.tallies.empty() ? "" : account.remedy;
}

}  // namespace

std::string task_text(Language say, Aim aim, const Position& position, SquareSet choices,
                      int moves) {
  constexpr auto tasks = std::to_array<std::string_view>(
      {"{side} to play and win", "{side} to play and draw", "{side} to play and get the best score",
       "{side} to play and take a corner", "{side} to play and give no corner away",
       "{side} to play and find the best move", "{side} to play and choose: {choices:or}",
       "{side} to play and keep to the repertoire"});
  const std::string task =
      say(aim == Aim::corner && moves > 1 ? "{side} to play and take a corner within {n} moves"
                                          : tasks.at(static_cast<std::size_t>(aim)),
          {{"side", position.side()}, {"choices", choices}, {"n", moves}});
  const bool is_anti = position.rules().goal == Goal::fewest_discs;
  return is_anti ? say("{task} (fewest discs win)", {{"task", task}}) : task;
}

std::string way_text(Language say, const Line& moves, std::optional<std::string_view> opening) {
  const std::string way =
      moves.empty() ? say("From a set position") : say("After {moves}", {{"moves", moves}});
  return opening ? say("{way} ({name})", {{"way", way}, {"name", say.term("opening", *opening)}})
                 : way;
}

std::string objection(Language say, const Rebuttal& rebuttal, Voice voice) {
  const Verdict& verdict = rebuttal.mistake.verdict;
  Mistake mistake = rebuttal.mistake;
  Reason& reason = mistake.reason;
  // The remedy would give the answer away. So would a move of a count that names it in passing.
  std::erase_if(reason.evidence, [&](const Motif& each) {
    return reason.kind == Concept::counting &&
           (each.move == mistake.best || each.squares.contains(mistake.best) ||
            each.discs.contains(mistake.best) || std::ranges::count(each.lead, mistake.best) > 0 ||
            std::ranges::count(each.sequel, mistake.best, &Placement::square) > 0);
  });
  // The quarters of a count are told by setting the two lines side by side.
  if (reason.tallies.size() > 1)
    reason.tallies.erase(reason.tallies.begin() + 1, reason.tallies.end());
  Account account = account_of(say, mistake, voice);
  account.remedy =
      reason.motif || reason.tallies.empty() ? "" : outcome_sentence(say, rebuttal.mistake);
  if (verdict.kind == Verdict::Kind::not_a_choice)
    return paragraph(say, {account.text(say), say("But which is the best of {choices}?",
                                                  {{"choices", rebuttal.choices}})});
  if (verdict.kind == Verdict::Kind::not_in_repertoire) {
    const std::string_view cost =
        verdict.discs < 0   ? "It seems about {n} {n:disc|discs} better than your move"
        : verdict.discs > 0 ? "It is playable, and costs only about {n} {n:disc|discs}"
                            : "It seems just as good as your move";
    return paragraph(say, {account.text(say), say(cost, {{"n", std::abs(verdict.discs)}})});
  }
  return rebuttal.aim == Aim::repertoire
             ? paragraph(say, {say("Your repertoire has another move"), account.text(say)})
             : account.text(say);
}

std::string solution_text(Language say, const Rebuttal& rebuttal, Voice voice) {
  return paragraph(say, {success(say, rebuttal, voice),
                         remedy_of(rebuttal, account_of(say, rebuttal.mistake, voice))});
}

std::string answer_text(Language say, const Rebuttal& rebuttal, Voice voice) {
  if (rebuttal.aim == Aim::repertoire) return solution_text(say, rebuttal, voice);
  Account account = account_of(say, rebuttal.mistake, voice, Role::tempting);
  account.remedy = remedy_of(rebuttal, account);
  return paragraph(say, {success(say, rebuttal, voice), account.text(say)});
}

std::string recap_text(Language say, const std::string& answer) {
  return say("Back at the first move: {answer}", {{"answer", answer}});
}

std::string theme_hint(Language say, std::string_view theme) {
  for (const auto& [known, hint] : theme_hints) {
    if (known == theme) return say(hint);
  }
  return "";
}

std::string area_hint(Language say, SquareSet area, const Rules& rules) {
  const int last = rules.size - 1;
  const bool is_top = area.front().row() == 0;
  const bool is_left = area.front().column() == 0;
  const std::string_view quarter = is_top
                                       ? (is_left ? "top left quarter" : "top right quarter")
                                       : (is_left ? "bottom left quarter" : "bottom right quarter");
  const std::string_view part =
      is_left && area.back().column() == last ? (is_top ? "top half" : "bottom half")
      : is_top && area.back().row() == last   ? (is_left ? "left half" : "right half")
                                              : quarter;
  return say("Look in the {part} of the board.", {{"part", say(part)}});
}

std::string leave_out_hint(Language say, Square wrong) {
  return say("Leave out {move}.", {{"move", wrong}});
}

std::string last_hint(Language say, const std::string& hint) {
  return paragraph(say, {hint.empty() ? say("There is little to choose from here.") : hint,
                         say("The next hint gives the move away.")});
}

std::string move_hint(Language say, Square answer) {
  return say("Play {move}.", {{"move", answer}});
}

}  // namespace outflank::words
