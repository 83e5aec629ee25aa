#pragma once

// Each of these states one fact about the first move of a line, in words, or nothing if it does not
// hold. None judges the move.

#include <optional>
#include <string>

#include "outflank/analysis/expected_line.hpp"

namespace outflank::facts {

using Fact = std::optional<std::string>;

Fact x_square(const ExpectedLine& line);
Fact c_square(const ExpectedLine& line);

Fact takes_corner(const ExpectedLine& line);
/// A corner could have been taken instead.
Fact leaves_corner(const ExpectedLine& line);
/// The opponent can now take a corner that was closed to it before, also by a flipped X-square.
Fact gives_corner(const ExpectedLine& line);

/// The opponent is left one or two moves, though much of the board is empty.
Fact squeezes(const ExpectedLine& line);
/// The opponent has at least three moves more than another move would have left it.
Fact frees_opponent(const ExpectedLine& line);
Fact is_quiet(const ExpectedLine& line);
Fact builds_wall(const ExpectedLine& line);

Fact makes_five(const ExpectedLine& line);
Fact attacks_five(const ExpectedLine& line);
Fact leaves_gap(const ExpectedLine& line);
Fact wedges(const ExpectedLine& line);

Fact enters_odd_region(const ExpectedLine& line);
/// The move is in an even region, though it could have been in an odd one.
Fact opens_even_region(const ExpectedLine& line);
Fact forces_pass(const ExpectedLine& line);
Fact swindles(const ExpectedLine& line);

}  // namespace outflank::facts
