#pragma once

// One request while it is answered. Moves in requests and views are transcripts, as "f5d6c3", and
// have no passes.

#include <atomic>
#include <stdexcept>
#include <string>
#include <string_view>

#include "outflank/collection/listing.hpp"
#include "outflank/live/live_board.hpp"
#include "outflank/live/searches.hpp"
#include "outflank/render/json_parts.hpp"
#include "outflank/words/sentence.hpp"

namespace outflank::live {

using render::Json;

struct Call {
  const Json& fields;
  std::string_view files;
  const std::atomic<bool>& stop;
  const Setup& setup;
  Collection& collection;  ///< This request's own connection.
  Searches& searches;
  /// The field "language", or else English.
  Language say = Language::named(text("language")).value_or(Language());

  /// Empty if the field is missing.
  std::string text(const char* field) const { return fields.value(field, ""); }
  /// The field "game", which has to be there.
  GameId game_id() const { return fields.at("game").get<GameId>(); }
  /// Whether that field is neither missing nor null.
  bool names_a_game() const { return !fields.value("game", Json()).is_null(); }
  /// The field "moves". They need not be legal.
  Path path() const;
  /// The field "rules", as `render::rules_json` has them; the standard ones if it is missing.
  Rules rules() const;
  /// The field "start" in OBF, or else the usual start, under those rules.
  Position start() const;
  /// The "moves" from that start. Throws std::invalid_argument unless they are legal.
  Game line() const;
  /// The fields "since" and "until".
  Period period() const;

  /// What `read` makes of something that the user has typed. The library refuses that in English
  /// alone, so in another language the `refusal` is thrown in its place.
  auto typed(std::string_view refusal, const auto& read) const try {
    return read();
  } catch (const std::invalid_argument&) {
    if (say.is_english()) throw;
    throw std::invalid_argument(say(refusal));
  }

  /// What `job` returns, given a solver for that purpose.
  Json search(Purpose purpose, const std::function<Json(Solver&)>& job) const;
};

}  // namespace outflank::live
