// Zebra's position files: a board on one line, "Black to move" on the next, then a remark. Its move
// lists need no reader of their own, being numbered transcripts.

#include <algorithm>
#include <utility>

#include "outflank/records/board_notation.hpp"
#include "outflank/records/format.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

bool is_board_line(std::string_view line) {
  return trim(line).size() >= 32 && std::ranges::all_of(trim(line), is_cell);
}

bool looks_like_zebra(std::string_view sample) {
  const auto lines = split(sample, "\n");
  return lines.size() >= 2 && is_board_line(lines[0]) && parse_side_to_move(lines[1]);
}

Records read_zebra(TextStream& text, const ReadContext& context) {
  for (int number = text.line(); const auto line = text.read_line(); number = text.line()) {
    if (!is_board_line(*line)) continue;  // A remark.
    Record record = begin_record(number, context.rules);
    read_into(record, [&](Game& game) {
      text.skip_spaces();
      const auto side = parse_side_to_move(text.read_line().value_or(""));
      if (!side)
        throw ReadError(R"(the board is not followed by "Black to move" or "White to move")");
      game.start = parse_board(trim(*line), *side, context.rules);
    });
    co_yield std::move(record);
  }
}

}  // namespace

extern const Format zebra_format = {
    .name = "zebra", .recognises = looks_like_zebra, .read_text = read_zebra};

}  // namespace outflank
