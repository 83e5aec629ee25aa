#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "outflank/motifs/expected_line.hpp"

namespace outflank {

std::vector<std::string> theme_names();
/// Whether a beginner can be expected to see it.
bool is_basic_theme(std::string_view theme);
/// Whether a tempting move that fails for this `cause` illustrates the theme.
bool fits_cause(std::string_view theme, std::optional<Concept> cause);
/// Those of the legal `moves` that are on the kind of square to which the theme is tied, such as a
/// corner. Most themes are tied to none.
SquareSet squares_named_by(std::string_view theme, const Position& position, SquareSet moves);
/// False if a puzzle with this solution cannot have the theme, whatever the other moves.
bool may_show_theme(std::string_view theme, const ExpectedLine& solution);

/// The ideas that the solution has and the most tempting wrong move lacks. The first is the one
/// that fits the `cause` of that move's failure; the others follow, the rarest first.
std::vector<std::string> themes_of(const ExpectedLine& solution, const ExpectedLine& temptation,
                                   std::optional<Concept> cause = {});

}  // namespace outflank
