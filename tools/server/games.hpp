#pragma once

// Games as they travel to and from the page:
//
//   {"start": OBF, "rules": {...}, "tags": [[name, value], ...], "moves": "f5 d6",
//    "notes": [{"mark": "?", "comment": "...", "variations": [{"moves", "notes"}, ...]}, ...]}
//
// There is a note for each of the first moves. Passes are left out.

#include <functional>

#include "outflank/records/read.hpp"
#include "outflank/render/json_parts.hpp"

namespace outflank::cli {

using render::Json;

inline constexpr std::size_t max_opened_games = 10'000;

Rules rules_from(const Json& rules);
/// Throws, with the reason, unless all its moves are legal.
Game game_from(const Json& object);
/// As far as its moves are legal. Where a variation is not, `messages` says so.
Json game_object(const Record& record, std::vector<std::string>& messages);

/// {"games": [...], "messages": [...]}, with what the command line would say of faulty records.
/// Throws if there are more than `max_opened_games`, or once `stop` is set.
Json opened_games(GameReader& reader, const std::atomic<bool>* stop = nullptr);

}  // namespace outflank::cli
