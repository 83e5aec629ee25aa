#pragma once

#include "outflank/live/call.hpp"

namespace outflank::live {

/// The coach's page for the "player", or else for the last one, from "since" to "until". It has the
/// names of all "pupils". While games are "waiting" to be analysed, each request does a few; after
/// that the view has the "season", as `outflank coach --json` gives it.
Json coach(const Call& call);

}  // namespace outflank::live
