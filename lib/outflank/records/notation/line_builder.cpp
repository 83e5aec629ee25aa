#include "outflank/records/notation/line_builder.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "outflank/records/notation/notation.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {

void append_comment(std::string& comment, std::string_view more) {
  append_part(comment, " ", trim(more));
  if (comment.size() > max_record_bytes) throw too_long("the comment");
}

void LineBuilder::add_move(Move move) {
  if (line_.moves.size() + slips_.size() == max_moves)
    throw too_long("the game", max_moves, "moves");
  line_.moves.push_back(move);
  squares_ += move.is_pass() ? 0 : 1;
}

void LineBuilder::add_move(Side side, Move move) {
  if (side != due_.value_or(side)) add_move(Move::pass());
  add_move(move);
  due_ = opposite(side);
}

void LineBuilder::add_slip(std::string_view text, std::optional<int> line) {
  if (line_.moves.size() + slips_.size() == max_moves)
    throw too_long("the game", max_moves, "moves");
  if (slips_.empty())
    fault_ = fmt::format("{}{} (move {})", line ? fmt::format("line {}: ", *line) : "",
                         not_a_move(text).what(), squares_ + 1);
  slips_.push_back({line_.moves.size(), std::string(text)});
}

Annotation& LineBuilder::annotation(std::size_t index) {
  line_.annotations.resize(std::max(line_.annotations.size(), index + 1));
  return line_.annotations[index];
}

void LineBuilder::add_mark(std::string_view mark) {
  if (has_squares()) annotation(squares_ - 1).mark = mark.substr(0, 2);
}

void LineBuilder::add_glyph(int number) {
  constexpr std::array<std::string_view, 7> marks = {"", "!", "?", "!!", "??", "!?", "?!"};
  if (number <= 0 || !has_squares()) return;
  Annotation& last = annotation(squares_ - 1);
  const bool has_sign = number < std::ssize(marks);
  if (has_sign && last.mark.empty()) last.mark = marks[number];
  if (!has_sign || last.mark != marks[number]) last.glyphs.push_back(number);
}

void LineBuilder::add_comment(std::string_view text) {
  if (!trim(text).empty())
    append_comment(has_squares() ? annotation(squares_ - 1).comment : preface_, text);
}

void LineBuilder::add_variation(LineBuilder other, std::size_t index) {
  if (!other.has_squares()) return add_comment(other.preface_);
  if (!other.preface_.empty()) {
    append_comment(other.preface_, other.annotation(0).comment);
    other.annotation(0).comment = other.preface_;
  }
  // A pass that both lines make comes before the point where they part.
  Line& own = other.line_.moves;
  if (index < moves().size() && moves()[index].is_pass() && own.front().is_pass())
    own.erase(own.begin());
  const auto passes = std::ranges::count(std::span(moves()).first(index), Move::pass());
  annotation(index - passes).variations.push_back(std::move(other.line_));
}

void LineBuilder::finish(Record& record) && {
  record.game.moves = std::move(line_.moves);
  record.game.annotations = std::move(line_.annotations);
  append_comment(record.game.comment, preface_);
  if (record.fault || slips_.empty()) return;
  record.fault = fault_;
  record.slips = std::move(slips_);
}

}  // namespace outflank
