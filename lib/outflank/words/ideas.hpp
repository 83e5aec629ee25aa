#pragma once

// The words for one motif. None of these texts ends with a full stop.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "outflank/motifs/reason.hpp"
#include "outflank/words/language.hpp"

namespace outflank::words {

/// Who is spoken to. A beginner gets a child's words, and no estimates.
enum class Voice : std::uint8_t { club, beginner };

/// What a search says of a move that a rule of thumb forbids.
enum class Ruling : std::uint8_t { none, shared_by_best, forced, unverified, sound, seems_sound };

/// A remark below a move, as "X-square beside the empty corner a1 (unverified)". `best` is for
/// `shared_by_best`, and the `excuse` says why a move is sound.
std::string note(Language say, const Motif& motif, Ruling ruling = Ruling::none,
                 std::optional<Square> best = {}, const std::optional<Motif>& excuse = {});

/// What the reader has heard of the first move of a line.
enum class Heard : std::uint8_t {
  nothing,
  as_reply,  ///< Only that the other side plays the same square.
  earlier,   ///< A reply to it needs no introduction.
  just_now   ///< It can be called "it".
};
/// A sentence for each motif of one line, as "White's c1 captures d1 along the top edge".
std::vector<std::string> told(Language say, std::span<const Motif> motifs, Voice voice,
                              Heard heard);

/// What is held against a move, as "it lets White win the corner a1". It starts with `subject`.
std::string charge(Language say, const Motif& motif, Blame blame, const std::string& subject,
                   Voice voice);

/// The moves, with any passes between them.
Line turns_of(std::span<const Placement> moves);

}  // namespace outflank::words
