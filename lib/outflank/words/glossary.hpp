#pragma once

#include <optional>
#include <string_view>

#include "outflank/motifs/motif.hpp"

namespace outflank::words {

/// What a player is told about a concept, apart from any position.
struct Term {
  std::string_view title;       ///< For a heading.
  std::string_view definition;  ///< A sentence.
  std::string_view habit;       ///< The fault, to follow "The main habit is ".
  std::string_view advice;      ///< To follow "To practise: ".
};

/// Without a `kind`, the term for mistakes that have no cause.
const Term& term_for(std::optional<Concept> kind);

}  // namespace outflank::words
