#include "train/human/human_games.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstring>
#include <numbers>
#include <unordered_map>

#include "outflank/openings/xot.hpp"
#include "outflank/records/fields/dates.hpp"
#include "outflank/records/fields/fields.hpp"
#include "outflank/records/read.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/store/envelope.hpp"
#include "outflank/system/atomic_file.hpp"

namespace outflank::train {
namespace {

constexpr KeptFormat glances_format = {"glances", 1};
constexpr std::size_t games_in_block = 1000;

std::optional<double> rating_in(const Game& game, Side side) {
  for (const Tag& tag : game.other_tags) {
    if (field_key(tag.name) == lower_case(name(side)) + "rating") return parse_decimal(tag.value);
  }
  return std::nullopt;
}

/// The moves of the games, as a check that a kept block is theirs, and then their glances.
std::string glance_block(std::span<const PlayedGame> games, const std::string& moves,
                         Solver& solver) {
  constexpr int shared_until_empties = 40;
  std::unordered_map<Position, std::vector<human::Glance>> openings;
  std::string block = moves;
  for (const PlayedGame& game : games) {
    game.for_each_choice([&](const Position& position, std::size_t /*index*/, auto /*none*/) {
      std::vector<human::Glance> own;
      std::vector<human::Glance>& glances =
          position.empty_count() > shared_until_empties ? openings[position] : own;
      if (glances.empty()) glances = human::glance_at(position, solver);
      block.append(reinterpret_cast<const char*>(glances.data()),
                   glances.size() * sizeof(human::Glance));
    });
  }
  return block;
}

void add_block_of_glances(std::span<PlayedGame> games, const std::filesystem::path& file,
                          Solver& solver) {
  std::string moves;
  for (const PlayedGame& game : games)
    moves += transcript({game.moves.begin(), game.moves.end()}) + '\n';
  std::string kept = exists(file) ? read_kept_file(file) : "";
  if (kept.empty() || !open_envelope(glances_format, kept, file.string()).starts_with(moves)) {
    kept = glance_block(games, moves, solver);
    write_file(file, kept.insert(0, envelope_for(glances_format, kept)));
  }
  std::string_view rest = std::string_view(kept).substr(envelope_bytes + moves.size());
  for (PlayedGame& game : games) {
    std::size_t count = 0;
    game.for_each_choice([&](const Position& position, std::size_t /*index*/, auto /*none*/) {
      count += position.legal_moves().size();
    });
    game.glances.resize(count);
    rest.remove_prefix(
        rest.copy(reinterpret_cast<char*>(game.glances.data()), count * sizeof(human::Glance)));
  }
}

/// Bradley and Terry's model on Elo's scale, about a mean of 0. A player's ratings of successive
/// years are tied together, so that a year of few games leans on its neighbours.
void fit_to_results(std::vector<PlayedGame>& games) {
  constexpr double slope = std::numbers::ln10 / 400;
  constexpr double spread_of_players = 400;
  constexpr double change_in_a_year = 80;
  struct Season {
    double rating = 0;
    std::vector<std::pair<const Season*, double>>
        results;  ///< The opponent, and the points scored.
  };
  std::map<std::string, std::map<int, Season>> players;
  for (const PlayedGame& game : games) {
    if (game.has_own_ratings) continue;
    Season& black = players[game.names.black][game.year];
    Season& white = players[game.names.white][game.year];
    black.results.emplace_back(&white, game.black_points);
    white.results.emplace_back(&black, 1 - game.black_points);
  }
  for (int round = 0; round < 300; ++round) {
    for (auto& [player, seasons] : players) {
      for (auto each = seasons.begin(); each != seasons.end(); ++each) {
        // One step of Newton's method.
        double& rating = each->second.rating;
        double pull = 0;
        double stiffness = 0;
        const auto tie_to = [&](double other, double variance) {
          pull += (other - rating) / variance;
          stiffness += 1 / variance;
        };
        const auto tie_to_year = [&](auto other) {
          tie_to(other->second.rating,
                 std::abs(other->first - each->first) * change_in_a_year * change_in_a_year);
        };
        each == seasons.begin() ? tie_to(0, spread_of_players * spread_of_players)
                                : tie_to_year(std::prev(each));
        if (std::next(each) != seasons.end()) tie_to_year(std::next(each));
        for (const auto& [opponent, points] : each->second.results) {
          const double expected = 1 / (1 + std::exp(slope * (opponent->rating - rating)));
          pull += slope * (points - expected);
          stiffness += slope * slope * expected * (1 - expected);
        }
        rating += std::clamp(pull / stiffness, -100.0, 100.0);
      }
    }
  }
  for (PlayedGame& game : games) {
    for (const Side side : both_sides) {
      if (!game.has_own_ratings) game.ratings[side] = players[game.names[side]][game.year].rating;
    }
  }
}

/// The logarithm of the discs that each side loses in a move, by the deepest glance.
BySide<double> log_losses(const PlayedGame& game) {
  BySide<double> lost = {1, 1};
  BySide<double> moves = {1, 1};
  game.for_each_choice([&](const Position& position, std::size_t index,
                           std::span<const human::Glance> glances) {
    const auto deepest = [](const human::Glance& glance) { return glance.values.back(); };
    const int own = deepest(glances[human::place_among(position.legal_moves(), game.moves[index])]);
    lost[position.side()] +=
        1.0 * (deepest(std::ranges::max(glances, {}, deepest)) - own) / human::units_per_disc;
    moves[position.side()] += 1;
  });
  return {std::log(lost.black / moves.black), std::log(lost.white / moves.white)};
}

}  // namespace

std::vector<PlayedGame> read_played_games(Paths paths) {
  std::vector<Input> inputs;
  for (const std::filesystem::path& path : paths) inputs.push_back(Input::file(path));
  std::vector<PlayedGame> games;
  int last_year = 0;
  for (GameReader reader(inputs); const std::optional<Record> record = reader.next();) {
    const Game& game = record->game;
    const Replay played = replay(game);
    if (record->fault || played.illegal || game.start != Position()) continue;
    PlayedGame& added = games.emplace_back(PlayedGame{played.moves,
                                                      std::max(1, assigned_moves(game, false)),
                                                      year_in(game.date).value_or(0),
                                                      {game.black, game.white}});
    added.black_points =
        (1 + static_cast<int>(game.result.black_outcome(played.end()).value_or(Outcome::draw))) /
        2.0;
    added.has_own_ratings = rating_in(game, Side::black) && rating_in(game, Side::white);
    for (const Side side : both_sides) {
      added.ratings[side] = rating_in(game, side).value_or(0);
      added.is_program[side] = contains(game.player(side), '(');
    }
    last_year = std::max(last_year, added.year);
  }
  for (PlayedGame& game : games) game.year = game.year != 0 ? game.year : last_year;
  return games;
}

void add_glances(std::vector<PlayedGame>& games, const std::filesystem::path& folder, int threads) {
  std::atomic<std::size_t> next = 0;
  run_solvers(threads, {.memory_mb = std::size_t{32} * threads}, [&](Solver& solver) {
    for (std::size_t first = 0; (first = games_in_block * next++) < games.size();)
      add_block_of_glances(
          std::span(games).subspan(first, std::min(games_in_block, games.size() - first)),
          folder / fmt::format("glances-{:03}.bin", first / games_in_block), solver);
  });
}

void fit_ratings(std::vector<PlayedGame>& games) {
  constexpr double usual_mean = 1800;  // If there are no rated games to go by.
  fit_to_results(games);
  Trend rated;
  Trend fitted;
  for (const PlayedGame& game : games) {
    const BySide<double> losses = log_losses(game);
    for (const Side side : both_sides) {
      if (!game.is_program[side])
        (game.has_own_ratings ? rated : fitted).add(game.ratings[side], losses[side]);
    }
  }
  const double between = (rated.sum_y / rated.count + fitted.sum_y / fitted.count) / 2;
  const double shift = rated.x_at(between) - fitted.x_at(between);
  for (PlayedGame& game : games) {
    for (const Side side : both_sides) {
      if (!game.has_own_ratings) game.ratings[side] += std::isfinite(shift) ? shift : usual_mean;
    }
  }
  fmt::print(stderr,
             "400 points change the log of the discs lost by {:.2f} in rated games, and by {:.2f} "
             "in the others, whose mean is {:.0f}\n",
             400 * rated.slope(), 400 * fitted.slope(), fitted.sum_x / fitted.count + shift);
}

std::map<int, KnownTable> known_positions_by_year(const std::vector<PlayedGame>& games) {
  constexpr double kept_for_a_year = 0.85;
  constexpr double fewest_games = 0.6;
  std::map<int, std::vector<const PlayedGame*>> by_year;
  for (const PlayedGame& game : games) by_year[game.year].push_back(&game);
  by_year[by_year.rbegin()->first + 1];
  std::map<std::uint32_t, double> weights;
  std::map<int, KnownTable> tables;
  for (const auto& [year, own_games] : by_year) {
    KnownTable& table = tables[year];
    for (auto& [key, weight] : weights) {
      if (weight >= fewest_games) {
        table.keys.push_back(key);
        table.steps.push_back(static_cast<std::uint8_t>(std::min(
            255.0, std::round(std::log1p(weight) * human::KnownPositions::steps_per_log))));
      }
      weight *= kept_for_a_year;
    }
    for (const PlayedGame* game : own_games) {
      if (game->has_own_ratings || game->first_choice > 1) continue;
      game->for_each_choice([&](const Position& position, std::size_t index, auto /*glances*/) {
        if (!game->is_program[position.side()] &&
            position.empty_count() > human::KnownPositions::least_empties)
          weights[human::KnownPositions::key_of(position.after(game->moves[index]))] += 1;
      });
    }
  }
  return tables;
}

}  // namespace outflank::train
