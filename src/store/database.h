/// The little of SQLite that a profile needs. Users' text only ever reaches a statement as a bound value.
#pragma once

#include "core/hash.h"
#include "platform/files.h"

#include <functional>
#include <memory>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

namespace totality {

/// It is not a database, or SQLite finds it corrupt.
struct DamagedDatabase : BadFile {
    using BadFile::BadFile;
};

struct Blob {
    std::string_view bytes;
};

using Binding = std::variant<std::int64_t, std::string_view, Blob>;

/// Gives its cells from left to right.
class Row {
public:
    explicit Row(sqlite3_stmt* statement) : statement_(statement) {}

    std::int64_t number();
    std::string text();

private:
    sqlite3_stmt* statement_;
    int next_ = 0;
};

/// Throws DamagedDatabase or Unwritable. Waits for other processes' locks.
class Database {
public:
    enum class Access : std::uint8_t { read, write };

    /// With no file, it is held in memory.
    explicit Database(const std::filesystem::path& file, Access access = Access::write);

    const std::string& name() const { return name_; }

    /// Whether its path has stopped leading to the file that it has open.
    bool has_moved();

    void script(const std::string& statements);
    void run(const char* statement, std::initializer_list<Binding> values = {},
             const std::function<void(Row)>& each_row = {});
    /// The first cell of the result; 0 where there is none.
    std::int64_t number(const char* statement, std::initializer_list<Binding> values = {});

    /// All that `work` does, or none of it. One that writes takes the lock first, so that two cannot deadlock.
    void transact(Access access, const std::function<void()>& work);

    /// Copies its file, a piece at a time. Not for one in memory, nor once a transaction has changed something.
    void copy_to(const std::filesystem::path& path);
    /// Of its file's bytes, with the same limits.
    Hash checksum();
    /// A copy under the same name, whose changes reach no file.
    Database copy_in_memory();

private:
    void require(int status) const;
    void read_file(const std::function<void(std::string_view)>& each_piece);

    std::string name_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

} // namespace totality
