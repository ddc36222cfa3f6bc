#include "content/edits/history.h"

#include "core/hash.h"
#include "platform/files.h"
#include "platform/user_folders.h"
#include "schema/describe.h"
#include "schema/pack.h"

#include <fmt/format.h>

#include <charconv>
#include <set>

namespace totality {
namespace {

namespace fs = std::filesystem;

/// A record is NUMBER.done or NUMBER.undone. An edit to several mods has a record with the same number for each.
constexpr const char* done_extension = ".done";
constexpr const char* undone_extension = ".undone";

std::map<std::int64_t, fs::path> records_in(const fs::path& folder) {
    std::map<std::int64_t, fs::path> records;
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, absent)) {
        const fs::path& file = entry.path();
        const std::string stem = file.stem().string();
        std::int64_t number = 0;
        if ((file.extension() == done_extension || file.extension() == undone_extension) &&
            std::from_chars(stem.data(), stem.data() + stem.size(), number).ptr == stem.data() + stem.size())
            records[number] = file;
    }
    return records;
}

/// The latest done record for an undo, or the first undone record after it for a redo.
std::optional<fs::path> next_record(const fs::path& folder, HistoryStep step) {
    std::optional<fs::path> done;
    std::optional<fs::path> undone;
    for (const auto& [number, file] : records_in(folder)) {
        if (file.extension() == done_extension) {
            done = file;
            undone.reset();
        } else if (!undone) {
            undone = file;
        }
    }
    return step == HistoryStep::undo ? done : undone;
}

Edit read_record(const fs::path& file) {
    try {
        return unpack<Edit>(deserialize_column(read_if_present(file).value_or("")));
    } catch (const CorruptData& error) {
        throw FileError{file.string(), fmt::format("is damaged: {}. Remove it to go further back", error.what())};
    }
}

/// Sets each file's `before` to its current text on disk, and drops the files that would not change.
void rebase_on_disk(Edit& edit, Overwrite overwrite) {
    for (auto& [folder, files] : edit.folders) {
        for (FileChange& file : files) {
            const fs::path path = fs::path{folder} / file.path;
            std::optional<std::string> text = read_if_present(path);
            if (text != file.before && text != file.after && overwrite != Overwrite::anything)
                throw FileError{
                    path.string(),
                    fmt::format("has been changed since the edit {}, so nothing was done. "
                                "--overwrite replaces it all the same, and the opposite step brings it back",
                                quote(edit.label))};
            file.before = std::move(text);
        }
        std::erase_if(files, [](const FileChange& file) { return file.before == file.after; });
    }
    std::erase_if(edit.folders, [](const FolderChange& folder) { return folder.files.empty(); });
}

void refuse_read_only_files(const Edit& edit, Overwrite overwrite) {
    if (overwrite == Overwrite::anything) return;
    for (const auto& [folder, files] : edit.folders)
        for (const FileChange& file : files) require_not_read_only(fs::path{folder} / file.path);
}

} // namespace

fs::path default_history_folder() {
    return state_folder().empty() ? "" : state_folder() / "undo";
}

fs::path EditHistory::folder_for(const fs::path& mod) const {
    if (folder_.empty()) throw WriteError{"the state folder", "neither XDG_STATE_HOME nor HOME is set"};
    const std::string name = real_path(mod).string();
    Hash hash;
    hash.add(name.data(), name.size());
    return folder_ / hash.text();
}

void EditHistory::apply(const Edit& edit, const EditLock& lock, Overwrite overwrite) const {
    refuse_read_only_files(edit, overwrite);
    std::vector<fs::path> written;
    std::vector<fs::path> expired;
    const auto remove_records = [](std::span<const fs::path> records) {
        for (std::error_code harmless; const fs::path& record : records) fs::remove(record, harmless);
    };
    try {
        std::int64_t number = 1;
        for (const fs::path& mod : folders_of(edit)) {
            std::map<std::int64_t, fs::path> records = records_in(folder_for(mod));
            if (!records.empty()) number = std::max(number, records.rbegin()->first + 1);
            // A new edit clears the redo history.
            std::erase_if(records, [&](const auto& record) {
                if (record.second.extension() != undone_extension) return false;
                expired.push_back(record.second);
                return true;
            });
            while (records.size() >= max_edits_per_mod) expired.push_back(records.extract(records.begin()).mapped());
        }
        for (const fs::path& mod : folders_of(edit)) {
            make_folder(folder_for(mod), Permissions::owner_only);
            write_atomic(written.emplace_back(folder_for(mod) / (std::to_string(number) + done_extension)),
                         serialize_column(pack(edit)));
        }
    } catch (const FileError& error) {
        remove_records(written);
        const auto loses_text = [](const FolderChange& folder) {
            return std::ranges::any_of(folder.files, [](const FileChange& file) { return file.before.has_value(); });
        };
        if (overwrite != Overwrite::anything && std::ranges::any_of(edit.folders, loses_text))
            throw WriteError{error.what(), "so the edit could not be undone, and nothing was changed. Set "
                                           "XDG_STATE_HOME to a folder that can be written"};
    }
    try {
        commit_edit(edit, lock);
    } catch (const FileError&) {
        remove_records(written);
        throw;
    }
    remove_records(expired);
}

std::optional<Edit> EditHistory::step(const fs::path& mod, HistoryStep step, Overwrite overwrite,
                                      Diagnostics& diagnostics) const {
    std::vector<std::pair<fs::path, fs::path>> renamed;
    while (const std::optional<fs::path> record = next_record(folder_for(mod), step)) {
        const Edit recorded = read_record(*record);
        const EditLock lock{folders_of(recorded), diagnostics};
        if (next_record(folder_for(mod), step) != record) continue; // another process got there first

        const bool undoing = step == HistoryStep::undo;
        Edit edit = undoing ? reversed(recorded) : recorded;
        rebase_on_disk(edit, overwrite);
        refuse_read_only_files(edit, overwrite);
        std::set<fs::path> copies{*record};
        for (const fs::path& other : folders_of(recorded))
            if (const fs::path copy = folder_for(other) / record->filename(); exists(copy)) copies.insert(copy);
        for (const fs::path& copy : copies)
            if (!edit.folders.empty()) write_atomic(copy, serialize_column(pack(undoing ? reversed(edit) : edit)));
        commit_edit(edit, lock);
        for (const fs::path& copy : copies) {
            renamed.emplace_back(copy, fs::path{copy}.replace_extension(undoing ? undone_extension : done_extension));
            replace_file(copy, renamed.back().second);
        }
        // An edit that changes nothing was interrupted, or has been reverted by hand, so try the next.
        if (!edit.folders.empty()) return edit;
    }
    // Nothing was done, so no record is used up.
    for (const auto& [before, after] : renamed) replace_file(after, before);
    return std::nullopt;
}

} // namespace totality
