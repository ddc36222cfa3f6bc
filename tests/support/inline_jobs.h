/// Makes the job queues that a test creates run inline, as they do on a platform without threads.
#pragma once

#include "platform/jobs.h"

#include <cstdlib>

namespace totality {

struct InlineJobs {
    InlineJobs() { setenv("TOTALITY_JOBS", "inline", 1); }
    InlineJobs(const InlineJobs&) = delete;
    InlineJobs& operator=(const InlineJobs&) = delete;
    ~InlineJobs() { unsetenv("TOTALITY_JOBS"); }

    static void pump_one_step() { pump_jobs({}); }
    static void pump_all() { pump_jobs(std::chrono::minutes{10}); }
};

} // namespace totality
