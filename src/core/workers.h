/// Parallel loops, and the thread and SIMD options. No option here changes a result.
#pragma once

#include "platform/thread_pool.h"

#include <cstddef>
#include <cstdint>
#include <memory>

namespace totality {

enum class Simd : std::uint8_t { scalar, sse4, avx2, avx512, best };

struct ExecutionOptions {
    int threads = 0; ///< 0 for one per core
    Simd simd = Simd::best;
};

int thread_count(ExecutionOptions execution);

class Workers {
public:
    explicit Workers(ExecutionOptions execution = {});

    Simd simd() const { return simd_; }
    int threads() const { return threads_; }

    /// Calls `work(begin, end)` for each range of `chunk` indices below `count`, in any order and on any thread. A
    /// single chunk runs on the caller's thread, so small jobs wake no workers.
    template <class Work> void for_chunks(std::size_t count, std::size_t chunk, const Work& work) const {
        run(count, chunk, &work, [](const void* erased, std::size_t begin, std::size_t end) {
            (*static_cast<const Work*>(erased))(begin, end);
        });
    }

private:
    using Call = void (*)(const void*, std::size_t, std::size_t);

    void run(std::size_t count, std::size_t chunk, const void* work, Call call) const;

    Simd simd_;
    int threads_;
    std::unique_ptr<ThreadPool> pool_;
};

} // namespace totality
