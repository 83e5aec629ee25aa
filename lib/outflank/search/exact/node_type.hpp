#pragma once

#include <cstdint>

namespace outflank::tuned {

/// What a null-window search expects of a board. A wrong guess, which is about one in thirty, costs
/// only time.
enum class NodeType : std::uint8_t {
  cut,  ///< One move will clear the threshold, so it pays to find the one with the cheapest proof.
  all   ///< Every move will fall short, so their order hardly matters.
};

/// The type of a child: the first of a cut node should be an all node. If it fails to settle the
/// board, the board is probably an all node itself.
constexpr NodeType child_type(NodeType parent, bool is_first) {
  return parent == NodeType::cut && is_first ? NodeType::all : NodeType::cut;
}

}  // namespace outflank::tuned
