#include "platform/native_file.h"

#include "platform/windows/win32.h"

#include <algorithm>
#include <utility>

namespace totality {
namespace {

std::error_code error_unless(BOOL succeeded) {
    if (succeeded != FALSE) return {};
    // The portable code has a short message in English, as every other message is.
    const std::error_code error{static_cast<int>(GetLastError()), std::system_category()};
    if (error.value() == ERROR_SHARING_VIOLATION) return std::make_error_code(std::errc::device_or_resource_busy);
    const std::error_condition portable = error.default_error_condition();
    return {portable.value(), portable.category()};
}

/// A file cannot be replaced or removed while another program has it open, and virus scanners open every new file for
/// a moment.
template <class Change> std::error_code with_retries(Change change) {
    constexpr DWORD max_delay_ms = 512;
    for (DWORD delay_ms = 1;; delay_ms *= 2) {
        if (change() != FALSE) return {};
        if (const DWORD cause = GetLastError();
            delay_ms > max_delay_ms || (cause != ERROR_SHARING_VIOLATION && cause != ERROR_ACCESS_DENIED))
            return error_unless(FALSE);
        Sleep(delay_ms);
    }
}

/// Windows refuses to replace or remove a read-only file. Whether to do so is for the callers to decide.
void clear_read_only(const std::filesystem::path& file) {
    if (const DWORD attributes = GetFileAttributesW(file.c_str());
        attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_READONLY) != 0)
        SetFileAttributesW(file.c_str(), attributes & ~DWORD{FILE_ATTRIBUTE_READONLY});
}

} // namespace

std::error_code NativeFile::open(const std::filesystem::path& path, Mode mode) {
    const DWORD disposition = mode == Mode::create_new       ? CREATE_NEW
                              : mode == Mode::open_or_create ? OPEN_ALWAYS
                                                             : OPEN_EXISTING;
    handle_ =
        reinterpret_cast<std::intptr_t>(CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                                    nullptr, disposition, FILE_ATTRIBUTE_NORMAL, nullptr));
    return error_unless(handle_ != -1 ? TRUE : FALSE);
}

void NativeFile::close() {
    if (handle_ != -1) CloseHandle(to_handle(std::exchange(handle_, -1)));
}

std::error_code NativeFile::seek(std::uint64_t offset) const {
    return error_unless(
        SetFilePointerEx(to_handle(handle_), {.QuadPart = static_cast<LONGLONG>(offset)}, nullptr, FILE_BEGIN));
}

std::error_code NativeFile::write(std::string_view bytes) const {
    constexpr std::size_t max_write = 1U << 30U;
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written))
        if (WriteFile(to_handle(handle_), bytes.data(), static_cast<DWORD>(std::min(bytes.size(), max_write)), &written,
                      nullptr) == FALSE)
            return error_unless(FALSE);
    return {};
}

std::error_code NativeFile::truncate(std::uint64_t length) const {
    const std::error_code error = seek(length);
    return error ? error : error_unless(SetEndOfFile(to_handle(handle_)));
}

std::error_code NativeFile::sync() const {
    return error_unless(FlushFileBuffers(to_handle(handle_)));
}

bool NativeFile::try_lock() const {
    // A lock keeps readers out of its bytes, so it is on one far past the end.
    constexpr DWORD offset_high = 1U << 30U;
    return LockFile(to_handle(handle_), 0, offset_high, 1, 0) != FALSE || GetLastError() != ERROR_LOCK_VIOLATION;
}

/// A new file takes its access rights from its folder, so only the attributes are left to copy.
void copy_permissions(const std::filesystem::path& from, const std::filesystem::path& to) {
    if (const DWORD attributes = GetFileAttributesW(from.c_str()); attributes != INVALID_FILE_ATTRIBUTES)
        SetFileAttributesW(to.c_str(), attributes);
}

std::error_code rename_over(const std::filesystem::path& from, const std::filesystem::path& to) {
    clear_read_only(to);
    return with_retries(
        [&] { return MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH); });
}

std::error_code remove_one_file(const std::filesystem::path& file) {
    clear_read_only(file);
    return with_retries([&] { return DeleteFileW(file.c_str()); });
}

/// The user's own folders are private already.
std::error_code make_one_folder(const std::filesystem::path& folder, Permissions /*permissions*/) {
    return error_unless(CreateDirectoryW(folder.c_str(), nullptr));
}

} // namespace totality
