/// Checks a profile file that came from another machine, before it replaces this one's.
#pragma once

#include "platform/temporary_folder.h"

namespace totality {

/// A copy of the file, checked and migrated to the current version. The file itself is only read.
class ImportedProfile {
public:
    /// Throws `FileError` for a file that is damaged, newer, too large or no profile.
    explicit ImportedProfile(const std::filesystem::path& file);

    const std::filesystem::path& database_file() const { return database_file_; }
    std::int64_t run_count() const { return run_count_; }
    std::int64_t coins() const { return coins_; }

private:
    TemporaryFolder folder_{"totality-import-"};
    std::filesystem::path database_file_;
    std::int64_t run_count_ = 0;
    std::int64_t coins_ = 0;
};

} // namespace totality
