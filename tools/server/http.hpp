#pragma once

// A web server for its owner alone.

#include <atomic>
#include <cstddef>
#include <functional>
#include <stdexcept>
#include <string>

struct MHD_Daemon;
struct MHD_Connection;

namespace outflank::cli {

inline constexpr std::size_t max_body_bytes = std::size_t{4} << 20;
inline constexpr unsigned max_connections = 32;

/// What is said of a longer body.
std::string too_much_input();

/// A request that is not carried out. The message is for the user.
struct Refusal : std::runtime_error {
  Refusal(unsigned http_status, const std::string& message)
      : std::runtime_error(message), status(http_status) {}

  unsigned status;
};

/// Listens on the loopback address only. It answers a request only if that has the random token,
/// and names no other host or origin. `GET /` gives the page, and `POST /NAME` calls the handler.
class HttpServer {
public:
  struct Request {
    std::string name;
    std::string query;  ///< The parameter "with" of the address, for when the body is a file.
    std::string body;
  };
  /// Returns JSON. It is called on a thread for each connection. What it throws is told to the
  /// page.
  using Handler = std::function<std::string(const Request&)>;

  /// Port 0 takes any that is free. Throws std::runtime_error if it cannot listen.
  HttpServer(int port, std::string page, Handler handler);
  ~HttpServer();
  HttpServer(const HttpServer&) = delete;
  HttpServer& operator=(const HttpServer&) = delete;

  /// With the token.
  std::string address() const;

private:
  struct Callbacks;

  /// Throws `Refusal` if the headers are enough to refuse the request.
  void admit(MHD_Connection* connection, std::string_view path, std::string_view method) const;

  std::string token_;
  std::string page_;
  Handler handler_;
  std::atomic<int> port_ = 0;
  std::atomic<unsigned> connections_ = 0;
  MHD_Daemon* daemon_ = nullptr;
};

}  // namespace outflank::cli
