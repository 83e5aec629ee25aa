#include "outflank/live/drills.hpp"

#include <fmt/format.h>

#include "outflank/collection/analyses.hpp"
#include "outflank/puzzles/course/syllabus.hpp"
#include "outflank/puzzles/reasons.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/render/practice_json.hpp"

namespace outflank::live {
namespace {

/// Beyond these, the oldest is forgotten, and its window begins a new one.
constexpr std::size_t most_sittings = 32;

Json with_progress(Json view, const Sitting& sitting) {
  const ThemeProgress all = sitting.progress(this_moment());
  view["progress"] = {{"puzzles", all.puzzles}, {"learned", all.learned}};
  return view;
}

}  // namespace

// The numbers start from the time, so that a window from before a restart has none of them.
Drills::Drills(const Setup& setup) : last_number_(1000 * this_moment().time_since_epoch().count()) {
  load_cards(setup.progress);  // Better to refuse a damaged file now than at the first answer.
  for (const std::filesystem::path& file : setup.decks)
    files_.emplace_back(file.filename().string(), load_deck(file));
}

Json Drills::decks(const Call& call) const {
  Json decks = Json::array();
  const auto add = [&](const std::string& key, const std::string& title) {
    decks.push_back({{"key", key}, {"title", title}});
  };
  for (int number = 0; const auto& [name, deck] : files_)
    add(fmt::format("file:{}", ++number), name);
  add("starter", call.say("The starter deck"));
  for (int number = 1; const LessonPlan& plan : syllabus()) {
    add(fmt::format("lesson:{}", number),
        call.say("Lesson {n}: {title}",
                 {{"n", number}, {"title", call.say(lesson_text(plan.name).title)}}));
    ++number;
  }
  for (const Pupil& pupil : pupils_of(call.collection))
    add("pupil:" + pupil.name, call.say("The mistakes of {player}", {{"player", pupil.name}}));
  return {{"decks", decks}};
}

Lesson Drills::lesson(const Call& call, int number) {
  if (const std::lock_guard lock(mutex_); lessons_.contains(number)) return lessons_.at(number);
  Lesson made;
  call.searches.run_batch(Purpose::analysis, call.stop, [&](const BatchOptions& batch) {
    made = make_lesson(number, call.setup.seed, batch);
  });
  const std::lock_guard lock(mutex_);
  return lessons_[number] = std::move(made);
}

std::shared_ptr<Drills::Practice> Drills::begin(const Call& call, Json& view) {
  const std::string key = call.text("deck");
  const std::string which = key.substr(key.find(':') + 1);
  const int number = parse_int(which).value_or(0);
  SittingOptions options = {.progress = CardStore::in_file(call.setup.progress),
                            .takes_all = call.fields.value("all", false),
                            .adapts = key == "starter" || call.fields.value("adapt", false),
                            .seed = call.setup.seed,
                            .opposition = call.setup.opposition};
  auto practice = std::make_shared<Practice>();
  if (key == "starter") {
    practice->deck = starter_deck();
  } else if (key.starts_with("file:") && number >= 1 && number <= std::ssize(files_)) {
    practice->deck = files_[number - 1].second;
  } else if (key.starts_with("lesson:") && number >= 1 && number <= lesson_count) {
    const Lesson made = lesson(call, number);
    practice->deck = made.puzzles;
    view["lesson"] = render::lesson_object(call.say, made);
  } else if (key.starts_with("pupil:")) {
    const Pupil pupil = find_pupil(call.collection, which);
    practice->deck = puzzles_of(call.collection, pupil);
    options.progress = cards_of(call.collection, pupil);
  } else {
    throw std::invalid_argument("there is no such deck");
  }
  if (!key.starts_with("pupil:")) create_directories(absolute(call.setup.progress).parent_path());
  practice->sitting.emplace(practice->deck, options, this_moment());

  const std::lock_guard lock(mutex_);
  view["sitting"] = ++last_number_;
  practices_[last_number_] = practice;
  if (practices_.size() > most_sittings) practices_.erase(practices_.begin());
  return practice;
}

std::shared_ptr<Drills::Practice> Drills::practice_in(const Call& call) {
  const std::lock_guard lock(mutex_);
  const auto found = practices_.find(call.fields.value("sitting", std::int64_t{0}));
  return found != practices_.end() ? found->second : nullptr;
}

Json Drills::next(const Call& call) {
  Json view = {{"sitting", call.fields.value("sitting", std::int64_t{0})}};
  std::shared_ptr<Practice> practice = practice_in(call);
  if (!practice) practice = begin(call, view);
  const std::lock_guard lock(practice->mutex);
  Sitting& sitting = practice->sitting.value();
  call.searches.run(Purpose::puzzle, call.stop, [&](Solver& solver) {
    if (sitting.advance(solver))
      view["puzzle"] = render::assignment_object(call.say, *sitting.current(), solver);
  });
  if (!view.contains("puzzle")) {
    const auto [due, unseen, wait] = sitting.outlook(this_moment());
    view["outlook"] = {{"words", words::outlook_text(call.say, due, unseen, wait)},
                       {"left", due + unseen}};
  }
  return with_progress(std::move(view), sitting);
}

Json Drills::on_puzzle(const Call& call, const std::function<Json(Sitting&)>& act) {
  if (const std::shared_ptr<Practice> practice = practice_in(call)) {
    const std::lock_guard lock(practice->mutex);
    Sitting& sitting = practice->sitting.value();
    if (sitting.current() != nullptr && sitting.current()->puzzle.id() == call.text("id"))
      return with_progress(act(sitting), sitting);
  }
  return {{"is_closed", true}};
}

Json Drills::attempt(const Call& call) {
  return on_puzzle(call, [&](Sitting& sitting) {
    const Puzzle& puzzle = sitting.current()->puzzle;
    Response response = {Response::Kind::right, {}, puzzle.task};
    Json view = call.search(Purpose::puzzle, [&](Solver& solver) {
      for (const Square move : call.path()) {
        const std::optional<Task> task = response.next;
        if (!task || !task->position.try_move(move))
          throw std::invalid_argument("those moves lead to no turn of the puzzle");
        response = respond(*task, move, solver);
      }
      if (response.line.empty()) throw std::invalid_argument("no move was played");
      return render::response_object(call.say, response, voice_for(puzzle), solver);
    });
    view["goes_on"] = sitting.take(response, this_moment());
    return view;
  });
}

Json Drills::help(const Call& call) {
  return on_puzzle(call, [&](Sitting& sitting) {
    if (call.fields.value("shown", false)) {
      sitting.give_up(this_moment());
    } else {
      sitting.record(false, this_moment());
    }
    return Json::object();
  });
}

}  // namespace outflank::live
