#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "cli/command.hpp"
#include "outflank/render/text.hpp"

namespace outflank::cli {
namespace {

constexpr int help_column = 22;

std::string help_row(std::string_view label, std::string_view description) {
  return fmt::format("  {:<{}} {}\n", label, help_column - 3,
                     render::wrapped(description, help_column));
}

std::string option_row(const CLI::Option& option) {
  const std::string label = option.get_name(false, true);
  const std::string usual = option.get_default_str();
  return help_row(
      option.get_items_expected_max() > 0 ? label + ' ' + option.get_type_name() : label,
      option.get_description() + (usual.empty() ? "" : " (default: " + usual + ')'));
}

}  // namespace

std::string help_text(const CLI::App& app) {
  const CLI::Option* arguments = app.get_option_no_throw("arguments");
  std::string text = fmt::format("{}\n\nUsage: outflank {} [OPTIONS]", app.get_description(),
                                 app.get_parent() != nullptr ? app.get_name() : "TOOL");
  if (arguments != nullptr)
    text += fmt::format(" {}\n  {}", arguments->get_type_name(),
                        render::wrapped(arguments->get_description(), 2));
  text += '\n';
  for (const std::string& heading : app.get_groups()) {
    text += fmt::format("\n{}:\n", heading);
    for (const CLI::Option* option : app.get_options()) {
      if (option != arguments && option->get_group() == heading) text += option_row(*option);
    }
  }
  if (app.get_parent() == nullptr) text += "\nTools:\n";
  for (const CLI::App* tool : app.get_subcommands({}))
    text += help_row(tool->get_name(), tool->get_description());
  return fmt::format("{}\n{}\n", text, app.get_footer());
}

}  // namespace outflank::cli
