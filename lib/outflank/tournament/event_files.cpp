#include "outflank/tournament/event_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "outflank/records/reader.hpp"
#include "outflank/records/text/encoding.hpp"

namespace outflank {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_event_file_bytes = std::size_t{16} << 20;

std::ptrdiff_t count_damaged_names(const EventResults& results) {
  return std::ranges::count_if(results.entrants, [](const Entrant& player) {
    return contains(player.name, undecoded_mark);
  });
}

/// The federation's list is long, and letters that are lost in other people's names do no harm. So
/// a notice is passed on only if an entrant's name has lost some.
void add_names_from(const fs::path& list, EventResults& results, const EventDecoding& decoding) {
  const std::ptrdiff_t damaged_before = count_damaged_names(results);
  std::optional<ReadNotice> held;
  const auto hold = [&](const ReadNotice& notice) { held = notice; };
  name_entrants(results, read_event_file(list, {decoding.encoding, hold}));
  if (held && decoding.on_notice && count_damaged_names(results) > damaged_before)
    decoding.on_notice(*held);
}

/// Those of PAPP's lists of players that exist.
std::vector<fs::path> player_lists(const fs::path& results_file, const fs::path& lists) {
  std::vector<fs::path> files;
  for (const fs::path& folder : {lists, fs::absolute(results_file).parent_path()}) {
    for (const char* name : {"joueurs.txt", "joueurs", "nouveaux.txt", "nouveaux"}) {
      if (!folder.empty() && is_regular_file(folder / name)) files.push_back(folder / name);
    }
  }
  return files;
}

fs::path papp_settings(fs::path results_file) {
  return results_file.replace_filename("papp.cfg");
}

}  // namespace

std::vector<fs::path> companion_files(const fs::path& results_file, const fs::path& lists) {
  std::vector<fs::path> files = player_lists(results_file, lists);
  files.push_back(papp_settings(results_file));
  return files;
}

std::string read_event_file(const fs::path& file, const EventDecoding& decoding) try {
  ByteStream bytes = ByteStream::of_file(file);
  ByteStream text = decoded(bytes, decoding.encoding, [&](int line) {
    ReadNotice notice = undecoded_notice(line, decoding.encoding);
    notice.file = file.string();
    if (decoding.on_notice) decoding.on_notice(notice);
  });
  const std::string_view all = text.peek(max_event_file_bytes + 1);
  if (all.size() > max_event_file_bytes) throw too_long("it", max_event_file_bytes);
  return std::string(all);
} catch (const std::runtime_error& error) {
  throw std::runtime_error(fmt::format("cannot read {}: {}", file.string(), error.what()));
}

void add_listed_names(EventResults& results, const fs::path& results_file, const fs::path& lists,
                      const EventDecoding& decoding) {
  // For a work file, the lists may also change the country of a player who has a name.
  if (results.count_nameless() == 0 && !results.is_papp_work_file()) return;
  for (const fs::path& list : player_lists(results_file, lists))
    add_names_from(list, results, decoding);
}

void add_papp_settings(EventResults& results, const fs::path& results_file) {
  const fs::path settings = papp_settings(results_file);
  if (!results.is_papp_work_file() || !is_regular_file(settings)) return;
  if (const auto score = papp_bye_score(read_event_file(settings))) results.bye_score = score;
}

}  // namespace outflank
