#include "cli/program.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <csignal>
#include <filesystem>
#include <map>

#include "outflank/render/text.hpp"

namespace outflank::cli {
namespace {

/// A board may start with empty squares, and is no option for that.
bool is_typed_board(std::string_view argument) {
  return argument.starts_with('-') && argument.size() >= 16 &&
         argument.substr(0, 16).find_first_not_of("-XOxo*") == std::string_view::npos;
}

Exit complain(std::string_view message, std::string_view advice = "") {
  fmt::print(stderr, "outflank: {}\n{}", render::printable(message), advice);
  return Exit::failure;
}

/// Prints what may stand as the last of `words`, and fails if a file name should.
Exit complete(const std::map<std::string, Command>& commands,
              const std::vector<std::string>& words) {
  std::vector<std::string> fitting;
  for (const auto& [tool, command] : commands) {
    if (words.size() == 1 && tool.starts_with(words.front())) fitting.push_back(tool);
    if (words.size() > 1 && tool == words.front())
      fitting = command.completions(words[words.size() - 2], words.back());
  }
  for (const std::string& word : fitting) fmt::print("{}\n", word);
  return fitting.empty() ? Exit::faulty_record : Exit::all_well;
}

}  // namespace

Exit run_program(const std::vector<Tool>& tools, std::vector<std::string> arguments) {
  CLI::App app("Outflank: a toolkit for Reversi (Othello).", "outflank");
  app.set_version_flag("--version", "outflank " OUTFLANK_VERSION);
  app.footer("Run \"outflank TOOL --help\" for a tool's options and examples.");
  app.get_formatter()->column_width(24);
  app.get_formatter()->label("SUBCOMMAND", "TOOL");
  app.require_subcommand(1);
  std::map<std::string, Command> commands;
  std::map<const CLI::App*, Action> actions;
  for (const Tool& tool : tools) {
    CLI::App* subcommand = app.add_subcommand(std::string(tool.name), std::string(tool.summary));
    subcommand->group("Tools")->footer(fmt::format("Examples:\n{}", tool.examples));
    actions[subcommand] = tool.declare(commands.emplace(tool.name, *subcommand).first->second);
  }

  constexpr std::string_view prefix = "outflank-";
  const std::string program = std::filesystem::path(arguments.front()).filename().string();
  const auto is_tool = [&](std::string_view word) {
    return std::ranges::count(tools, word, &Tool::name) != 0;
  };
  const bool is_completing = arguments.size() > 1 && arguments[1] == "--complete";
  arguments.erase(arguments.begin(), arguments.begin() + (is_completing ? 2 : 1));
  if (program.starts_with(prefix) && is_tool(program.substr(prefix.size()))) {
    arguments.insert(arguments.begin(), program.substr(prefix.size()));
  }
  if (is_completing) return complete(commands, arguments);
  if (arguments.empty()) return complain("name a tool", '\n' + app.help());
  const std::string first = arguments.front();
  const std::string advice =
      fmt::format("Try \"outflank {}--help\".\n", is_tool(first) ? first + ' ' : "");
  if (!is_tool(first) && !first.starts_with('-'))
    return complain("there is no tool called " + first, advice);

  for (std::string& argument : arguments) {
    if (is_typed_board(argument)) argument.insert(0, " ");
  }
  // A file that may not grow is a failure to write, like a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  std::ranges::reverse(arguments);  // As CLI11 wants them.
  try {
    app.parse(arguments);
    return actions.at(app.get_subcommands().front())();
  } catch (const CLI::Success& request) {
    app.exit(request);
    return Exit::all_well;
  } catch (const CLI::ParseError& error) {
    return complain(error.what(), advice);
  } catch (const std::bad_alloc&) {
    return complain("out of memory; try a smaller --memory or fewer --threads");
  } catch (const std::exception& error) {
    return complain(error.what());
  }
}

}  // namespace outflank::cli
