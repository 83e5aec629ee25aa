#include "outflank/tournament/standings/standings.hpp"

#include <algorithm>
#include <span>

#include "outflank/records/text/encoding.hpp"

namespace outflank {
namespace {

/// The places whose order a table may have from the play-offs, and not from the points.
constexpr std::size_t play_off_places = 4;

/// A few stray points among a list of names are no table.
TableUse use_of_table(const EventResults& results, const Scorecards& all) {
  std::ptrdiff_t players = 0;
  for (std::size_t entrant = 0; entrant < all.cards.size(); ++entrant)
    players += all.cards[entrant].entries.empty() || results.entrants[entrant].is_unknown() ? 0 : 1;
  if (results.table.empty() || 2 * std::ssize(results.table) <= players) return TableUse::nothing;
  std::vector<TableLine> lines = results.table;
  const std::span top = std::span(lines).first(std::min(play_off_places, lines.size()));
  const auto is_finalist = [&](const TableLine& line) {
    return all.cards[line.entrant].is_in_play_offs;
  };
  std::ranges::sort(top.begin(), std::ranges::find_if_not(top, is_finalist), std::greater(),
                    &TableLine::points);
  return std::ranges::is_sorted(lines, std::greater(), &TableLine::points)
             ? TableUse::figures_and_order
             : TableUse::figures;
}

/// Whether `lower` has the better tie-break of two with the same points.
bool is_out_of_order(const Standing& upper, const Standing& lower) {
  return upper.points == lower.points && upper.tie_break && upper.tie_break < lower.tie_break;
}

class StandingsMaker {
public:
  explicit StandingsMaker(const EventResults& results)
      : results_(results), made_{.scorecards = scorecards_of(results)} {
    made_.table_use = use_of_table(results, made_.scorecards);
    for (const Scorecard& card : cards()) totals_.push_back(card.total());
  }

  Standings make(std::optional<double> coefficient) {
    const bool has_table = made_.table_use != TableUse::nothing;
    if (has_table) take_table();
    const std::size_t listed = made_.table.size();
    add_unlisted_players();
    const std::span<Standing> ranked =
        std::span(made_.table).first(has_table ? listed : made_.table.size());
    if (made_.table_use == TableUse::figures_and_order) {
      choose_tie_break(ranked, coefficient);
      for (int rank = 0; Standing & row : ranked) row.rank = ++rank;
    } else {
      apply(coefficient ? TieBreakRule{*coefficient} : default_tie_break(made_.scorecards));
      sort(ranked);
      set_ranks(ranked);
    }
    return std::move(made_);
  }

private:
  const std::vector<Scorecard>& cards() const { return made_.scorecards.cards; }

  void take_table() {
    for (const auto& [entrant, points, discs, tie_break, has_games_in_doubt] : results_.table) {
      const Scorecard& card = cards()[entrant];
      Totals played = card.total();
      if (made_.scorecards.table_has_play_offs)
        played.add(card.play_offs.points, card.play_offs.discs);
      if (has_games_in_doubt) played = {points, std::nullopt};
      if (points != played.points)
        made_.disagreements.push_back({Disagreement::Kind::points, entrant, points, played.points});
      if (discs && played.discs) compare_discs(entrant, *discs, *played.discs);
      totals_[entrant] = {points, discs ? discs : played.discs};
      made_.table.push_back({entrant, {}, points, totals_[entrant].discs, tie_break});
    }
  }

  void compare_discs(std::size_t entrant, double in_table, double played) {
    if (in_table == played) return;
    double evened = played;
    for (const RoundEntry& entry : cards()[entrant].entries) {
      if (entry.kind == RoundEntry::Kind::game && cards()[entry.opponent].has_withdrawn)
        evened += event_discs / 2.0 - entry.discs.value_or(0);
    }
    if (in_table == evened && results_.program == PairingProgram::flipthedisc) {
      made_.evens_withdrawn_games = true;
    } else {
      made_.disagreements.push_back({Disagreement::Kind::discs, entrant, in_table, played});
    }
  }

  /// Who has played only in play-offs has no place in the standings.
  void add_unlisted_players() {
    const bool has_table = made_.table_use != TableUse::nothing;
    std::vector<bool> is_listed(cards().size());
    for (const Standing& row : made_.table) is_listed[row.entrant] = true;
    for (std::size_t entrant = 0; entrant < cards().size(); ++entrant) {
      const Scorecard& card = cards()[entrant];
      if (is_listed[entrant] || results_.entrants[entrant].is_unknown() ||
          (card.entries.empty() && (has_table || card.is_in_play_offs)))
        continue;
      made_.table.push_back({entrant, {}, totals_[entrant].points, totals_[entrant].discs});
      if (has_table) made_.disagreements.push_back({Disagreement::Kind::unlisted, entrant});
    }
  }

  void apply(const TieBreakRule& rule) {
    made_.rule = rule;
    for (Standing& row : made_.table)
      row.tie_break = rule.of(row.entrant, made_.scorecards, totals_);
  }

  /// A rule fits if it gives the quotients that the table states, or else its order.
  bool fits(const TieBreakRule& rule, std::span<const Standing> stated) const {
    std::optional<Standing> upper;
    for (Standing row : stated) {
      const std::optional<double> in_table = row.tie_break;
      row.tie_break = rule.of(row.entrant, made_.scorecards, totals_);
      if (!row.tie_break || (in_table && *in_table != *row.tie_break) ||
          (upper && is_out_of_order(*upper, row)))
        return false;
      upper = row;
    }
    return true;
  }

  void choose_tie_break(std::span<const Standing> stated, std::optional<double> coefficient) {
    if (!coefficient) {
      for (const TieBreakRule& rule : usual_tie_breaks(results_.program, made_.scorecards)) {
        if (!fits(rule, stated)) continue;
        made_.is_rule_inferred = !stated.front().tie_break;
        return apply(rule);
      }
      return;
    }
    apply({*coefficient});
    for (std::size_t i = 1; i < stated.size(); ++i) {
      if (is_out_of_order(stated[i - 1], stated[i]))
        made_.disagreements.push_back({Disagreement::Kind::order, stated[i].entrant});
    }
  }

  /// As PAPP does: by points, tie-break, discs and name.
  void sort(std::span<Standing> rows) const {
    std::vector<std::string> names;
    names.reserve(results_.entrants.size());
    for (const Entrant& each : results_.entrants)
      names.push_back(without_case_or_accents(each.name));
    std::ranges::stable_sort(rows, [&](const Standing& a, const Standing& b) {
      return std::tie(b.points, b.tie_break, b.discs, names[a.entrant]) <
             std::tie(a.points, a.tie_break, a.discs, names[b.entrant]);
    });
  }

  /// One unknown tie-break leaves all with those points level.
  static void set_ranks(std::span<Standing> rows) {
    for (std::size_t first = 0, end = 0; first < rows.size(); first = end) {
      bool are_known = true;
      for (; end < rows.size() && rows[end].points == rows[first].points; ++end)
        are_known &= rows[end].tie_break.has_value();
      for (std::size_t i = first; i < end; ++i) {
        const bool is_level =
            i > first && (!are_known || (rows[i].tie_break == rows[i - 1].tie_break &&
                                         rows[i].discs == rows[i - 1].discs));
        rows[i].rank = is_level ? rows[i - 1].rank : static_cast<int>(i) + 1;
      }
    }
  }

  const EventResults& results_;
  Standings made_;
  std::vector<Totals> totals_;  ///< The official ones, by entrant.
};

}  // namespace

Standings standings_of(const EventResults& results, std::optional<double> coefficient) {
  return StandingsMaker(results).make(coefficient ? coefficient : results.brightwell_coefficient);
}

}  // namespace outflank
