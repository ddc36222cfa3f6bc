#include "platform/native_file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

namespace totality {
namespace {

std::error_code error_unless(bool succeeded) {
    return succeeded ? std::error_code{} : std::error_code{errno, std::generic_category()};
}

/// A change of names is durable once their folder is synced. Some file systems cannot sync a folder, and the change is
/// made either way, so that failure is ignored.
std::error_code synced(bool succeeded, const std::filesystem::path& path) {
    if (!succeeded) return error_unless(false);
    const int folder = open(path.has_parent_path() ? path.parent_path().c_str() : ".", O_RDONLY | O_CLOEXEC);
    fsync(folder);
    close(folder);
    return {};
}

} // namespace

std::error_code NativeFile::open(const std::filesystem::path& path, Mode mode) {
    const int flags = mode == Mode::create_new ? O_CREAT | O_EXCL : mode == Mode::open_or_create ? O_CREAT : O_NOCTTY;
    handle_ = ::open(path.c_str(), O_WRONLY | O_CLOEXEC | flags, 0666);
    return error_unless(handle_ >= 0);
}

void NativeFile::close() {
    if (handle_ >= 0) ::close(static_cast<int>(std::exchange(handle_, -1)));
}

std::error_code NativeFile::seek(std::uint64_t offset) const {
    return error_unless(lseek(static_cast<int>(handle_), static_cast<off_t>(offset), SEEK_SET) >= 0);
}

std::error_code NativeFile::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = ::write(static_cast<int>(handle_), bytes.data(), bytes.size());
        if (written <= 0) return error_unless(false);
        bytes.remove_prefix(written);
    }
    return {};
}

std::error_code NativeFile::truncate(std::uint64_t length) const {
    return error_unless(ftruncate(static_cast<int>(handle_), static_cast<off_t>(length)) == 0);
}

std::error_code NativeFile::sync() const {
    return error_unless(fsync(static_cast<int>(handle_)) == 0);
}

bool NativeFile::try_lock() const {
    return flock(static_cast<int>(handle_), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

void copy_permissions(const std::filesystem::path& from, const std::filesystem::path& to) {
    if (struct stat old{}; stat(from.c_str(), &old) == 0) chmod(to.c_str(), old.st_mode & 0777U);
}

std::error_code rename_over(const std::filesystem::path& from, const std::filesystem::path& to) {
    return synced(rename(from.c_str(), to.c_str()) == 0, to);
}

std::error_code remove_one_file(const std::filesystem::path& file) {
    return synced(unlink(file.c_str()) == 0, file);
}

std::error_code make_one_folder(const std::filesystem::path& folder, Permissions permissions) {
    return synced(mkdir(folder.c_str(), permissions == Permissions::owner_only ? 0700 : 0777) == 0, folder);
}

} // namespace totality
