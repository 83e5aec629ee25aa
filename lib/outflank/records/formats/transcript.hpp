#pragma once

#include "outflank/records/reader.hpp"
#include "outflank/records/text/text_stream.hpp"
#include "outflank/records/writer.hpp"

namespace outflank {

/// Plain text: transcripts as people type them, one or many, and positions one to a line.
Records read_transcripts(TextStream& text, const ReadContext& context);
std::string write_transcript(const Game& game, Omissions& omissions);

}  // namespace outflank
