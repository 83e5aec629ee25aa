// WTHOR, the French Othello Federation's binary archive. A file of games names its players and
// tournaments by number; two files beside it hold the names.
// Without those files, players and tournaments are called by their numbers, as "#12".

#include "outflank/records/formats/wthor/wthor_layout.hpp"

namespace outflank {
namespace {

using namespace wthor;

constexpr std::size_t moves_at = theoretical_at + 1;

void read_moves(std::string_view codes, Game& game) {
  const int size = game.start.rules().size;
  codes = codes.substr(0, codes.find_last_not_of('\0') + 1);
  game.moves.reserve(codes.size());
  for (std::size_t i = 0; i < codes.size(); ++i) {
    const auto code = static_cast<int>(number_at(codes, i));
    const int column = code % code_base(size) - 1;
    const int row = code / code_base(size) - 1;
    if (column < 0 || column >= size || row < 0 || row >= size) {
      throw ReadError(fmt::format("move {} has the code {}, which is not a square", i + 1, code));
    }
    game.moves.emplace_back(Square(column, row));
  }
}

bool looks_like_wthor(std::string_view head) {
  // A file that is cut off inside its header still starts with the century.
  if (head.size() < header_bytes) return head.starts_with('\x13') || head.starts_with('\x14');
  return Header::parse(head).has_value();
}

Records read_wthor(ByteStream& bytes, const ReadContext& context) {
  const std::string_view head = bytes.peek(header_bytes);
  if (head.size() < header_bytes) {
    throw ReadError(fmt::format("the file is cut off at byte {}, inside its header", head.size()));
  }
  const auto header = Header::parse(head);
  if (!header) throw ReadError("the file does not start with a WTHOR header");
  bytes.skip(header_bytes);

  const Position start(
      Rules{.size = static_cast<std::uint8_t>(header->board_size), .goal = context.rules.goal});
  const int squares = start.rules().square_count();
  const std::string year = header->year != 0 ? std::to_string(header->year) : "";
  Names names(context, ".jou", player_bytes);
  if (names.size() == 0)
    context.tell({{}, "no .jou file of names came with it, so its players are only numbers"});
  return read_fixed_records(
      bytes, moves_at + start.empty_count(), header->record_count,
      [=, players = std::move(names), events = Names(context, ".trn", tournament_bytes)](
          std::string_view record, Game& game) {
        game.start = start;
        game.event = events[number_at(record, 0, 2)];
        game.black = players[number_at(record, 2, 2)];
        game.white = players[number_at(record, 4, 2)];
        game.date = year;
        game.result.black_discs = number_at(record, 6);
        const auto theoretical = static_cast<int>(number_at(record, theoretical_at));
        if (theoretical <= squares && header->solved_empties > last_empty)
          game.theoretical = {header->solved_empties, theoretical};
        read_moves(record.substr(moves_at), game);
      });
}

}  // namespace

bool is_wthor_name_file(std::string_view head) {
  const auto header = Header::parse(head);
  return header && header->record_count == 0 && header->name_count > 0 && !header->holds_puzzles;
}

extern const Format wthor_format = {.name = "wthor",
                                    .recognises = looks_like_wthor,
                                    .read_bytes = read_wthor,
                                    .make_writer = make_wthor_writer,
                                    .extensions = ".wtb .wtd"};

}  // namespace outflank
