#include "server/worker.hpp"

#include <fmt/core.h>

#include "server/http.hpp"

namespace outflank::cli {
namespace {

constexpr unsigned http_conflict = 409;
constexpr unsigned http_unavailable = 503;

}  // namespace

Worker::Worker(int threads, SolverOptions options, std::chrono::milliseconds time_limit)
    : time_limit_(time_limit) {
  options.stop = &stop_;
  thread_ = std::thread([this, threads, options] {
    for (;;) {
      try {
        // One thread takes the jobs, and the others help with its searches.
        std::atomic<bool> is_led = false;
        return run_solvers(threads, options, [&](Solver& solver) {
          if (!is_led.exchange(true)) serve(solver);
        });
      } catch (const Interrupted&) {
        finish_first();  // A solver that was stopped is not used again.
      }
    }
  });
}

Worker::~Worker() {
  {
    const std::lock_guard lock(mutex_);
    is_closing_ = true;
  }
  changed_.notify_all();
  thread_.join();
}

std::string Worker::run(const Job& job) {
  return submit(job, false);
}

std::string Worker::displace(const Job& job) {
  return submit(job, true);
}

std::string Worker::submit(const Job& job, bool displaces) {
  Ticket ticket = {&job};
  std::unique_lock lock(mutex_);
  for (Ticket* other : displaces ? queue_ : std::deque<Ticket*>()) cancel(*other);
  queue_.push_back(&ticket);
  changed_.notify_all();
  const auto is_done = [&] { return ticket.is_done; };
  if (!changed_.wait_for(lock, time_limit_, is_done)) {
    cancel(ticket);
    changed_.wait(lock, is_done);
    throw Refusal(http_unavailable,
                  fmt::format("the search took longer than the limit of {} seconds",
                              time_limit_.count() / 1000));
  }
  if (ticket.is_cancelled)
    throw Refusal(http_conflict, "a later search has taken this one's place");
  if (ticket.error) std::rethrow_exception(ticket.error);
  return std::move(ticket.result);
}

void Worker::cancel(Ticket& ticket) {
  ticket.is_cancelled = true;
  if (&ticket == queue_.front()) stop_ = true;
}

void Worker::finish_first() {
  const std::lock_guard lock(mutex_);
  queue_.front()->is_done = true;
  queue_.pop_front();
  stop_ = false;
  changed_.notify_all();
}

void Worker::serve(Solver& solver) {
  for (;; finish_first()) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return is_closing_ || !queue_.empty(); });
    if (queue_.empty()) return;
    Ticket& ticket = *queue_.front();
    if (ticket.is_cancelled) continue;
    lock.unlock();
    try {
      ticket.result = (*ticket.job)(solver);
    } catch (const Interrupted&) {
      throw;
    } catch (...) {
      ticket.error = std::current_exception();
    }
  }
}

}  // namespace outflank::cli
