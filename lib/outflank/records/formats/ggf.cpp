// GGF, the format of the Generic Game Server and NBoard.

#include <fmt/chrono.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "outflank/records/board_notation.hpp"
#include "outflank/records/fields.hpp"
#include "outflank/records/format.hpp"
#include "outflank/records/formats/property_list.hpp"
#include "outflank/records/notation.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/records/variant.hpp"

namespace outflank {
namespace {

/// Properties, and the fields that they hold. EV and RO are borrowed from SGF.
constexpr std::array<std::pair<std::string_view, std::string_view>, 10> ggf_fields = {
    {{"PC", "Site"},
     {"DT", "Date"},
     {"PB", "Black"},
     {"PW", "White"},
     {"RB", "BlackElo"},
     {"RW", "WhiteElo"},
     {"TI", "TimeControl"},
     {"EV", "Event"},
     {"RO", "Round"},
     {"GC", "Comment"}}};

/// What follows the score, in the order of `Ending`.
constexpr std::array<std::string_view, 4> ending_marks = {"", ":r", ":t", ":s"};

/// TY is an optional "s", the size, then letters, among them "a" for anti.
Rules rules_of(std::string_view type, Rules rules) {
  if (type.empty()) return rules;
  type.remove_prefix(type.starts_with('s') ? 1 : 0);
  const int size =
      parse_int(type.substr(0, type.find_first_not_of("0123456789"))).value_or(rules.size);
  if (size == 88) throw ReadError("the octagon board (type 88) is not supported");
  if (!is_board_size(size)) throw ReadError(fmt::format("a {0}x{0} board is not supported", size));
  return {static_cast<std::uint8_t>(size),
          contains(type, 'a') ? Goal::fewest_discs : Goal::most_discs, rules.opening};
}

/// BO is the size, the rows, then the side to move.
Position ggf_start(std::string board, Rules rules) {
  if (board.empty()) return Position(rules);
  board.erase(0, board.find_first_not_of("0123456789"));
  std::erase_if(board, is_space);
  const auto side = board.empty() ? std::nullopt : parse_side(board.substr(board.size() - 1));
  if (!side) throw ReadError("the start board does not end with the side to move");
  board.pop_back();
  const Position start = parse_board(board, *side, rules);
  if ((start.empties() & start.rules().centre()).empty()) return start;
  rules.opening = Opening::free;  // No other game can start with the centre unfilled.
  return parse_board(board, *side, rules);
}

void read_ggf_result(const std::string& text, const std::string& komi, Record& record) {
  const std::string_view score = std::string_view(text).substr(0, text.find(':'));
  Result& result = record.game.result;
  const auto* mark = std::ranges::find(ending_marks, std::string_view(text).substr(score.size()));
  if (mark != ending_marks.end()) result.ending = static_cast<Ending>(mark - ending_marks.begin());
  if (const auto margin = parse_decimal(score)) {
    result.margin = std::lround(*margin + parse_decimal(komi).value_or(0));
  } else {
    set_field(record, "Result", score);
  }
  set_field(record, "Komi", komi);
}

void read_ggf_game(const std::vector<Tag>& properties, Record& record) {
  Game& game = record.game;
  for (const auto& [property, field] : ggf_fields)
    set_field(record, field, value_of(properties, property));
  if (const auto seconds = parse_int(game.date); seconds > 99'999'999) {  // Unix time, not a date.
    game.date = fmt::format("{:%Y.%m.%d_%H:%M:%S}.UTC", fmt::gmtime(std::time_t{*seconds}));
  }
  const std::string kind = lower_case(value_of(properties, "GM"));
  if (!kind.empty() && kind != "othello" && kind != "reversi")
    throw ReadError(fmt::format("{} is not Reversi", in_quotes(kind)));
  game.start = ggf_start(value_of(properties, "BO"),
                         rules_of(value_of(properties, "TY"), game.start.rules()));
  read_ggf_result(value_of(properties, "RE"), value_of(properties, "KM"), record);

  ColouredMoves moves(game);
  for (const auto& [name, value] : properties) {
    if (name != "B" && name != "W") continue;
    // An evaluation and a time may follow the square.
    const auto move = parse_move(trim(std::string_view(value).substr(0, value.find('/'))));
    if (!move)
      throw ReadError(fmt::format("{}[{}] is not a move", name, value.substr(0, value.find('/'))));
    game.had_annotations |= contains(value, '/');
    moves.add(name == "B" ? Side::black : Side::white, *move);
  }
}

std::string ggf_board(const Position& start) {
  std::string cells = to_obf(start);
  std::ranges::replace(cells, 'X', '*');
  const int size = start.rules().size;
  for (int row = size - 1; row >= 0; --row) cells.insert(static_cast<std::size_t>(row) * size, " ");
  return std::to_string(size) + cells;
}

bool looks_like_ggf(std::string_view sample) {
  const std::size_t start = sample.find("(;");
  if (start == std::string_view::npos) return false;
  const std::string game = lower_case(sample.substr(start, 2000));
  return (contains(game, "gm[othello]") && !contains(game, "ff[")) || contains(game, "]bo[") ||
         contains(game, ";bo[");
}

Records read_ggf(TextStream& text, const ReadContext& context) {
  return read_property_lists(text, context.rules, Escapes::none, read_ggf_game);
}

std::string write_ggf(const Game& game, Omissions& omissions) {
  omit_fields_except(game,
                     {"Site", "Date", "Black", "White", "BlackElo", "WhiteElo", "TimeControl",
                      "Event", "Round", "Comment", "Result", "Termination", "Position",
                      variant_name(game.start.rules()).empty() ? "" : "Variant"},
                     omissions);
  std::string text = "(;GM[Othello]";
  const std::vector<Tag> fields = fields_of(game);
  for (const auto& [property, field] : ggf_fields) {
    std::string value = on_one_line(value_of(fields, field), omissions);
    if (value.find_first_of("[]") != std::string::npos)
      omissions.insert("square brackets in names");
    std::ranges::replace(value, '[', '{');
    std::ranges::replace(value, ']', '}');
    if (!value.empty()) text += fmt::format("{}[{}]", property, value);
  }

  const Rules& rules = game.start.rules();
  if (rules.opening == Opening::free && !game.start.is_placing()) omissions.insert("the variant");
  const auto discs = game.result.discs(replay(game).end());
  if (!discs && game.result.has_score()) omissions.insert("a winner without a score");
  text += fmt::format(
      "TY[{}{}]RE[{}{}]BO[{}]", rules.size, rules.goal == Goal::fewest_discs ? "a" : "",
      discs ? fmt::format("{:+}.000", discs->margin(rules)) : "?",
      ending_marks[static_cast<std::size_t>(game.result.ending)], ggf_board(game.start));
  for (const auto& [side, move, annotation] : turns_of(game)) {
    const bool has_value = annotation != nullptr && annotation->value;
    text += fmt::format("{}[{}{}]", name(side).front(), move.is_pass() ? "PA" : move.name(),
                        has_value ? fmt::format("/{}.00", *annotation->value) : "");
    if (annotation != nullptr && !annotation->comment.empty())
      text += fmt::format("C[{}]", annotation->comment);
  }
  return text + ";)\n";
}

}  // namespace

extern const Format ggf_format = {.name = "ggf",
                                  .recognises = looks_like_ggf,
                                  .read_text = read_ggf,
                                  .make_writer = game_by_game<write_ggf>,
                                  .extensions = ".ggf"};

}  // namespace outflank
