// What a move is worth in one of the two lines, beside what the other line has too.

#include "outflank/analysis/causes/case.hpp"

namespace outflank::causes {
namespace {

/// With so few empty squares, nearly all discs are stable, and a diagonal is held for a move or
/// two.
constexpr int most_all_stable = 6;

/// The corner that the better move soon wins, if the played one does not.
std::optional<Motif> corner_won(const Case& facts) {
  const Turn turn(facts.best, 0);
  for (const Square corner : motifs::empty_corners(turn.after) - turn.before.legal_moves()) {
    auto gained = detect(Idea::gets_corner, turn.about({corner}));
    if (gained && !gained->is_expected && !gained->sequel.empty() &&
        std::ssize(gained->sequel) <= soon + 1 && !recurs_in(facts.played, *gained))
      return gained;
  }
  return std::nullopt;
}

/// What a move leads to within its next turns, if the `other` line does not: the other side runs
/// out of moves, or it wins a corner, discs for good, or the last move of its region.
std::optional<Motif> sequel_of(const Case& facts, const Turn& turn, const ExpectedLine& other) {
  const auto& shortage = turn.side() == facts.mover ? facts.opposing_shortage : facts.own_shortage;
  if (shortage && std::ssize(shortage->lead) > turn.ply) return shortage;
  if (auto corner = turn.ply == 0 ? corner_won(facts) : std::nullopt) return corner;
  const auto is_near = [&](const Prize& prize) {
    return prize.is_decisive && prize.motif.side == turn.side() && prize.ply <= foreseeable &&
           prize.is_in_best == (turn.side() == facts.mover);
  };
  for (const Prize& prize : facts.prizes) {
    if (!is_near(prize)) continue;
    if (prize.motif.move == turn.move) return prize.motif;
    if (auto motif = facts.setting_up(prize, turn.ply)) return motif;
  }
  const auto last = detect(Idea::last_in_region, turn);
  if (!last || last->area.size() > 3 || !facts.is_complete()) return std::nullopt;
  // The other line has not had the first move of this one, so its region may be larger.
  const SquareSet region = last->area | motifs::region_of(facts.before(), turn.move);
  const bool is_players = shows(Idea::last_in_region, Turn(other, 0).about(region));
  return is_players == (turn.side() != facts.mover) ? last : std::nullopt;
}

/// The merit is no difference between the lines, or too small to account for the loss.
bool is_beside_the_point(const Case& facts, const Motif& merit, const ExpectedLine& line,
                         const ExpectedLine& other) {
  if (merit.idea == Idea::takes_corner && merit.lead.size() == 1) return false;
  // A corner that the better move offers at once is no punishment for the played one.
  if (merit.idea == Idea::forces_corner && merit.side == facts.opponent &&
      facts.best.position_for(facts.opponent, 1).try_move(merit.squares.front()))
    return true;
  // An attack on an edge says nothing while the corner that it offers cannot be taken.
  if (merit.idea == Idea::attacks_unbalanced_edge &&
      !replay(line.before(), merit.lead).end().after(merit.move).try_move(merit.squares.front()))
    return true;
  return recurs_in(other, merit) || std::ssize(merit.sequel) > foreseeable ||
         is_hollow(line, merit) || facts.is_held_anyway(merit) ||
         (merit.idea == Idea::threatens_corner &&
          (facts.is_complete() || !line.gains(merit.side, merit.squares.front()))) ||
         (merit.idea == Idea::tempo && first_squares(other, merit.side).contains(merit.move)) ||
         (merit.idea == Idea::stable_discs && 2 * merit.discs.size() < facts.survey->loss);
}

/// What a reply flips is no punishment if the reply has that merit after the better move too, and
/// is as good as any there.
bool flips_as_well_anyway(const Case& facts, const Motif& merit) {
  const bool is_about_flips = merit.idea == Idea::quiet || merit.idea == Idea::nearly_quiet ||
                              merit.idea == Idea::frontier || merit.idea == Idea::cuts_centre ||
                              merit.idea == Idea::keeps_discs;
  if (!is_about_flips || merit.lead.size() != 1) return false;
  const ExpectedLine line(facts.before(), {facts.played.move(), merit.move});
  return facts.is_shared({line, 1}) ||
         (facts.survey->good.front().replies.cost_of(merit.move) < 1 &&
          shows(merit.idea, {facts.best.position(1), merit.move}));
}

/// A reply flips a single disc, or the better move clearly less than the played one.
bool flips_little(const Case& facts, const Turn& turn) {
  const Turn played(facts.played, 0);
  if (turn.flips().size() == 1) return turn.ply > 0 || played.flips().size() > 1;
  const int exposed = frontier_count(played);
  return turn.ply == 0 && exposed > 1 && 2 * frontier_count(turn) <= exposed + 1;
}

/// In the midgame, how the player's next move in a `punishment`, for want of safe moves, opens a
/// square that the opponent does not get in the best line.
std::optional<Motif> concession_in(const Case& facts, const ExpectedLine& punishment) {
  constexpr int few_safe_moves = 3;
  if (facts.is_complete() || !punishment.alternates(soon) ||
      motifs::safe_moves(punishment.position(2)).size() > few_safe_moves)
    return std::nullopt;
  // Beside a corner that is open already, no move counts as safe.
  if (!motifs::corner_moves(punishment.position_for(facts.opponent, 2)).empty())
    return std::nullopt;
  const Square opened = punishment.square(soon);
  const bool is_lost_anyway = facts.before().rules().corners().contains(opened)
                                  ? facts.best.gains(facts.opponent, opened).has_value()
                                  : first_squares(facts.best, facts.opponent).contains(opened);
  return is_lost_anyway ? std::nullopt
                        : detect(Idea::opens_square, Turn(punishment, 2).about({opened}));
}

}  // namespace

std::vector<Motif> Case::worth_of(const Turn& turn) const {
  const bool is_own = turn.side() == mover;
  const ExpectedLine& other = is_own ? played : best;
  std::vector<Motif> worth =
      motifs::merits(turn, turn.ply == 0 ? std::optional(Turn(played, 0)) : std::nullopt);
  std::erase_if(worth, [&](const Motif& each) {
    return is_beside_the_point(*this, each, is_own ? best : played, other);
  });
  if (std::ranges::none_of(worth, is_tactic)) add(worth, sequel_of(*this, turn, other));
  if (worth.size() < 2 && turn.ply == 1 &&
      std::ranges::count(worth, Idea::shuts_out, &Motif::idea) == 0) {
    const SquareSet wanted = SquareSet{best.move()} - first_squares(played, mover);
    add(worth, detect(Idea::denies_square, turn.about(wanted)));
  }
  if (worth.empty() && turn.ply == 0) add(worth, prize_of(turn.move, true));
  if (worth.empty()) add(worth, detect(Idea::cuts_centre, turn));
  if (worth.empty() && !is_late() && flips_little(*this, turn))
    add(worth, detect(Idea::frontier, turn));
  if (turn.ply == 1 && !is_own)
    std::erase_if(worth, [&](const Motif& each) { return flips_as_well_anyway(*this, each); });
  return worth;
}

std::vector<Motif> Case::harm_in(const ExpectedLine& punishment) const {
  if (!punishment.alternates(1)) return {};
  std::vector<Motif> harm = worth_of({punishment, 1});
  if (std::ranges::none_of(harm, is_tactic)) add(harm, concession_in(*this, punishment));
  return harm;
}

std::vector<Motif> Case::with_merits(std::optional<Motif> remedy) const {
  std::vector<Motif> all = worth_of({best, 0});
  if (!remedy) return all;
  std::erase_if(all, [&](const Motif& each) {
    return concept_of(each.idea) == concept_of(remedy->idea) || !remedy->lead.empty();
  });
  if (all.size() > 1) all.erase(all.begin() + 1, all.end());
  all.insert(all.begin(), *remedy);
  if (remedy->idea == Idea::takes_square) add(all, postponement());
  return all;
}

bool recurs_in(const ExpectedLine& line, const Motif& motif) {
  if (motif.idea == Idea::forces_pass)
    return first_shown(motif.idea, line, motif.side, static_cast<int>(motif.lead.size()) + 4)
        .has_value();
  if (motif.idea == Idea::forces_corner || motif.idea == Idea::threatens_corner ||
      motif.idea == Idea::gets_corner || motif.idea == Idea::corner_exchange)
    return line.gains(motif.side, motif.squares.front()).has_value();
  if (motif.idea == Idea::diagonal && line.is_complete() &&
      line.taker(motif.squares.front()) == motif.side &&
      line.before().empty_count() <= most_all_stable)
    return true;
  if (motif.idea == Idea::captures_edge && motif.lead.size() == 1 && line.alternates(1)) {
    const auto like = detect(motif.idea, {line, 1});
    if (like && like->side == motif.side && like->area == motif.area &&
        like->discs.size() >= motif.discs.size())
      return true;
  }
  // In a line that stops short, what comes late is no more than a guess.
  const int last_ply = line.is_complete() ? max_squares : 5;
  const std::optional<int> ply = line.ply_of(motif.move);
  if (ply && *ply <= last_ply && line.side(*ply) == motif.side && shows(motif.idea, {line, *ply}))
    return true;
  return (motif.idea == Idea::captures_edge || motif.idea == Idea::stable_discs) &&
         line.is_complete() && (motif.discs - line.end().discs(motif.side)).empty();
}

bool is_hollow(const ExpectedLine& line, const Motif& motif) {
  if (motif.idea == Idea::stable_discs) return line.before().empty_count() <= most_all_stable;
  if (motif.idea == Idea::forces_corner)
    return line.is_complete() && line.taker(motif.squares.front()) != motif.side;
  const int next = static_cast<int>(motif.lead.size()) + 1;
  if (motif.idea == Idea::corner_exchange)
    return line.ply_of(motif.sequel.front().square) > next + soon;
  if (motif.idea == Idea::squeeze)
    return line.alternates(next) && !motif.squares.empty() &&
           !motif.squares.contains(line.square(next));
  if (motif.idea == Idea::tempo)
    return line.alternates(next) && motif.area.contains(line.square(next));
  if (motif.idea == Idea::captures_edge && motif.side == line.mover())
    return line.is_complete() && (motif.discs & line.end().discs(motif.side)).empty();
  const Side other = opposite(motif.side);
  const auto lost =
      motif.idea == Idea::diagonal ? line.gains(other, motif.squares.front()) : std::nullopt;
  const bool is_cut_at_once = motif.side == line.mover() && line.alternates(next) &&
                              !(line.position(next + 1).discs(other) & motif.area).empty();
  return lost && (*lost <= std::ssize(motif.lead) + soon || is_cut_at_once);
}

bool is_tactic(const Motif& motif) {
  const Concept kind = concept_of(motif.idea);
  return kind != Concept::quiet && kind != Concept::frontier && kind != Concept::counting &&
         kind != Concept::access && kind != Concept::parity && motif.idea != Idea::threatens_corner;
}

}  // namespace outflank::causes
