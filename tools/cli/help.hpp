#pragma once

#include <string>

namespace CLI {
class App;
}

namespace outflank::cli {

/// What --help prints, for the program or for one of its tools. It fits 80 columns, examples aside.
std::string help_text(const CLI::App& app);

}  // namespace outflank::cli
