#include "platform/jobs.h"

#include <cstdlib>
#include <string_view>

namespace totality {

JobMode default_job_mode() {
    const char* wanted = std::getenv("TOTALITY_JOBS");
    return wanted != nullptr && std::string_view{wanted} == "inline" ? JobMode::inline_slices : JobMode::threaded;
}

} // namespace totality
