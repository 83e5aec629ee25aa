#pragma once

#include "outflank/store/database.hpp"

namespace outflank {

/// Gives an empty database the tables of a collection. Throws `KeptFileError` if it is neither
/// empty nor a collection that this version can read.
void prepare_collection(Database& database);

}  // namespace outflank
