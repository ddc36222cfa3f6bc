/// A minimal SQLite wrapper for the profile. User-supplied text reaches a statement only as a bound value.
#pragma once

#include "core/hash.h"
#include "platform/files.h"

#include <functional>
#include <memory>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

namespace totality {

/// The file is not a database, or SQLite reports it as corrupt.
struct DamagedDatabase : FileError {
    using FileError::FileError;
};

struct Blob {
    std::string_view bytes;
};

using Binding = std::variant<std::int64_t, std::string_view, Blob>;

/// One result row. Each call reads the next column, from left to right.
class Row {
public:
    explicit Row(sqlite3_stmt* statement) : statement_(statement) {}

    std::int64_t next_int();
    double next_real();
    std::string next_text();

private:
    sqlite3_stmt* statement_;
    int next_ = 0;
};

/// Throws `DamagedDatabase` or `WriteError`. Waits for other processes' locks.
class Database {
public:
    enum class Access : std::uint8_t { read, write };

    /// An empty path opens an in-memory database.
    explicit Database(const std::filesystem::path& file, Access access = Access::write);

    const std::string& name() const { return name_; }

    /// Whether the open file has been moved, deleted or replaced at its path.
    bool has_moved();

    void execute_script(const std::string& statements);
    void run(const char* statement, std::initializer_list<Binding> values = {},
             const std::function<void(Row)>& on_row = {});
    /// Returns the first column of a one-row result, or 0 if there is no row.
    std::int64_t query_int(const char* statement, std::initializer_list<Binding> values = {});

    /// Runs `work` atomically. A write transaction takes the lock up front, so that two writers cannot deadlock.
    void transaction(Access access, const std::function<void()>& work);

    /// Copies the database file block by block. Not valid for an in-memory database, or after the current transaction
    /// has changed something.
    void copy_to(const std::filesystem::path& path);
    /// Returns the bytes that the database's file has, or would have.
    std::string serialize();
    /// Hashes the file's bytes. Has the same restrictions as `copy_to`.
    Hash checksum();
    /// Returns an in-memory copy with the same name. Changes to it are never written to disk.
    Database copy_in_memory();

private:
    void check_status(int status) const;
    void read_file(const std::function<void(std::string_view)>& on_block);

    std::string name_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

} // namespace totality
