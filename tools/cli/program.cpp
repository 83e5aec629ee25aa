#include "cli/program.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <map>
#include <set>
#include <sstream>

#include "outflank/records/fields/names.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/render/text.hpp"
#include "outflank/store/envelope.hpp"
#include "outflank/system/signals.hpp"

namespace outflank::cli {
namespace {

Language language_of_run;
std::vector<std::string> inputs_of_run;

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

/// As gettext chooses it, but from the variables alone, so that no locale has to be installed.
Language language_of_locale() {
  std::string_view locale;
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (locale.empty()) locale = variable(name);
  }
  // A terminal with another encoding could not show a translation.
  const bool is_utf8 = !contains(locale, '.') || contains(lower_case(locale), ".utf");
  if (locale == "C" || locale == "POSIX" || !is_utf8) return {};
  std::vector<std::string_view> wanted = split(variable("LANGUAGE"), ":");
  wanted.push_back(locale);
  for (const std::string_view each : wanted) {
    if (const std::optional<Language> language = Language::named(each)) return *language;
  }
  return {};
}

/// A board may start with empty squares, and is no option for that.
bool is_typed_board(std::string_view argument) {
  return argument.starts_with('-') && argument.size() >= 16 &&
         argument.substr(0, 16).find_first_not_of("-XOxo*") == std::string_view::npos;
}

Exit complain(std::string_view message, std::string_view advice = "") {
  write_remark(message);
  std::fwrite(advice.data(), 1, advice.size(), stderr);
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
  const std::string option = words.substr(0, words.find_first_of(": "));
  if (contains(words, ": 1 required ")) return option + " needs a value";
  if (contains(words, ": At Most 1 ")) return option + " is given more than once; keep only one";
  if (contains(words, " excludes "))
    return fmt::format("{} cannot be used with {}; leave one out", option,
                       words.substr(words.rfind(' ') + 1));
  if (words.starts_with("Could not convert: "))
    return fmt::format("{} takes no value", split(words)[3]);
  for (const CLI::App* tool : app.get_subcommands()) {
    std::set<std::string> options;
    for (const CLI::Option* each : tool->get_options()) options.insert(each->get_name());
    for (const std::string& extra : tool->remaining()) {
      if (extra.starts_with('-') && extra != "--") return no_such("option", extra, options);
      if (extra != "--")
        return fmt::format("{} takes only options, and {} is not one", tool->get_name(),
                           in_quotes(extra));
    }
  }
  return app.get_subcommands().empty() ? "name a tool before its options" : words;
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
  for (const std::string& word : fitting) write_output(word + '\n');
  return !fitting.empty();
}

Exit run_tool(const std::vector<Tool>& tools, std::vector<std::string> arguments) {
  CLI::App app("Outflank: a toolkit for Reversi (Othello).", "outflank");
  app.set_version_flag("--version", "outflank " OUTFLANK_VERSION);
  app.footer("Run \"outflank TOOL --help\" for a tool's options and examples.");
  app.formatter_fn([](const CLI::App* asked, const std::string&, CLI::AppFormatMode) {
    return help_text(*asked);
  });
  app.require_subcommand(1);
  std::map<std::string, Command> commands;
  std::map<const CLI::App*, Action> actions;
  std::string language;
  std::vector<std::string> languages;
  for (const Language each : Language::all()) languages.emplace_back(each.code());
  for (const Tool& tool : tools) {
    CLI::App* subcommand = app.add_subcommand(std::string(tool.name), std::string(tool.summary));
    subcommand->footer(fmt::format("Examples:\n{}", tool.examples));
    Command& command = commands.emplace(tool.name, *subcommand).first->second;
    actions[subcommand] = tool.declare(command);
    command.group(Command::output);
    command.choice("--language", language, languages, "The language to speak, if not the locale's");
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
  std::ranges::reverse(arguments);  // As CLI11 wants them.
  try {
    app.parse(arguments);
  } catch (const CLI::Success& request) {
    std::ostringstream answer;
    app.exit(request, answer);
    write_output(answer.str());
    return Exit::all_well;
  } catch (const CLI::ParseError& error) {
    return complain(describe(error, app), advice);
  }
  language_of_run = Language::named(language).value_or(language_of_locale());
  const CLI::App* chosen = app.get_subcommands().front();
  inputs_of_run = commands.at(chosen->get_name()).named_inputs();
  return actions.at(chosen)();
}

}  // namespace

const Language& say = language_of_run;
const std::vector<std::string>& named_inputs = inputs_of_run;

Exit run_program(const std::vector<Tool>& tools, std::vector<std::string> arguments) try {
  survive_file_size_limit();
  std::ios::sync_with_stdio(false);  // Only then does std::cin report a failure to read.
  const Exit status = run_tool(tools, std::move(arguments));
  write_output("", true);
  return status;
} catch (const WrongKindOfFile& error) {
  const std::string_view kind = error.expected.kind;
  const std::string maker =
      fmt::format("; \"outflank {} -o FILE\" makes one", kind == "deck" ? "puzzles" : kind);
  return complain(error.what() + (is_one_of(kind, "deck index") ? maker : "; name another file"));
} catch (const std::bad_alloc&) {
  return complain("out of memory; try a smaller --memory or fewer --threads");
} catch (const std::exception& error) {
  return complain(error.what());
}

void write_output(std::string_view text, bool flush) {
  std::fwrite(text.data(), 1, text.size(), stdout);
  if ((flush && std::fflush(stdout) != 0) || std::ferror(stdout) != 0)
    throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
}

void write_remark(std::string_view message) {
  std::fflush(stdout);
  std::fputs(("outflank: " + render::printable(message) + '\n').c_str(), stderr);
}

}  // namespace outflank::cli
