#include "platform/file_lock.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

namespace totality {

FileLock::FileLock(const std::filesystem::path& path) : handle_(open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    while (flock(static_cast<int>(handle_), LOCK_EX) != 0 && errno == EINTR) {
    }
}

std::optional<FileLock> FileLock::try_lock(const std::filesystem::path& path) {
    FileLock lock;
    lock.handle_ = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (flock(static_cast<int>(lock.handle_), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return std::nullopt;
    return lock;
}

FileLock::~FileLock() {
    if (handle_ >= 0) close(static_cast<int>(handle_));
}

} // namespace totality
