#include "outflank/analysis/causes/examiner.hpp"

#include <algorithm>

namespace outflank::causes {
namespace {

/// A defence is nearly best if it loses no more than this.
constexpr double nearly_best = 2;
constexpr std::size_t most_endings = 3;
/// A good move gives back no more than half of the loss, and no more than this.
constexpr double good_within = 5;
constexpr int most_good_moves = 5;

Position changed(const Position& position, Side mover, const Change& change) {
  const SquareSet own = (position.discs(mover) | change.to_mover) - change.to_opponent;
  const SquareSet other = (position.discs(opposite(mover)) | change.to_opponent) - change.to_mover;
  const bool is_black = mover == Side::black;
  return {is_black ? own : other, is_black ? other : own, position.side(), position.rules()};
}

/// The discs by which the mover ends ahead in `area`, or behind if the fewest discs win.
double margin_in(const ExpectedLine& line, SquareSet area) {
  const int margin = (line.end().discs(line.mover()) & area).size() -
                     (line.end().discs(line.opponent()) & area).size();
  return line.before().rules().goal == Goal::most_discs ? margin : -margin;
}

double mean_of(const std::vector<ExpectedLine>& lines, const auto& measure) {
  double sum = 0;
  for (const ExpectedLine& line : lines) sum += measure(line);
  return sum / static_cast<double>(lines.size());
}

}  // namespace

Examiner::Examiner(const Contrast& lines, Solver& solver, const Budget& budget)
    : lines_(&lines), solver_(&solver), budget_(budget) {}

double Examiner::loss() {
  return value_of(lines_->best.move()) - value_of(lines_->played.move());
}

double Examiner::accounted(Source source) {
  if (source == Source::neither) return 0;
  if (source == Source::both) return loss();
  const double passing = value_of(Move::pass());
  return source == Source::played ? passing - value_of(lines_->played.move())
                                  : value_of(lines_->best.move()) - passing;
}

Contrast Examiner::look_around() {
  Contrast lines = *lines_;
  lines.good_replies = good_moves(lines.played, 1);
  lines.good_replies_to_best = good_moves(lines.best, 1);
  lines.good_follow_ups = good_moves(lines.best, 2);
  if (!lines.alternate(1)) return lines;
  const auto tried = lines.best.position(1).try_move(lines.played.square(1));
  if (tried && !tried->legal_moves().empty())
    lines.answer = solver_->estimate(*tried, budget_.depth.value_or(1)).move.value().square();
  return lines;
}

SquareSet Examiner::good_moves(const ExpectedLine& line, int ply) {
  if (!line.alternates(ply)) return {};
  const SearchResult best = solver_->search(
      line.position(ply), {.budget = {budget_.depth}, .best_moves = most_good_moves});
  const double least =
      best.valuation.estimate - std::clamp(lines_->loss / 2, nearly_best, good_within);
  SquareSet good = {line.square(ply)};
  for (const ValuedLine& move : best.moves) {
    if (move.valuation.estimate >= least) good.insert(move.line.front().square());
  }
  return good;
}

double Examiner::value_of(Move move) {
  return -value(lines_->before().after(move));
}

double Examiner::accounted(const Candidate& candidate) {
  double most = 0;
  for (const Test& test : candidate.tests) {
    most = std::max(most, std::visit([&](const auto& each) { return accounted_by(each); }, test));
    if (most >= lines_->loss) break;
  }
  return most;
}

double Examiner::accounted_by(const WhatIf& test) {
  return effect(lines_->played, test.played) - effect(lines_->best, test.best);
}

double Examiner::accounted_by(const Playout& test) {
  if (test.area.empty()) return 0;
  if (played_endings_.empty()) {
    // After the played move it is the mover who has to defend, and after the other the opponent.
    played_endings_ = play_out(lines_->played, 2);
    best_endings_ = play_out(lines_->best, 1);
  }
  const auto margin = [&](const ExpectedLine& line) { return margin_in(line, test.area); };
  const double swing = mean_of(best_endings_, margin) - mean_of(played_endings_, margin);
  if (!test.mishap) return swing;
  const double recurrence =
      mean_of(played_endings_, test.mishap) - mean_of(best_endings_, test.mishap);
  return std::clamp(swing, 0.0, lines_->loss) * recurrence;
}

double Examiner::effect(const ExpectedLine& line, const Change& change) {
  const Position& real = line.position(change.ply);
  const Position imagined = changed(real, line.mover(), change);
  double worth = value(imagined, change.barred & imagined.legal_moves());
  if (change.may_pass) worth = std::max(worth, -value(imagined.after(Move::pass())));
  const double gain = worth - value(real);
  return real.side() == line.mover() ? gain : -gain;
}

double Examiner::value(const Position& position, SquareSet barred) {
  if (const auto known = values_.find({position, barred}); known != values_.end())
    return known->second;
  const Query query = {.budget = budget_, .excluded_moves = barred};
  const SquareSet allowed = query.candidates(position);
  double worth = 0;
  if (!budget_.solves(position)) {
    worth = solver_->search(position, query).valuation.estimate;
  } else if (allowed == position.legal_moves()) {
    worth = solver_->score(position);
  } else {
    worth = -max_squares;
    for (const Square move : allowed) worth = std::max(worth, -value(position.after(move)));
  }
  return values_[{position, barred}] = worth;
}

std::vector<ExpectedLine> Examiner::play_out(const ExpectedLine& line, int ply) {
  std::vector<ExpectedLine> endings = {finished(line.moves(line.length()))};
  if (ply >= line.length()) return endings;
  const Position& position = line.position(ply);
  const double good_enough = -value(position.after(line.square(ply))) - nearly_best;
  for (const Square other : position.legal_moves() - SquareSet{line.square(ply)}) {
    if (endings.size() == most_endings) break;
    if (-value(position.after(other)) < good_enough) continue;
    Line moves = line.moves(ply);
    moves.emplace_back(other);
    endings.push_back(finished(std::move(moves)));
  }
  return endings;
}

ExpectedLine Examiner::finished(Line moves) {
  Position position = replay(lines_->before(), moves).end();
  while (!budget_.solves(position)) {
    moves.push_back(solver_->estimate(position, budget_.depth.value_or(1)).move.value());
    position = position.after(moves.back()).after_forced_pass();
  }
  const Line rest = solver_->first_best_line(position, solver_->score(position));
  moves.insert(moves.end(), rest.begin(), rest.end());
  return {lines_->before(), moves};
}

}  // namespace outflank::causes
