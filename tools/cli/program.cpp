#include "cli/program.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <csignal>
#include <filesystem>
#include <map>
#include <set>

#include "cli/help.hpp"
#include "outflank/records/names.hpp"
#include "outflank/records/text/words.hpp"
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

std::string no_such(std::string_view what, const std::string& typed,
                    const std::set<std::string>& known) {
  const std::vector<std::string> near = nearest_names(known, typed, 1, 2);
  return fmt::format("there is no {} called {}{}", what, typed,
                     near.empty() ? "" : "; did you mean " + near.front() + '?');
}

/// CLI11's own words are for programmers.
std::string describe(const CLI::ParseError& error, const CLI::App& app) {
  std::string words = error.what();
  if (contains(words, ": 1 required ")) return words.substr(0, words.find(':')) + " needs a value";
  for (const CLI::App* tool : app.get_subcommands()) {
    std::set<std::string> options;
    for (const CLI::Option* option : tool->get_options()) {
      if (option->nonpositional()) options.insert(option->get_name());
    }
    for (const std::string& extra : tool->remaining()) {
      if (extra.starts_with('-') && extra != "--") return no_such("option", extra, options);
    }
  }
  return words;
}

/// Prints what may stand as the last of `words`, and returns false if a file name should.
bool complete(const std::map<std::string, Command>& commands,
              const std::vector<std::string>& words) {
  std::vector<std::string> fitting;
  for (const auto& [tool, command] : commands) {
    if (words.size() == 1 && tool.starts_with(words.front())) fitting.push_back(tool);
    if (words.size() > 1 && tool == words.front())
      fitting = command.completions(words[words.size() - 2], words.back());
  }
  for (const std::string& word : fitting) fmt::print("{}\n", word);
  return !fitting.empty();
}

}  // namespace

Exit run_program(const std::vector<Tool>& tools, std::vector<std::string> arguments) {
  CLI::App app("Outflank: a toolkit for Reversi (Othello).", "outflank");
  app.set_version_flag("--version", "outflank " OUTFLANK_VERSION);
  app.footer("Run \"outflank TOOL --help\" for a tool's options and examples.");
  app.formatter_fn([](const CLI::App* asked, const std::string&, CLI::AppFormatMode) {
    return help_text(*asked);
  });
  app.require_subcommand(1);
  std::map<std::string, Command> commands;
  std::map<const CLI::App*, Action> actions;
  for (const Tool& tool : tools) {
    CLI::App* subcommand = app.add_subcommand(std::string(tool.name), std::string(tool.summary));
    subcommand->footer(fmt::format("Examples:\n{}", tool.examples));
    actions[subcommand] = tool.declare(commands.emplace(tool.name, *subcommand).first->second);
  }

  constexpr std::string_view prefix = "outflank-";
  const std::string program = std::filesystem::path(arguments.front()).filename().string();
  std::set<std::string> tool_names;
  for (const Tool& tool : tools) tool_names.emplace(tool.name);
  const bool is_completing = arguments.size() > 1 && arguments[1] == "--complete";
  arguments.erase(arguments.begin(), arguments.begin() + (is_completing ? 2 : 1));
  if (program.starts_with(prefix) && tool_names.contains(program.substr(prefix.size()))) {
    arguments.insert(arguments.begin(), program.substr(prefix.size()));
  }
  if (is_completing) return complete(commands, arguments) ? Exit::all_well : Exit::failure;
  if (arguments.empty()) return complain("name a tool", '\n' + app.help());
  if (arguments.front() == "help") {
    arguments.erase(arguments.begin());
    arguments.emplace_back("--help");
  }
  const std::string first = arguments.front();
  const std::string advice =
      fmt::format("Try \"outflank {}--help\".\n", tool_names.contains(first) ? first + ' ' : "");
  if (!tool_names.contains(first) && !first.starts_with('-'))
    return complain(no_such("tool", first, tool_names), advice);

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
    return complain(describe(error, app), advice);
  } catch (const std::bad_alloc&) {
    return complain("out of memory; try a smaller --memory or fewer --threads");
  } catch (const std::exception& error) {
    return complain(error.what());
  }
}

}  // namespace outflank::cli
