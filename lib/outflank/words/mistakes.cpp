#include "outflank/words/mistakes.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "outflank/words/sentence.hpp"
#include "outflank/words/tallies.hpp"

namespace outflank::words {
namespace {

std::string_view loss_pattern(const Verdict& verdict, const Rules& rules) {
  if (rules.goal == Goal::fewest_discs && !verdict.thrown_away) {
    return verdict.is_exact ? "{it} is worse by {n} discs"
                            : "{it} is worse by an estimated {n} {n:disc|discs}";
  }
  if (!verdict.is_exact) {
    return verdict.thrown_away ? "{it} loses an estimated {n} {n:disc|discs} and the lead"
                               : "{it} loses an estimated {n} {n:disc|discs}";
  }
  if (!verdict.thrown_away) return "{it} loses {n} discs";
  return verdict.thrown_away == Outcome::win ? "{it} loses {n} discs and the win"
                                             : "{it} loses {n} discs and the draw";
}

/// Empty if the verdict is not worth this reader's time.
std::string_view verdict_pattern(const Mistake& mistake, Voice voice) {
  const Verdict& verdict = mistake.verdict;
  switch (verdict.kind) {
    case Verdict::Kind::loses:
      if (voice == Voice::beginner) return mistake.reason.kind ? "" : "{it} is not as good";
      // A game that is lost already cannot be lost again.
      if (mistake.reason.kind == Concept::wipe_out && mistake.reason.blame == Blame::allows &&
          !verdict.was_lost)
        return "{it} loses the game";
      return loss_pattern(verdict, mistake.before.rules());
    case Verdict::Kind::ends_with:
      if (verdict.discs == 0) return "{it} only draws";
      return verdict.discs > 0 ? "{it} only wins by {n}" : "{it} loses by {n}";
    case Verdict::Kind::too_slow:
      return "{it} gets no corner in time";
    case Verdict::Kind::not_a_choice:
      return verdict.is_exact ? "{it} is a fair move too" : "{it} seems a fair move too";
    case Verdict::Kind::not_in_repertoire:
      return "{it} is not in your repertoire";
    case Verdict::Kind::outdated:
      return "{it} was judged worse when the puzzle was made";
    case Verdict::Kind::none:
      break;
  }
  return "";
}

std::string idea_clause(Language say, const Mistake& mistake, const std::string& subject,
                        Voice voice) {
  const Reason& reason = mistake.reason;
  if (reason.motif) return charge(say, *reason.motif, reason.blame, subject, voice);
  if (!reason.tallies.empty() || reason.haul) return tally_charge(say, mistake, subject);
  const bool is_unexplained = mistake.verdict.kind == Verdict::Kind::loses && voice == Voice::club;
  return say(is_unexplained ? "no simple reason was found" : "");
}

/// The verdict and the idea, of which the first that is said has the `subject`.
Account headline(Language say, const Mistake& mistake, const std::string& subject, Voice voice) {
  const std::string verdict = say(verdict_pattern(mistake, voice),
                                  {{"it", subject}, {"n", std::abs(mistake.verdict.discs)}});
  if (verdict.empty()) return {idea_clause(say, mistake, subject, voice)};
  return {verdict, idea_clause(say, mistake, say("it"), voice)};
}

std::string joined(Language say, std::span<const std::string> sentences) {
  const std::string text = paragraph(say, sentences);
  return text.substr(0, text.rfind(say(".")));
}

/// How much of a reason is told.
struct Detail {
  std::size_t evidence;
  std::size_t remedy;
  bool has_tally;
  bool has_stake = true;
};
constexpr auto falling_detail = std::to_array<Detail>({{2, 3, true},
                                                       {2, 2, true},
                                                       {1, 2, true},
                                                       {2, 1, true},
                                                       {1, 1, true},
                                                       {2, 2, false},
                                                       {1, 2, false},
                                                       {1, 1, false},
                                                       {1, 1, false, false},
                                                       {1, 0, false, false},
                                                       {0, 0, false, false}});

/// Unless the reader has `heard` what the move does, the sentence has to name it.
std::string stake_sentence(Language say, const Stake& stake, Side side, Voice voice,
                           bool has_heard) {
  std::string_view pattern;
  if (stake.is_only_safe_move) {
    pattern = "{side} has no safe move but {reply}";
  } else if (has_heard) {
    pattern = stake.is_exact && voice == Voice::club
                  ? "Any other reply costs {side} at least {n} discs"
                  : "";
  } else if (voice == Voice::beginner) {
    pattern = "{side}'s best reply is {reply}";
  } else {
    pattern = stake.is_exact ? "{side}'s best reply is {reply}, by at least {n} discs"
                             : "{side}'s best reply is {reply}, by an estimated {n} discs";
  }
  return say(pattern,
             {{"side", side}, {"reply", stake.reply}, {"n", static_cast<int>(stake.discs)}});
}

void add_details(Language say, Account& account, const Mistake& mistake, Voice voice,
                 Detail detail) {
  constexpr std::size_t most_quoted = 4;
  const Reason& reason = mistake.reason;
  const auto first = [&](std::span<const Motif> motifs, std::size_t most, Heard heard) {
    return told(say, motifs.first(std::min(most, motifs.size())), voice, heard);
  };
  std::vector<std::string> evidence = first(reason.evidence, detail.evidence, Heard::earlier);
  const bool is_contested = std::ranges::count(reason.evidence, mistake.best, &Motif::move) > 0;
  std::vector<std::string> remedy =
      first(reason.remedy, detail.remedy, is_contested ? Heard::as_reply : Heard::nothing);
  if (const auto& stake = reason.stake; stake && detail.has_stake) {
    // It follows what is said of the reply itself.
    const auto is_named = [&](const Motif& motif) { return motif.move == stake->reply; };
    const auto named =
        std::min(std::ranges::find_if_not(reason.evidence, is_named) - reason.evidence.begin(),
                 std::ssize(evidence));
    const bool has_heard = named > 0 || (reason.motif && reason.motif->idea == Idea::answers);
    evidence.insert(evidence.begin() + named,
                    stake_sentence(say, *stake, opposite(mistake.before.side()), voice, has_heard));
  }
  if (reason.haul && detail.remedy > 0)
    remedy.insert(remedy.begin(), haul_sentence(say, mistake, *reason.haul));
  // A tally that is itself the reason is never left out.
  const bool wants_tally = detail.has_tally || !reason.motif;
  if (!reason.tallies.empty() &&
      ((!reason.motif && remedy.empty()) || (voice == Voice::club && wants_tally))) {
    remedy.push_back(tally_sentence(say, mistake, voice));
    if (voice == Voice::club)
      std::ranges::move(early_end_sentences(say, mistake), back_inserter(remedy));
  }
  if (!reason.tallies.empty() && detail.has_stake && voice == Voice::club)
    evidence.push_back(exchange_sentence(say, mistake));
  if (!reason.kind && mistake.line.size() > 1)
    evidence.push_back(say("Play goes {line}", {{"line", first_plies(mistake.line, most_quoted)}}));
  if (remedy.empty()) remedy.push_back(say("{best} is better", {{"best", mistake.best}}));
  account.evidence = joined(say, evidence);
  account.remedy = joined(say, remedy);
}

std::string with_merits(Language say, const std::string& first, std::span<const Motif> merits) {
  return paragraph(say, {first, paragraph(say, told(say, merits, Voice::club, Heard::just_now))});
}

}  // namespace

std::string Account::text(Language say) const {
  const std::string first =
      idea.empty() ? verdict : say("{verdict}: {idea}", {{"verdict", verdict}, {"idea", idea}});
  return paragraph(say, {first, evidence, remedy});
}

Account account_of(Language say, const Mistake& mistake, Voice voice, Role role, int spare_words) {
  constexpr std::array<std::string_view, 3> subjects = {"{move}", "The tempting {move}",
                                                        "The next best move, {move},"};
  const auto account_in = [&](Language language, Detail detail) {
    const std::string subject =
        language(subjects.at(static_cast<std::size_t>(role)), {{"move", mistake.move()}});
    Account account = headline(language, mistake, subject, voice);
    add_details(language, account, mistake, voice, detail);
    return account;
  };
  // The words are counted in English, so that every language tells the same.
  const auto fits = [&](Detail detail) {
    const Language english;
    return std::ranges::count(account_in(english, detail).text(english), ' ') <
           most_words - spare_words;
  };
  return account_in(say, *std::find_if(falling_detail.begin(), falling_detail.end() - 1, fits));
}

std::string shared_objection(Language say, const Mistake& mistake, std::optional<SquareSet> moves,
                             Voice voice) {
  const std::string subject =
      moves ? say("{moves:or}", {{"moves", *moves}}) : say("Any other move");
  return headline(say, mistake, subject, voice).text(say);
}

std::string reminder(Language say, const Mistake& mistake, int earlier, bool is_alike) {
  const std::string_view pattern = is_alike ? "{best} is still the move to play (see move {n})"
                                            : "{best} was missed at move {n} too";
  const std::string again = say(pattern, {{"best", mistake.best}, {"n", earlier}});
  const auto length = static_cast<int>(std::ranges::count(pattern, ' ') + 1);

  Account account = account_of(say, mistake, Voice::club, Role::played, length);
  if (is_alike && !account.evidence.empty()) account.remedy.clear();
  return paragraph(say, {account.text(say), again});
}

std::string best_move_text(Language say, const Mistake& next_best) {
  constexpr int lead_words = 3;
  return paragraph(
      say, {say("{best} is best", {{"best", next_best.best}}),
            account_of(say, next_best, Voice::club, Role::next_best, lead_words).text(say)});
}

std::string point_sentence(Language say, const Mistake& next_best, std::span<const Motif> merits) {
  const std::span<const Motif> remedy = next_best.reason.remedy;
  for (const std::span<const Motif> points : {remedy, merits}) {
    // Taking a square says nothing until the reader knows who else wanted it.
    const auto point = std::ranges::find_if(
        points, [](const Motif& each) { return each.idea != Idea::takes_square; });
    if (point != points.end())
      return paragraph(say, told(say, std::span(point, 1), Voice::club, Heard::nothing));
  }
  if (!next_best.reason.kind) {
    return say(next_best.verdict.discs == 0
                   ? "{move} would do about as well."
                   : "No simple idea shows why, but the search prefers it to {move}.",
               {{"move", next_best.move()}});
  }
  const std::string subject = say("The next best move, {move},", {{"move", next_best.move()}});
  return headline(say, next_best, subject, Voice::club).text(say);
}

std::string equal_move_text(Language say, Square move, bool is_exact,
                            std::span<const Motif> merits) {
  return with_merits(say,
                     say(is_exact ? "{move} is as good as any other move"
                                  : "{move} seems about as good as any other move",
                         {{"move", move}}),
                     merits);
}

std::string forced_move_text(Language say, Square move) {
  return say("{move} is the only legal move.", {{"move", move}});
}

std::string praise(Language say, Square move, std::optional<Outcome> kept, bool is_exact,
                   std::span<const Motif> merits) {
  if (!kept) {
    return with_merits(say,
                       say(is_exact ? "Well found: {move} is far better than any other move"
                                    : "Well found: {move} seems far better than any other move",
                           {{"move", move}}),
                       merits);
  }
  const std::string_view proved = kept == Outcome::win
                                      ? "Well found: {move} is the only move that wins"
                                      : "Well found: {move} is the only move that draws";
  const std::string_view estimated =
      kept == Outcome::win ? "Well found: {move} seems the only move that keeps the lead"
                           : "Well found: {move} seems the only move that holds the balance";
  return with_merits(say, say(is_exact ? proved : estimated, {{"move", move}}), merits);
}

}  // namespace outflank::words
