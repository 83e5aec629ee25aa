#pragma once

// The bytes of the files in data/, which the build puts into the library. Each is aligned to 64,
// and lasts as long as the program.

#include <string_view>

namespace outflank::built_in {

std::string_view ordering();
std::string_view anti_ordering();
std::string_view opening_names();
std::string_view starter_deck();
std::string_view lessons_deck();

// The large files. The static site downloads them apart from its code, so tools/web/downloads.cpp
// takes the place of built_in_large.cpp there.

std::string_view network();
std::string_view human_model();
std::string_view book();
/// Only its header may be read until `load_anti_network` has returned.
std::string_view anti_network();
/// Throws std::runtime_error if the network has to be downloaded, and cannot be.
void load_anti_network();

}  // namespace outflank::built_in
