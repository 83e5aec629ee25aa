#pragma once

#include <string>

#include "outflank/archive/explorer.hpp"
#include "outflank/archive/habits.hpp"
#include "outflank/render/text.hpp"

namespace outflank::render {

std::string exploration_text(const Exploration& found, Style style);
std::string departure_text(const Departure& departure, const GameReport& report);
/// `command` turns the mistakes into a deck.
std::string habits_text(const Habits& habits, std::string_view player, std::string_view command,
                        Style style);

}  // namespace outflank::render
