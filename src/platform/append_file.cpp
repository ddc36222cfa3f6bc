#include "platform/append_file.h"

#include "platform/files.h"

namespace totality {

AppendFile::AppendFile(const std::filesystem::path& path) : name_(path.string()) {
    require_written(name_, file_.open(path, NativeFile::Mode::open_or_create));
}

void AppendFile::truncate(std::size_t length) {
    require_written(name_, file_.truncate(length));
    sync();
    length_ = length;
}

void AppendFile::append(std::string_view record) {
    require_written(name_, file_.seek(length_));
    require_written(name_, file_.write(record));
    length_ += record.size();
}

void AppendFile::sync() const {
    require_written(name_, file_.sync());
}

} // namespace totality
