#include "platform/file_lock.h"

#include "platform/windows/win32.h"

namespace totality {

FileLock::FileLock(const std::filesystem::path& path) {
    constexpr DWORD poll_ms = 10;
    std::optional<FileLock> lock;
    while (!(lock = try_lock(path))) Sleep(poll_ms);
    *this = std::move(*lock);
}

/// A folder cannot be locked, so the lock is a kernel object named after the file's identity. It exists for as long as
/// its creator keeps it open.
std::optional<FileLock> FileLock::try_lock(const std::filesystem::path& path) {
    FileLock lock;
    BY_HANDLE_FILE_INFORMATION file{};
    if (GetFileInformationByHandle(QueryHandle{path}.get(), &file) == FALSE) return lock;
    std::wstring name = L"Global\\totality-lock";
    for (const DWORD part : {file.dwVolumeSerialNumber, file.nFileIndexHigh, file.nFileIndexLow})
        name += L'-' + std::to_wstring(part);
    HANDLE event = CreateEventW(nullptr, TRUE, FALSE, name.c_str());
    const DWORD cause = GetLastError();
    if (event != nullptr) lock.handle_ = reinterpret_cast<std::intptr_t>(event);
    // Access is denied if an elevated process or another user holds it.
    if (cause == ERROR_ALREADY_EXISTS || cause == ERROR_ACCESS_DENIED) return std::nullopt;
    return lock;
}

FileLock::~FileLock() {
    if (handle_ != -1) CloseHandle(to_handle(handle_));
}

} // namespace totality
