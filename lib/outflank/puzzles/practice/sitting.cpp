#include "outflank/puzzles/practice/sitting.hpp"

#include <algorithm>
#include <climits>
#include <utility>

#include "outflank/board/symmetry.hpp"
#include "outflank/puzzles/mining/opening_puzzles.hpp"

namespace outflank {
namespace {

constexpr int others_before_repeat = 3;
constexpr int at_the_end = INT_MAX;

}  // namespace

Sitting::Sitting(const Deck& deck, SittingOptions options, Moment now)
    : deck_(deck),
      options_(std::move(options)),
      cards_(options_.progress.load()),
      lines_(deck, options_.opposition),
      random_(options_.seed, static_cast<std::uint64_t>(latest_try(cards_))),
      waiting_(puzzles_for(now, deck, options_.takes_all ? Cards() : cards_)),
      planned_(std::min(options_.count.value_or(INT_MAX), static_cast<int>(waiting_.size()))) {
  if (options_.takes_all) return;
  // What was going on in the last sitting goes on in this one, so a new start gains nothing.
  const std::int64_t latest = latest_try(cards_);
  std::multimap<std::pair<std::int64_t, Moment>, std::pair<const Puzzle*, bool>> in_order;
  for (const Puzzle& puzzle : deck) {
    const Card* card = card_of(puzzle, cards_);
    if (card == nullptr) continue;
    if (!puzzle.task.is_opening())
      in_order.emplace(std::pair(card->serial, card->answered),
                       std::pair(&puzzle, card->solved == card->tries));
    if (card->is_fresh(now, latest) && std::erase(waiting_, &puzzle) > 0)
      repeats_.push_back({&puzzle, others_before_repeat + 1});
  }
  for (const auto& [when, known] : in_order) {
    const auto [puzzle, was_never_missed] = known;
    watch_.add(shortcuts_to(*puzzle));
    skill_.record(*puzzle, was_never_missed);
  }
}

bool Sitting::advance(Solver& solver) {
  if (const std::optional<Turn> last = std::exchange(current_, std::nullopt)) leave(*last);
  ++turn_;
  current_ = sequel_ ? std::exchange(sequel_, std::nullopt) : choose(solver);
  if (!current_) return false;
  const Puzzle* puzzle = current_->original;
  std::erase(waiting_, puzzle);
  std::erase_if(repeats_, [&](const Repeat& each) { return each.puzzle == puzzle; });
  if (current_->assignment.kind == Assignment::Kind::first) watch_.add(shortcuts_to(*puzzle));
  return true;
}

void Sitting::leave(const Turn& turn) {
  if (turn.assignment.kind == Assignment::Kind::repeat) return;
  if (!turn.is_recorded) repeats_.push_back({turn.original, at_the_end});
  if (turn.original->task.is_opening() && !turn.is_followed) lines_.cut_after(*turn.original);
}

std::optional<Sitting::Turn> Sitting::choose(Solver& solver) {
  const bool has_more = !waiting_.empty() && begun_ < options_.count.value_or(INT_MAX);
  const auto repeat = std::ranges::min_element(repeats_, {}, &Repeat::turn);
  if (repeat != repeats_.end() && (repeat->turn <= turn_ || !has_more))
    return turn_for(*repeat->puzzle, Assignment::Kind::repeat);
  if (!has_more) return std::nullopt;
  ++begun_;
  return turn_for(choose_first(solver), Assignment::Kind::first);
}

const Puzzle& Sitting::choose_first(Solver& solver) {
  const Puzzle& front = *waiting_.front();
  if (front.task.is_opening()) return lines_.draw_start(wanted_openings(), random_);
  if (!options_.adapts || options_.takes_all || !is_new(front)) return front;
  std::vector<const Puzzle*> candidates = waiting_;
  std::erase_if(candidates, [](const Puzzle* each) { return each->task.is_opening(); });
  const Shortcuts used_up = watch_.used_up();
  const auto is_cheap = [&](const Puzzle* each) { return (shortcuts_to(*each) & used_up).any(); };
  if (!std::ranges::all_of(candidates, is_cheap)) std::erase_if(candidates, is_cheap);
  return skill_.choose(candidates, solver);
}

Sitting::Turn Sitting::turn_for(const Puzzle& puzzle, Assignment::Kind kind) const {
  const Card* card = card_of(puzzle, cards_);
  return {&puzzle,
          {kind, begun_, for_try(puzzle, options_.seed, card != nullptr ? card->tries : 0)}};
}

OpeningLines::Puzzles Sitting::wanted_openings() const {
  OpeningLines::Puzzles due;
  OpeningLines::Puzzles all;
  for (const Puzzle* puzzle : waiting_) {
    if (!puzzle->task.is_opening()) continue;
    all.insert(puzzle);
    if (!options_.takes_all && !is_new(*puzzle)) due.insert(puzzle);
  }
  return due.empty() ? all : due;
}

void Sitting::record(bool is_solved, Moment now) {
  if (!current_ || current_->is_recorded) return;
  const Puzzle& puzzle = *current_->original;
  if (is_new(puzzle) && !puzzle.task.is_opening()) skill_.record(puzzle, is_solved);
  cards_ = options_.progress.record_try(puzzle, is_solved, now);
  current_->is_recorded = true;
  if (tried_.insert(&puzzle).second && is_solved) ++solved_;
  if (!is_solved) repeats_.push_back({&puzzle, turn_ + others_before_repeat + 1});
}

bool Sitting::follow(Square answer) {
  if (!current_) return false;
  const Puzzle& puzzle = current_->assignment.puzzle;
  if (!puzzle.task.is_opening() || current_->assignment.kind == Assignment::Kind::repeat)
    return false;
  current_->is_followed = true;
  sequel_.reset();
  const Position& position = puzzle.position();
  const OpeningLines::Puzzles wanted = wanted_openings();
  const SquareSet others = puzzle.task.answers - with_mirror_moves(position, {answer});
  if (lines_.leads_to(position, others, wanted)) lines_.cut_after(*current_->original);

  const std::optional<OpeningLines::Step> step =
      lines_.draw_step(position, answer, wanted, random_);
  if (!step) return false;
  Game way = puzzle.source.game;
  // A deck that was not made from a game has no way to its positions.
  if (replay(way).end() != position) way = {position};
  way.moves = joined(way.moves, joined({answer}, step->reply));
  sequel_ = {step->puzzle,
             {Assignment::Kind::sequel, begun_, at_end_of(std::move(way), *step->puzzle)}};
  return true;
}

bool Sitting::take(const Response& response, Moment now) {
  const bool is_solved = response.kind == Response::Kind::right && !response.next;
  if (is_solved || response.kind == Response::Kind::wrong) record(is_solved, now);
  return is_solved && follow(response.line.front().square());
}

void Sitting::give_up(Moment now) {
  record(false, now);
  if (current_) follow(current_->assignment.puzzle.solution());
}

}  // namespace outflank
