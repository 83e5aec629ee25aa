// Logistello's lines: "+d3-c3+c4...: -04 10". The sign is the colour; Black's margin follows.

#include "outflank/records/fields/fields.hpp"
#include "outflank/records/format.hpp"
#include "outflank/records/notation/line_builder.hpp"

namespace outflank {
namespace {

constexpr std::size_t move_length = 3;

std::optional<Square> signed_square(std::string_view text) {
  if (text.size() < move_length || !contains("+-", text.front())) return std::nullopt;
  return Square::parse(text.substr(1, 2));
}

void read_signed_moves(std::string_view line, Record& record) {
  LineBuilder moves(Side::black);
  for (; !line.empty() && !line.starts_with(':'); line = trim(line.substr(move_length))) {
    const auto square = signed_square(line);
    if (!square)
      throw ReadError(fmt::format("{} is not a sign and a square",
                                  in_quotes(line.substr(0, line.find_first_of("+-:", 1)))));
    moves.add_move(line.front() == '+' ? Side::black : Side::white, *square);
  }
  std::move(moves).finish(record);
  if (const auto words = split(line, ": "); !words.empty())
    set_field(record, "Margin", words.front());
}

bool looks_like_logistello(std::string_view sample) {
  sample = trim(sample);
  return sample.starts_with('+') && signed_square(sample) &&
         signed_square(sample.substr(move_length));
}

Records read_logistello(TextStream& text, const ReadContext& context) {
  while (!text.ahead().empty()) {
    Record record = begin_record(text.line(), context.rules);
    read_into(record, [&] { read_signed_moves(trim(text.take_line()), record); });
    if (record.fault || !record.game.moves.empty()) co_yield std::move(record);
  }
}

}  // namespace

extern const Format logistello_format = {
    .name = "logistello", .recognises = looks_like_logistello, .read_text = read_logistello};

}  // namespace outflank
