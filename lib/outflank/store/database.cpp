#include "outflank/store/database.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include <algorithm>

namespace outflank {
namespace {

/// How long a statement waits for another process to finish its change.
constexpr int patience_ms = 60'000;

int bind_value(sqlite3_stmt* statement, int place, const SqlValue& value) {
  // An empty view may have no address, which SQLite would take for NULL.
  const auto start_of = [](std::string_view bytes) { return bytes.empty() ? "" : bytes.data(); };
  if (const auto* number = std::get_if<std::int64_t>(&value))
    return sqlite3_bind_int64(statement, place, *number);
  if (const auto* text = std::get_if<std::string_view>(&value))
    return sqlite3_bind_text64(statement, place, start_of(*text), text->size(), SQLITE_TRANSIENT,
                               SQLITE_UTF8);
  if (const auto* blob = std::get_if<Blob>(&value))
    return sqlite3_bind_blob64(statement, place, start_of(blob->bytes), blob->bytes.size(),
                               SQLITE_TRANSIENT);
  return sqlite3_bind_null(statement, place);
}

}  // namespace

Rows::Rows(const Database& database, sqlite3_stmt* statement)
    : database_(&database), statement_(statement, sqlite3_finalize) {}

bool Rows::next() {
  const int status = sqlite3_step(statement_.get());
  database_->check(status);
  return status == SQLITE_ROW;
}

std::int64_t Rows::number(int column) const {
  return sqlite3_column_int64(statement_.get(), column);
}

std::string Rows::text(int column) const {
  const auto* start = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
  return {start, start + sqlite3_column_bytes(statement_.get(), column)};
}

Database::Database(const char* file, int flags, std::string name)
    : connection_(nullptr, sqlite3_close_v2), name_(std::move(name)) {
  sqlite3* opened = nullptr;
  const int status = sqlite3_open_v2(file, &opened, flags, nullptr);
  connection_.reset(opened);
  check(status);
  sqlite3_busy_timeout(opened, patience_ms);
  // A file from elsewhere could otherwise make a plain query run without end.
  sqlite3_db_config(opened, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
  sqlite3_db_config(opened, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
  // SQLite's usual journal leaves all data in the one file, which people can copy and send.
  run_script("PRAGMA foreign_keys = ON; PRAGMA synchronous = EXTRA; PRAGMA trusted_schema = OFF");
}

// Even a reader asks for the right to write, to undo the change of a process that was killed. The
// path is made absolute since SQLite gives some names, such as ":memory:", a meaning.
Database::Database(const std::filesystem::path& file, IfMissing if_missing)
    : Database(absolute(file).c_str(),
               SQLITE_OPEN_READWRITE | (if_missing == IfMissing::create ? SQLITE_OPEN_CREATE : 0),
               file.string()) {}

Database Database::of_bytes(std::string_view bytes, std::string name) {
  Database database(":memory:", SQLITE_OPEN_READWRITE, std::move(name));
  auto* copy = static_cast<unsigned char*>(sqlite3_malloc64(bytes.size()));
  if (copy == nullptr) throw std::bad_alloc();
  std::ranges::copy(bytes, copy);
  const auto size = static_cast<sqlite3_int64>(bytes.size());
  database.check(sqlite3_deserialize(database.connection_.get(), "main", copy, size, size,
                                     SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_READONLY));
  return database;
}

Rows Database::query(std::string_view sql, std::span<const SqlValue> values) const {
  sqlite3_stmt* statement = nullptr;
  check(sqlite3_prepare_v2(connection_.get(), sql.data(), static_cast<int>(sql.size()), &statement,
                           nullptr));
  Rows rows(*this, statement);
  for (int place = 1; const SqlValue& value : values) check(bind_value(statement, place++, value));
  return rows;
}

std::optional<std::int64_t> Database::number(std::string_view sql,
                                             std::initializer_list<SqlValue> values) const {
  Rows rows = query(sql, values);
  return rows.next() ? std::optional(rows.number(0)) : std::nullopt;
}

std::optional<std::string> Database::text(std::string_view sql,
                                          std::initializer_list<SqlValue> values) const {
  Rows rows = query(sql, values);
  return rows.next() ? std::optional(rows.text(0)) : std::nullopt;
}

int Database::run(std::string_view sql, std::initializer_list<SqlValue> values) {
  query(sql, values).next();
  return sqlite3_changes(connection_.get());
}

void Database::run_script(const char* sql) {
  check(sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr));
}

std::int64_t Database::last_inserted() const {
  return sqlite3_last_insert_rowid(connection_.get());
}

void Database::transaction(const std::function<void()>& changes) {
  const bool is_nested = sqlite3_get_autocommit(connection_.get()) == 0;
  run_script(is_nested ? "SAVEPOINT part" : "BEGIN IMMEDIATE");
  try {
    changes();
    run_script(is_nested ? "RELEASE part" : "COMMIT");
  } catch (...) {
    // After some failures SQLite has rolled back by itself, and then this one does nothing.
    sqlite3_exec(connection_.get(), is_nested ? "ROLLBACK TO part; RELEASE part" : "ROLLBACK",
                 nullptr, nullptr, nullptr);
    throw;
  }
}

void Database::check(int status) const {
  if (status != SQLITE_OK && status != SQLITE_ROW && status != SQLITE_DONE)
    throw KeptFileError(fmt::format("cannot use {}: {}", name_, sqlite3_errmsg(connection_.get())));
}

}  // namespace outflank
