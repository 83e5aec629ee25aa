#include "outflank/live/live_board.hpp"

#include <map>

#include "outflank/collection/coaching/pupil.hpp"
#include "outflank/live/browser_storage.hpp"
#include "outflank/live/coach.hpp"
#include "outflank/live/drills.hpp"
#include "outflank/live/games.hpp"
#include "outflank/live/matches.hpp"
#include "outflank/live/position.hpp"
#include "outflank/live/study.hpp"
#include "outflank/records/input/limits.hpp"

namespace outflank::live {
namespace {

Json parse_fields(const std::string& text) {
  if (text.size() > max_fields_bytes) throw too_long("the request", max_fields_bytes);
  // Copying and printing JSON recurse, so a very deep value would overflow the stack.
  return Json::parse(text, [](int depth, Json::parse_event_t /*event*/, Json& /*parsed*/) {
    if (depth > 4 * max_nesting) throw too_deep("the parts of the request", 4 * max_nesting);
    return true;
  });
}

}  // namespace

struct LiveBoard::Parts {
  explicit Parts(Setup given)
      : setup(std::move(given)), searches(setup.threads, setup.solver), drills(setup) {}

  /// What a window needs before it shows anything.
  Json start(const Call& call) const {
    const std::optional<Pupil> pupil = last_pupil(call.collection);
    return {{"opened", opened},
            {"collection", setup.collection.string()},
            {"player", pupil ? pupil->name : ""},
            {"levels", levels_view()},
            {"max_bytes", max_file_bytes},
            {"too_much", too_much_input(call.say)}};
  }

  Setup setup;
  Searches searches;
  Drills drills;
  Matches matches;
  Json opened;

  /// Every request, by its name.
  const std::map<std::string_view, std::function<Json(const Call&)>> answers = {
      {"start", std::bind_front(&Parts::start, this)},
      {"games", list},
      {"open", open_files},
      {"example", open_example},
      {"export", export_games},
      {"remove", remove},
      {"take_in", take_in_storage},
      {"study", study},
      {"set_up", set_up},
      {"play", play_moves},
      {"comment", comment},
      {"detail", set_detail},
      {"promote", promote_line},
      {"delete", delete_line},
      {"undelete", undelete_line},
      {"values", values},
      {"analysis", analysis},
      {"known", known_play},
      {"usual_start", usual_start},
      {"begin", std::bind_front(&Matches::begin, &matches)},
      {"match", std::bind_front(&Matches::watch, &matches)},
      {"move", std::bind_front(&Matches::move, &matches)},
      {"reply", std::bind_front(&Matches::reply, &matches)},
      {"undo", std::bind_front(&Matches::undo, &matches)},
      {"resign", std::bind_front(&Matches::resign, &matches)},
      {"hint", Matches::hint},
      {"decks", std::bind_front(&Drills::decks, &drills)},
      {"puzzle", std::bind_front(&Drills::next, &drills)},
      {"attempt", std::bind_front(&Drills::attempt, &drills)},
      {"help", std::bind_front(&Drills::help, &drills)},
      {"coach", coach}};
};

std::string too_much_input(Language say) {
  return say("the files are longer than the limit of {n} MB; name them on the command line",
             {{"n", max_file_bytes >> 20}});
}

LiveBoard::LiveBoard(Setup setup) : parts_(std::make_unique<Parts>(std::move(setup))) {
  // Better to fail now than at the first request.
  const Collection trial(parts_->setup.collection);
}

LiveBoard::~LiveBoard() = default;

std::vector<std::string> LiveBoard::open(GameReader& games, Language say) {
  Collection collection(parts_->setup.collection);
  Opened opened = open_games(say, collection, games);
  parts_->opened = opened.view();
  return std::move(opened.messages);
}

std::string LiveBoard::answer(const Request& request, const std::atomic<bool>& stop) {
  const auto found = parts_->answers.find(request.name);
  if (found == parts_->answers.end()) throw std::invalid_argument("there is no such request");
  if (request.files.size() > max_file_bytes) throw std::invalid_argument(too_much_input());
  const Json fields = parse_fields(request.fields);
  Collection collection(parts_->setup.collection);
  return render::line_of(
      found->second({fields, request.files, stop, parts_->setup, collection, parts_->searches}));
}

}  // namespace outflank::live
