#include "outflank/records/typed/caption.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "outflank/board/sides.hpp"
#include "outflank/records/fields/fields.hpp"
#include "outflank/records/notation/board_notation.hpp"
#include "outflank/records/notation/stated_result.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

constexpr std::size_t longest_pairing = 200;
constexpr std::size_t most_words_in_name = 4;
/// Those of Markdown among them.
constexpr std::string_view decorations = " \t*_#>|`\"=-,;:";

/// Up to `casual` words may be in lower case, beside those that names have so. Among more, that is
/// the mark of a sentence.
bool is_sentence(std::vector<std::string_view> words, std::size_t casual) {
  std::erase_if(words, [](std::string_view word) {
    return is_one_of(
        word,
        "al bin binti da dan das de del den der di dos du el kyu la le op ten ter van von zu");
  });
  return words.size() > casual && std::ranges::any_of(words, [](std::string_view word) {
           return is_small_letter(word.front());
         });
}

bool names_a_stage(std::string_view word) {
  return is_one_of(field_key(word),
                   "final finals finale semifinal semifinals quarterfinal quarterfinals playoff");
}

/// As "Semi-final 2" or "Third place match", but not "Final position".
bool is_stage_heading(std::string_view line) {
  const std::vector<std::string_view> words = split(line, " ,:");
  const auto tells = [](std::string_view word) {
    return names_a_stage(word) || field_key(word) == "place";
  };
  const auto goes_with_stage = [&](std::string_view word) {
    return tells(word) || is_digits(word) ||
           is_one_of(field_key(word), "semi quarter third 3rd match game for the");
  };
  return words.size() > 1 && std::ranges::any_of(words, tells) &&
         std::ranges::all_of(words, goes_with_stage);
}

/// The side that a label such as "White" or "Weiß", a letter or a disc stands for.
std::optional<Side> side_marked(std::string_view word) {
  const std::string_view field = field_named(word);
  return parse_side(field.empty() ? word : field);
}

bool has_letters(std::string_view text) {
  return std::ranges::any_of(text, [](char c) { return is_letter(c) || (c & 0x80) != 0; });
}

bool is_name(std::string_view text, std::size_t casual) {
  const auto words = split(text);
  const auto fits = [](std::string_view word) {
    return has_letters(word.substr(0, 1)) && word.find_first_of(":;()") == std::string_view::npos;
  };
  return !words.empty() && words.size() <= most_words_in_name && std::ranges::all_of(words, fits) &&
         !is_sentence(words, casual);
}

/// After "Black:", much more passes for a name, such as "007bond" or "Edax 4.4".
bool is_labelled_name(std::string_view text) {
  const auto words = split(text);
  return !words.empty() && words.size() <= 2 * most_words_in_name && has_letters(words.front()) &&
         text.find_first_of(":;()") == std::string_view::npos && !is_sentence(words, 2);
}

/// A player's value apart from what ends it, in brackets or as a number.
std::pair<std::string_view, std::string_view> split_off_aside(std::string_view value) {
  const std::size_t last_word = value.ends_with(')') ? value.rfind('(') : value.rfind(' ');
  if (last_word < value.size() && (value.ends_with(')') || is_digits(value.substr(last_word + 1))))
    return {value.substr(0, last_word), value.substr(last_word)};
  return {value, ""};
}

/// No day and month add up to as much as a game that got far.
bool are_disc_counts(int first, int second) {
  return (first + second > 43 && first + second <= max_squares) ||
         (first * second == 0 && first + second > 12);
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
    const std::vector<std::string_view> words = split(spaced);
    for (std::size_t i = 0; i < words.size(); ++i) {
      const std::string key = field_key(words[i]);
      const bool is_numbered = i + 1 < words.size() && is_digits(trim(words[i + 1], "#.:,)"));
      const bool is_round =
          field_named(key) == "round" || (i == 0 && is_one_of(key, words_for_round));
      if (is_numbered && (is_round || is_one_of(key, "game table board match"))) {
        if (is_round) occasion.push_back({"Round", std::string(trim(words[i + 1], "#.:,)"))});
        ++i;
      } else if (const auto round = i == 0 ? round_number(key) : std::nullopt;
                 round && is_letter(key.front()) &&
                 (words.size() == 1 || words[0].ends_with(':'))) {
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
    const std::string_view bare = trim(word, "()[],.:*_\"");
    const auto result = parse_result(bare);
    const bool is_versus =
        is_one_of(word, "v v.") || is_one_of(lower_case(bare), "vs versus gegen contre contra 対");
    if (result && result->black_discs) {
      counts = {*result->black_discs, *result->white_discs};
    } else if (result) {
      winner_only = bare;
    } else if (is_digits(bare)) {
      if (parse_int(bare) <= max_squares && counts.size() < 3)
        counts.push_back(parse_int(bare).value_or(0));
    } else if (word.starts_with('(')) {
      is_reversed |= side_marked(bare) == (names.size() == 1 ? Side::white : Side::black) &&
                     !names.back().empty();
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

  bool has_counts() const { return counts.size() == 2 && are_disc_counts(counts[0], counts[1]); }
};

}  // namespace

std::vector<Tag> caption_in(std::string_view line) {
  if (std::vector<Tag> labels = labels_in(line); !labels.empty()) return labels;
  if (line.size() > longest_pairing) return {};
  line = trim(line, decorations);
  if (is_stage_heading(line)) return {{"Round", std::string(line)}};
  const Pairing pairing(line);
  const std::vector<std::string>& names = pairing.names;
  const bool has_result = pairing.has_counts() || !pairing.winner_only.empty();
  // A side or a date by itself states nothing.
  if (const auto stated = parse_stated_result(line, {});
      stated && *stated != Result() && !parse_side(line) && (has_result || !stated->black_discs))
    return {{"Result", std::string(line)}};

  // As "Ann vs Bo, draw".
  if (const std::size_t comma = line.rfind(", ");
      pairing.has_versus && !has_result && comma < line.size()) {
    const std::string_view outcome = trim(line.substr(comma + 1), " .");
    if (const auto stated = parse_stated_result(outcome, {});
        (stated && stated->outcome && !parse_side(outcome)) || tells_of_player(outcome)) {
      std::vector<Tag> players = caption_in(line.substr(0, comma));
      if (!players.empty()) players.push_back({"Result", std::string(outcome)});
      return players;
    }
  }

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
  fields.insert(fields.end(), {{"Black", names[black]}, {"White", names[1 - black]}});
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

bool tells_of_player(std::string_view line) {
  if (line.size() > longest_pairing) return false;
  const std::vector<std::string_view> words = split(line, " .!");
  const auto verb = std::ranges::find_if(words, [](std::string_view word) {
    return is_one_of(word, "won wins lost loses resigned resigns");
  });
  if (verb == words.end()) return false;
  const auto place = static_cast<std::size_t>(verb->data() - line.data());
  const std::string_view subject = trim(line.substr(0, place));
  return is_name(subject, 0) && !is_one_of(subject, "I We You He She They It Nobody Who") &&
         parse_stated_result(fmt::format("Black {}", line.substr(place)), {});
}

bool has_disc_counts(std::string_view line) {
  // A time of day has the same form as a score with a colon.
  const bool has_time = contains(line.substr(line.find(": ") + 1), ':') && !contains(line, '-');
  return line.size() <= longest_pairing && !has_time && Pairing(line).has_counts();
}

void tidy_players(std::vector<Tag>& fields) {
  BySide<std::optional<int>> counts;
  for (const Tag& field : fields) {
    const auto [player, aside] = split_off_aside(trim(field.value, decorations));
    if (const auto side = parse_side(field_named(field.name)))
      counts[*side] = parse_int(trim(aside.empty() ? player : aside, "() "));
  }
  const bool has_counts = counts.black && counts.white &&
                          std::max(*counts.black, *counts.white) <= max_squares &&
                          are_disc_counts(*counts.black, *counts.white);
  for (Tag& field : fields) {
    if (!parse_side(field_named(field.name))) continue;
    const std::string_view value = trim(field.value, decorations);
    const auto [player, aside] = split_off_aside(value);
    // A last number belongs to the name, as in "Team 2", unless it may be a count or a rating.
    const bool is_apart = has_counts || aside.ends_with(')') || parse_int(trim(aside)) > 9;
    const std::string_view bare =
        trim(player.ends_with(')') ? split_off_aside(player).first : player);
    if (is_labelled_name(bare)) {
      field.value = std::string(is_apart ? bare : value);
    } else {
      field = {"Comment", has_letters(value) ? fmt::format("{}: {}", field.name, value) : ""};
    }
  }
  if (has_counts) fields.push_back({"Result", fmt::format("{}-{}", *counts.black, *counts.white)});
}

}  // namespace outflank
