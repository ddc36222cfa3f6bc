#include "platform/files.h"

namespace totality {

NewerVersionError::NewerVersionError(const std::string& name, std::int64_t version, std::int64_t newest)
    : FileError(name, "is from a newer release: its format is version " + std::to_string(version) +
                          ", and this one reads up to " + std::to_string(newest)) {}

void write_atomic(const std::filesystem::path& path, std::string_view bytes) {
    AtomicFile file{path};
    file.append(bytes);
    file.commit();
}

void write_atomic(const Output& output, std::string_view bytes) {
    AtomicFile file{output};
    file.append(bytes);
    file.commit();
}

} // namespace totality
