#include "store/database.h"

#include "core/match.h"

#include <sqlite3.h>

namespace totality {
namespace {

constexpr int busy_timeout_ms = 30000;

} // namespace

std::int64_t Row::next_int() {
    return sqlite3_column_int64(statement_, next_++);
}

double Row::next_real() {
    return sqlite3_column_double(statement_, next_++);
}

std::string Row::next_text() {
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_, next_));
    return {bytes, bytes + sqlite3_column_bytes(statement_, next_++)};
}

Database::Database(const std::filesystem::path& file, Access access)
    : name_(file.string()), handle_(nullptr, sqlite3_close) {
    sqlite3* opened = nullptr;
    // An absolute path is never read as a URI.
    const int status = sqlite3_open_v2(
        file.empty() ? ":memory:" : std::filesystem::absolute(file).string().c_str(), &opened,
        access == Access::read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, nullptr);
    handle_.reset(opened);
    check_status(status);
    sqlite3_busy_timeout(opened, busy_timeout_ms);
    // A rollback journal keeps the database in one file, which can be copied and can be read on a read-only disk.
    // Deleting the journal is the commit, and EXTRA makes that deletion survive a power cut.
    execute_script("PRAGMA synchronous = EXTRA; PRAGMA trusted_schema = OFF");
}

void Database::check_status(int status) const {
    if (status == SQLITE_OK || status == SQLITE_DONE) return;
    const std::string cause = sqlite3_errmsg(handle_.get());
    // The statements are fixed, so a generic SQLITE_ERROR means that a table or column is missing.
    if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR)
        throw DamagedDatabase{name_, "is damaged: " + cause};
    throw WriteError{name_, "cannot be written: " + cause};
}

bool Database::has_moved() {
    int moved = 0;
    return sqlite3_file_control(handle_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved) == SQLITE_OK && moved != 0;
}

void Database::execute_script(const std::string& statements) {
    check_status(sqlite3_exec(handle_.get(), statements.c_str(), nullptr, nullptr, nullptr));
}

void Database::run(const char* statement, std::initializer_list<Binding> values,
                   const std::function<void(Row)>& on_row) {
    sqlite3_stmt* prepared = nullptr;
    check_status(sqlite3_prepare_v2(handle_.get(), statement, -1, &prepared, nullptr));
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> owner{prepared, sqlite3_finalize};
    int parameter_index = 0;
    for (const Binding& value : values) {
        ++parameter_index;
        check_status(match(
            value, [&](std::int64_t integer) { return sqlite3_bind_int64(prepared, parameter_index, integer); },
            [&](std::string_view text) {
                return sqlite3_bind_text64(prepared, parameter_index, text.empty() ? "" : text.data(), text.size(),
                                           SQLITE_STATIC, SQLITE_UTF8);
            },
            [&](Blob blob) {
                return sqlite3_bind_blob64(prepared, parameter_index, blob.bytes.data(), blob.bytes.size(),
                                           SQLITE_STATIC);
            }));
    }
    int status = SQLITE_OK;
    while ((status = sqlite3_step(prepared)) == SQLITE_ROW)
        if (on_row) on_row(Row{prepared});
    check_status(status);
}

std::int64_t Database::query_int(const char* statement, std::initializer_list<Binding> values) {
    std::int64_t found = 0;
    run(statement, values, [&](Row row) { found = row.next_int(); });
    return found;
}

void Database::transaction(Access access, const std::function<void()>& work) {
    execute_script(access == Access::write ? "BEGIN IMMEDIATE" : "BEGIN");
    try {
        work();
        execute_script("COMMIT");
    } catch (...) {
        sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr); // some errors have rolled back already
        throw;
    }
}

void Database::read_file(const std::function<void(std::string_view)>& on_block) {
    // Reads through SQLite's own descriptor, because closing a second one would drop its locks. Reads inside a query,
    // which holds a lock.
    run("SELECT page_count * page_size, count(*) FROM pragma_page_count, pragma_page_size, sqlite_schema", {},
        [&](Row row) {
            sqlite3_file* file = nullptr;
            check_status(sqlite3_file_control(handle_.get(), "main", SQLITE_FCNTL_FILE_POINTER, &file));
            constexpr std::int64_t max_block_size = 65536;
            std::string block;
            for (std::int64_t done = 0, size = row.next_int(); done < size; done += max_block_size) {
                block.resize(std::min(size - done, max_block_size));
                if (file->pMethods->xRead(file, block.data(), static_cast<int>(block.size()), done) != SQLITE_OK)
                    throw WriteError{name_, "cannot be copied"};
                on_block(block);
            }
        });
}

void Database::copy_to(const std::filesystem::path& path) {
    AtomicFile copy{path};
    read_file([&](std::string_view block) { copy.append(block); });
    copy.commit();
}

std::string Database::serialize() {
    sqlite3_int64 size = 0;
    const std::unique_ptr<unsigned char, void (*)(void*)> bytes{sqlite3_serialize(handle_.get(), "main", &size, 0),
                                                                sqlite3_free};
    if (!bytes) throw WriteError{name_, "cannot be copied"};
    return {bytes.get(), bytes.get() + size};
}

Hash Database::checksum() {
    Hash hash;
    read_file([&](std::string_view block) { hash.add(block.data(), block.size()); });
    return hash;
}

Database Database::copy_in_memory() {
    Database copy{""};
    copy.name_ = name_;
    sqlite3_backup* backup = sqlite3_backup_init(copy.handle_.get(), "main", handle_.get(), "main");
    if (backup == nullptr) throw WriteError{name_, "cannot be copied"};
    const int status = sqlite3_backup_step(backup, -1);
    sqlite3_backup_finish(backup);
    copy.check_status(status);
    return copy;
}

} // namespace totality
