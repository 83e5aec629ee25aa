#include "outflank/records/formats/csv/csv.hpp"

#include "outflank/records/fields/fields.hpp"
#include "outflank/records/format.hpp"
#include "outflank/records/notation/stated_result.hpp"
#include "outflank/records/obf.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/text/table.hpp"

namespace outflank {
namespace {

/// In figures if the word would be read as the name of a player.
std::string winner_text(Outcome outcome, const Game& game) {
  constexpr std::array words = {"white", "draw", "black"};
  constexpr std::array figures = {"0-1", "1/2-1/2", "1-0"};
  const int place = 1 + static_cast<int>(outcome);
  const bool is_a_name =
      lower_case(game.black) == words.at(place) || lower_case(game.white) == words.at(place);
  return (is_a_name ? figures : words).at(place);
}

class CsvWriter final : public Writer {
public:
  std::string write(const Game& game, Omissions& omissions) override {
    omit_fields_except(game,
                       {"Event", "Site", "Date", "Round", "Black", "White", "Result", "Termination",
                        "Variant", "Position", "Theoretical", "Comment", "UnreadResult"},
                       omissions);
    const std::vector<Tag> fields = fields_of(game);
    const auto field = [&](std::string_view name) {
      return on_one_line(value_of(fields, name), omissions);
    };
    // Separate counts, because a spreadsheet would make a date of "12-52".
    const Result result = parse_result(field("Result")).value_or(Result{});
    const auto count = [](std::optional<int> discs) { return discs ? std::to_string(*discs) : ""; };
    if (!game.result.unread.empty() && result.outcome) omissions.emplace(second_results);
    const std::string moves = transcript_of(game);
    return finish() +
           csv_line({field("Event"), field("Site"), field("Date"), field("Round"), field("Black"),
                     field("White"), count(result.black_discs), count(result.white_discs),
                     !field("UnreadResult").empty()
                         ? std::string(unread_label) + field("UnreadResult")
                     : result.outcome ? winner_text(*result.outcome, game)
                                      : "",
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

}  // namespace

extern const Format csv_format = {.name = "csv",
                                  .recognises = starts_table,
                                  .may_follow_prose = true,
                                  .read_text = read_table_of_games,
                                  .make_writer = new_writer<CsvWriter>,
                                  .extensions = ".csv"};

}  // namespace outflank
