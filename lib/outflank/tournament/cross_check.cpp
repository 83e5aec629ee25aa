#include "outflank/tournament/cross_check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "outflank/records/fields/dates.hpp"
#include "outflank/records/fields/fields.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/result_check.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/tournament/matching/matching.hpp"
#include "outflank/validate/repairs/completion.hpp"
#include "outflank/validate/repairs/repair.hpp"

namespace outflank {
namespace {

void add_words(std::string& text, const std::string& words) {
  append_part(text, "; ", words);
}

/// How well the sheet's score goes with `official`: 2 to the disc, 1 by its winner, or else 0.
int agreement(const Record& sheet, const Result& official) {
  const Replay played = replay(sheet.game);
  const bool is_over = !sheet.fault && !played.illegal && played.end().is_over();
  const Position end = is_over ? played.end() : Position();
  const auto discs = is_over ? DiscCount::awarded(end) : sheet.game.result.discs(end);
  const bool allows = discs && (official.allows(*discs, end.rules()) ||
                                (is_over && official.allows(DiscCount::plain(end), end.rules())));
  if (allows && official.black_discs) return 2;
  return official.outcome && sheet.game.result.black_outcome(end) == official.outcome ? 1 : 0;
}

/// Sets who had which colour. Returns what is wrong with the sheet's, if anything.
std::string settle_colours(EventGame& game, const EventResults& results, bool is_exchanged) {
  const Pairing& pairing = results.pairings[game.pairing.value()];
  const Record& sheet = game.sheet.value();
  const int as_paired = agreement(sheet, pairing.result);
  const int exchanged = agreement(sheet, with_sides_exchanged(pairing.result));
  // Without official colours the sheet's stand, unless the exact score shows them to be wrong.
  const bool turns = pairing.has_colours ? is_exchanged && exchanged > as_paired
                     : is_exchanged      ? as_paired < 2 || exchanged == 2
                                         : exchanged == 2 && as_paired < 2;
  if (turns) {
    std::swap(game.players.black, game.players.white);
    game.official = with_sides_exchanged(game.official);
  }
  const std::string black = results.entrants[game.players.black].label();
  if (turns != is_exchanged) {
    return fmt::format("the names on the sheet are exchanged: by the {}, {} had Black",
                       pairing.has_colours ? "results" : "official score", black);
  }
  if (!turns || !pairing.has_colours) return "";
  return fmt::format("by the sheet and its score {} had Black, but the results say White", black);
}

void judge_sheet(EventGame& game, const EventResults& results, bool is_exchanged) {
  const Pairing& pairing = results.pairings[game.pairing.value()];
  const std::string colours = settle_colours(game, results, is_exchanged);
  const Record record = game.under_official_result();
  const Game& written = game.sheet.value().game;
  const Verdict verdict = judge(record);
  const Position end = replay(record.game).end();
  const bool was_given_up = record.game.result.ending != Ending::unstated && !written.moves.empty();
  const std::optional<Outcome> written_outcome = written.result.black_outcome(end);
  const bool has_other_winner =
      written_outcome && game.official.outcome && written_outcome != game.official.outcome;
  // The winner of a game that was given up need not be the one that its moves show.
  const bool states_winner =
      end.is_over() ? written.result.ending != Ending::unstated && written.result.has_score()
                    : was_given_up;
  const bool is_legal = verdict.status == Status::ok || verdict.status == Status::unfinished;

  game.status = colours.empty() ? SheetStatus::ok : SheetStatus::colours_swapped;
  game.message = colours;
  game.has_other_colours = pairing.has_colours && !colours.empty();
  if (pairing.is_forfeit && written.moves.empty()) {
    game.status = SheetStatus::forfeit;
  } else if (pairing.is_forfeit && !replay(written).illegal && !record.fault) {
    game.status = SheetStatus::score_differs;
    add_words(game.message, "the sheet has moves, but the results say that the game was forfeited");
  } else if (verdict.status == Status::score_mismatch) {
    if (colours.empty()) game.status = SheetStatus::score_differs;
    add_words(game.message,
              fmt::format("the moves give {}, but the {} says {}", DiscCount::awarded(end).text(),
                          game.official.has_score() ? "official result" : "sheet",
                          record.game.result.describe(end.rules())));
  } else if (is_legal && states_winner && has_other_winner) {
    if (colours.empty()) game.status = SheetStatus::score_differs;
    add_words(game.message, "the sheet has another winner than the official result");
  } else if (verdict.status == Status::unfinished) {
    if (!was_given_up) game.status = SheetStatus::faulty;
    Record bare = *game.sheet;
    bare.game.result = {.ending = record.game.result.ending};
    add_words(game.message, judge(bare).message);
  } else if (verdict.status != Status::ok) {
    game.status = SheetStatus::faulty;
    add_words(game.message, verdict.message);
  } else if (!game.official.has_score()) {
    add_words(game.message, "the results have no score for it yet");
  } else if (colours.empty() && !is_acceptable(check_result(written.result, end))) {
    // An official result in points cannot tell whether the moves or the written score are wrong.
    const bool are_moves_borne_out = game.official.black_discs || !written.result.black_discs;
    if (!are_moves_borne_out) game.status = SheetStatus::score_differs;
    add_words(game.message,
              fmt::format(
                  "the sheet says {}, but its moves give {}", written.result.describe(end.rules()),
                  are_moves_borne_out ? "the official score" : DiscCount::awarded(end).text()));
  } else if (check_result(record.game.result, end) == ResultFit::overruled) {
    add_words(game.message, verdict.remarks.back());
  }
  const std::optional<int> round = round_number(written.round);
  if (round && pairing.round && round != pairing.round)
    add_words(game.message, fmt::format("the sheet says round {}", *round));
}

/// From then on the comment no longer marks the moves as a guess.
void confirm_moves(Game& game) {
  game.comment = replaced(game.comment, repair_note, "Confirmed in a review: ");
}

void apply(const SheetDecision& decision, EventGame& game) {
  if (decision.moves) add_words(game.message, "the moves were corrected in a review");
  if (decision.accepted != result_key(game.official) || !game.has_legal_sheet()) {
    if (game.has_guessed_moves())
      add_words(game.message, "its moves are a repair that nobody has confirmed");
    return;
  }
  confirm_moves(game.sheet.value().game);
  game.status = SheetStatus::ok;
  add_words(game.message, "accepted in a review");
}

}  // namespace

std::string_view name(SheetStatus status) {
  constexpr std::array<std::string_view, all_sheet_statuses.size()> words = {
      "ok",     "forfeit", "missing", "unconfirmed", "score-differs", "colours-swapped",
      "faulty", "extra"};
  return words.at(static_cast<std::size_t>(status));
}

bool EventGame::has_legal_sheet() const {
  return sheet && !sheet->fault && !replay(sheet->game).illegal;
}

Record EventGame::under_official_result() const {
  Record record = sheet.value();
  const Ending ending = record.game.result.ending;
  if (official.has_score()) record.game.result = official;
  record.game.result.ending = std::max(ending, official.ending);
  return record;
}

bool EventGame::has_guessed_moves() const {
  return pairing && sheet && contains(sheet->game.comment, repair_note);
}

const Repair* EventGame::preferred_repair() const {
  const bool is_preferred =
      status == SheetStatus::faulty && !repairs.empty() && repairs.front().is_preferred;
  return is_preferred ? &repairs.front() : nullptr;
}

std::ptrdiff_t CrossCheck::count(SheetStatus status) const {
  return std::ranges::count(games, status, &EventGame::status);
}

std::ptrdiff_t CrossCheck::count_guesses() const {
  return std::ranges::count_if(games, [](const EventGame& game) {
    return game.preferred_repair() != nullptr || game.has_guessed_moves();
  });
}

std::size_t CrossCheck::count_events() const {
  std::set<std::pair<std::string, std::optional<int>>> events;
  for (const EventGame& game : games) {
    if (game.sheet && !game.sheet->game.event.empty())
      events.emplace(game.sheet->game.event, year_in(game.sheet->game.date));
  }
  return events.size();
}

CrossCheck cross_check(const EventResults& results, Roster& roster, std::vector<Record> sheets,
                       const Decisions& decisions) {
  CrossCheck check;
  std::map<std::string, std::size_t> pairings_by_key;
  for (const std::string& key : pairing_keys(results)) {
    const Pairing& pairing = results.pairings[check.games.size()];
    pairings_by_key.emplace(key, check.games.size());
    check.games.push_back(
        {.status = pairing.is_forfeit ? SheetStatus::forfeit : SheetStatus::missing,
         .message = pairing.is_forfeit ? "" : "there is no sheet",
         .pairing = check.games.size(),
         .players = pairing.players,
         .official = pairing.result});
  }

  check.lapsed = static_cast<int>(decisions.size());
  std::map<std::string, int> copies;
  std::vector<Record> kept;
  std::vector<std::pair<std::string, SheetDecision>> rulings;
  std::vector<std::optional<std::size_t>> decided;
  for (Record& sheet : sheets) {
    std::string key = sheet_key(sheet);
    if (const int copy = ++copies[key]; copy > 1) key += fmt::format("-{}", copy);
    check.lapsed -= decisions.contains(key) ? 1 : 0;
    const SheetDecision decision = decisions.contains(key) ? decisions.at(key) : SheetDecision();
    check.ignored += decision.is_ignored ? 1 : 0;
    if (decision.is_ignored) continue;
    if (decision.moves) {
      const Repair correction = {*decision.moves, "corrected by the director"};
      sheet = {sheet.origin, repaired(sheet, &correction)};
      confirm_moves(sheet.game);
    }
    const auto pairing = pairings_by_key.find(decision.pairing);
    decided.push_back(pairing != pairings_by_key.end() ? std::optional(pairing->second)
                                                       : std::nullopt);
    rulings.emplace_back(key, decision);
    kept.push_back(std::move(sheet));
  }

  const std::vector<SheetMatch> matches = match_sheets(results, roster, kept, decided);
  for (std::size_t i = 0; i < kept.size(); ++i) {
    const auto& [seating, doubt, rests_on_score, candidates] = matches[i];
    const SheetDecision& decision = rulings[i].second;
    EventGame& game = seating ? check.games[seating->pairing] : check.games.emplace_back();
    game.sheet = kept[i];
    game.sheet_key = rulings[i].first;
    // Whoever has corrected or accepted a sheet has seen it as that of this game.
    if (!seating || (rests_on_score && !decision.moves && decision.accepted.empty())) {
      game.status = seating ? SheetStatus::unconfirmed : SheetStatus::extra;
      game.message = kept[i].fault.value_or("");
      add_words(game.message, doubt);
      game.candidates = candidates;
      continue;
    }
    for (const Side side : both_sides) {
      const std::size_t player = seating->player_as(side, game.players);
      const std::string& written = kept[i].game.player(side);
      if (!written.empty() && lower_case(written) != lower_case(results.entrants[player].name))
        check.spellings[player].insert(written);
    }
    judge_sheet(game, results, seating->is_exchanged);
    if (!rests_on_score) add_words(game.message, doubt);
    apply(decision, game);
  }
  return check;
}

void propose_repairs(EventGame& game, Solver& solver) {
  if (game.status != SheetStatus::faulty && game.status != SheetStatus::score_differs) return;
  const Record record = game.under_official_result();
  if (record.game.moves.empty() || (record.fault && record.slips.empty())) return;
  const Replay played = replay(record.game);
  if (record.fault || played.illegal) {
    game.repairs = find_repairs(record, solver);
  } else if (played.end().is_over()) {
    game.repairs = find_repairs(record.game, solver, 1);
    std::erase_if(game.repairs, [](const Repair& repair) { return !repair.fits_result; });
  } else {
    game.repairs = find_completions(record.game, solver);
  }
}

}  // namespace outflank
