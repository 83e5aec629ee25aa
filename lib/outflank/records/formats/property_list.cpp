#include "outflank/records/formats/property_list.hpp"

#include "outflank/records/reader.hpp"

namespace outflank {
namespace {

/// SGF protects a bracket in a value with a backslash. GGF has no way to.
enum class Escapes : std::uint8_t { none, backslash };

/// After damage the brackets cannot be trusted, but these only ever start a game.
bool starts_game(std::string_view text) {
  return text.starts_with("(;GM[") || text.starts_with("(;FF[");
}

void take_value(std::string_view& text, Escapes escapes, std::string& value) {
  for (; !text.empty() && text.front() != ']' && !starts_game(text); text.remove_prefix(1)) {
    const bool is_escaped =
        escapes == Escapes::backslash && text.front() == '\\' && text.size() > 1;
    text.remove_prefix(is_escaped ? 1 : 0);
    if (!is_escaped || text.front() != '\n') value += text.front();
  }
}

/// `text` starts after the opening bracket. Returns false if the closing one is missing.
bool take_tree(std::string_view& text, Escapes escapes, PropertyTree& tree, int depth = 1) {
  if (depth > max_nesting) throw too_deep("variations");
  std::string name;
  // No digit stands outside a value, so one shows that other text has begun.
  for (bool is_used = false;
       !text.empty() && !starts_game(text) &&
       !(text.size() > 1 && is_digit(text[1]) && text[0] != '[' && !contains("])", text[0]));) {
    const char c = text.front();
    text.remove_prefix(1);
    if (c == ')') return true;
    if (c == '(' && !take_tree(text, escapes, tree.branches.emplace_back(), depth + 1)) break;
    if (c >= 'A' && c <= 'Z') name = (std::exchange(is_used, false) ? "" : name.substr(0, 7)) + c;
    if (c != '[') continue;
    take_value(text, escapes, tree.properties.emplace_back(Tag{name, ""}).value);
    is_used = true;
  }
  return false;
}

bool is_ggf(std::string_view text) {
  text = text.substr(0, 2000);
  const std::string game = lower_case(text.substr(0, text.find("(;", 1)));
  return (contains(game, "gm[othello]") && !contains(game, "ff[")) || contains(game, "]bo[") ||
         contains(game, ";bo[");
}

}  // namespace

void take_property_list(std::string_view& text, Record& record) {
  const bool as_ggf = is_ggf(text);
  const bool is_fragment = text.front() == ';';  // Moves that were copied out of a game.
  const std::size_t available = text.size();
  text.remove_prefix(1);
  PropertyTree tree;
  read_into(record, [&](Game& /*game*/) {
    if (take_tree(text, as_ggf ? Escapes::none : Escapes::backslash, tree) || is_fragment) return;
    if (text.empty() && available >= max_record_bytes) throw too_long("the game");
    throw ReadError("the game is cut off before its closing bracket");
  });
  read_into(record, [&](Game& /*game*/) {
    as_ggf ? read_ggf_game(tree.properties, record) : read_sgf_game(tree, record);
  });
}

std::vector<Tag> ggf_properties(std::string_view text) {
  PropertyTree tree;
  Record faults;
  text.remove_prefix(text.find('(') + 1);
  read_into(faults, [&](Game& /*game*/) { take_tree(text, Escapes::none, tree); });
  return tree.properties;
}

}  // namespace outflank
