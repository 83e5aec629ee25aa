#include "support/samples.hpp"

#include <stdexcept>
#include <utility>

#include "outflank/records/input/unpacking.hpp"
#include "outflank/records/notation/board_notation.hpp"
#include "outflank/records/notation/notation.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank::test {

Square square(std::string_view name) {
  return Square::parse(name).value();
}

SquareSet squares(std::string_view names) {
  SquareSet set;
  for (const std::string_view name : split(names)) set.insert(square(name));
  return set;
}

Line line_of(std::string_view transcript) {
  return transcript.empty() ? Line() : parse_glued_moves(transcript).value();
}

Position after(std::string_view transcript, Rules rules) {
  const Replay played = replay(Position(rules), line_of(transcript));
  if (played.illegal) throw std::invalid_argument(played.illegal->describe());
  return played.end();
}

Position from_obf(std::string_view obf, Rules rules) {
  return take_obf(obf, rules).value();
}

Position from_rows(std::string_view rows, Side to_move) {
  std::string cells(rows);
  std::erase(cells, ' ');
  return parse_board(cells, to_move, {});
}

Line random_moves(Random& random, int empties, Rules rules) {
  Line moves;
  for (Position position(rules); position.empty_count() > empties && !position.is_over();) {
    moves.emplace_back(random.pick(position.legal_moves()));
    position = position.after(moves.back()).after_forced_pass();
  }
  return moves;
}

Position random_position(Random& random, int empties, Rules rules) {
  Position position(rules);
  for (const Move move : random_moves(random, empties, rules))
    position = position.after_forced_pass().after(move);
  return position;
}

Position strewn_position(Random& random, int empties, Rules rules) {
  SquareSet filled = rules.squares();
  for (int i = 0; i < empties; ++i) filled = filled - SquareSet{random.pick(filled)};
  const double black_share = random.fraction();
  SquareSet black;
  for (const Square at : filled) {
    if (random.fraction() < black_share) black.insert(at);
  }
  return {black, filled - black, Side::black, rules};
}

std::vector<Record> read_all(std::string bytes, const ReadContext& context) {
  ByteStream stream = ByteStream::of_text(std::move(bytes));
  Records records = read_records(stream, context);
  std::vector<Record> all;
  while (auto record = records.next()) all.push_back(std::move(*record));
  return all;
}

Record read_one(std::string bytes, const ReadContext& context) {
  const std::vector<Record> all = read_all(std::move(bytes), context);
  if (all.size() != 1)
    throw std::invalid_argument(std::to_string(all.size()) + " records, not one");
  return all.front();
}

std::string read_fixture(std::string_view name) {
  return std::string(
      ByteStream::of_file(std::filesystem::path(OUTFLANK_FIXTURES) / name).peek(max_record_bytes));
}

}  // namespace outflank::test
