/// Includes and configures the Windows headers.
#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <cstdint>
#include <filesystem>
#include <string>

namespace totality {

/// An invalid handle is -1, as an invalid descriptor is.
inline HANDLE to_handle(std::intptr_t handle) {
    return reinterpret_cast<HANDLE>(handle);
}

inline std::string to_utf8(const wchar_t* text) {
    return std::filesystem::path{text}.string();
}

inline std::filesystem::path program_path() {
    constexpr std::size_t max_path_length = 32768;
    std::wstring path(max_path_length, 0);
    path.resize(GetModuleFileNameW(nullptr, path.data(), max_path_length));
    return path;
}

/// Opens a file or a folder only to ask about it, which keeps nobody else from using it.
class QueryHandle {
public:
    explicit QueryHandle(const std::filesystem::path& path)
        : handle_(CreateFileW(path.c_str(), FILE_READ_ATTRIBUTES,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS, nullptr)) {}
    QueryHandle(const QueryHandle&) = delete;
    QueryHandle& operator=(const QueryHandle&) = delete;
    ~QueryHandle() {
        if (handle_ != INVALID_HANDLE_VALUE) CloseHandle(handle_);
    }

    HANDLE get() const { return handle_; }

private:
    HANDLE handle_;
};

} // namespace totality
