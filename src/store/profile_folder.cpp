#include "store/profile_folder.h"

#include "schema/describe.h"
#include "store/archive.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <regex>

namespace totality {

std::filesystem::path replay_path(const std::filesystem::path& profile_folder, const RunRecord& record,
                                  std::int64_t number) {
    constexpr std::int64_t max_date = 253402300799; // of the year 9999
    return profile_folder / "replays" /
           fmt::format("{:%Y-%m-%d}-{:x}{}.replay", fmt::gmtime(std::clamp<std::int64_t>(record.date, 0, max_date)),
                       record.run.bits, number > 1 ? fmt::format("-{}", number) : "");
}

bool is_replay_of(const std::filesystem::path& file, const RunRecord& record) {
    std::error_code unreachable;
    if (std::filesystem::is_symlink(file, unreachable)) return false;
    try {
        const RunRecord found = Archive{replay_format, file}.read(Section::record, 0, unpack<RunRecord>);
        return found.run == record.run && found.date == record.date && found.ticks == record.ticks &&
               found.outcome == record.outcome;
    } catch (const FileError&) {
        return false;
    }
}

std::int64_t free_replay_number(const std::filesystem::path& profile_folder, const RunRecord& record) {
    for (std::int64_t number = 1;; ++number) {
        const std::filesystem::path path = replay_path(profile_folder, record, number);
        std::error_code unreachable;
        if (!exists(std::filesystem::symlink_status(path, unreachable)) || is_replay_of(path, record)) return number;
    }
}

void remove_temporary_files(const std::filesystem::path& folder, const std::string& name_pattern) {
    const std::regex stem{name_pattern + R"(\.\d+)"};
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored))
        if (entry.path().extension() == AtomicFile::suffix && std::regex_match(entry.path().stem().string(), stem) &&
            is_regular_file(entry.symlink_status(ignored)))
            std::filesystem::remove(entry, ignored);
}

void remove_temporary_replays(const std::filesystem::path& profile_folder) {
    remove_temporary_files(profile_folder / "replays", R"(\d{4}-\d\d-\d\d-[0-9a-f]+(-\d+)?\.replay)");
}

} // namespace totality
