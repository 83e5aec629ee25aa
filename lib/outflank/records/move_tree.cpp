#include "outflank/records/move_tree.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "outflank/records/replay.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

constexpr std::string_view before_illegal_rest = "The record goes on with an illegal move:";

/// Where `comment` last has `lines` as whole lines. PGN cannot hold a brace in a comment, so a copy
/// that has parentheses in their place counts too.
std::size_t find_lines(std::string_view comment, std::string_view lines) {
  const auto as_in_pgn = [](std::string_view text) {
    return '\n' + replaced(replaced(text, "{", "("), "}", ")") + '\n';
  };
  return as_in_pgn(comment).rfind(as_in_pgn(lines));
}

MoveNode& child_for(MoveNode& parent, Square move) {
  const auto found = std::ranges::find(parent.children, move, &MoveNode::move);
  return found != parent.children.end() ? *found : parent.children.emplace_back(MoveNode{move});
}

void add_note(Annotation& note, const Annotation& more) {
  if (note.mark.empty()) note.mark = more.mark;
  if (note.glyphs.empty()) note.glyphs = more.glyphs;
  if (!note.value) note.value = more.value;
  note.comment = joined_comments(note.comment, more.comment);
}

/// The moves of `line` from that index on, with their comments and variations, as plain text.
std::string spelled_out(const Variation& line, std::size_t first) {
  const Line moves = without_passes(line.moves);
  std::string text;
  for (std::size_t index = first; index < moves.size(); ++index) {
    text += ' ' + moves[index].name();
    if (index >= line.annotations.size()) continue;
    const Annotation& note = line.annotations[index];
    text += note.mark + (note.comment.empty() ? "" : fmt::format(" \"{}\"", note.comment));
    for (const Variation& variation : note.variations)
      text += fmt::format(" (or{})", spelled_out(variation, 0));
  }
  return text;
}

void add_variation(MoveNode& parent, const Position& start, const Variation& line) {
  const Replay played = replay(start, line.moves);
  // The whole line is added first, so that each of its moves stands before its variations.
  MoveNode* before = &parent;
  for (const Square move : played.moves) before = &child_for(*before, move);
  before = &parent;
  for (std::size_t index = 0; index < played.moves.size(); ++index) {
    const Annotation none;
    const Annotation& note = index < line.annotations.size() ? line.annotations[index] : none;
    for (const Variation& variation : note.variations)
      add_variation(*before, played.positions[index], variation);
    before = &child_for(*before, played.moves[index]);
    add_note(before->note, note);
  }
  const std::string rest = spelled_out(line, played.moves.size());
  if (!rest.empty()) add_note(before->note, {.comment = std::string(before_illegal_rest) + rest});
}

void merge_nodes(MoveNode& node, const MoveNode& other) {
  add_note(node.note, other.note);
  for (const MoveNode& child : other.children) merge_nodes(child_for(node, child.move), child);
}

/// Adds the line from `parent` on to `line`, until that has `length` moves. Returns its last node.
const MoveNode& extend(Variation& line, const MoveNode& parent, std::size_t length);

Variation variation_from(const MoveNode& first) {
  Variation line = {{first.move}, {first.note}};
  extend(line, first, max_squares);
  return line;
}

const MoveNode& extend(Variation& line, const MoveNode& parent, std::size_t length) {
  const MoveNode* node = &parent;
  for (; line.moves.size() < length && !node->children.empty(); node = node->children.data()) {
    line.moves.emplace_back(node->children.front().move);
    Annotation& note = line.annotations.emplace_back(node->children.front().note);
    for (const MoveNode& sibling : std::span(node->children).subspan(1))
      note.variations.push_back(variation_from(sibling));
  }
  return *node;
}

void drop_empty_notes(std::vector<Annotation>& notes) {
  for (Annotation& note : notes) {
    for (Variation& variation : note.variations) drop_empty_notes(variation.annotations);
  }
  while (!notes.empty() && notes.back() == Annotation()) notes.pop_back();
}

}  // namespace

bool MoveNode::is_bare() const {
  return note == Annotation() &&
         (children.empty() || (children.size() == 1 && children.front().is_bare()));
}

MoveTree::MoveTree(const Game& game)
    : start_(game.start), root_{Square(0, 0), {.comment = game.comment}} {
  add_variation(root_, start_, {game.moves, game.annotations});
}

Path MoveTree::main_line() const {
  Path path;
  for (const MoveNode* node = &root_; !node->children.empty(); node = node->children.data())
    path.push_back(node->children.front().move);
  return path;
}

const MoveNode* MoveTree::find(std::span<const Square> path) const {
  const MoveNode* node = &root_;
  for (const Square move : path) {
    const auto found = std::ranges::find(node->children, move, &MoveNode::move);
    if (found == node->children.end()) return nullptr;
    node = &*found;
  }
  return node;
}

MoveNode& MoveTree::add(std::span<const Square> path) {
  if (const auto illegal = replay(start_, {path.begin(), path.end()}).illegal)
    throw std::invalid_argument(fmt::format("move {}: {}", illegal->number, illegal->describe()));
  MoveNode* node = &root_;
  for (const Square move : path) node = &child_for(*node, move);
  return *node;
}

void MoveTree::merge(const MoveTree& other) {
  merge_nodes(root_, other.root_);
}

MoveTree MoveTree::cut(std::span<const Square> path) {
  MoveTree taken(Game{start_});
  taken.add(path) = add(path);
  std::erase_if(add(path.first(path.size() - 1)).children,
                [&](const MoveNode& child) { return child.move == path.back(); });
  return taken;
}

void MoveTree::reorder(std::span<const Square> path, std::size_t place) {
  std::vector<MoveNode>& siblings = add(path.first(path.size() - 1)).children;
  const auto found = std::ranges::find(siblings, path.back(), &MoveNode::move);
  MoveNode node = std::move(*found);
  siblings.erase(found);
  siblings.insert(siblings.begin() + static_cast<std::ptrdiff_t>(std::min(place, siblings.size())),
                  std::move(node));
}

void MoveTree::lead_with(std::span<const Square> path) {
  add(path);
  for (std::size_t length = 1; length <= path.size(); ++length) reorder(path.first(length), 0);
}

void MoveTree::write_to(Game& game, std::size_t length) const {
  Variation line;
  // A variation stands in place of a move, so there has to be one.
  const MoveNode& last = extend(line, root_, std::max<std::size_t>(length, 1));
  if (!last.children.empty())
    line.annotations.back().variations.push_back(variation_from({last.move, {}, last.children}));
  drop_empty_notes(line.annotations);
  game.moves = std::move(line.moves);
  game.annotations = std::move(line.annotations);
  game.comment = root_.note.comment;
}

bool was_cut(const Game& game) {
  return !game.annotations.empty() && game.annotations.size() == game.moves.size() &&
         contains(game.annotations.back().comment, before_illegal_rest);
}

std::string joined_comments(const std::string& first, const std::string& second) {
  if (second.empty() || find_lines(first, second) != std::string::npos) return first;
  return first.empty() || find_lines(second, first) != std::string::npos ? second
                                                                         : first + '\n' + second;
}

std::string with_lines_replaced(const std::string& comment, const std::string& old,
                                const std::string& text) {
  const std::size_t place = old.empty() ? std::string::npos : find_lines(comment, old);
  if (place == std::string::npos) return joined_comments(comment, text);
  return std::string(trim(std::string(comment).replace(place, old.size(), text)));
}

}  // namespace outflank
