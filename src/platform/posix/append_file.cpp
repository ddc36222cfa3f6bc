#include "platform/append_file.h"

#include "platform/files.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

namespace totality {

AppendFile::AppendFile(const std::filesystem::path& path)
    : name_(path.string()), descriptor_(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {
    require(descriptor_ >= 0);
}

AppendFile::~AppendFile() {
    close(descriptor_);
}

void AppendFile::require(bool succeeded) const {
    if (const int cause = errno; !succeeded)
        throw WriteError{name_, "cannot be written: " + std::generic_category().message(cause)};
}

bool AppendFile::try_lock() const {
    return flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

void AppendFile::truncate(std::size_t length) {
    require(ftruncate(descriptor_, static_cast<off_t>(length)) == 0 && fsync(descriptor_) == 0);
    length_ = length;
}

void AppendFile::append(std::string_view record) {
    for (std::size_t done = 0; done < record.size();) {
        const ssize_t written =
            pwrite(descriptor_, record.data() + done, record.size() - done, static_cast<off_t>(length_ + done));
        require(written > 0);
        done += static_cast<std::size_t>(written);
    }
    length_ += record.size();
}

void AppendFile::sync() const {
    require(fdatasync(descriptor_) == 0);
}

} // namespace totality
