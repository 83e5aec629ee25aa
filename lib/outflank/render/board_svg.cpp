#include "outflank/render/board_svg.hpp"

#include <fmt/format.h>

#include "outflank/board/sides.hpp"
#include "outflank/render/board_text.hpp"

namespace outflank::render {
namespace {

constexpr int square_width = 40;
constexpr int border = 24;

constexpr int middle_of(int coordinate) {
  return border + coordinate * square_width + square_width / 2;
}
std::string_view paint(Side side) {
  return side == Side::black ? "#000" : "#fff";
}

/// `words` are our own, and need no escaping.
std::string svg_text(int x, int y, std::string_view words, Side colour = Side::black) {
  return fmt::format("<text x=\"{}\" y=\"{}\" fill=\"{}\">{}</text>\n", x, y + 5, paint(colour),
                     words);
}

std::string svg_circle(Square square, int radius, Side colour) {
  return fmt::format("<circle cx=\"{}\" cy=\"{}\" r=\"{}\" fill=\"{}\" stroke=\"#000\"/>\n",
                     middle_of(square.column()), middle_of(square.row()), radius, paint(colour));
}

std::string svg_disc(Square square, Side side) {
  return svg_circle(square, square_width / 2 - 3, side);
}

std::string diagram(const Position& position, std::string_view extras, std::string_view caption) {
  const int size = position.rules().size;
  const int far = border + size * square_width;
  std::string svg = fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {0} {1}\" width=\"{0}\" "
      "height=\"{1}\" "
      "font-family=\"sans-serif\" font-size=\"15\" text-anchor=\"middle\">\n<title>{2}</title>\n"
      "<rect width=\"{0}\" height=\"{1}\" fill=\"#fff\"/>\n",
      far + border / 2, far + square_width, caption);
  for (int i = 0; i <= size; ++i) {
    svg += fmt::format("<path d=\"M{0} {1}H{2}M{1} {0}V{2}\" stroke=\"#000\"/>\n", border,
                       border + i * square_width, far);
    if (i == size) break;
    svg += svg_text(middle_of(i), border / 2, fmt::format("{:c}", 'a' + i)) +
           svg_text(border / 2, middle_of(i), std::to_string(i + 1));
  }
  for (const Side side : both_sides) {
    for (const Square square : position.discs(side)) svg += svg_disc(square, side);
  }
  return fmt::format("{}{}{}</svg>\n", svg, extras,
                     svg_text((border + far) / 2, far + square_width / 2, caption));
}

}  // namespace

std::string position_svg(const Position& position, std::optional<Square> last_move) {
  std::string dot;
  if (last_move)
    dot = svg_circle(*last_move, 4,
                     position.discs(Side::black).contains(*last_move) ? Side::white : Side::black);
  return diagram(position, dot, turn_text(position));
}

std::string numbered_game_svg(const Replay& game, int moves) {
  std::string discs;
  for (int i = 0; i < moves; ++i) {
    const Square square = game.moves[i];
    const Side side = game.positions[i].side();
    discs += svg_disc(square, side) + svg_text(middle_of(square.column()), middle_of(square.row()),
                                               std::to_string(i + 1), opposite(side));
  }
  return diagram(game.positions.front(), discs, turn_text(game.positions[moves]));
}

}  // namespace outflank::render
