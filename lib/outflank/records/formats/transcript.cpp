// Transcripts and positions, one to a line. They are read as typed text.

#include "outflank/records/format.hpp"
#include "outflank/records/obf.hpp"
#include "outflank/records/replay.hpp"

namespace outflank {
namespace {

class TranscriptWriter final : public Writer {
  std::string write(const Game& game, Omissions& omissions) override {
    omit_fields_except(game, {"Position"}, omissions);
    const std::string moves = transcript_of(game);
    if (game.has_usual_start() && !moves.empty()) return moves + '\n';
    return to_obf(game.start) + (moves.empty() ? "" : " ") + moves + '\n';
  }
  std::string note(const std::string& line) override { return "% " + line + '\n'; }
};

}  // namespace

extern const Format transcript_format = {
    .name = "transcript", .make_writer = new_writer<TranscriptWriter>, .extensions = ".txt .obf"};
extern const Format obf_format = {.name = "obf"};
extern const Format zebra_format = {.name = "zebra"};

}  // namespace outflank
