#include "outflank/records/notation/stated_result.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "outflank/board/sides.hpp"
#include "outflank/records/notation/board_notation.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

Ending ending_named(std::string_view word) {
  if (is_one_of(word,
                "resign resigns resigned resignation abandon abandoned disconnect disconnected "
                "disconnection"))
    return Ending::resignation;
  if (is_one_of(word, "time timeout timeup")) return Ending::time;
  return is_one_of(word, "agreed agreement") ? Ending::agreement : Ending::unstated;
}

/// Gathers what the words of a statement say, one at a time.
class Statement {
public:
  /// Returns false for a word that is not understood.
  bool add(std::string_view word) {
    const std::string_view before = std::exchange(last_word_, word);
    if (const std::optional<Result> score = parse_result(word))
      return add_statement(result_, *score);
    if (word.starts_with("b+") || word.starts_with("w+")) return add_sgf_result(word);
    if (const std::optional<int> number = parse_int(word)) return add_number(*number, before);
    if (const std::optional<Side> side = word != "x" ? parse_side(word) : std::nullopt) {
      subject_ = side;
      ++sides_;
      if (std::exchange(awaits_winner_, false)) {
        lacks_subject_ = false;
        set_winner(true);
      }
    } else if (ending_named(word) != Ending::unstated) {
      result_.ending = ending_named(word);
      if (is_one_of(word, "resigns resigned abandoned disconnected")) set_winner(false);
    } else if (is_one_of(word, "wins won win winner beat beats lost loses")) {
      set_winner(word.front() != 'l');
    } else if (!subject_ && is_one_of(before, "won win") && is_one_of(word, "by for")) {
      awaits_winner_ = true;
    } else if (is_one_of(word, "draw drawn tie tied")) {
      return add_statement(result_, {.outcome = Outcome::draw});
    } else {
      may_name_loser_ |= word == "forfeit" && before != "by";
      return is_one_of(word, "on by to after final score result discs disks game the a forfeit -");
    }
    return true;
  }

  std::optional<Result> finish(const Rules& rules) {
    if (has_two_winners_ || (lacks_subject_ && result_.ending == Ending::unstated))
      return std::nullopt;
    const bool has_counts = result_.black_discs && result_.white_discs;
    // A side by itself is the winner.
    if (!winner_ && sides_ == 1 && result_ == Result() && !may_name_loser_) winner_ = subject_;
    if (!winner_) return sides_ == counted_sides_ && !lead_ ? std::optional(result_) : std::nullopt;
    const int sign = sign_of(*winner_);
    // After "White wins", the counts may be in either order, unless the discs did not decide.
    if (has_counts && counted_sides_ == 0 && result_.ending == Ending::unstated &&
        sign * DiscCount{*result_.black_discs, *result_.white_discs}.margin(rules) < 0)
      std::swap(result_.black_discs, result_.white_discs);
    const Result won =
        lead_ ? Result{.margin = sign * *lead_} : Result{.outcome = outcome_of(sign)};
    return add_statement(result_, won) ? std::optional(result_) : std::nullopt;
  }

private:
  void set_winner(bool subject_won) {
    lacks_subject_ |= !subject_;
    if (!subject_) return;
    const Side winner = subject_won ? *subject_ : opposite(*subject_);
    has_two_winners_ |= std::exchange(winner_, winner).value_or(winner) != winner;
  }

  /// A bare number could be Black's discs, Black's margin or the winner, so it is not understood.
  bool add_number(int number, std::string_view before) {
    if (number < 0 || number > max_squares) return false;
    if (before == "by") lead_ = number;
    if (before == "by" || !parse_side(before)) return before == "by";
    ++counted_sides_;
    return add_statement(result_, subject_ == Side::black ? Result{number} : Result{{}, number});
  }

  /// As "B+2", "W+R" or "B+Time".
  bool add_sgf_result(std::string_view word) {
    winner_ = parse_side(word.substr(0, 1));
    const std::string_view how = word.substr(2);
    if (const auto lead = parse_decimal(how)) lead_ = static_cast<int>(std::lround(*lead));
    if (is_one_of(how, "r resign f forfeit")) result_.ending = Ending::resignation;
    if (is_one_of(how, "t time")) result_.ending = Ending::time;
    return how.empty() || lead_ || result_.ending != Ending::unstated;
  }

  Result result_;
  std::optional<Side> subject_;  ///< The side that was named last.
  std::optional<Side> winner_;
  std::optional<int> lead_;
  int sides_ = 0;                ///< How many have been named.
  int counted_sides_ = 0;        ///< How many of those with their discs.
  bool lacks_subject_ = false;   ///< As in "lost 24-40".
  bool awaits_winner_ = false;   ///< As after "won by" and "a win for".
  bool may_name_loser_ = false;  ///< As in "White forfeit".
  bool has_two_winners_ = false;
  std::string_view last_word_;
};

/// "black" or "white", if `word` is in the name of that player alone. Otherwise `word`.
std::string_view side_called(std::string_view word, const Game& game) {
  const auto is_in = [&](const std::string& player) {
    const std::string lower = lower_case(normalised(player));
    return std::ranges::count(split(lower, " ,"), word) > 0;
  };
  if (is_digits(word) || is_in(game.black) == is_in(game.white)) return word;
  return is_in(game.black) ? "black" : "white";
}

}  // namespace

std::optional<Result> parse_result(std::string_view word) {
  if (word == "1-0") return Result{.outcome = Outcome::win};
  if (word == "0-1") return Result{.outcome = Outcome::loss};
  if (word == "1/2-1/2" || word == "½-½" || word == "0.5-0.5")
    return Result{.outcome = Outcome::draw};
  const std::size_t dash = word.find_first_of("-:");
  if (dash == std::string_view::npos) return std::nullopt;
  const auto black = parse_int(trim(word.substr(0, dash)));
  const auto white = parse_int(trim(word.substr(dash + 1)));
  if (!black || !white || *black < 0 || *white < 0 || *black > max_squares || *white > max_squares)
    return std::nullopt;
  return Result{.black_discs = black, .white_discs = white};
}

std::optional<Result> parse_score(std::string_view word) {
  std::optional<Result> result = parse_result(word);
  if (!result || !contains(word, ':')) return result;
  const int discs = result->black_discs.value_or(0) + result->white_discs.value_or(0);
  return word.ends_with(":0") || (discs >= 56 && (discs <= 64 || discs == max_squares))
             ? result
             : std::nullopt;
}

Ending parse_ending(std::string_view text) {
  const std::string lower = lower_case(text);
  for (const std::string_view word : split(lower, " \t.,:;()-_")) {
    if (ending_named(word) != Ending::unstated) return ending_named(word);
  }
  return Ending::unstated;
}

bool says_undecided(std::string_view text) {
  return is_one_of(lower_case(text), "* unfinished ongoing unknown void aborted adjourned");
}

std::optional<Result> parse_stated_result(std::string_view text, const Game& game) {
  std::string words = lower_case(normalised(text));
  if (std::optional<Result> score = parse_result(words)) return score;
  if (says_undecided(words)) return Result();
  // The longer name first, as one may start the other.
  const Side first = game.black.size() >= game.white.size() ? Side::black : Side::white;
  for (const Side side : {first, opposite(first)}) {
    const std::string player = lower_case(normalised(game.player(side)));
    if (player.empty() || (words != player && !words.starts_with(player + ' '))) continue;
    words.replace(0, player.size(), lower_case(name(side)));
    break;
  }
  words = replaced(replaced(words, " - ", "-"), ": ", " ");
  words = replaced(words, "ran out of time", "lost on time");
  words = replaced(words, "it was a draw", "draw");
  Statement statement;
  for (const std::string_view word : split(words, " \t\n,;()[]{}!*")) {
    const std::string_view bare = trim(word, ".");
    if (!statement.add(bare) && !statement.add(side_called(bare, game))) return std::nullopt;
  }
  return statement.finish(game.start.rules());
}

bool add_statement(Result& result, const Result& more) {
  Result both = result;
  const auto add = [](auto& part, const auto& other) {
    if (!part) part = other;
    return !other || part == other;
  };
  if (more.ending != Ending::unstated) both.ending = more.ending;
  const bool agree = add(both.black_discs, more.black_discs) &&
                     add(both.white_discs, more.white_discs) && add(both.margin, more.margin) &&
                     add(both.outcome, more.outcome);
  if (agree) result = both;
  return agree;
}

}  // namespace outflank
