#include "workshop/recovery_file.h"

#include "platform/files.h"
#include "schema/describe.h"
#include "schema/pack.h"
#include "schema/validate.h"

#include <fmt/format.h>

#include <fstream>
#include <random>

namespace totality {
namespace {

namespace fs = std::filesystem;

constexpr const char* recovery_extension = ".unsaved";

struct StoredText {
    std::string folder;
    std::string kind;
    std::string id;
    FileText before;
    FileText after;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::folder>("folder"), field<&S::kind>("kind"), field<&S::id>("id"),
                          field<&S::before>("before"), field<&S::after>("after")};
    }
};

std::string stored_name(const ContentPack& pack) {
    std::error_code ignored;
    return fs::canonical(pack.folder, ignored).string();
}

/// The lock is a separate file because each write replaces the recovery file, which would drop a lock on it.
fs::path lock_file_of(fs::path file) {
    return file.replace_extension(".lock");
}

std::optional<FileLock> try_lock_recovery_file(const fs::path& file) {
    std::ofstream{lock_file_of(file), std::ios::app}.close();
    return FileLock::try_lock(lock_file_of(file));
}

std::vector<fs::path> newest_first(const fs::path& folder) {
    std::multimap<fs::file_time_type, fs::path, std::greater<>> by_time;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored))
        if (entry.path().extension() == recovery_extension) by_time.emplace(entry.last_write_time(ignored), entry);
    std::vector<fs::path> files;
    files.reserve(by_time.size());
    for (const auto& [time, file] : by_time) files.push_back(file);
    return files;
}

/// Empty if any file belongs to a mod that is not open. Throws `CorruptData`.
std::vector<UnsavedFile> read_unsaved_files(const std::string& bytes, const std::vector<ContentPack>& packs) {
    std::vector<UnsavedFile> files;
    for (const StoredText& one : unpack<std::vector<StoredText>>(deserialize_column(bytes))) {
        const bool is_manifest = DefName{one.kind, one.id} == DefName::manifest();
        require_valid(is_manifest || (is_id(one.id) && std::ranges::count(content_kinds(), one.kind) > 0),
                      "it has an invalid definition kind or id");
        const auto pack = std::ranges::find(packs, one.folder, stored_name);
        if (pack == packs.end()) return {};
        files.push_back({{static_cast<std::size_t>(pack - packs.begin()), {one.kind, one.id}}, one.before, one.after});
    }
    return files;
}

} // namespace

RecoveryFile::RecoveryFile(const fs::path& home) {
    std::random_device random;
    if (!home.empty())
        file_ = home / "workshop" / fmt::format("{:08x}{:08x}{}", random(), random(), recovery_extension);
}

RecoveryFile::~RecoveryFile() {
    writer_.finish();
    if (std::error_code ignored; lock_) fs::remove(lock_file_of(file_), ignored);
}

Recovered RecoveryFile::recover(const ContentDocument& document) {
    Recovered recovered;
    const auto taken = std::make_shared<std::vector<std::pair<fs::path, FileLock>>>();
    for (const fs::path& file : newest_first(file_.parent_path())) {
        std::optional<FileLock> lock = try_lock_recovery_file(file);
        if (!lock) continue;
        try {
            const std::optional<std::string> bytes = read_if_present(file);
            const std::vector<UnsavedFile> work =
                bytes ? read_unsaved_files(*bytes, document.edits().packs()) : std::vector<UnsavedFile>{};
            const bool overlaps = std::ranges::any_of(work, [&](const UnsavedFile& one) {
                return std::ranges::count(recovered.files, one.file, &UnsavedFile::file) > 0;
            });
            recovered.more_remains = recovered.more_remains || overlaps;
            if (work.empty() || overlaps) continue;
            recovered.files.insert(recovered.files.end(), work.begin(), work.end());
            taken->emplace_back(file, std::move(*lock));
        } catch (const std::runtime_error& error) {
            const std::string damaged_path = file.string() + ".damaged";
            std::error_code not_moved;
            fs::rename(file, damaged_path, not_moved);
            recovered.error = fmt::format("{}: holds unsaved work that cannot be read: {}", damaged_path, error.what());
        }
    }
    // Remove the old recovery files only after this workshop's file holds their contents.
    write(recovered.files, document);
    writer_.post([this, taken] {
        if (write_failed_) return;
        for (std::error_code ignored; const auto& [file, lock] : *taken) {
            fs::remove(file, ignored);
            fs::remove(lock_file_of(file), ignored);
        }
    });
    return recovered;
}

void RecoveryFile::write(const std::vector<UnsavedFile>& files, const ContentDocument& document) {
    if (file_.empty()) return;
    std::vector<StoredText> texts;
    texts.reserve(files.size());
    for (const auto& [file, before, after] : files)
        texts.push_back({stored_name(document.edits().packs()[file.pack]), file.def.kind, file.def.id, before, after});
    FileText bytes = texts.empty() ? FileText{} : serialize_column(pack(texts));
    std::unique_lock guard{pending_mutex_};
    const bool is_queued = pending_.has_value();
    pending_.emplace(std::move(bytes));
    guard.unlock();
    if (!is_queued) writer_.post([this] { write_pending(); });
}

void RecoveryFile::write_pending() {
    std::unique_lock guard{pending_mutex_};
    const FileText bytes = std::move(*pending_);
    pending_.reset();
    guard.unlock();
    try {
        if (bytes) {
            make_folder(file_.parent_path(), Permissions::owner_only);
            if (!lock_) lock_ = try_lock_recovery_file(file_);
            write_atomic(file_, *bytes);
        } else if (lock_) {
            remove_file(file_);
        }
        write_failed_ = false;
    } catch (const FileError&) {
        write_failed_ = true;
    }
}

} // namespace totality
