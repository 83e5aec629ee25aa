#pragma once

// Each of these states one fact about the first move of a line, in words, or nothing if it does not
// hold. None judges the move.

#include <optional>
#include <string>

#include "outflank/analysis/sequel.hpp"

namespace outflank::facts {

using Fact = std::optional<std::string>;

Fact x_square(const Sequel& line);
Fact c_square(const Sequel& line);

Fact takes_corner(const Sequel& line);
/// A corner could have been taken instead.
Fact leaves_corner(const Sequel& line);
/// The opponent can now take a corner that was closed to it before, also by a flipped X-square.
Fact gives_corner(const Sequel& line);

/// The opponent is left one or two moves, though much of the board is empty.
Fact squeezes(const Sequel& line);
/// The opponent has at least three moves more than another move would have left it.
Fact frees_opponent(const Sequel& line);
Fact is_quiet(const Sequel& line);
Fact builds_wall(const Sequel& line);

Fact makes_five(const Sequel& line);
Fact attacks_five(const Sequel& line);
Fact leaves_gap(const Sequel& line);
Fact wedges(const Sequel& line);

Fact enters_odd_region(const Sequel& line);
/// The move is in an even region, though it could have been in an odd one.
Fact opens_even_region(const Sequel& line);
Fact forces_pass(const Sequel& line);
Fact swindles(const Sequel& line);

}  // namespace outflank::facts
