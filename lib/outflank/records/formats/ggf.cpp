// GGF, the format of the Generic Game Server and NBoard.

#include <fmt/format.h>

#include <cmath>

#include "outflank/records/fields/fields.hpp"
#include "outflank/records/format.hpp"
#include "outflank/records/formats/property_list.hpp"
#include "outflank/records/notation/board_notation.hpp"
#include "outflank/records/notation/line_builder.hpp"
#include "outflank/records/notation/notation.hpp"
#include "outflank/records/notation/variant.hpp"
#include "outflank/records/replay.hpp"

namespace outflank {
namespace {

/// Properties, and the fields that they hold. NBoard refuses any that it does not know, such as the
/// last three, which are from SGF.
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

/// What NBoard cannot take as a property is written as a comment, as "CO[Round: 3]". Only these are
/// read back as fields, so no other comment can change a result.
constexpr std::string_view fields_in_comments =
    "Event Round Comment BlackElo WhiteElo TimeControl UnreadResult";
constexpr std::string_view agreement_comment = "Termination: agreement";
constexpr std::string_view xot_comment = "Variant: xot";
/// GGF has no result without a score, so a comment names the winner. It is read back only if the
/// game has no score.
constexpr std::array<std::string_view, 3> winner_comments = {"Result: 0-1", "Result: 1/2-1/2",
                                                             "Result: 1-0"};

/// Edax gives a game that is not over this margin.
constexpr double margin_of_unfinished_game = -127;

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
  const std::string_view how = std::string_view(text).substr(score.size());
  const std::optional<double> margin = parse_decimal(score);
  const auto mark = std::ranges::find(ending_marks, how);
  set_field(record, "Komi", komi);
  if (margin == margin_of_unfinished_game || how == ":l") return;  // The second is an adjournment.
  if (mark == ending_marks.end()) return set_field(record, "UnreadResult", text);
  Result& result = record.game.result;
  if (!how.empty()) result.ending = static_cast<Ending>(mark - ending_marks.begin());
  if (!margin) return set_field(record, "Result", score);
  result.margin = std::lround(*margin + parse_decimal(komi).value_or(0));
}

/// GGF has no escapes, and NBoard finds where games start and end without regard to brackets.
std::string ggf_value(std::string_view text, Omissions& omissions) {
  const std::string line = without_brackets(on_one_line(text, omissions), "[]", omissions);
  std::string value = replaced(replaced(line, ";)", "; )"), "(;", "( ;");
  if (value != line) omissions.insert("the shape of brackets in names and comments");
  return value;
}

/// NBoard refuses a rating or a clock that is not in figures.
bool suits_nboard(std::string_view property, std::string_view value) {
  if (property == "RB" || property == "RW")
    return parse_decimal(value) && trim(value, "0123456789.").empty();
  return property != "TI" || (is_digit(value.front()) &&
                              value.find_first_not_of("0123456789:/") == std::string_view::npos);
}

std::string ggf_board(const Position& start) {
  std::string cells = to_obf(start);
  std::ranges::replace(cells, 'X', '*');
  const int size = start.rules().size;
  for (int row = size - 1; row >= 0; --row) cells.insert(static_cast<std::size_t>(row) * size, " ");
  return std::to_string(size) + cells;
}

std::string write_ggf(const Game& game, Omissions& omissions) {
  const bool is_xot = lower_case(value_of(game.other_tags, "Variant")) == "xot";
  const bool holds_variant = is_xot || !variant_name(game.start.rules()).empty();
  omit_fields_except(game,
                     {"Site", "Date", "Black", "White", "BlackElo", "WhiteElo", "TimeControl",
                      "Event", "Round", "Comment", "Result", "Termination", "Position",
                      "UnreadResult", holds_variant ? "Variant" : ""},
                     omissions);
  std::string text = "(;GM[Othello]";
  const std::vector<Tag> fields = fields_of(game);
  for (const auto& entry : ggf_fields) {
    const std::string value = ggf_value(value_of(fields, entry.second), omissions);
    if (value.empty()) continue;
    text += &entry - ggf_fields.data() < fields_of_nboard && suits_nboard(entry.first, value)
                ? fmt::format("{}[{}]", entry.first, value)
                : fmt::format("CO[{}: {}]", entry.second, value);
  }
  if (is_xot) text += fmt::format("CO[{}]", xot_comment);
  const bool is_agreed = game.result.ending == Ending::agreement;
  if (is_agreed) text += fmt::format("CO[{}]", agreement_comment);
  if (const std::string unread = unstatable_result(game); !unread.empty())
    text += fmt::format("CO[UnreadResult: {}]", ggf_value(unread, omissions));

  const Rules& rules = game.start.rules();
  if (rules.opening == Opening::free && !game.start.is_placing()) omissions.insert("the variant");
  const Position end = replay(game).end();
  const auto discs = game.result.discs(end);
  if (discs) omit_counts_beyond_margin(*discs, end, omissions);
  if (const auto outcome = game.result.outcome; outcome && !discs)
    text += fmt::format("CO[{}]", winner_comments.at(static_cast<int>(*outcome) + 1));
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
    if (!annotation.comment.empty()) text += "CO[" + ggf_value(annotation.comment, omissions) + ']';
  }
  return text + ";)\n";
}

void read_ggf_game(const PropertyTree& tree, Record& record) {
  const std::vector<Tag>& properties = tree.properties;
  Game& game = record.game;
  for (const auto& [property, field] : ggf_fields)
    set_field(record, field, value_of(properties, property));
  set_field(record, "BlackClock", value_of(properties, "TB"));
  set_field(record, "WhiteClock", value_of(properties, "TW"));
  const std::string kind = lower_case(value_of(properties, "GM"));
  if (!kind.empty() && kind != "othello" && kind != "reversi")
    throw ReadError(fmt::format("{} is not Reversi", in_quotes(kind)));
  game.start = ggf_start(value_of(properties, "BO"),
                         rules_of(value_of(properties, "TY"), game.start.rules()));
  read_ggf_result(value_of(properties, "RE"), value_of(properties, "KM"), record);

  LineBuilder moves(game.start.side());
  for (const auto& [name, value] : properties) {
    const std::string_view label = std::string_view(value).substr(0, value.find(": "));
    const bool names_winner =
        !game.result.has_score() && std::ranges::count(winner_comments, value) > 0;
    const bool is_field = name == "CO" && moves.moves().empty() && label.size() < value.size() &&
                          (is_one_of(label, fields_in_comments) || value == agreement_comment ||
                           value == xot_comment || names_winner);
    if (is_field) set_field(record, label, value.substr(label.size() + 1));
    if (!is_field && (name == "CO" || name == "C")) moves.add_comment(value);
    if (name != "B" && name != "W") continue;
    // An evaluation and a time may follow the square.
    const auto move = parse_move(trim(std::string_view(value).substr(0, value.find('/'))));
    if (!move)
      throw ReadError(fmt::format("{}[{}] is not a move", name, value.substr(0, value.find('/'))));
    game.had_move_times |= contains(value, '/');
    moves.add_move(name == "B" ? Side::black : Side::white, *move);
  }
  std::move(moves).finish(record);
}

Records read_ggf(TextStream& text, const ReadContext& context) {
  return read_property_lists(text, context, PropertySyntax::ggf, read_ggf_game);
}

}  // namespace

extern const Format ggf_format = {
    .name = "ggf",
    .recognises = [](std::string_view head) { return syntax_of_game(head) == PropertySyntax::ggf; },
    .may_follow_prose = true,
    .read_text = read_ggf,
    .make_writer = game_by_game<write_ggf>,
    .extensions = ".ggf",
    .notes = HeldNotes::comments_and_values};

}  // namespace outflank
