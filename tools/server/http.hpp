#pragma once

// A web server for its owner alone.

#include <atomic>
#include <chrono>
#include <mutex>
#include <string>

#include "outflank/live/live_board.hpp"

struct MHD_Daemon;
struct MHD_Connection;

namespace outflank::cli {

/// Listens on the loopback address only, and answers no request that names another host or origin.
///
///     GET /        the page, which holds nothing of the user's
///     POST /enter  the token, in exchange for itself or for a ticket
///     POST /NAME   the board's answer to that request, if it has the token
class HttpServer {
public:
  /// Port 0 takes any that is free. Throws std::runtime_error if it cannot listen.
  HttpServer(int port, std::string page, live::LiveBoard& board);
  ~HttpServer();
  HttpServer(const HttpServer&) = delete;
  HttpServer& operator=(const HttpServer&) = delete;

  /// With the token, which is valid for as long as this server runs.
  std::string address() const;
  /// With a ticket that is valid once, and for a short time. It is for where others may see it, as
  /// in a program's arguments or in the browser's history.
  std::string single_use_address();

private:
  struct Callbacks;

  /// Throws if the headers are enough to refuse the request.
  void admit(MHD_Connection* connection, std::string_view path, std::string_view method);
  bool redeem(std::string_view ticket);

  const std::string token_;
  const std::string page_;
  live::LiveBoard& board_;
  std::mutex ticket_mutex_;
  std::string ticket_;
  std::chrono::steady_clock::time_point ticket_expiry_;
  std::atomic<int> port_ = 0;
  std::atomic<unsigned> connections_ = 0;
  MHD_Daemon* daemon_ = nullptr;
};

}  // namespace outflank::cli
