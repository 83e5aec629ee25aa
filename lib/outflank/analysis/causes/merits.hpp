#pragma once

// What is good about a move, in words.

#include <optional>
#include <string>

#include "outflank/analysis/causes/candidate.hpp"

namespace outflank::causes {

struct Merit {
  Concept kind;
  std::string text;          ///< Follows the name of the move, as in "takes the corner".
  bool is_weighty = true;    ///< It is more than a matter of flipping little.
  std::string brief = text;  ///< The same, with only the weightiest merit.

  /// As "take the corner". Every merit starts with a verb that only adds an "s".
  std::string infinitive() const { return std::string(brief).erase(brief.find(' ') - 1, 1); }
};

/// The one or two weightiest merits of the move at `ply`; the kind is that of the first. What the
/// `rival` line achieves just as well explains no difference, and is left out.
std::optional<Merit> merits_of(const ExpectedLine& line, int ply,
                               const ExpectedLine* rival = nullptr);
/// Those of the better move, against the played one.
std::optional<Merit> merits_of_better(const Contrast& lines);

/// As ", which takes the corner", or nothing.
std::string which(const std::optional<Merit>& merit);
/// As ", and takes the corner" for the better move, or nothing.
std::string besides(const Contrast& lines);
/// As "keeps White out of c4", said of the better move, with "for now" if that does not last.
std::string keeps_out(const Contrast& lines, Square square);

}  // namespace outflank::causes
