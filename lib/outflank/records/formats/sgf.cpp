// SGF. A square is two letters, column first, or as Edax has it a letter and a digit.

#include <cmath>

#include "outflank/board/sides.hpp"
#include "outflank/records/fields/dates.hpp"
#include "outflank/records/fields/fields.hpp"
#include "outflank/records/format.hpp"
#include "outflank/records/formats/property_list.hpp"
#include "outflank/records/notation/board_notation.hpp"
#include "outflank/records/notation/line_builder.hpp"
#include "outflank/records/notation/notation.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/text/encoding.hpp"

namespace outflank {
namespace {

/// Properties, and the fields that they hold.
constexpr std::array<std::pair<std::string_view, std::string_view>, 17> sgf_fields = {
    {{"EV", "Event"},
     {"PC", "Site"},
     {"DT", "Date"},
     {"RO", "Round"},
     {"PB", "Black"},
     {"PW", "White"},
     {"BR", "BlackElo"},
     {"WR", "WhiteElo"},
     {"GN", "Title"},
     {"AN", "Annotator"},
     {"SO", "Source"},
     {"BT", "BlackTeam"},
     {"WT", "WhiteTeam"},
     {"ON", "Opening"},
     {"CP", "Copyright"},
     {"GC", "Comment"},
     {"RU", "Variant"}}};

Move parse_point(std::string_view property, std::string_view point) {
  point = trim(point);
  if (point.empty() || is_one_of(point, "tt @@")) return Move::pass();
  if (const auto move = parse_move(point)) return *move;
  const auto is_coordinate = [](char c) { return c >= 'a' && c < 'a' + max_board_size; };
  if (point.size() != 2 || !std::ranges::all_of(point, is_coordinate)) {
    throw ReadError(fmt::format("{} in {} is not a square", in_quotes(point), property));
  }
  return Square(point[0] - 'a', point[1] - 'a');
}

/// The squares of a set-up property. A value is one square, or a rectangle such as "aa:cb".
SquareSet points_of(const std::vector<Tag>& properties, std::string_view property,
                    const Rules& rules) {
  SquareSet points;
  for (const auto& [name, value] : properties) {
    if (name != property) continue;
    const Move from = parse_point(name, value.substr(0, value.find(':')));
    const Move to = parse_point(name, value.substr(value.find(':') + 1));
    if (from.is_pass() || to.is_pass()) continue;
    for (int row = from.square().row(); row <= to.square().row(); ++row) {
      for (int column = from.square().column(); column <= to.square().column(); ++column)
        points.insert({column, row});
    }
  }
  if (!(points - rules.squares()).empty())
    throw ReadError(fmt::format("{} sets up a square off the board", property));
  return points;
}

Position sgf_start(const std::vector<Tag>& properties, Rules rules) {
  if (const std::string size = value_of(properties, "SZ"); !size.empty()) {
    if (!is_board_size(parse_int(size).value_or(0)))
      throw ReadError(fmt::format("a board of size {} is not supported", in_quotes(size)));
    rules.size = static_cast<std::uint8_t>(parse_int(size).value_or(0));
  }
  if (const std::string fen = value_of(properties, "IP"); !fen.empty()) {
    const bool is_playstrategy = contains(lower_case(value_of(properties, "AP")), "playstrategy");
    return parse_fen(fen, is_playstrategy ? FenDialect::playstrategy : FenDialect::unknown, rules);
  }

  const Position usual(rules);
  const SquareSet black = points_of(properties, "AB", rules);
  const SquareSet white = points_of(properties, "AW", rules);
  const SquareSet listed = black | white | points_of(properties, "AE", rules);
  if (!(black & white).empty()) throw ReadError("AB and AW set up the same square");
  const auto first = std::ranges::find_if(
      properties, [](const Tag& tag) { return tag.name == "B" || tag.name == "W"; });
  if (std::any_of(first, properties.end(),
                  [](const Tag& tag) { return is_one_of(tag.name, "AB AW AE"); }))
    throw ReadError("the board is set up again after a move; make that a game of its own");
  std::string side = value_of(properties, "PL");
  if (side.empty() && !listed.empty() && first != properties.end()) side = first->name;
  return {black | (usual.discs(Side::black) - listed), white | (usual.discs(Side::white) - listed),
          side == "W" ? Side::white : Side::black, rules};
}

/// Properties that mark a move, each with the marks for its values 1 and 2.
constexpr std::array<std::array<std::string_view, 3>, 4> sgf_marks = {
    {{"BM", "?", "??"}, {"TE", "!", "!!"}, {"DO", "?!", "?!"}, {"IT", "!?", "!?"}}};

/// Adds the moves of `tree` and of its first branches to `line`, and the others as variations.
void read_line(const PropertyTree& tree, LineBuilder& line) {
  for (const auto& [name, value] : tree.properties) {
    if (name == "B" || name == "W")
      line.add_move(name == "B" ? Side::black : Side::white, parse_point(name, value));
    if (name == "C" || name == "N") line.add_comment(value);
    for (const auto& [property, mark, strong_mark] : sgf_marks) {
      if (name == property) line.add_mark(value == "2" ? strong_mark : mark);
    }
  }
  const std::size_t fork = line.moves().size();
  for (const PropertyTree& branch : tree.branches) {
    // A branch without a move is only a note, so the line goes on in the next.
    if (line.moves().size() == fork) {
      read_line(branch, line);
    } else {
      LineBuilder variation;
      read_line(branch, variation);
      line.add_variation(std::move(variation), fork);
    }
  }
}

/// SGF wants "2024-03-05", or a start of that.
std::string sgf_date(std::string_view date, Omissions& omissions) {
  if (!is_certain_date(date))
    omissions.insert("what of the date is not plainly a year, a month or a day");
  return iso_date(date);
}

std::string point_text(Move move) {
  if (move.is_pass()) return "[]";
  return fmt::format("[{:c}{:c}]", 'a' + move.square().column(), 'a' + move.square().row());
}

std::string escaped(std::string_view value, Omissions& omissions) {
  std::string text;
  for (const char c : on_its_lines(value, omissions))
    text += contains("\\[]", c) ? std::string{'\\', c} : std::string{c};
  return text;
}

std::string node_text(const Turn& turn, Omissions& omissions) {
  const Side side = turn.position.side();
  const Annotation& annotation = turn.annotation;
  std::string text = fmt::format(";{}{}", name(side).front(), point_text(turn.move));
  for (const auto& [property, mark, strong_mark] : sgf_marks) {
    if (annotation.mark == mark || annotation.mark == strong_mark)
      text += fmt::format("{}[{}]", property,
                          mark == strong_mark       ? ""
                          : annotation.mark == mark ? "1"
                                                    : "2");
  }
  if (!annotation.glyphs.empty()) omissions.insert("numbered marks such as $14");
  if (annotation.value) text += fmt::format("V[{}]", *annotation.value * sign_of(side));
  return annotation.comment.empty() ? text
                                    : text + "C[" + escaped(annotation.comment, omissions) + ']';
}

/// The game goes on in the first branch, so its variations follow its end, the latest first.
std::string tree_text(const std::vector<Turn>& turns, Omissions& omissions) {
  std::string text;
  std::string later;
  int written = 0;
  for (const Turn& turn : turns) {
    if (written++ % 12 == 0 || turn.annotation != Annotation()) text += '\n';
    std::string branches;
    for (const Variation& variation : turn.annotation.variations)
      branches += '(' + tree_text(turns_of(turn.position, variation), omissions) + ')';
    if (!branches.empty()) later.insert(0, ')' + branches);
    text += (branches.empty() ? "" : "(") + node_text(turn, omissions);
  }
  return text + later;
}

std::string sgf_result(const Game& game, Omissions& omissions) {
  if (const std::string unread = unstatable_result(game); !unread.empty()) {
    if (!game.result.unread.empty() && game.result.has_score()) omissions.emplace(second_results);
    return std::string(unread_label) + escaped(unread, omissions);
  }
  const Position end = replay(game).end();
  const auto discs = game.result.discs(end);
  const auto outcome = discs ? outcome_of(discs->margin(end.rules())) : game.result.outcome;
  const Ending ending = game.result.ending;
  // SGF gives a reason or a margin, never both.
  const bool gives_reason = outcome && outcome != Outcome::draw &&
                            (ending == Ending::resignation || ending == Ending::time);
  if (gives_reason && discs) omissions.insert("the score of a game that was not played out");
  if (!gives_reason && discs) omit_counts_beyond_margin(*discs, end, omissions);
  if (!gives_reason && ending != Ending::unstated) omissions.insert("the termination");
  if (!outcome || outcome == Outcome::draw) return outcome ? "0" : "?";
  const std::string winner = outcome == Outcome::win ? "B+" : "W+";
  if (gives_reason) return winner + (ending == Ending::time ? 'T' : 'R');
  return discs ? winner + std::to_string(std::abs(discs->margin(end.rules()))) : winner;
}

std::string root_text(const Game& game, Omissions& omissions) {
  omit_fields_except(
      game,
      {"Event",     "Site",    "Date",      "Round",  "Black",       "White",     "BlackElo",
       "WhiteElo",  "Title",   "Annotator", "Source", "BlackTeam",   "WhiteTeam", "Opening",
       "Copyright", "Comment", "Variant",   "Result", "Termination", "Position",  "UnreadResult"},
      omissions);
  std::string text = fmt::format("(;FF[4]GM[2]CA[UTF-8]SZ[{}]", game.start.rules().size);
  const std::vector<Tag> fields = fields_of(game);
  for (const auto& [property, field] : sgf_fields) {
    const std::string value = property == "DT" ? sgf_date(game.date, omissions)
                                               : escaped(value_of(fields, field), omissions);
    if (!value.empty()) text += fmt::format("{}[{}]", property, value);
  }
  return text + fmt::format("RE[{}]\n", sgf_result(game, omissions));
}

/// Edax wants a letter and a digit for a square, and knows no passes, branches or set-up.
std::string write_edax_sgf(const Game& game, Omissions& omissions) {
  if (game.start != Position())
    throw WriteError("Edax reads only standard games from the usual start");
  std::string text = root_text(game, omissions);
  for (const Turn& turn : turns_of(game.start, {game.moves})) {
    if (!turn.move.is_pass())
      text += fmt::format(";{}[{}]", name(turn.position.side()).front(), turn.move.name());
  }
  return text + ")\n";
}

std::string write_sgf(const Game& game, Omissions& omissions) {
  const Position& start = game.start;
  std::string text = root_text(game, omissions);
  const SquareSet cleared = start.empties() - Position(start.rules()).empties();
  for (const auto& [property, points] : {std::pair("AB", start.discs(Side::black)),
                                         {"AW", start.discs(Side::white)},
                                         {"AE", cleared}}) {
    if (!points.empty()) text += property;
    for (const Square square : points) text += point_text(square);
  }
  text += fmt::format("PL[{}]", name(start.side()).front());
  return text + tree_text(turns_of(start, {game.moves, game.annotations}), omissions) + ")\n";
}

void read_sgf_game(const PropertyTree& tree, Record& record) {
  const std::vector<Tag>& properties = tree.properties;
  Game& game = record.game;
  for (const auto& [property, field] : sgf_fields)
    set_field(record, field, value_of(properties, property));
  set_field(record, "TimeControl", value_of(properties, "TM"));
  game.had_move_times = std::ranges::any_of(
      properties, [](const Tag& property) { return is_one_of(property.name, "V BL WL"); });
  const std::string kind = value_of(properties, "GM");
  if (!kind.empty() && kind != "2" && lower_case(kind) != "othello") {
    throw ReadError(fmt::format("the game is of kind {}, but Reversi is GM[2]", in_quotes(kind)));
  }
  game.start = sgf_start(properties, game.start.rules());
  const std::string result = value_of(properties, "RE");
  set_field(record, "Result", result == "0" ? "draw" : result);
  LineBuilder moves(game.start.side());
  read_line(tree, moves);
  std::move(moves).finish(record);
}

std::string sgf_encoding(std::string_view head) {
  const std::size_t at = head.find("CA[");
  const std::string name(
      at == std::string_view::npos ? "" : trim(head.substr(at + 3, head.find(']', at) - at - 3)));
  // Text that is still readable here is not UTF-16, whatever it was once saved as.
  return is_encoding(name) && !field_key(name).starts_with("utf16") ? name : "";
}

/// The whole file is read in the encoding of its first game, which may not be that of another.
Records read_sgf(TextStream& text, const ReadContext& context) {
  const std::string used = sgf_encoding(text.ahead(ByteStream::block_bytes));
  return read_property_lists(text, context, PropertySyntax::sgf,
                             [used, &context](const PropertyTree& tree, Record& record) {
                               read_sgf_game(tree, record);
                               const std::string own =
                                   sgf_encoding("CA[" + value_of(tree.properties, "CA") + ']');
                               const auto key = [](const std::string& name) {
                                 return field_key(name.empty() ? "UTF-8" : name);
                               };
                               if (context.encoding.empty() && key(own) != key(used) &&
                                   !std::ranges::all_of(tree.properties, is_ascii, &Tag::value))
                                 throw ReadError(
                                     "the game has another encoding than the first in its file; "
                                     "put it in a file of its own");
                             });
}

}  // namespace

extern const Format sgf_format = {
    .name = "sgf",
    .recognises = [](std::string_view head) { return syntax_of_game(head) == PropertySyntax::sgf; },
    .may_follow_prose = true,
    .read_text = read_sgf,
    .declared_encoding = sgf_encoding,
    .make_writer = game_by_game<write_sgf>,
    .extensions = ".sgf .sof",
    .notes = HeldNotes::all};
extern const Format edax_sgf_format = {.name = "sgf-edax",
                                       .read_text = read_sgf,
                                       .declared_encoding = sgf_encoding,
                                       .make_writer = game_by_game<write_edax_sgf>};

}  // namespace outflank
