#include "platform/file_info.h"

#include "platform/windows/win32.h"

#include <io.h>

namespace totality {

std::optional<FileStamp> file_stamp(const std::filesystem::path& file) {
    const QueryHandle handle{file};
    FILE_BASIC_INFO info{};
    LARGE_INTEGER size{};
    if (GetFileInformationByHandleEx(handle.get(), FileBasicInfo, &info, sizeof info) == FALSE ||
        (info.FileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 || GetFileSizeEx(handle.get(), &size) == FALSE)
        return std::nullopt;
    constexpr std::int64_t units_per_second = 10'000'000;
    constexpr std::int64_t seconds_from_1601_to_1970 = 11'644'473'600;
    // FAT keeps no change time, so the write time counts too.
    return FileStamp{size.QuadPart, info.LastWriteTime.QuadPart / units_per_second - seconds_from_1601_to_1970,
                     static_cast<std::uint64_t>(info.ChangeTime.QuadPart + info.LastWriteTime.QuadPart)};
}

bool has_stored_case(const std::filesystem::path& path) {
    WIN32_FIND_DATAW found{};
    HANDLE search = FindFirstFileW(path.c_str(), &found);
    if (search == INVALID_HANDLE_VALUE) return true; // its folder may not be listed
    FindClose(search);
    return path.filename().native() == std::data(found.cFileName);
}

bool has_write_access(const std::filesystem::path& file) {
    return _waccess(file.c_str(), W_OK) == 0;
}

} // namespace totality
