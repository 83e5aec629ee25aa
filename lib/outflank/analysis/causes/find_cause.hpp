#pragma once

#include "outflank/analysis/causes/survey.hpp"
#include "outflank/motifs/reason.hpp"

namespace outflank::causes {

/// The most concrete reason that tells the played move from every good one. If both lines run to
/// the end of the game there always is one, if only the count. Otherwise it may have no `kind`.
Reason find_cause(const Survey& survey);

}  // namespace outflank::causes
