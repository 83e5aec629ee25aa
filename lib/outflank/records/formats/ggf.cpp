// GGF, the format of the Generic Game Server and NBoard.

#include <fmt/chrono.h>

#include <cmath>

#include "outflank/records/board_notation.hpp"
#include "outflank/records/fields.hpp"
#include "outflank/records/format.hpp"
#include "outflank/records/formats/property_list.hpp"
#include "outflank/records/notation.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/variant.hpp"

namespace outflank {
namespace {

/// Properties, and the fields that they hold. NBoard refuses any that it does not know, such as the
/// last three, which are from SGF. So those fields are written as comments, as "CO[Round: 3]".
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

constexpr std::ptrdiff_t fields_of_nboard = 7;

/// What follows the score, in the order of `Ending`. NBoard does not know the last.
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

std::string ggf_board(const Position& start) {
  std::string cells = to_obf(start);
  std::ranges::replace(cells, 'X', '*');
  const int size = start.rules().size;
  for (int row = size - 1; row >= 0; --row) cells.insert(static_cast<std::size_t>(row) * size, " ");
  return std::to_string(size) + cells;
}

std::string write_ggf(const Game& game, Omissions& omissions) {
  omit_fields_except(game,
                     {"Site", "Date", "Black", "White", "BlackElo", "WhiteElo", "TimeControl",
                      "Event", "Round", "Comment", "Result", "Termination", "Position",
                      variant_name(game.start.rules()).empty() ? "" : "Variant"},
                     omissions);
  std::string text = "(;GM[Othello]";
  const std::vector<Tag> fields = fields_of(game);
  for (const auto& entry : ggf_fields) {
    const std::string value = without_brackets(value_of(fields, entry.second), "[]", omissions);
    if (value.empty()) continue;
    text += &entry - ggf_fields.data() < fields_of_nboard
                ? fmt::format("{}[{}]", entry.first, value)
                : fmt::format("CO[{}: {}]", entry.second, value);
  }
  const bool is_agreed = game.result.ending == Ending::agreement;
  if (is_agreed) text += "CO[Termination: agreement]";

  const Rules& rules = game.start.rules();
  if (rules.opening == Opening::free && !game.start.is_placing()) omissions.insert("the variant");
  const auto discs = game.result.discs(replay(game).end());
  if (!discs && game.result.has_score()) omissions.insert("a winner without a score");
  text +=
      fmt::format("TY[{}{}]RE[{}{}]BO[{}]", rules.size, rules.goal == Goal::fewest_discs ? "a" : "",
                  discs ? fmt::format("{:+}.000", discs->margin(rules)) : "?",
                  is_agreed ? "" : ending_marks[static_cast<std::size_t>(game.result.ending)],
                  ggf_board(game.start));
  for (const auto& [position, move, annotation] :
       turns_of(game.start, {game.moves, game.annotations})) {
    text +=
        fmt::format("{}[{}{}]", name(position.side()).front(), move.is_pass() ? "PA" : move.name(),
                    annotation.value ? fmt::format("/{}.00", *annotation.value) : "");
    if (!annotation.comment.empty())
      text += "CO[" + without_brackets(annotation.comment, "[]", omissions) + ']';
  }
  return text + ";)\n";
}

}  // namespace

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

  ColouredMoves moves(game.moves, game.start.side());
  for (const auto& [name, value] : properties) {
    if (const auto field = name == "CO" && game.moves.empty() ? field_in(value) : std::nullopt) {
      set_field(record, field->name, field->value);
    } else if (name == "CO" || name == "C") {
      add_comment(game, value);
    }
    if (name != "B" && name != "W") continue;
    // An evaluation and a time may follow the square.
    const auto move = parse_move(trim(std::string_view(value).substr(0, value.find('/'))));
    if (!move)
      throw ReadError(fmt::format("{}[{}] is not a move", name, value.substr(0, value.find('/'))));
    game.had_annotations |= contains(value, '/');
    moves.add(name == "B" ? Side::black : Side::white, *move);
  }
}

extern const Format ggf_format = {
    .name = "ggf", .make_writer = game_by_game<write_ggf>, .extensions = ".ggf"};

}  // namespace outflank
