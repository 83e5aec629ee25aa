#include "outflank/words/games.hpp"

#include <array>

#include "outflank/words/glossary.hpp"
#include "outflank/words/sentence.hpp"

namespace outflank::words {

namespace {

std::string standing_words(Language say, const Standing& standing) {
  return say(!standing.leader    ? "it was about level"
             : standing.is_exact ? "{side} led by {n} discs"
                                 : "{side} led by an estimated {n} discs",
             {{"side", standing.leader.value_or(Side::black)}, {"n", standing.lead}});
}

}  // namespace

std::string opening_sentence(Language say, std::optional<std::string_view> name,
                             const std::optional<Standing>& standing) {
  const std::string_view opening = say.term("opening", name.value_or(""));
  if (!standing) return name ? say("The game began with the {name}.", {{"name", opening}}) : "";
  return say(
      name ? "The game began with the {name}, and after move {n} {state}."
           : "After move {n} of this game, {state}.",
      {{"name", opening}, {"n", standing->number}, {"state", standing_words(say, *standing)}});
}

std::string turning_sentence(Language say, int number, const Mistake& mistake, Weight weight) {
  const Account account = account_of(say, mistake);
  const std::string fault =
      say(mistake.reason.kind ? "{side}'s {verdict}: {idea}" : "{side}'s {verdict}",
          {{"side", mistake.before.side()}, {"verdict", account.verdict}, {"idea", account.idea}});
  return say(weight == Weight::costliest_graded
                 ? "Of the moves that were graded, the costliest mistake was move "
                   "{n}, where {fault}; {best} was better."
             : weight == Weight::costliest ? "No one move decided it; the costliest mistake was "
                                             "move {n}, where {fault}; {best} was better."
             : mistake.verdict.is_exact
                 ? "It turned on move {n}, where {fault}; {best} was better."
                 : "It probably turned on move {n}, where {fault}; {best} was better.",
             {{"n", number}, {"fault", fault}, {"best", mistake.best}});
}

std::string no_mistake_sentence(Language say, bool is_all_graded) {
  return say(is_all_graded ? "No clear mistake was found."
                           : "No clear mistake was found among the moves that were graded.");
}

std::string illegal_move_sentence(Language say, int number, Side side, Move move) {
  return say("The analysis stops before move {n}, as {side}'s {move} is illegal.",
             {{"n", number}, {"side", side}, {"move", Line{move}}});
}

std::string ungraded_sentence(Language say, int number) {
  return say("The moves up to move {n} were not graded.", {{"n", number}});
}

std::string result_words(Language say, const Position& end) {
  const DiscCount discs = DiscCount::awarded(end);
  const int margin = discs.margin(end.rules());
  return say(margin == 0 ? "Drawn {n}-{m}" : "{side} wins {n}-{m}",
             {{"side", margin > 0 ? Side::black : Side::white},
              {"n", margin > 0 ? discs.black : discs.white},
              {"m", margin > 0 ? discs.white : discs.black}});
}

std::string result_sentence(Language say, const Position& end) {
  const std::string_view pattern = end.empty_count() == 0 ? "{result}."
                                   : DiscCount::plain(end).margin(end.rules()) == 0
                                       ? "{result}, with the {n} empty squares shared."
                                       : "{result}, counting {n} empty {n:square|squares}.";
  return say(pattern, {{"result", result_words(say, end)}, {"n", end.empty_count()}});
}

std::string board_result_sentence(Language say, const Position& end) {
  return say("On the board: {result}.", {{"result", result_words(say, end)}});
}

std::string recorded_outcome_sentence(Language say, Outcome outcome) {
  return say(outcome == Outcome::draw
                 ? "The moves stop before the end, and the record gives a draw."
                 : "The moves stop before the end, and the record gives the game to {side}.",
             {{"side", outcome == Outcome::win ? Side::black : Side::white}});
}

std::string ending_sentence(Language say, Ending ending, std::optional<Outcome> outcome) {
  // For an unknown result, a draw and a win, in the order of `Ending`.
  constexpr std::array<std::array<std::string_view, 4>, 3> endings = {
      {{"", "The game ended by resignation.", "The game ended on time.",
        "The game ended by agreement."},
       {"", "The game was drawn by resignation.", "The game was drawn on time.",
        "The game was drawn by agreement."},
       {"", "{loser} resigned.", "{loser} lost on time.", "{winner} wins by agreement."}}};
  const Side loser = outcome == Outcome::loss ? Side::black : Side::white;
  const auto& row = endings.at(!outcome ? 0 : outcome == Outcome::draw ? 1 : 2);
  return say(row.at(static_cast<std::size_t>(ending)),
             {{"loser", loser}, {"winner", opposite(loser)}});
}

std::string losers_lead_sentence(Language say, const Standing& standing) {
  return say("Yet at that point {state}, given best play.",
             {{"state", standing_words(say, standing)}});
}

std::string advice_sentence(Language say, Side side, int number, Concept fault) {
  return say("For {side} to practise, from move {n}: {advice}.",
             {{"side", side}, {"n", number}, {"advice", say(term_for(fault).advice)}});
}

std::string habit_sentence(Language say, const Habit& habit) {
  const Term& term = term_for(habit.kind);
  const std::string_view cost =
      habit.is_exact
          ? "The main habit is {habit}: that cost {discs} discs in {n} {n:mistake|mistakes}"
          : "The main habit is {habit}: that cost an estimated {discs} discs in {n} "
            "{n:mistake|mistakes}";
  const std::string_view decided = habit.games_decided == 0 ? ""
                                   : habit.are_decisions_exact
                                       ? "It decided {n} {n:game|games}"
                                       : "It probably decided {n} {n:game|games}";
  return paragraph(
      say, {say(cost, {{"habit", say(term.habit)}, {"discs", habit.discs}, {"n", habit.mistakes}}),
            say(decided, {{"n", habit.games_decided}}),
            say("To practise: {advice}", {{"advice", say(term.advice)}})});
}

}  // namespace outflank::words
