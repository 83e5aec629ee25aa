// WTHOR's .pzz files, which hold Cassio's endgame puzzles. Each is read as a position.

#include "outflank/records/formats/wthor/wthor_layout.hpp"
#include "outflank/records/notation/board_notation.hpp"
#include "outflank/records/notation/notation.hpp"

namespace outflank {
namespace {

using namespace wthor;

/// A table of counts follows the header. The format's description says 512 bytes; files have 256.
constexpr std::size_t records_at = header_bytes + 256;
constexpr std::size_t record_bytes = 36;

// A record starts with the year (2 bytes), the tournament (2), Black (4) and White (4).
constexpr std::size_t board_at = 12;
constexpr std::size_t side_at = 29;
constexpr std::size_t score_at = 30;
constexpr std::size_t answer_at = 31;

/// Two bits a square, high bits first.
Position read_position(std::string_view record) {
  std::string cells;
  for (std::size_t square = 0; square < 64; ++square) {
    cells += "-?OX"[number_at(record, board_at + square / 4) >> (6 - 2 * (square % 4)) & 3];
  }
  const std::uint32_t side = number_at(record, side_at);
  if (side != 1 && side != 2)
    throw ReadError(fmt::format("the side to move has the code {}, not 1 or 2", side));
  return parse_board(cells, side == 1 ? Side::black : Side::white, {});
}

bool looks_like_solitaires(std::string_view head) {
  const auto header = Header::parse(head);
  return header && header->holds_puzzles;
}

Records read_solitaires(ByteStream& bytes, const ReadContext& context) {
  const std::string_view head = bytes.peek(records_at);
  const auto header = Header::parse(head);
  if (!header) throw ReadError("the file does not start with a WTHOR header");
  if (head.size() < records_at)
    throw ReadError(fmt::format("the file is cut off at byte {}, inside its header", head.size()));
  bytes.skip(records_at);
  return read_fixed_records(
      bytes, record_bytes, header->record_count,
      [players = Names(context, ".jou", player_bytes),
       events = Names(context, ".trn", tournament_bytes)](std::string_view record, Game& game) {
        if (number_at(record, 0, 2) != 0) game.date = std::to_string(number_at(record, 0, 2));
        game.event = events[number_at(record, 2, 2)];
        game.black = players[number_at(record, 4, 4)];
        game.white = players[number_at(record, 8, 4)];
        game.start = read_position(record);
        if (const auto answer =
                parse_numbered_square(static_cast<int>(number_at(record, answer_at)))) {
          game.comment = fmt::format("Answer: {} {:+}, not counting empty squares", answer->name(),
                                     static_cast<std::int8_t>(record[score_at]));
        }
      });
}

}  // namespace

extern const Format solitaires_format = {
    .name = "pzz", .recognises = looks_like_solitaires, .read_bytes = read_solitaires};

}  // namespace outflank
