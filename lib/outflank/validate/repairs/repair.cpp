#include "outflank/validate/repairs/repair.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "outflank/human/likelihood.hpp"
#include "outflank/records/move_tree.hpp"
#include "outflank/records/notation/orientation.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/result_check.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/validate/repairs/edits.hpp"
#include "outflank/validate/repairs/misreading.hpp"

namespace outflank {
namespace {

constexpr std::size_t most_offered = 5;
/// Of the best by their edits alone, this many have their play judged as well.
constexpr std::size_t most_judged = 40;

/// The rarity, as in `Edit`, of a result that is wrong while the moves are right, unless it only
/// has the colours swapped.
constexpr double wrong_result_rarity = 6;

bool fits(const Result& result, const Position& end) {
  if (end.is_over()) return is_acceptable(check_result(result, end));
  return !result.has_score() || result.ending != Ending::unstated;
}

struct Candidate {
  Repair repair;
  bool is_finished;
  double surprise;  ///< Of the slips, and later of the play too.

  /// Less is better. A result that still does not fit is one more fault to assume. As the only
  /// fault, it stands level with one edit that reaches the result.
  auto tier() const {
    if (repair.edits == 0) return std::tuple(1, false, false);
    return std::tuple(repair.edits + (repair.fits_result ? 0 : 1), !repair.fits_result,
                      !is_finished);
  }
  friend bool operator<(const Candidate& a, const Candidate& b) {
    return std::pair(a.tier(), a.surprise) < std::pair(b.tier(), b.surprise);
  }
};

/// The distinct legal games near a written one.
class Candidates {
public:
  explicit Candidates(const Game& game) : game_(game), is_legal_(!replay(game).illegal) {}

  void add(const Line& moves, const Position& end, std::string description, int edits,
           double rarity) {
    const bool fits_result = fits(game_.result, end);
    // An edit has to mend something.
    if (!fits_result && is_legal_ && (edits > 0 || !end.is_over())) return;
    if (!fits_result) {
      description += description.empty() ? "the moves are right, and " : ", and ";
      description +=
          end.is_over() ? "the result is " + DiscCount::awarded(end).text() : "the game breaks off";
      if (!end.is_over() || check_result(game_.result, end) != ResultFit::colours_swapped)
        rarity += wrong_result_rarity;
    }
    Candidate candidate{{moves, std::move(description), edits, fits_result}, end.is_over(), rarity};
    const auto [known, is_new] = by_transcript_.try_emplace(transcript(moves), candidate);
    if (!is_new && candidate < known->second) known->second = std::move(candidate);
  }

  void add(const Reading& reading) {
    std::string description;
    double rarity = 0;
    for (const Edit& edit : reading.edits) {
      append_part(description, ", and ", edit.describe());
      rarity += edit.rarity();
    }
    add({reading.moves.begin(), reading.moves.end()}, reading.end, description,
        static_cast<int>(reading.edits.size()), rarity);
  }

  bool any(bool (*holds)(const Candidate&)) const {
    return std::ranges::any_of(by_transcript_,
                               [&](const auto& entry) { return holds(entry.second); });
  }

  std::vector<Candidate> best_first() const {
    std::vector<Candidate> all;
    for (const auto& [text, candidate] : by_transcript_) all.push_back(candidate);
    std::stable_sort(all.begin(), all.end());
    return all;
  }

private:
  const Game& game_;
  bool is_legal_;
  std::map<std::string, Candidate> by_transcript_;
};

/// Passes follow from the rules, so only the squares are edited.
std::vector<Square> squares_written(const Game& game) {
  std::vector<Square> written;
  for (const Move move : game.moves) {
    if (!move.is_pass()) written.push_back(move.square());
  }
  return written;
}

/// Returns false if the search was cut short, so that some candidates may be missing.
bool gather(const Game& game, int most_edits, Candidates& candidates) {
  const std::vector<Square> written = squares_written(game);
  const Line squares(written.begin(), written.end());
  const std::optional<IllegalMove> illegal = replay(game).illegal;
  if (const Replay played = replay(game.start, squares); !played.illegal) {
    candidates.add(
        squares, played.end(),
        illegal ? fmt::format("there is no pass after move {}", illegal->number - 1) : "",
        illegal ? 1 : 0, 0);
    // Dropping a false pass is an edit already, so any other would be a second.
    if (illegal && fits(game.result, played.end())) return true;
  } else if (const auto turned = find_reorientation(game)) {
    candidates.add(turned->moves, replay(game.start, turned->moves).end(), turned->description, 1,
                   0);
  }

  const bool saw_all = find_readings(game.start, written, 1, [&](const Reading& reading) {
    candidates.add(reading);
    return true;
  });
  const auto suffices = [](const Candidate& c) {
    return c.repair.fits_result || (c.repair.edits == 0 && c.surprise == 0);
  };
  if (most_edits < 2 || candidates.any(suffices)) return saw_all;
  // Two edits that also leave the result wrong are one guess too many, unless nothing else is
  // legal.
  const bool takes_any = !candidates.any([](const Candidate&) { return true; });
  return find_readings(game.start, written, 2, [&](const Reading& reading) {
    if (takes_any || fits(game.result, reading.end)) candidates.add(reading);
    return true;
  });
}

void judge_play(const Position& start, std::vector<Candidate>& candidates, Solver& solver) {
  const Line& some = candidates.front().repair.moves;
  auto shared = std::ssize(some);
  for (const Candidate& candidate : candidates) {
    shared =
        std::min(shared, std::ranges::mismatch(some, candidate.repair.moves).in1 - some.begin());
  }
  human::Likelihood likelihood(solver);
  for (Candidate& candidate : candidates) {
    candidate.surprise +=
        likelihood.surprise(replay(start, candidate.repair.moves), static_cast<int>(shared));
  }
  std::stable_sort(candidates.begin(), candidates.end());
}

}  // namespace

bool needs_repair(const Game& game) {
  const Replay played = replay(game);
  return played.illegal || !fits(game.result, played.end());
}

std::vector<Repair> find_repairs(const Game& game, Solver& solver, int most_edits) {
  Candidates candidates(game);
  const bool saw_all = gather(game, most_edits, candidates);
  std::vector<Candidate> best = candidates.best_first();
  if (best.empty()) return {};

  const bool has_rival = best.size() > 1 && best[1].tier() == best[0].tier();
  best.front().repair.is_preferred = saw_all && best.front().repair.fits_result && !has_rival;

  const auto last_tier = best[std::min(best.size(), most_offered) - 1].tier();
  std::erase_if(best, [&](const Candidate& candidate) { return candidate.tier() > last_tier; });
  if (best.size() > most_judged) best.erase(best.begin() + most_judged, best.end());
  judge_play(game.start, best, solver);

  std::vector<Repair> repairs;
  for (Candidate& candidate : best) {
    if (repairs.size() < most_offered) repairs.push_back(std::move(candidate.repair));
  }
  return repairs;
}

std::vector<Repair> find_repairs(const Record& record, Solver& solver) {
  // A slip such as "4c" is its square backwards. Any other stands off the board, to be edited.
  Game game = record.game;
  std::vector<std::string> readings;
  std::vector<std::pair<std::string, std::string>> stand_ins;
  for (auto slip = record.slips.rbegin(); slip != record.slips.rend(); ++slip) {
    const auto& [index, text] = *slip;
    const auto backwards = Square::parse(std::string(text.rbegin(), text.rend()));
    const Square square = backwards.value_or(
        Square(max_board_size, static_cast<int>(stand_ins.size() % max_board_size)));
    game.moves.insert(game.moves.begin() + static_cast<std::ptrdiff_t>(index), square);
    if (backwards)
      readings.insert(readings.begin(), fmt::format("{} is {}", in_quotes(text), square.name()));
    if (!backwards) stand_ins.emplace_back(square.name(), in_quotes(text));
  }
  std::vector<Repair> repairs = needs_repair(game)
                                    ? find_repairs(game, solver)
                                    : std::vector{Repair{game.moves, "", 0, true, true}};
  for (Repair& repair : repairs) {
    for (const auto& [name, text] : stand_ins) {
      if (const std::size_t at = repair.description.find(name); at != std::string::npos)
        repair.description.replace(at, name.size(), text);
    }
    if (readings.empty()) continue;
    repair.description =
        fmt::format("{}{}{}", fmt::join(readings, ", "), repair.description.empty() ? "" : ", and ",
                    repair.description);
    repair.edits += static_cast<int>(readings.size());
  }
  return repairs;
}

bool is_beyond_doubt(const Record& record, const Repair& repair) {
  if (!repair.is_preferred || repair.edits > 1 || !record.slips.empty()) return false;
  bool has_rival = false;
  const bool saw_all = find_readings(
      record.game.start, squares_written(record.game), 2, [&](const Reading& reading) {
        has_rival |= fits(record.game.result, reading.end) &&
                     Line(reading.moves.begin(), reading.moves.end()) != repair.moves;
        return !has_rival;
      });
  return saw_all && !has_rival;
}

namespace {

/// The annotations of `game`, each beside its own square in the `repaired` moves. What was said of
/// a square that is gone stays at that number, or goes to the last move.
std::vector<Annotation> notes_after_repair(Game game, Line repaired) {
  std::erase(game.moves, Move::pass());
  std::erase(repaired, Move::pass());
  for (const Symmetry symmetry : symmetries) {
    if (turned(game.moves, symmetry, game.start.rules().size) == repaired)
      return turned(game, symmetry).annotations;
  }
  std::vector<Annotation> notes;
  for (std::size_t index = 0; index < game.annotations.size() && !repaired.empty(); ++index) {
    const Annotation& note = game.annotations[index];
    if (note == Annotation()) continue;
    std::size_t place = std::min(index, repaired.size() - 1);
    // A square that is written twice may be a slip for the one that now stands in its place.
    if (index < game.moves.size()) {
      const auto own = std::ranges::find(repaired, game.moves[index]);
      const bool is_slip = std::ranges::count(game.moves, repaired[place]) == 0 &&
                           std::ranges::count(game.moves, game.moves[index]) > 1;
      if (own != repaired.end() && !is_slip) place = own - repaired.begin();
    }
    notes.resize(std::max(notes.size(), place + 1));
    if (notes[place] == Annotation()) {
      notes[place] = note;
    } else {
      notes[place].comment = joined_comments(notes[place].comment, note.comment);
      std::ranges::copy(note.variations, back_inserter(notes[place].variations));
    }
  }
  return notes;
}

}  // namespace

Game repaired(const Record& record, const Repair* repair) {
  Game game = record.game;
  if (repair == nullptr && record.slips.empty()) return game;
  std::string written;
  auto slip = record.slips.begin();
  for (std::size_t index = 0; index <= game.moves.size(); ++index) {
    for (; slip != record.slips.end() && slip->index == index; ++slip)
      written += ' ' + slip->text + ' ';
    if (index == game.moves.size()) break;
    written += game.moves[index].is_pass() ? " pass " : game.moves[index].name();
  }
  const std::string note = repair != nullptr ? std::string(repair_note) + repair->description
                                             : "Note: what is no square was left out";
  append_part(game.comment, " ", fmt::format("{}. As written: {}", note, trim(written)));
  if (repair == nullptr) return game;
  game.annotations = notes_after_repair(game, repair->moves);
  game.moves = repair->moves;
  return game;
}

}  // namespace outflank
