#include "outflank/words/ideas.hpp"

#include <array>
#include <stdexcept>

#include "outflank/words/sentence.hpp"

namespace outflank::words {
namespace {

/// Where a sentence stands. To ask for a use that an idea has no pattern for is a logic error.
enum class Use : std::uint8_t {
  commits,  ///< As the cause of a mistake; this and the next two are those of `Blame`.
  allows,
  misses,
  note,  ///< As a note on a move.
  tells  ///< As a merit, or as evidence.
};

/// Which motifs and readers a pattern is for. Of those that fit, the first is taken.
using When = bool (*)(const Motif&, Voice);
constexpr When beginner = [](const Motif&, Voice voice) { return voice == Voice::beginner; };
constexpr When no_squares = [](const Motif& motif, Voice) { return motif.squares.empty(); };
constexpr When no_discs = [](const Motif& motif, Voice) { return motif.discs.empty(); };
constexpr When no_area = [](const Motif& motif, Voice) { return motif.area.empty(); };
constexpr When many_discs = [](const Motif& motif, Voice) { return motif.discs.size() > 3; };
constexpr When one_empty = [](const Motif& motif, Voice) { return motif.area.size() == 1; };
constexpr When is_reply = [](const Motif& motif, Voice) { return motif.lead.size() == 1; };
constexpr When has_lead = [](const Motif& motif, Voice) { return !motif.lead.empty(); };
constexpr When has_sequel = [](const Motif& motif, Voice) { return !motif.sequel.empty(); };
constexpr When later_sequel = [](const Motif& motif, Voice) {
  return motif.lead.size() > 1 && !motif.sequel.empty();
};
constexpr When other_follows = [](const Motif& motif, Voice) {
  return !motif.sequel.empty() && motif.sequel.back().side != motif.side;
};
constexpr When own_entry = [](const Motif& motif, Voice) {
  return motif.squares.size() == 1 && !motif.sequel.empty();
};
constexpr When own_disc = [](const Motif& motif, Voice) {
  return motif.discs.contains(motif.move);
};
constexpr When expected = [](const Motif& motif, Voice) { return motif.is_expected; };

struct Pattern {
  Idea idea;
  Use use;
  std::string_view text;
  When when = nullptr;
};

// {it} is the move that is spoken of, and {side} plays the motif's {move}. {run} is that move with
// its sequel, which goes from {next} to {last}. The other slots are the fields of `Motif`.
// clang-format off
constexpr auto idea_patterns = [] {
  using enum Idea;
  using enum Use;
  return std::to_array<Pattern>({
    {x_square, note, "X-square beside the empty corner {squares}"},
    {x_square, commits, "{it} gives up the corner {squares}", beginner},
    {x_square, commits, "this X-square gives up the corner {squares}"},
    {c_square, note, "C-square beside the empty corner {squares}"},
    {c_square, commits, "{it} gives up the corner {squares}", beginner},
    {c_square, commits, "this C-square gives up the corner {squares}"},
    {takes_corner, note, "takes the corner {squares}"},
    {takes_corner, tells, "{side} can take the corner {squares} at once", is_reply},
    {takes_corner, tells, "{it} takes the corner, and no move can ever flip it back", beginner},
    {takes_corner, tells, "{it} takes the corner"},
    {takes_corner, allows, "{it} leaves the corner {squares} to {side}"},
    {takes_corner, commits, "{it} takes a corner, which can never be given back"},
    {leaves_corner, note, "leaves the {squares:corner|corners} {squares} untaken"},
    {leaves_corner, commits, "{it} passes up the {squares:corner|corners} {squares}"},
    {opens_corner, note, "opens the {squares:corner|corners} {squares} to {other}", no_discs},
    {opens_corner, note, "opens the {squares:corner|corners} {squares} to {other} by flipping {discs}"},
    {opens_corner, tells, "{move} does give up {squares}, but that costs less"},
    {opens_corner, commits, "{it} gives up the corner {squares}", no_discs},
    {opens_corner, commits, "{it} gives up the corner {squares}, by flipping {discs}"},
    {threatens_corner, tells, "{it} threatens to take the {squares:corner|corners} {squares}"},
    {cuts_diagonal, tells, "{it} gets {discs}, on the long line to the corner {squares}", beginner},
    {cuts_diagonal, tells, "{it} cuts the diagonal at {discs}, and threatens {squares}"},
    {cuts_diagonal, allows, "{it} puts the corner {squares} in danger"},
    {forces_corner, tells, "{it} wins the corner {squares}, whatever {other} does"},
    {gets_corner, tells, "{side} gets the corner {squares} in the line {lead} {run}", later_sequel},
    {gets_corner, tells, "{it} brings {side} the corner {squares}, in the line {run}", has_sequel},
    {gets_corner, tells, "{side} goes on to get the corner {squares}", has_lead},
    {gets_corner, tells, "{it} should bring {side} the corner {squares} later", expected},
    {gets_corner, tells, "{it} brings {side} the corner {squares} in the end"},
    {gets_corner, allows, "{it} lets {side} win the corner {squares}"},
    {gets_corner, misses, "{it} misses a way to win the corner {squares}"},
    {diagonal, tells, "{it} leaves {other} no disc on the long line to the corner {squares}", beginner},
    {diagonal, tells, "{it} leaves {other} no disc on the {area:ends} diagonal, and so no way to {squares} for now"},
    {diagonal, misses, "{it} misses the chance to own the long line to the corner {squares}", beginner},
    {diagonal, misses, "{it} misses the chance to control the {area:ends} diagonal"},

    {unbalances_edge, note, "leaves the {area:edge} edge unbalanced"},
    {unbalances_edge, commits, "{it} makes the {area:edge} edge easy to attack", beginner},
    {unbalances_edge, commits, "{it} leaves {side} with an unbalanced {area:edge} edge"},
    {attacks_unbalanced_edge, note, "attacks {other}'s unbalanced {area:edge} edge"},
    {attacks_unbalanced_edge, tells, "{it} sets a trap: if {other} takes {squares}, {side} can slip into the {area:edge} edge", beginner},
    {attacks_unbalanced_edge, tells, "{it} attacks the unbalanced {area:edge} edge: taking {squares} would invite a wedge"},
    {attacks_unbalanced_edge, misses, "{it} misses an attack on {other}'s {area:edge} edge"},
    {gap, note, "leaves an odd gap ({squares:bare}) between two {side} discs"},
    {gap, commits, "{it} leaves a hole in the {area:edge} edge, at {squares}"},
    {wedge, note, "wedges between {other}'s discs on the {area:edge} edge"},
    {wedge, tells, "{it} slips in between {other}'s discs on the {area:edge} edge", beginner},
    {wedge, tells, "{it} wedges between {other}'s discs on the {area:edge} edge"},
    {wedge, misses, "{it} misses the way into the {area:edge} edge", beginner},
    {wedge, misses, "{it} misses a wedge on the {area:edge} edge"},
    {corner_exchange, misses, "{it} misses a good trade of corners on the {area:edge} edge"},
    {corner_exchange, tells, "{it} trades corners: after {next}, {side} wedges in and gets {last}"},
    {captures_edge, tells, "{it} captures {discs:#} discs along the {area:edge} edge", many_discs},
    {captures_edge, tells, "{it} captures {discs} along the {area:edge} edge"},
    {captures_edge, allows, "{it} allows a capture on the {area:edge} edge"},
    {captures_edge, misses, "{it} misses a capture on the {area:edge} edge"},
    {stable_discs, tells, "{it} wins {discs:#} discs that can never be flipped back", beginner},
    {stable_discs, tells, "{it} makes {discs:#} discs stable"},
    {stable_discs, misses, "{it} passes up discs that could never be flipped back", beginner},
    {stable_discs, misses, "{it} passes up stable discs"},
    {tempo, tells, "{it} gets the last good move on the {area:edge} edge, so {other} must play elsewhere", beginner},
    {tempo, tells, "{it} gains a tempo: {other} has no safe answer on the {area:edge} edge, and must move elsewhere"},
    {tempo, misses, "{it} misses the last good move on the {area:edge} edge", beginner},
    {tempo, misses, "{it} misses a tempo on the {area:edge} edge"},
    {stoner_trap, tells, "{it} prepares {last}, which threatens {squares}; capturing that disc would flip the X-square {move}"},
    {stoner_trap, allows, "{it} allows a Stoner trap on the {area:edge} edge"},
    {stoner_trap, misses, "{it} misses a Stoner trap on the {area:edge} edge"},

    {takes_square, tells, "{side} then takes {move}", is_reply},
    {takes_square, tells, "After {lead}, {side} takes {move}", has_lead},
    {takes_square, tells, "{side} should take {move} first"},
    {takes_square, allows, "{it} leaves {squares} to {side}"},
    {opens_square, commits, "{it} opens {squares} to {other}", no_discs},
    {opens_square, commits, "{it} opens {squares} to {other}, by flipping {discs}"},
    {opens_square, tells, "After {lead}, {side} is short of safe moves, and {move} opens {squares} to {other}", has_lead},
    {opens_square, tells, "{it} opens {squares} to {other}"},
    {denies_square, tells, "{it} flips {discs}, which takes {squares} away from {other}"},
    {denies_square, allows, "{it} lets {side} take away {other}'s {squares:move|moves} to {squares}"},
    {denies_square, misses, "{it} leaves {squares} open to {other}"},
    {keeps_out, tells, "{it} keeps {other} out of {squares}, and {side} later plays there", own_entry},
    {keeps_out, tells, "{it} keeps {other} out of {squares} for now"},
    {gains_square, tells, "{it} prepares {squares} for {side}", own_disc},
    {gains_square, tells, "{it} flips {discs}, which gives {side} the {squares:move|moves} to {squares}"},
    {loses_square, commits, "{it} flips {discs}, which costs {side} the {squares:move|moves} to {squares}"},
    {loses_square, tells, "{it} flips {discs}, which costs {side} the {squares:move|moves} to {squares}"},
    {poison, tells, "{it} spoils {squares} for {other}: that move would now flip {discs} too", beginner},
    {poison, tells, "{it} spoils {squares} for {other}: that move would now flip the frontier {discs:disc|discs} {discs} too"},
    {poison, allows, "{it} lets {side} spoil {other}'s move to {squares}"},
    {saves_move, tells, "{it} keeps {squares} in hand, as {other} cannot play there"},
    {saves_move, misses, "{it} uses up a move that could have waited", beginner},
    {saves_move, misses, "{it} spends a spare move too soon"},
    {postpones, tells, "{squares} can wait"},
    {answers, tells, "{it} would be a good answer"},
    {answers, misses, "{it} leaves {side} without a good answer to {discs}"},
    {answers, allows, "{it} leaves {side} {squares:a good move|good moves} at {squares}"},
    {sets_up, tells, "{it} puts {side} on {discs}, and because of that {other}'s {last} can later take and keep {area}", other_follows},
    {sets_up, tells, "{it} prepares {last}, which takes and keeps {area}", own_disc},
    {sets_up, tells, "{it} gets {discs}, so that {side}'s {last} can later take and keep {area}"},

    {quiet, note, "is quiet: no flipped disc touches an empty square"},
    {quiet, tells, "{it} flips only {discs}, tucked in among the other discs", beginner},
    {quiet, tells, "{it} is quiet, flipping only the interior {discs:disc|discs} {discs}"},
    {nearly_quiet, tells, "{it} flips only {discs}", beginner},
    {nearly_quiet, tells, "{it} is nearly quiet, flipping only {discs}"},
    {cuts_centre, tells, "{it} gets {discs}, in the middle of the other discs", beginner},
    {cuts_centre, tells, "{it} cuts through the centre, and takes the interior discs {discs}"},
    {frontier, tells, "{it} flips just {discs:#} {discs:disc|discs} on the outside", beginner},
    {frontier, tells, "{it} flips just {discs:#} frontier {discs:disc|discs} ({discs:bare})"},
    {frontier, commits, "{it} flips too many discs on the outside ({discs:bare})", beginner},
    {frontier, commits, "{it} flips too many frontier discs ({discs:bare})"},
    {opens_moves, commits, "{it} flips {discs}, which lets {other} play {squares:or}", beginner},
    {opens_moves, commits, "{it} flips the frontier {discs:disc|discs} {discs}, which opens {squares} to {other}"},
    {builds_wall, note, "flips {discs:#} discs and builds a wall ({area:bare})"},
    {breaks_wall, commits, "{it} flips {discs}, which lets {other} play {squares:or}", beginner},
    {breaks_wall, commits, "{it} breaks through {other}'s wall at {discs}, which opens {squares} to {other}"},
    {squeeze, note, "leaves {other} no safe move", no_squares},
    {squeeze, note, "leaves {other} only one safe move, {squares}"},
    {squeeze, tells, "{it} leaves {other} no safe move", no_squares},
    {squeeze, tells, "{it} leaves {other} only one safe move, {squares}"},
    {squeeze, misses, "{it} misses the chance to run {other} out of safe moves"},
    {frees_opponent, note, "leaves {other} {squares:#} moves, where {last} leaves {area:#}"},
    {runs_out, tells, "After {lead}, {side} has no safe move left, and {move} gives up the corner {squares}", no_area},
    {runs_out, tells, "After {lead}, {side} has no good waiting move left, and {move} gives up the corner {squares}"},
    {runs_out, allows, "{it} makes {side} the first to run out of good moves"},
    {runs_out, misses, "{it} misses the chance to run {side} out of good moves"},

    {odd_region, note, "takes the last square of its region", one_empty},
    {odd_region, note, "plays into an odd region of {area:#} squares"},
    {odd_region, tells, "{it} gains a tempo, as {other} has no answer in that region", one_empty},
    {odd_region, tells, "{it} enters that region first, and so {side} moves last there"},
    {odd_region, allows, "{it} lets {side} fill the lone square {area}", one_empty},
    {odd_region, allows, "{it} leaves the odd region {area:bare} to {side}"},
    {even_region, note, "plays into an even region of {area:#} squares, with an odd one open"},
    {even_region, commits, "{it} lets {other} have the last of the squares {area}", beginner},
    {even_region, commits, "{it} opens the even region {area:bare}, so {other} moves last there"},
    {last_in_region, tells, "{it} fills the last square of its region", one_empty},
    {last_in_region, tells, "{it} brings {side} the last move in the region {area:bare}"},
    {last_in_region, allows, "{it} gives {side} the last move in the region {area:bare}"},
    {shuts_out, tells, "{it} flips {discs}, which takes {area} away from {other}", one_empty},
    {shuts_out, tells, "{it} flips {discs}, which leaves {other} no move in the region {area:bare}"},
    {swindle, note, "a swindle: {other} cannot answer at {squares}, so {side} should get both squares", expected},
    {swindle, note, "a swindle: {other} cannot answer at {squares}, so {side} gets both squares"},
    {swindle, tells, "{it} cannot be answered at {squares}, so {side} should get both squares", expected},
    {swindle, tells, "{it} cannot be answered at {squares}, so {side} gets both squares"},
    {swindle, allows, "{it} lets {side} have both {area}", beginner},
    {swindle, allows, "{it} allows a swindle in the pair {area:bare}"},
    {swindle, misses, "{it} misses the chance to have both squares of a pair", beginner},
    {swindle, misses, "{it} misses a swindle"},
    {forces_pass, note, "{other} has to pass"},
    {forces_pass, tells, "{it} makes {other} pass, so {side} gets {last} too", has_sequel},
    {forces_pass, tells, "{it} makes {other} pass, so {side} moves again"},
    {forces_pass, allows, "{it} lets {side} run {other} out of moves"},
    {forces_pass, misses, "{it} misses an extra move"},
    {last_move, tells, "{it} brings {side} the last move of the game"},
    {keeps_discs, tells, "{it} takes {discs:#} discs ({discs:bare}), and keeps them in best play", many_discs},
    {keeps_discs, tells, "{it} takes {discs}, and keeps {discs:it|them} in best play"},
    {wipe_out, tells, "{it} leads to the end: {run}", has_sequel},
    {wipe_out, tells, "{it} flips all that {other} has left, and ends the game"},
    {wipe_out, commits, "{it} takes every disc, and so loses by the whole board"},
    {wipe_out, allows, "{it} lets {side} take every disc"},
    {wipe_out, misses, "{it} misses the chance to take every disc"},
  });
}();
// clang-format on

std::string_view pattern_for(const Motif& motif, Use use, Voice voice) {
  for (const Pattern& each : idea_patterns) {
    if (each.idea == motif.idea && each.use == use &&
        (each.when == nullptr || each.when(motif, voice)))
      return each.text;
  }
  throw std::logic_error("there are no words for " + std::string(name(motif.idea)));
}

std::string filled(Language say, const Motif& motif, Use use, const std::string& subject,
                   Voice voice) {
  std::vector<Placement> run = {{motif.side, motif.move}};
  run.insert(run.end(), motif.sequel.begin(), motif.sequel.end());
  return say(pattern_for(motif, use, voice), {{"it", subject},
                                              {"side", motif.side},
                                              {"other", opposite(motif.side)},
                                              {"move", motif.move},
                                              {"lead", motif.lead},
                                              {"squares", motif.squares},
                                              {"discs", motif.discs},
                                              {"area", motif.area},
                                              {"next", run.at(motif.sequel.empty() ? 0 : 1).square},
                                              {"last", run.back().square},
                                              {"run", turns_of(run)}});
}

}  // namespace

std::string note(Language say, const Motif& motif, Ruling ruling, std::optional<Square> best,
                 const std::optional<Motif>& excuse) {
  const std::string fact = filled(say, motif, Use::note, "", Voice::club);
  constexpr std::array<std::string_view, 6> rulings = {"{fact}",
                                                       "{fact} (also true of {best})",
                                                       "{fact} (forced)",
                                                       "{fact} (unverified)",
                                                       "{fact} (sound: no move is better)",
                                                       "{fact} (seems sound)"};
  if (!excuse) {
    return say(rulings.at(static_cast<std::size_t>(ruling)),
               {{"fact", fact}, {"best", best.value_or(motif.move)}});
  }
  return say(ruling == Ruling::sound ? "{fact} (sound: {why})" : "{fact} (seems sound: {why})",
             {{"fact", fact}, {"why", filled(say, *excuse, Use::tells, say("it"), Voice::club)}});
}

std::vector<std::string> told(Language say, std::span<const Motif> motifs, Voice voice,
                              Heard heard) {
  constexpr std::size_t longest_lead = 7;
  const bool knows_line = heard == Heard::earlier || heard == Heard::just_now;
  std::vector<std::string> sentences;
  std::optional<Square> last_subject;
  for (const Motif& motif : motifs) {
    const bool is_first = sentences.empty();
    const std::string_view subject =
        is_first && heard == Heard::just_now                         ? "It"
        : motif.move == last_subject                                 ? "Also, {move}"
        : is_first && motif.lead.empty() && heard == Heard::as_reply ? "{side}'s own {move}"
        : motif.lead.empty()                                         ? "{move}"
        : motif.lead.size() == 1 && knows_line                       ? "{side}'s {move}"
        : motif.lead.size() <= longest_lead ? "After {lead}, {side}'s {move}"
                                            : "After {first}, {side}'s later {move}";
    const std::string first = motif.lead.empty() ? "" : motif.lead.front().name();
    sentences.push_back(filled(
        say, motif, Use::tells,
        say(subject,
            {{"side", motif.side}, {"move", motif.move}, {"lead", motif.lead}, {"first", first}}),
        voice));
    last_subject.reset();
    if (pattern_for(motif, Use::tells, voice).starts_with("{it}")) last_subject = motif.move;
  }
  return sentences;
}

std::string charge(Language say, const Motif& motif, Blame blame, const std::string& subject,
                   Voice voice) {
  constexpr std::array uses = {Use::commits, Use::allows, Use::misses};
  const Use use = uses.at(static_cast<std::size_t>(blame));
  // "This X-square" will do only where the move has just been named.
  const bool lacks_subject =
      subject != say("it") && !pattern_for(motif, use, voice).starts_with("{it}");
  return filled(say, motif, use, subject, lacks_subject ? Voice::beginner : voice);
}

Line turns_of(std::span<const Placement> moves) {
  Line turns;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (i > 0 && moves[i].side == moves[i - 1].side) turns.push_back(Move::pass());
    turns.emplace_back(moves[i].square);
  }
  return turns;
}

}  // namespace outflank::words
