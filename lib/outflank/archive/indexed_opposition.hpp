#pragma once

#include <string>

#include "outflank/archive/index.hpp"
#include "outflank/openings/opposition.hpp"

namespace outflank {

/// The games of `index`, which has to outlive the result. With the whole name of a `player`, only
/// the games of that player.
Opposition opposition_in(const Index& index, const std::string& player);

}  // namespace outflank
