#include "core/workers.h"

#include "platform/jobs.h"

#include <algorithm>

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>
#include <vector>

namespace totality {

struct Workers::Pool {
    explicit Pool(int threads)
        : limit(tbb::global_control::max_allowed_parallelism, std::max(threads, tbb::info::default_concurrency())),
          arena(threads) {}

    tbb::global_control limit; // lets the arena have more threads than there are cores
    tbb::task_arena arena;
};

Workers::Workers(ExecutionOptions execution)
    : simd_(execution.simd), threads_(execution.threads > 0 ? execution.threads : tbb::info::default_concurrency()),
      pool_(threads_ > 1 ? std::make_unique<Pool>(threads_) : nullptr) {}

Workers::Workers(Workers&&) noexcept = default;
Workers& Workers::operator=(Workers&&) noexcept = default;
Workers::~Workers() = default;

void Workers::run(std::size_t count, std::size_t chunk, const void* work, Call call) const {
    const std::size_t chunks = (count + chunk - 1) / chunk;
    const auto run_chunk = [&](std::size_t i) { call(work, i * chunk, std::min(count, (i + 1) * chunk)); };
    if (pool_ && chunks > 1) {

#ifdef __SANITIZE_THREAD__
        // ThreadSanitizer cannot see the synchronisation inside a prebuilt TBB, so this uses plain threads. Adjacent
        // chunks go to different threads.
        std::vector<JobQueue> threads;
        for (int first = 0; first < threads_; ++first)
            threads.emplace_back(JobMode::threaded).post([&, first] {
                for (std::size_t i = first; i < chunks; i += threads_) run_chunk(i);
            });
#else
        pool_->arena.execute([&] { tbb::parallel_for(std::size_t{0}, chunks, run_chunk, tbb::static_partitioner{}); });
#endif

    } else {
        for (std::size_t i = 0; i < chunks; ++i) run_chunk(i);
    }
}

} // namespace totality
