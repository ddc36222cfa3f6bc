#include "store/profile_import.h"

#include "schema/read_file.h"
#include "store/profile.h"
#include "store/profile_file.h"

namespace totality {

ImportedProfile::ImportedProfile(const std::filesystem::path& file) : database_file_(profile_path(folder_.path())) {
    constexpr std::uintmax_t max_profile_bytes = 1024 * mebibyte;
    Diagnostics problems;
    const std::optional<std::string> bytes = read_bytes(file, max_profile_bytes, "a profile", problems);
    if (!bytes) throw FileError{file.string(), problems.entries().front().message};
    write_atomic(database_file_, *bytes);
    try {
        // A view or a trigger is a program, and a profile has none. An empty file would open as a new profile.
        if (bytes->empty() || Database{database_file_}.query_int(
                                  "SELECT count(*) FROM sqlite_schema WHERE type IN ('view', 'trigger')") > 0)
            throw FileError{database_file_.string(), "is not a profile from this game"};
        Profile profile{folder_.path()};
        run_count_ = std::ssize(profile.history()) + std::ssize(profile.suspended_runs());
        coins_ = profile.meta_progress().coins;
    } catch (const FileError& error) {
        throw FileError{file.string(), error.reason()};
    }
}

} // namespace totality
