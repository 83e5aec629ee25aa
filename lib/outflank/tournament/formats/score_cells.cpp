#include "outflank/tournament/formats/score_cells.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "outflank/records/fields/fields.hpp"
#include "outflank/records/notation/notation.hpp"
#include "outflank/records/notation/stated_result.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/tournament/formats/reading.hpp"
#include "outflank/tournament/standings/stages.hpp"

namespace outflank::results_formats {
namespace {

using Shares = BySide<Share>;

/// In the order written, as "40-24", "1/2-1/2", "1F-0F", "+/-" or "0:0".
std::optional<Shares> parse_shares(std::string_view cell) {
  constexpr std::size_t most_bytes = 32;
  const std::string text = normalised(cell.substr(0, most_bytes + 1));
  // A row of dashes only fills an empty cell.
  if (cell.size() > most_bytes || trim(text, "- ").empty()) return std::nullopt;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!contains("-:/", text[at])) continue;
    const std::optional<Share> first = parse_share(text.substr(0, at));
    const std::optional<Share> second = parse_share(text.substr(at + 1));
    // Between plain numbers, a stroke is that of a fraction or a date.
    if (first && second && (text[at] != '/' || first->is_forfeit || second->is_forfeit))
      return Shares{*first, *second};
  }
  return std::nullopt;
}

std::optional<Shares> shares_in_result(const ScoreCells& cells) {
  std::optional<Shares> shares = parse_shares(cells.result);
  if (shares && cells.has_white_first) std::swap(shares->black, shares->white);
  return shares;
}

std::optional<Shares> shares_in_columns(const ScoreCells& cells) {
  const std::optional<Share> black = parse_share(cells.discs.black);
  const std::optional<Share> white = parse_share(cells.discs.white);
  if (!black || !white || (cells.discs.black == "-" && cells.discs.white == "-"))
    return std::nullopt;
  return Shares{*black, *white};
}

/// That of one player, if the other's cell is empty.
std::optional<Share> lone_share(const ScoreCells& cells) {
  const auto& [black, white] = cells.discs;
  return black.empty() || white.empty() ? parse_share(black + white) : std::nullopt;
}

/// Whether they divide one point, or give none to either.
bool are_points(const Shares& shares) {
  const double black = shares.black.number;
  const double sum = black + shares.white.number;
  return sum == 0 || (sum == 1 && (black == 0 || black == 0.5 || black == 1));
}

void set_points(Pairing& pairing, const Shares& points) {
  const auto& [black, white] = points;
  const bool have_both_lost = black.number + white.number == 0;
  pairing.is_forfeit = have_both_lost || black.is_forfeit || white.is_forfeit;
  pairing.result.outcome.reset();
  if (!have_both_lost)
    pairing.result.outcome = outcome_of(static_cast<int>(black.number - white.number));
}

/// The discs of their own columns, or else of the result; and the winner of that.
Result combined(Result columns, Result written) {
  for (Result* const each : {&columns, &written}) {
    // Beside a winner's name, a margin need not have a sign.
    if (const auto margin = std::exchange(each->margin, {}); margin && !each->outcome)
      each->outcome = outcome_of(*margin);
  }
  if (!columns.has_score()) {
    written.ending = std::max(written.ending, columns.ending);
    return written;
  }
  if (written.outcome) columns.outcome = written.outcome;
  if (written.black_discs && written.white_discs) {
    columns.outcome = outcome_of(*written.black_discs - *written.white_discs);
    if (!columns.black_discs && !columns.white_discs) return written;
  }
  return columns;
}

void remark_on_unread(Result& result, Record& record) {
  if (result.unread.empty()) return;
  record.remarks.push_back(fmt::format(
      R"(the result {} is not understood; expected one such as "40-24", "1-0" or "+/-")",
      in_quotes(std::exchange(result.unread, ""))));
}

/// With the empty squares counted for the winner, a margin is even.
bool gives_discs(int margin) {
  return margin % 2 == 0 && std::abs(margin) <= event_discs;
}

/// Black's `margin` must be one that `gives_discs`.
void set_discs_by_margin(Result& result, int margin) {
  result.black_discs = (event_discs + margin) / 2;
  result.white_discs = (event_discs - margin) / 2;
}

/// The result is read apart from any columns of discs, so that a contradiction shows.
Result result_in_words(const ScoreCells& cells, Record& record) {
  Record stated = {.game = {.black = record.game.black, .white = record.game.white}};
  set_field(stated, "result", cells.result);
  remark_on_unread(stated.game.result, record);
  Result& result = stated.game.result;
  if (const auto margin = result.margin; margin && gives_discs(*margin) && !result.black_discs)
    set_discs_by_margin(result, *margin);
  // "Black wins" means the same in whatever order the columns are.
  const bool is_in_order = cells.result.find_first_of(digits) == 0;
  return cells.has_white_first && is_in_order ? with_sides_exchanged(result) : result;
}

/// A bye has the usual discs for its points, unless the row gives others.
ByeScore bye_of_points(double points) {
  return {points, points == 1 ? ByeScore().discs : points * event_discs};
}

std::optional<ByeScore> bye_of_shares(const Shares& shares, Side side) {
  const double own = shares[side].number;
  const double other = shares[opposite(side)].number;
  if (own <= 1 && other <= 1) return bye_of_points(own);
  if (own + other > event_discs) return std::nullopt;
  const double points = own > other ? 1 : own == other ? 0.5 : 0;
  return own + other <= 2 ? bye_of_points(points) : ByeScore{points, own};
}

/// A number below that of a draw might be the discs of a loss, or a win in other points than ours.
std::optional<ByeScore> bye_of_share(std::optional<Share> share) {
  const double number = share ? share->number : -1;
  if (number == 0 || number == 0.5 || number == 1) return bye_of_points(number);
  if (2 * number < event_discs || number > event_discs) return std::nullopt;
  return ByeScore::of_discs(number);
}

bool says_nothing(const std::string& cell) {
  return trim(cell, "-?* ").empty() || names_a_bye(cell);
}

/// Gives a game that has only a winner the discs that follow from a `margin`, or from the `count`
/// of either player. The empty squares are the winner's, so the two players have all the discs.
void add_discs(Pairing& pairing, std::optional<int> margin, const std::string& count,
               Record& record) {
  Result& result = pairing.result;
  if (pairing.is_forfeit || result.black_discs || result.white_discs) return;
  const std::optional<int> discs = parse_int(count);
  if (discs >= 0 && discs <= event_discs) margin = std::abs(2 * discs.value_or(0) - event_discs);
  const bool fits =
      margin && result.outcome && gives_discs(*margin) &&
      (outcome_of(*margin) == result.outcome || outcome_of(-std::abs(*margin)) == result.outcome);
  if (fits) {
    const int lead = result.outcome == Outcome::win ? std::abs(*margin) : -std::abs(*margin);
    set_discs_by_margin(result, lead);
  } else if (!says_nothing(count)) {
    record.remarks.push_back(
        fmt::format(R"(it is not clear whose discs {} are; write both players', as "40-24")",
                    in_quotes(count)));
  } else if (margin && result.outcome) {
    record.remarks.push_back(fmt::format(
        R"(the margin {} does not give the discs of this game; write both players', as "40-24")",
        std::abs(*margin)));
  }
}

}  // namespace

std::optional<Share> parse_share(std::string_view cell) {
  std::string text = lower_case(trim(normalised(cell)));
  if (text == "+" || text == "-") return Share{text == "+" ? 1.0 : 0.0, true};
  if (is_one_of(text, "1/2 ½ 1⁄2")) return Share{0.5};
  if (is_one_of(text, "1f 1ff 0f 0ff f ff")) return Share{text.front() == '1' ? 1.0 : 0.0, true};
  std::ranges::replace(text, ',', '.');
  if (text.empty() || !(is_digit(text.front()) || text.front() == '.')) return std::nullopt;
  const std::optional<double> number = parse_decimal(text);
  return number ? std::optional(Share{*number}) : std::nullopt;
}

bool names_a_bye(std::string_view cell) {
  // There may be several, as "Bye 1" and "Bye 2". "Free" with a capital may be a family name.
  const std::string lower = lower_case(trim(cell, "()[]<>-* "));
  std::vector<std::string_view> words = split(lower, " ()-0123456789.,/");
  std::erase_if(words, [](std::string_view word) {
    return is_one_of(word, "full half zero point points requested ½");
  });
  if (cell == "free" || (words.size() == 1 && words[0] == "bye")) return true;
  return is_one_of(lower,
                   "bip n/a none nobody dummy unpaired exempt spielfrei freilos vrij 不戦勝") ||
         lower == "no opponent" || lower == "not paired";
}

std::string score_in_name_of_bye(std::string_view cell) {
  const std::string lower = lower_case(cell);
  for (const std::string_view word : split(lower, " ()-")) {
    const std::optional<Share> share = parse_share(word);
    const double points = word == "half" ? 0.5 : word == "zero" ? 0 : share ? share->number : -1;
    if (points >= 0) return points == 0.5 ? "1/2" : points == 0 ? "0" : "";
  }
  return "";
}

void read_score(const ScoreCells& cells, Record& record, Pairing& pairing) {
  const std::optional<int> margin = record.game.result.margin;
  const std::optional<Shares> in_result = shares_in_result(cells);
  const std::optional<Shares> in_columns = shares_in_columns(cells);
  const bool result_has_points = in_result && are_points(*in_result);
  const bool columns_have_points = in_columns && are_points(*in_columns);
  const std::optional<Share> lone = lone_share(cells);
  if (lone && lone->number == 1 && !lone->is_forfeit) {
    if (says_nothing(cells.result))
      record.remarks.emplace_back(
          "a lone 1 may be a point or a disc; fill in the other player's too");
  } else if (!columns_have_points) {
    set_fields(record, {{"black discs", cells.discs.black}, {"white discs", cells.discs.white}});
  }
  remark_on_unread(record.game.result, record);
  pairing.result =
      combined(record.game.result, result_has_points ? Result() : result_in_words(cells, record));
  const bool has_winner_or_discs = pairing.result.has_score();
  if (result_has_points) {
    set_points(pairing, *in_result);
  } else if (columns_have_points && !has_winner_or_discs) {
    set_points(pairing, *in_columns);
  }
  const std::optional<Outcome> named = record.game.result.outcome;
  if (!pairing.result.outcome && !pairing.is_forfeit) pairing.result.outcome = named;
  if (named && pairing.result.outcome && named != pairing.result.outcome)
    record.remarks.emplace_back("the row has two different winners; that of its result is taken");
  if (Result& result = pairing.result;
      result.ending == Ending::unstated && contains(lower_case(cells.result), "forfeit")) {
    if (!result.outcome) result.outcome = result.black_outcome(Position());
    pairing.is_forfeit |= result.outcome.has_value();
  }
  if (pairing.is_forfeit && !pairing.result.outcome && has_winner_or_discs) {
    record.remarks.push_back(fmt::format("{} is a double forfeit, but the row also has a score",
                                         in_quotes(cells.result)));
    pairing.result = {};
    pairing.is_forfeit = false;
  }
  add_discs(pairing, margin, cells.count, record);
  if (!pairing.is_decided() && !pairing.result.has_score() && record.remarks.empty() &&
      !says_nothing(cells.result) && !says_undecided(cells.result)) {
    record.remarks.push_back(
        fmt::format(R"({} names no winner; write a result such as "1-0", or "+/-" for a forfeit)",
                    in_quotes(cells.result)));
  }
}

void read_asides(const ScoreCells& cells, Record& record, Pairing& pairing) {
  if (pairing.is_forfeit) return;
  const std::string& note = record.game.comment;
  const std::optional<Outcome> winner = pairing.result.black_outcome(Position());
  pairing.is_forfeit =
      winner && (is_one_of(field_key(cells.forfeit), "true yes y x 1 forfeit") ||
                 is_one_of(field_key(note), "forfeit forfeited byforfeit walkover noshow"));
  if (pairing.is_forfeit) return;
  if (!says_nothing(cells.forfeit) && !is_one_of(lower_case(cells.forfeit), "false no n 0"))
    record.remarks.push_back(fmt::format(
        R"(the forfeit {} is not applied; if there was one, write the result as "+/-" or "-/+")",
        in_quotes(cells.forfeit)));
  const std::optional<Result> stated = parse_stated_result(note, record.game);
  const bool has_other_winner = winner && stated && stated->outcome && stated->outcome != winner;
  const bool tells_of_forfeit =
      contains(lower_case(note), "forfeit") && !lower_case(note).starts_with("no ");
  if (has_other_winner || tells_of_forfeit || (names_the_final(note) && pairing.round))
    record.remarks.push_back(
        fmt::format("the note {} is not applied; if it holds, change the row's result or round",
                    in_quotes(note)));
}

std::optional<ByeScore> read_bye_score(const ScoreCells& cells, Side side, Record& record) {
  std::optional<ByeScore> score = ByeScore();
  const std::string& own = cells.discs[side];
  const bool has_own = !says_nothing(own);
  if (has_own) {
    const std::optional<Shares> shares = shares_in_columns(cells);
    score = shares ? bye_of_shares(*shares, side) : bye_of_share(parse_share(own));
  }
  remark_on_unread(record.game.result, record);
  Result in_words = record.game.result;
  if (score && !says_nothing(cells.result)) {
    const std::optional<Shares> shares = shares_in_result(cells);
    std::optional<ByeScore> stated =
        shares ? bye_of_shares(*shares, side) : bye_of_share(parse_share(cells.result));
    if (stated && has_own && score->points == stated->points) stated = score;
    score = stated;
    if (Record unheard = record; !score) in_words = result_in_words(cells, unheard);
  }
  if (const auto outcome = in_words.outcome; outcome && (!has_own || !score))
    score = bye_of_points(points_for(side, *outcome));
  if (!score) {
    record.remarks.push_back(fmt::format(
        R"(the bye's score {} is not understood; expected one such as "1-0", "1/2" or "40-24")",
        in_quotes(says_nothing(cells.result) ? own : cells.result)));
  }
  return score;
}

}  // namespace outflank::results_formats
