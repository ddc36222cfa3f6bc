#include "platform/file_info.h"

namespace totality {

bool prefetch_file(const std::filesystem::path& /*file*/) {
    return true;
}

} // namespace totality
