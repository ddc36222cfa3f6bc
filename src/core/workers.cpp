#include "core/workers.h"

#include <algorithm>

namespace totality {

int thread_count(ExecutionOptions execution) {
    return execution.threads > 0 ? execution.threads : hardware_threads();
}

Workers::Workers(ExecutionOptions execution)
    : simd_(execution.simd), threads_(thread_count(execution)),
      pool_(threads_ > 1 ? std::make_unique<ThreadPool>(threads_) : nullptr) {}

void Workers::run(std::size_t count, std::size_t chunk, const void* work, Call call) const {
    const std::size_t chunks = (count + chunk - 1) / chunk;
    const auto run_chunk = [&](std::size_t i) { call(work, i * chunk, std::min(count, (i + 1) * chunk)); };
    if (pool_ && chunks > 1) {
        pool_->run(
            chunks, [](const void* erased, std::size_t i) { (*static_cast<const decltype(run_chunk)*>(erased))(i); },
            &run_chunk);
    } else {
        for (std::size_t i = 0; i < chunks; ++i) run_chunk(i);
    }
}

} // namespace totality
