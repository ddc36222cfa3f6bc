#include "content/authoring/spreadsheet_baseline.h"

#include "content/edits/file_change.h"
#include "core/hash.h"
#include "platform/files.h"
#include "platform/user_folders.h"

#include <fmt/format.h>

namespace totality {

std::filesystem::path sheet_baseline_file(const PendingEdits& edits, std::string_view kind) {
    const std::string mod = real_path(edits.packs().back().folder).string();
    Hash hash;
    hash.add(mod.data(), mod.size());
    return state_folder().empty() ? "" : state_folder() / "tables" / fmt::format("{}-{}.csv", hash.text(), kind);
}

void keep_sheet_baseline(const PendingEdits& edits, std::string_view kind, std::string_view table) {
    const std::filesystem::path file = sheet_baseline_file(edits, kind);
    if (file.empty()) return;
    try {
        make_folder(file.parent_path(), Permissions::owner_only);
        write_atomic(file, table);
    } catch (const WriteError&) {
        return; // an import then judges by the files' times alone
    }
}

} // namespace totality
