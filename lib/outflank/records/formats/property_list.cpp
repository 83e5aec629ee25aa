#include "outflank/records/formats/property_list.hpp"

#include "outflank/records/format.hpp"

namespace outflank {
namespace {

constexpr std::string_view cut_off_game = "the game is cut off before its closing bracket";

/// `text` from the bracket of a game on, if nothing but the server's count stands before that.
std::string_view from_game_bracket(std::string_view text) {
  return text.substr(std::min(text.substr(0, 5).find_first_not_of("|12 "), text.size()));
}

/// Where another game starts, if this one was cut off. A comment that quotes these must escape
/// them.
bool starts_other_game(std::string_view text) {
  if (!text.starts_with('(') || (!text.starts_with("(;GM[") && !text.starts_with("(;FF[")))
    return false;
  const std::size_t end = text.substr(0, 20).find(']');
  return end != std::string_view::npos && text[end - 1] != '\\';
}

/// `text` starts after the opening bracket.
std::string take_value(std::string_view& text, PropertySyntax syntax, bool may_nest) {
  std::string value;
  for (int depth = 0; !text.empty() && !starts_other_game(text); text.remove_prefix(1)) {
    depth += may_nest && text.front() == '[' ? 1 : 0;
    if (text.front() == ']' && depth-- == 0) {
      text.remove_prefix(1);
      return value;
    }
    const bool is_escaped =
        syntax == PropertySyntax::sgf && text.front() == '\\' && text.size() > 1;
    text.remove_prefix(is_escaped ? 1 : 0);
    depth += is_escaped && text.front() == ']' && depth > 0 ? -1 : 0;
    if (!is_escaped || text.front() != '\n') value += text.front();
  }
  throw ReadError(std::string(cut_off_game));
}

/// `text` starts after the opening bracket. A `fragment` has no closing one.
void take_tree(std::string_view& text, PropertySyntax syntax, PropertyTree& tree, int depth,
               bool is_fragment = false) {
  if (depth > max_nesting) throw too_deep("variations");
  while (!(text = after_spaces(text)).empty() && !starts_other_game(text)) {
    const char first = text.front();
    if (contains(";()", first) && (first != '(' || syntax == PropertySyntax::sgf)) {
      text.remove_prefix(1);
      if (first == ')') return;
      if (first == '(') take_tree(text, syntax, tree.branches.emplace_back(), depth + 1);
      continue;
    }
    // Early SGF has names such as "AddBlack", of which only the capitals count.
    std::string name(leading(text, [](char c) { return is_letter(c); }));
    const std::string_view values = after_spaces(text.substr(name.size()));
    std::erase_if(name, is_small_letter);
    if (name.empty() && syntax_of_game(text)) break;
    if (name.empty() || name.size() > max_tag_name_bytes || !values.starts_with('[') ||
        !tree.branches.empty())
      throw ReadError(in_quotes(first_line(text)) +
                      " stands where a property such as B[f5] should");
    for (text = values; text.starts_with('['); text = after_spaces(text)) {
      text.remove_prefix(1);
      // PlayStrategy does not escape the brackets within its start position.
      tree.properties.push_back({name, take_value(text, syntax, name == "IP")});
    }
  }
  if (!is_fragment) throw ReadError(std::string(cut_off_game));
}

/// Passes over the rest of a damaged game, up to the start of another.
void skip_damaged_game(TextStream& text) {
  for (text.skip_until("(;"); !text.ahead().empty() && !starts_other_game(text.ahead());
       text.skip_until("(;")) {
    text.skip("(");
  }
}

}  // namespace

std::optional<PropertySyntax> syntax_of_game(std::string_view text) {
  if (text.starts_with(";B[") || text.starts_with(";W[")) return PropertySyntax::sgf;
  text = from_game_bracket(text);
  if (!text.starts_with('(') || !after_spaces(text.substr(1, 40)).starts_with(';'))
    return std::nullopt;
  const std::string_view first = trim(text.substr(1, 40), "; \t\n");
  const std::string_view name = leading(first, [](char c) { return is_letter(c); });
  if (name.empty() || !after_spaces(first.substr(name.size())).starts_with('['))
    return std::nullopt;
  // GGF names its game in a word, where SGF has a number. Without that, only GGF has a board.
  const std::string start = lower_case(first_line(text.substr(0, ByteStream::head_bytes)));
  const bool is_ggf = start.starts_with("(;gm[")
                          ? start.size() > 5 && is_letter(start[5]) && !contains(start, "];b[")
                          : contains(start, "]bo[") || contains(start, ";bo[");
  return is_ggf ? PropertySyntax::ggf : PropertySyntax::sgf;
}

Records read_property_lists(TextStream& text, const ReadContext& context, PropertySyntax syntax,
                            std::function<void(const PropertyTree&, Record&)> read_game) {
  const std::string_view format = syntax == PropertySyntax::ggf ? "the GGF file" : "the SGF file";
  for (std::string_view ahead; !(ahead = text.skip_spaces()).empty();) {
    if (!syntax_of_game(ahead)) {
      if (auto fault = skip_stray_text(text, format, context)) co_yield std::move(*fault);
      continue;
    }
    Record record = begin_record(text.line(), context.rules);
    const bool is_window_full = ahead.size() > max_record_bytes;
    const bool is_fragment = ahead.front() == ';';
    ahead = from_game_bracket(ahead).substr(1);
    PropertyTree tree;
    read_into(record, [&] { take_tree(ahead, syntax, tree, 1, is_fragment); });
    if (ahead.empty() && is_window_full) record.fault = too_long("the game").what();
    text.skip_to(ahead);
    if (record.fault) skip_damaged_game(text);
    read_into(record, [&] { read_game(tree, record); });
    co_yield std::move(record);
  }
}

std::vector<Tag> ggf_properties(std::string_view text) {
  PropertyTree tree;
  Record faults;
  text.remove_prefix(text.find('(') + 1);
  read_into(faults, [&] { take_tree(text, PropertySyntax::ggf, tree, 1); });
  return tree.properties;
}

}  // namespace outflank
