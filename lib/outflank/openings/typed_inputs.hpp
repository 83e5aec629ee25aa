#pragma once

// What the words of a command line stand for: files, moves, or the names of openings.

#include <iosfwd>
#include <string>
#include <vector>

#include "outflank/openings/names.hpp"
#include "outflank/records/read.hpp"

namespace outflank {

/// As `find_opening`, which knows only the English names.
using OpeningFinder = const NamedOpening* (*)(std::string_view name);

/// Each argument is a file, a folder, "-" for `standard_input`, the name of an opening, or a game
/// typed in place. A name or a game may be spread over several arguments. Where a file has the same
/// name, it is that file.
std::vector<Input> inputs_from(const std::vector<std::string>& arguments,
                               std::istream& standard_input, OpeningFinder opening_called);

}  // namespace outflank
