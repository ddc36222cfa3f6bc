#include "platform/temporary_folder.h"

#include "platform/files.h"

#include <cerrno>
#include <cstdlib>

namespace totality {

TemporaryFolder::TemporaryFolder(const std::string& prefix) {
    std::string name = std::filesystem::temp_directory_path() / (prefix + "XXXXXX");
    if (mkdtemp(name.data()) == nullptr)
        throw WriteError{name, "cannot be made: " + std::generic_category().message(errno)};
    path_ = name;
}

} // namespace totality
