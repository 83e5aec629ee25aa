#include "outflank/records/typed/caption.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "outflank/board/sides.hpp"
#include "outflank/records/fields/fields.hpp"
#include "outflank/records/notation/board_notation.hpp"
#include "outflank/records/notation/stated_result.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/records/typed/heading.hpp"
#include "outflank/records/typed/players.hpp"

namespace outflank {
namespace {

/// The side that a label such as "White" or "Weiß", a letter or a disc stands for.
std::optional<Side> side_marked(std::string_view word) {
  const std::string_view field = field_named(word);
  return parse_side(field.empty() ? word : field);
}

std::vector<Tag> labels_in(std::string_view line) {
  std::vector<Tag> labels;
  for (auto label = field_in(line); label && labels.size() < 10;) {
    // Another label may follow on the same line, but not within a comment.
    const std::string& value = labels.emplace_back(*label).value;
    const std::size_t gap = value.find_last_of(" \t,;", value.find(':'));
    const bool may_go_on = gap != std::string::npos && field_named(label->name) != "comment";
    label = may_go_on ? field_in(value.substr(gap + 1)) : std::nullopt;
    if (label) labels.back().value = trim(value.substr(0, gap), " \t,;");
  }
  return labels;
}

/// As "Round 2 (Sunday morning)" or "Round 3, 14:00".
bool is_round_with_aside(std::string_view line) {
  const std::vector<std::string_view> words = split(line);
  return words.size() > 2 && field_named(words[0]) == "round" &&
         (words[1].ends_with(',') || words[2].starts_with('('));
}

/// As "14:30", which has the form of a score too.
bool may_be_time_of_day(std::string_view word) {
  const std::vector<std::string_view> parts = split(word, ":");
  return parts.size() == 2 && parts[1].size() == 2 && parse_int(parts[0]) > 0 &&
         parse_int(parts[0]) < 24 && is_digits(parts[1]) && parse_int(parts[1]) < 60;
}

/// As "5d" or "3k", for dan and kyu. In capitals it may be a school class.
bool is_rank(std::string_view word) {
  const std::string_view number = leading(word, is_digit);
  return !number.empty() && is_one_of(word.substr(number.size()), "d k p dan kyu 段 級");
}

/// The side of an aside that tells no more than a colour and a rating, as "(1720, as White)".
std::optional<Side> side_in_aside(std::string_view aside) {
  std::vector<std::string_view> words = split(aside, " ,;()[]");
  std::erase_if(words, [](std::string_view word) {
    return is_digits(word) || is_one_of(lower_case(word), words_before_colour);
  });
  return words.size() == 1 ? side_marked(words.front()) : std::nullopt;
}

/// The words of `line`. An aside in brackets is one word if it tells a player's colour or outcome.
std::vector<std::string_view> words_and_asides(std::string_view line) {
  std::vector<std::string_view> words;
  while (!(line = trim(line)).empty()) {
    const std::size_t close =
        contains("([", line.front()) ? line.find_first_of(")]") : std::string_view::npos;
    const std::string_view aside = line.substr(0, close + 1);
    const bool is_known = side_in_aside(aside) || !outcome_of_aside("Black", aside).empty();
    words.push_back(line.substr(0, line.find(' ', is_known ? close : 0)));
    line.remove_prefix(words.back().size());
  }
  return words;
}

constexpr std::string_view marks_around_word = "()[],.:*_\"";

bool means_versus(std::string_view word) {
  return is_one_of(word, "v v.") ||
         is_one_of(lower_case(trim(word, marks_around_word)), "vs versus gegen contre contra 対");
}

/// The round that the first word gives, as in "R2", "R2: Ann 40-24 Bo" or "R2 Ann vs Bo". In
/// "R2 vs Bo" it is a player.
std::optional<int> leading_round(const std::vector<std::string_view>& words) {
  const std::string key = field_key(words[0]);
  const bool stands_apart = words.size() == 1 || words[0].ends_with(':') ||
                            std::any_of(words.begin() + 2, words.end(), means_versus);
  return stands_apart && !key.empty() && is_letter(key.front()) && is_digit(key.back())
             ? round_number(key)
             : std::nullopt;
}

/// A line, as names and what stands between them.
struct Pairing {
  std::vector<Tag> occasion;
  std::vector<std::string> names = {""};
  std::vector<int> counts;
  std::string winner_only;  ///< As "1-0".
  std::string outcome;      ///< As "W+4", which means the same whoever is named first.
  bool has_versus = false;
  bool has_black_mark = false;
  bool is_reversed = false;        ///< White is named first.
  bool is_name_over = false;       ///< The next word is no part of the last of the `names`.
  bool has_count_between = false;  ///< So each count stands beside its player.

  explicit Pairing(std::string_view line) {
    // A comma stands within a name such as "Lee, Ann", unless it is all that divides them.
    const bool has_divider = line.find_first_of("\t;|") != std::string_view::npos ||
                             contains(line, " v") || contains(line, " - ");
    std::string spaced(line);
    for (const char* divider : {"\t", ";", "|", "  ", has_divider ? "|" : ","})
      spaced = replaced(spaced, divider, " | ");
    for (const auto& [mark, set_apart] : {std::pair("(", " ("),
                                          {"●", " ● "},
                                          {"○", " ○ "},
                                          {"⚫", " ● "},
                                          {"⚪", " ○ "},
                                          {"\uFE0F", ""}})
      spaced = replaced(spaced, mark, set_apart);
    const std::vector<std::string_view> words = words_and_asides(spaced);
    for (std::size_t i = 0; i < words.size(); ++i) {
      const std::string key = field_key(words[i]);
      const bool is_numbered = i + 1 < words.size() && is_digits(trim(words[i + 1], "#.:,)"));
      const bool is_round =
          field_named(key) == "round" || (i == 0 && is_one_of(key, words_for_round));
      if (is_numbered && (is_round || is_one_of(key, "game table board match"))) {
        if (is_round) occasion.push_back({"Round", std::string(trim(words[i + 1], "#.:,)"))});
        ++i;
      } else if (const auto round = i == 0 ? leading_round(words) : std::nullopt) {
        occasion.push_back({"Round", std::to_string(*round)});
      } else if (i > 0 && i + 1 == words.size() && has_versus && is_outcome(words[i])) {
        outcome = trim(words[i], "().");
      } else if (i == 0 && names_a_stage(words[0]) &&
                 (words.size() == 1 || words[0].ends_with(':'))) {
        occasion.push_back({"Round", std::string(trim(words[0], ":"))});
      } else if (i > 0 || !is_digits(trim(words[i], ".:)#"))) {
        add(words[i]);
      }
    }
    std::erase(names, "");
    for (std::string& name : names) name = trim(name, ",:");
    take_leading_colours();
  }

  static bool is_outcome(std::string_view word) {
    const std::string lower = lower_case(trim(word, "()."));
    return lower == "draw" || (contains(lower, '+') && parse_stated_result(lower, {}));
  }

  /// As in "White Ann vs Black Bo". One such word alone may be a family name.
  void take_leading_colours() {
    const auto colour = [](const std::string& name) {
      return contains(name, ' ') ? parse_side(field_named(split(name).front())) : std::nullopt;
    };
    if (names.size() != 2 || !colour(names[0]) || !colour(names[1]) ||
        colour(names[0]) == colour(names[1]))
      return;
    is_reversed = colour(names[0]) == Side::white;
    for (std::string& name : names) name.erase(0, name.find(' ') + 1);
  }

  void add(std::string_view word) {
    const std::string_view bare = trim(word, marks_around_word);
    const auto result = parse_result(bare);
    const bool is_versus = means_versus(word);
    const bool is_number = result || is_digits(bare) || may_be_time_of_day(bare);
    const bool is_aside =
        (word.starts_with('(') && !is_number) || (word.starts_with('[') && side_in_aside(word));
    const bool is_rating = word.starts_with('(') && parse_int(bare) > max_squares;
    if (is_aside || is_rating || is_rank(bare)) {
      if (is_aside) add_aside(word);
      is_name_over = true;  // But a further aside is still about that player.
      return;
    }
    if (std::exchange(is_name_over, false) && !names.back().empty()) names.emplace_back();
    if (may_be_time_of_day(bare) && (has_field(occasion, "date") || !parse_score(bare))) {
      // The time divides the names, as any other number does.
    } else if (result && result->black_discs) {
      counts = {*result->black_discs, *result->white_discs};
    } else if (result) {
      winner_only = bare;
    } else if (is_digits(bare)) {
      if (parse_int(bare) <= max_squares && counts.size() < 3)
        counts.push_back(parse_int(bare).value_or(0));
    } else if (is_digit(word.front()) && split(bare, "-./").size() == 3) {
      occasion.push_back({"Date", std::string(bare)});
    } else if (is_one_of(word, "● ○")) {
      is_reversed |= word == "○" && names.size() == 1 && !has_black_mark;
      has_black_mark |= word == "●";
    } else if (!is_versus && !trim(word, decorations).empty()) {
      has_count_between |= names.size() == 2 && names.back().empty() && !counts.empty();
      append_part(names.back(), " ", trim(word, "*_\""));
      return;
    }
    has_versus |= is_versus;
    if (!names.back().empty()) names.emplace_back();
  }

  /// An aside is about the player whose name it follows.
  void add_aside(std::string_view aside) {
    if (names.back().empty()) return;
    is_reversed |=
        side_in_aside(trim(aside, ".:*_\"")) == (names.size() == 1 ? Side::white : Side::black);
    const std::string told = outcome_of_aside(names.back(), aside);
    // But "Ann vs Bo (won)" may come from Ann's own notes.
    const std::string words = lower_case(aside);
    if (!told.empty() && names.size() == 2 && !contains(words, "winner") &&
        !contains(words, "resign")) {
      occasion.push_back({"Comment", std::string(trim(aside, "()[]"))});
    } else if (outcome.empty()) {
      outcome = told;
    }
  }

  /// The second name has a comma that is not that of "Ray, Bo" or of "Bo Ray, Jr.".
  bool has_stray_comma() const {
    if (names.size() != 2 || contains(names[0], ',') || !contains(names[1], ',')) return false;
    const std::size_t comma = names[1].find(',');
    return (!contains(names[0], ' ') || names[1].find(' ') < comma) &&
           !is_one_of(field_key(names[1].substr(comma)), "jr sr ii iii");
  }

  bool has_counts() const { return counts.size() == 2 && are_disc_counts(counts[0], counts[1]); }
  bool has_result() const { return has_counts() || !winner_only.empty(); }
};

/// What a line gives if all of it is understood.
std::vector<Tag> fields_in(std::string_view line, const Pairing& pairing) {
  const std::vector<std::string>& names = pairing.names;
  const bool has_result = pairing.has_result();
  std::vector<Tag> fields = pairing.occasion;
  const bool is_heading = names.size() == 1 && is_name(names[0], 0) && !has_result &&
                          field_named(split(line).front()) == "round";
  if (is_heading || (names.empty() && !has_result)) return fields;
  const bool has_round = has_field(fields, "round");
  const bool has_dash_after_round =
      has_round && contains(line.substr(line.find(':') + 1), " - ") && contains(line, ':');
  if (names.size() != 2 || !is_name(names[0], 1) || !is_name(names[1], 1) ||
      !(pairing.has_versus || has_result || has_dash_after_round))
    return has_round && !has_result && is_round_with_aside(line) ? fields : std::vector<Tag>();
  const std::size_t black = pairing.is_reversed ? 1 : 0;
  // Only their numbers tell "Player 1" and "Player 2" apart.
  const bool are_numbered = names[0] == names[1] && pairing.counts.size() == 2 && !has_result;
  const auto player = [&](std::size_t i) {
    return are_numbered ? fmt::format("{} {}", names[i], pairing.counts[i]) : names[i];
  };
  fields.insert(fields.end(), {{"Black", player(black)}, {"White", player(1 - black)}});
  // After "Ann (W) v Bo" a score may be in either order.
  if (has_result && pairing.is_reversed && !pairing.has_count_between) {
    fields.push_back({"UnreadResult", std::string(line)});
  } else if (has_result) {
    fields.push_back({"Result", pairing.has_counts() ? fmt::format("{}-{}", pairing.counts[black],
                                                                   pairing.counts[1 - black])
                                                     : pairing.winner_only});
  }
  if (!pairing.outcome.empty()) fields.push_back({"Result", pairing.outcome});
  return fields;
}

/// A remark that was split off a caption: the result, date or round if it tells one, or else a
/// comment.
Tag remark_as_field(std::string_view remark) {
  remark = trim(remark, " .()");
  if (const std::optional<Tag> occasion = occasion_in(remark)) return *occasion;
  if (const auto round = round_number(remark);
      round && split(remark).size() <= 2 && is_letter(remark.front()))
    return {"Round", std::to_string(*round)};
  if (names_a_stage(remark)) return {"Round", std::string(remark)};
  const std::optional<Result> stated = parse_stated_result(remark, {});
  const bool is_result =
      (stated && stated->has_score() && !parse_side(remark)) || tells_of_player(remark);
  return {is_result ? "Result" : "Comment", std::string(remark)};
}

/// The players of "Ann vs Bo" beside other words, as in "Club night: Ann vs Bo (25 minutes each)".
std::vector<Tag> players_beside_remark(std::string_view line) {
  std::vector<Tag> fields;
  std::string_view remark;
  if (const std::size_t bracket = line.rfind('('); line.ends_with(')') && bracket < line.size()) {
    fields = caption_in(line.substr(0, bracket));
    remark = line.substr(bracket);
  } else if (const std::size_t colon = line.find(": "); colon < line.size()) {
    fields = caption_in(line.substr(colon + 1));
    remark = line.substr(0, colon);
  } else if (const std::size_t comma = line.rfind(", "); comma < line.size()) {
    fields = caption_in(line.substr(0, comma));
    remark = line.substr(comma + 1);
  }
  if (!has_field(fields, "black")) return {};
  fields.push_back(remark_as_field(remark));
  return fields;
}

}  // namespace

std::vector<Tag> caption_in(std::string_view line) {
  if (std::vector<Tag> labels = labels_in(line); !labels.empty()) return labels;
  if (line.size() > longest_caption) return {};
  line = trim(line, decorations);
  if (const std::optional<Tag> occasion = occasion_in(line)) return {*occasion};
  const Pairing pairing(line);
  // A side or a date by itself states nothing.
  if (const auto stated = parse_stated_result(line, {});
      stated && *stated != Result() && !parse_side(line) &&
      (pairing.has_result() || !stated->black_discs))
    return {{"Result", std::string(line)}};

  std::vector<Tag> fields = fields_in(line, pairing);
  if (!pairing.has_versus) return fields.empty() ? fields_of_heading(line) : fields;
  // In "Ann vs Bo, Black wins", the last words would pass for part of a name.
  const std::size_t comma = line.rfind(", ");
  const bool ends_in_remark =
      comma < line.size() && !pairing.has_result() &&
      (pairing.has_stray_comma() || remark_as_field(line.substr(comma + 1)).name == "Result");
  if (has_field(fields, "black") && !ends_in_remark) return fields;
  std::vector<Tag> players = players_beside_remark(line);
  return players.empty() ? fields : players;
}

bool has_disc_counts(std::string_view line) {
  // A time of day has the same form as a score with a colon.
  const bool has_time = contains(line.substr(line.find(": ") + 1), ':') && !contains(line, '-');
  return line.size() <= longest_caption && !has_time && Pairing(line).has_counts();
}

}  // namespace outflank
