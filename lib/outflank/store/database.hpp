#pragma once

// An SQLite database that several processes may use at once.

#include <cstdint>
#include <filesystem>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "outflank/store/envelope.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace outflank {

/// Bytes that are not text.
struct Blob {
  std::string_view bytes;
};
/// What a "?" of a statement stands for.
using SqlValue = std::variant<std::nullptr_t, std::int64_t, std::string_view, Blob>;

class Database;

/// The answer to a query. Other processes cannot finish a change until it has been read to its end
/// or destroyed, so do no slow work meanwhile.
class Rows {
public:
  /// Goes to the next row, or the first. Returns false if there is none.
  bool next();
  /// Columns count from 0. NULL gives 0, or an empty text.
  std::int64_t number(int column) const;
  std::string text(int column) const;

private:
  friend class Database;
  Rows(const Database& database, sqlite3_stmt* statement);

  const Database* database_;
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

/// One connection, for one thread at a time. A change is on the disk when its call returns. Every
/// failure throws `KeptFileError`, and leaves the file as it was before that change.
class Database {
public:
  enum class IfMissing : std::uint8_t { create, fail };

  Database(const std::filesystem::path& file, IfMissing if_missing);
  /// A copy in memory of the `bytes` of a database file, which messages call `name`.
  static Database of_bytes(std::string_view bytes, std::string name);

  const std::string& name() const { return name_; }

  Rows query(std::string_view sql, std::span<const SqlValue> values) const;
  Rows query(std::string_view sql, std::initializer_list<SqlValue> values = {}) const {
    return query(sql, std::span(values.begin(), values.size()));
  }
  /// The first column of the first row, if there is a row.
  std::optional<std::int64_t> number(std::string_view sql,
                                     std::initializer_list<SqlValue> values = {}) const;
  std::optional<std::string> text(std::string_view sql,
                                  std::initializer_list<SqlValue> values = {}) const;

  /// Runs one statement, and returns how many rows it changed.
  int run(std::string_view sql, std::initializer_list<SqlValue> values = {});
  /// Runs several statements that take no values.
  void run_script(const char* sql);
  std::int64_t last_inserted() const;

  /// Makes all of the `changes` or, if they throw, none. No other process changes the database
  /// meanwhile. Within another transaction, it is a part of that one, which can go on if
  /// this part fails.
  void transaction(const std::function<void()>& changes);

private:
  friend class Rows;
  Database(const char* file, int flags, std::string name);
  void check(int status) const;

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
  std::string name_;
};

}  // namespace outflank
