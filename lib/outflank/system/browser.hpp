#pragma once

#include <string>

namespace outflank {

/// Shows `address` in the user's browser, which outlives this program and its Ctrl-C. Returns once
/// the program that opens it has ended, which may be the browser itself.
bool open_in_browser(std::string address);

}  // namespace outflank
