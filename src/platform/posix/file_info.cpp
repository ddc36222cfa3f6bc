#include "platform/file_info.h"

#include <sys/stat.h>
#include <unistd.h>

namespace totality {

std::optional<FileStamp> file_stamp(const std::filesystem::path& file) {
    struct stat status {};
    if (stat(file.c_str(), &status) != 0 || S_ISDIR(status.st_mode)) return std::nullopt;
    constexpr std::uint64_t nanoseconds_per_second = 1'000'000'000;
    return FileStamp{status.st_size, status.st_mtime,
                     static_cast<std::uint64_t>(status.st_ctim.tv_sec) * nanoseconds_per_second +
                         static_cast<std::uint64_t>(status.st_ctim.tv_nsec)};
}

bool has_stored_case(const std::filesystem::path& /*path*/) {
    return true;
}

bool has_write_access(const std::filesystem::path& file) {
    return access(file.c_str(), W_OK) == 0;
}

} // namespace totality
