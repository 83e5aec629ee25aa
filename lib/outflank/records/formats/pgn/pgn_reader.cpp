// Reads PGN: chess-style tags, then the moves. Black moves first, and results name Black first.

#include <algorithm>

#include "outflank/records/fields/fields.hpp"
#include "outflank/records/format.hpp"
#include "outflank/records/formats/pgn/pgn_movetext.hpp"
#include "outflank/records/notation/notation.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/typed/move_line.hpp"

namespace outflank {
namespace {

/// The length of the quotation mark with which `text` starts; 0 for none.
std::size_t quote_length(std::string_view text) {
  if (text.starts_with('"') || text.starts_with('\'')) return 1;
  for (const std::string_view quote : {"“", "”", "„", "‘", "’"}) {
    if (text.starts_with(quote)) return quote.size();
  }
  return 0;
}

/// What follows a tag, if `text` starts with the quotation mark and the bracket that end it.
std::optional<std::string_view> after_tag_end(std::string_view text) {
  const std::size_t quote = quote_length(text);
  const std::size_t bracket = text.find_first_not_of(' ', quote);
  if (quote == 0 || bracket == std::string_view::npos || text[bracket] != ']') return std::nullopt;
  return text.substr(bracket + 1);
}

/// Takes `[Name "value"]` off `text`. A quotation mark ends the value only before the bracket, as
/// some writers do not escape those in names. Nor do all escape a backslash, so one that would hide
/// the end of the tag does not. A tag that is not closed, or not quoted, ends with its line.
Tag take_tag(std::string_view& text) {
  const bool is_quoted = starts_tag(text);
  const std::string_view name = leading(text.substr(1), [&](char c) {
    return is_quoted ? c != '"' && c != '\'' && (c & 0x80) == 0 : is_letter(c);
  });
  Tag tag{std::string(trim(name, " :")), ""};
  text.remove_prefix(1 + name.size());
  // Where a line has the standard's own marks at both ends, any other kind is part of the value.
  const bool is_standard =
      text.starts_with('"') &&
      trim(first_line(text.substr(0, ByteStream::head_bytes))).ends_with("\"]");
  for (text.remove_prefix(quote_length(text)); !text.empty() && text.front() != '\n';
       text.remove_prefix(1)) {
    if (const auto rest = is_letter(text.front()) || (is_standard && text.front() != '"')
                              ? std::nullopt
                              : after_tag_end(text)) {
      text = *rest;
      return tag;
    }
    if (text.starts_with("\\\\") || text.starts_with("\\\"")) {
      const std::string_view rest = trim(first_line(
          after_tag_end(text.substr(1)).value_or("?").substr(0, 2 * max_tag_name_bytes)));
      if (!rest.empty() && !starts_tag(rest)) text.remove_prefix(1);
    }
    tag.value += text.front();
  }
  tag.value = trim(tag.value, "]\" ");
  return tag;
}

/// Takes the tags of one game. If a player, the event or the result comes again, the game had no
/// moves, and the next one started at the last blank line.
std::vector<Tag> take_tags(std::string_view& text) {
  std::vector<Tag> tags;
  std::string_view paragraph = text;
  std::size_t tags_before_paragraph = 0;
  while (after_spaces(text).starts_with('[') && tags.size() <= max_tags) {
    const std::string_view start = text;
    if (std::ranges::count(leading(text, is_space), '\n') > 1)
      std::tie(paragraph, tags_before_paragraph) = std::pair(text, tags.size());
    text = after_spaces(text);
    Tag tag = take_tag(text);
    const bool is_key =
        tag.name == "Black" || tag.name == "White" || tag.name == "Event" || tag.name == "Result";
    if (const auto earlier = is_key ? std::ranges::find(tags, tag.name, &Tag::name) : tags.end();
        earlier != tags.end()) {
      const bool is_in_paragraph =
          std::cmp_greater_equal(earlier - tags.begin(), tags_before_paragraph);
      // A tag that is merely doubled is left to the fields, which keep one or tell of the
      // difference.
      if (!is_in_paragraph || earlier + 1 != tags.end()) {
        text = is_in_paragraph ? start : paragraph;
        if (!is_in_paragraph) tags.resize(tags_before_paragraph);
        break;
      }
    }
    tags.push_back(std::move(tag));
  }
  return tags;
}

/// A game needs no tags, but then its first line has to be plainly the start of one.
bool starts_bare_game(std::string_view text, const Rules& rules) {
  const std::string_view start = first_line(text.substr(0, ByteStream::head_bytes));
  const MoveLine line(normalised(start.substr(0, start.find_first_of("{(;"))));
  return !line.has_words && (line.opens_game(rules) || line.squares.size() >= squares_of_a_game);
}

/// Reads the game with which `text` starts. Returns false if that has only tags, and no position.
bool take_pgn_game(std::string_view& text, Record& record) {
  const std::string_view start = text;
  std::vector<Tag> tags = take_tags(text);
  const std::string_view movetext = text;
  LineBuilder moves;
  const int line = record.origin.line.value_or(1) +
                   static_cast<int>(std::count(start.data(), text.data(), '\n'));
  read_into(record, [&] {
    if (const auto result = take_movetext(text, line, moves)) tags.push_back({"Result", *result});
  });
  read_into(record, [&] {
    set_fields(record, tags);
    std::move(moves).finish(record);
  });
  return record.fault || !record.game.comment.empty() || has_field(tags, "position") ||
         !trim({movetext.data(), text.data()}).empty();
}

}  // namespace

Records read_pgn(TextStream& text, const ReadContext& context) {
  std::string preface;
  for (std::string_view ahead; !(ahead = text.skip_spaces()).empty();) {
    if (!starts_tag(ahead) && !starts_bare_game(ahead, context.rules)) {
      // A comment above a game is part of that game's.
      const std::size_t end = ahead.starts_with('{') ? ahead.find_first_of("{}", 1) : 0;
      const bool is_comment = end > 0 && end < ahead.size() && ahead[end] == '}';
      const std::string_view next = is_comment ? after_spaces(ahead.substr(end + 1)) : "";
      if (preface.size() < max_record_bytes && (starts_tag(next) || next.starts_with('{'))) {
        append_part(preface, " ", trim(ahead.substr(1, end - 1)));
        text.skip(ahead.substr(0, end + 1));
      } else if (auto fault = skip_stray_text(text, "the PGN file", context)) {
        co_yield std::move(*fault);
      }
      continue;
    }
    Record record = begin_record(text.line(), context.rules);
    record.game.comment = std::exchange(preface, "");
    const bool is_window_full = ahead.size() > max_record_bytes;
    const bool is_game = take_pgn_game(ahead, record);
    text.skip_to(ahead);
    if (ahead.empty() && is_window_full) {
      text.skip_until("\n\n[");
      record.fault = fmt::format("{}, so the text up to line {} was not read",
                                 too_long("the game").what(), text.line());
      record.slips.clear();
    }
    if (!is_game && !record.fault) {
      context.tell({record.origin.line, "this names a game, but no moves go with it"});
      continue;
    }
    co_yield std::move(record);
  }
}

}  // namespace outflank
