#include "outflank/records/input/unsupported.hpp"

#include <algorithm>

#include "outflank/records/notation/notation.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {

bool is_kept_file(std::string_view head) {
  return head.starts_with("OUTFLANK") && contains(head.substr(0, 24), '\0');
}

bool is_report(std::string_view head) {
  return head.starts_with("file,game,line,event,") ||
         contains(head, R"(name="generator" content="Outflank")");
}

std::optional<std::string> explain_unsupported(std::string_view head) {
  if (is_kept_file(head))
    return "this is one of Outflank's own files, not a file of games; a deck is for drill, and an "
           "index for explore";
  if (is_report(head)) return "this is a report that Outflank wrote, not a file of games";
  if (head.starts_with("%PDF-")) return "a PDF cannot be read; copy the moves out of it as text";
  if (head.starts_with("\x89PNG") || head.starts_with("\xff\xd8\xff") || head.starts_with("GIF8"))
    return "a picture cannot be read; type the moves or the numbered grid";
  const bool is_office_zip =
      head.starts_with("PK") &&
      (contains(head, "[Content_Types].xml") || contains(head, "vnd.oasis.opendocument") ||
       contains(head, "docProps/") || contains(head, "_rels/") || contains(head, "xl/work"));
  if (is_office_zip || head.starts_with("\xd0\xcf\x11\xe0"))
    return "an office document cannot be read; save it as CSV or as text";
  if (head.starts_with("{\\rtf")) return "rich text cannot be read; save it as plain text";
  return std::nullopt;
}

bool is_egaroucid_list(std::string_view head) {
  // A row has the time of saving, which names the file, the players, a memo and the disc counts.
  const auto cells = split(take_line(head), ",");
  const auto is_count = [](std::string_view cell) { return parse_int(cell).value_or(65) <= 64; };
  const auto is_game = [](std::string_view cell) {
    return cell.size() > 20 && parse_glued_moves(cell);
  };
  return !cells.empty() && split(cells[0], "_").size() >= 3 &&
         trim(cells[0], "0123456789_").empty() && std::ranges::count_if(cells, is_count) >= 2 &&
         std::ranges::none_of(cells, is_game);
}

std::string explain_no_game(std::string_view sample) {
  if (contains(sample, "%%Tournament") || contains(sample, "\n%_%"))
    return "an .ELO rating report holds results but no moves; give the file with the games";
  if (contains(sample, "://") || contains(sample, ".com/game/") || contains(sample, ".net/game/")) {
    return "a link holds no moves; open it, and copy or download the game's transcript";
  }
  return "no game or position was found in the text; moves look like f5d6c3";
}

}  // namespace outflank
