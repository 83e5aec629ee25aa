// CSV and TSV: a row for each game, under a heading row that names a column of moves.

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "outflank/records/fields.hpp"
#include "outflank/records/format.hpp"
#include "outflank/records/formats/csv_syntax.hpp"
#include "outflank/records/move_text.hpp"
#include "outflank/records/notation.hpp"
#include "outflank/records/obf.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

/// A title and a few empty rows may stand above the headings.
constexpr int most_lines_above_headings = 30;

struct Headings {
  CsvRow names;
  char separator;
  int line;  ///< Counted from the start of the sample.
  std::size_t moves_column;
};

/// Several columns may be named like moves, as a count of them is; the one that holds some wins.
std::size_t choose_moves_column(const CsvRow& names, const CsvRow& first_game) {
  for (std::size_t i = 0; i < std::min(names.size(), first_game.size()); ++i) {
    if (names_the_moves(names[i]) && !scan_moves(first_game[i]).moves.empty()) return i;
  }
  return std::ranges::find_if(names, names_the_moves) - names.begin();
}

std::optional<Headings> find_headings(std::string_view sample, char separator) {
  ByteStream bytes = ByteStream::of_text(std::string(sample));
  TextStream text(bytes);
  try {
    while (text.peek() != TextStream::end && text.line() <= most_lines_above_headings) {
      const int line = text.line();
      const CsvRow row = read_csv_row(text, separator);
      // "Moves, f5d6c3..." is a label and a game, not a heading.
      if (std::ranges::any_of(row, [](const std::string& cell) {
            return scan_moves(fold_to_ascii(cell)).moves.size() > 2;
          }))
        break;
      if (row.size() > 1 && std::ranges::any_of(row, names_the_moves)) {
        return Headings{row, separator, line,
                        choose_moves_column(row, read_csv_row(text, separator))};
      }
    }
  } catch (const ReadError&) {
    // A stray quotation mark: this is prose, or has another separator.
  }
  return std::nullopt;
}

std::optional<Headings> find_headings(std::string_view sample) {
  for (const char separator : {'\t', ';', ',', '|'}) {
    if (auto headings = find_headings(sample, separator)) return headings;
  }
  return std::nullopt;
}

/// Returns false if the row is no game: empty, the headings again, or a pairing without moves.
bool read_row(CsvRow row, const Headings& headings, Record& record) {
  const auto holds_moves = [](const std::string& cell) {
    return parse_glued_moves(trim(cell)).has_value() && cell.size() > 8;
  };
  while (row.size() > headings.names.size() && trim(row.back()).empty()) row.pop_back();
  const std::size_t width = row.size();
  row.resize(std::max(width, headings.names.size()));
  const std::string& moves = row[headings.moves_column];
  if (names_the_moves(moves)) return false;
  const bool is_shifted = width > headings.names.size() ||
                          (known_text(moves).empty() && std::ranges::any_of(row, holds_moves));
  if (is_shifted)
    throw ReadError(fmt::format(
        "the row has {} cells, but there are {} headings; look for a stray comma or quotation mark",
        width, headings.names.size()));

  bool has_start = false;
  // Names come first, since a winner may be given by name.
  for (const bool winners : {false, true}) {
    for (std::size_t i = 0; i < headings.names.size(); ++i) {
      const std::string key = field_key(headings.names[i]);
      if (i != headings.moves_column && !key.empty() && (key == "winner") == winners)
        set_field(record, headings.names[i], row[i]);
      has_start |= key == "position" && !trim(row[i]).empty();
    }
  }
  if (!known_text(moves).empty()) set_moves(record.game, moves);
  return has_start || !known_text(moves).empty();
}

class CsvWriter final : public Writer {
public:
  std::string write(const Game& game, Omissions& omissions) override {
    omit_fields_except(game,
                       {"Event", "Site", "Date", "Round", "Black", "White", "Result", "Termination",
                        "Variant", "Position", "Theoretical", "Comment"},
                       omissions);
    const std::vector<Tag> fields = fields_of(game);
    const auto field = [&](std::string_view name) {
      return on_one_line(value_of(fields, name), omissions);
    };
    // Separate counts, because a spreadsheet would make a date of "12-52".
    const Result result = parse_result(field("Result")).value_or(Result{});
    const auto count = [](std::optional<int> discs) { return discs ? std::to_string(*discs) : ""; };
    constexpr std::array<const char*, 3> winners = {"white", "draw", "black"};
    const std::string moves = transcript(game.moves);
    return finish() +
           csv_line({field("Event"), field("Site"), field("Date"), field("Round"), field("Black"),
                     field("White"), count(result.black_discs), count(result.white_discs),
                     result.outcome ? winners[1 + static_cast<int>(*result.outcome)] : "",
                     field("Termination"), field("Variant"),
                     moves.empty() ? to_obf(game.start) : field("Position"), moves,
                     field("Theoretical"), field("Comment")});
  }

  /// The headings, unless they have been written.
  std::string finish() override {
    if (std::exchange(has_headings_, true)) return "";
    return csv_line({"event", "site", "date", "round", "black", "white", "black_discs",
                     "white_discs", "winner", "termination", "variant", "position", "moves",
                     "theoretical", "comment"});
  }

private:
  bool has_headings_ = false;
};

bool looks_like_csv(std::string_view sample) {
  return find_headings(sample).has_value();
}

Records read_csv(TextStream& text, const ReadContext& context) {
  const std::optional<Headings> headings = find_headings(text.sample());
  if (!headings) throw ReadError(R"(no row of headings names a column "moves" or "transcript")");
  while (text.line() <= headings->line && text.peek() != TextStream::end)
    read_csv_row(text, headings->separator);
  bool has_game = false;
  while (text.peek() != TextStream::end) {
    Record record = begin_record(text.line(), context.rules);
    bool is_game = true;
    read_into(record, [&](Game& /*game*/) {
      is_game = read_row(read_csv_row(text, headings->separator), *headings, record);
    });
    has_game |= is_game;
    if (is_game) co_yield std::move(record);
  }
  if (!has_game)
    throw ReadError(fmt::format("no row has moves in the column {}",
                                in_quotes(headings->names[headings->moves_column])));
}

std::unique_ptr<Writer> make_csv_writer() {
  return std::make_unique<CsvWriter>();
}

}  // namespace

extern const Format csv_format = {.name = "csv",
                                  .recognises = looks_like_csv,
                                  .read_text = read_csv,
                                  .make_writer = make_csv_writer,
                                  .extensions = ".csv"};

}  // namespace outflank
