/// Worker threads for parallel loops. A tick runs several short loops, so workers spin briefly before they sleep.
#pragma once

#include <cstddef>
#include <memory>

namespace totality {

/// How many threads can run at once.
int hardware_threads();

class ThreadPool {
public:
    using Task = void (*)(const void* context, std::size_t index);

    /// `threads` includes the caller's. Where there are no threads, the caller does everything.
    explicit ThreadPool(int threads);
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool();

    /// Calls the task for each index below `count`, and allocates nothing. Each thread takes the same share of the
    /// indices every time, which keeps its cache warm, and then helps the others. If a task throws, those that have not
    /// begun are skipped, and this throws the first exception. One thread makes all calls, and never from a task.
    void run(std::size_t count, Task task, const void* context);

private:
    class Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace totality
