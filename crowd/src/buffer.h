/// Arrays in the caller's memory.
#pragma once

#include "totality_crowd.h"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>
#include <utility>

namespace tc {

struct Memory {
    TcAllocator allocator;
    std::size_t allocations = 0;
};

/// Starts fetching an element into the second-level cache. It may be beyond the end.
template <class T> void prefetch(const T* array, std::size_t index) {
    __builtin_prefetch(reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(array) + index * sizeof(T)), 0,
                       2);
}

/// An array aligned to a cache line. Vectors may be loaded and stored up to `padding` bytes beyond either end.
template <class T> class Buffer {
public:
    static_assert(std::is_trivially_copyable_v<T>);
    static constexpr std::size_t padding = 256;

    Buffer(Memory& memory) : memory_(&memory) {}
    Buffer(const Buffer&) = delete;
    Buffer& operator=(const Buffer&) = delete;
    ~Buffer() {
        if (block_ != nullptr) memory_->allocator.release(memory_->allocator.context, block_, block_size_);
    }

    T* data() { return data_; }
    const T* data() const { return data_; }
    T& operator[](std::size_t index) { return data_[index]; }
    const T& operator[](std::size_t index) const { return data_[index]; }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    T* begin() { return data_; }
    T* end() { return data_ + size_; }
    const T* begin() const { return data_; }
    const T* end() const { return data_ + size_; }

    void prefetch(std::size_t index) const { tc::prefetch(data_, index); }

    /// Keeps the elements. Returns false if there is no memory.
    [[nodiscard]] bool reserve(std::size_t count) { return count <= capacity_ || reallocate(count); }
    /// The same, with room to spare, for an array that grows a little at a time.
    [[nodiscard]] bool grow(std::size_t count) { return count <= capacity_ || reallocate(count + count / 2 + 16); }

    // These three must stay within the capacity.
    void resize(std::size_t count) { size_ = count; }
    void push_back(const T& value) { data_[size_++] = value; }
    void assign(std::span<const T> values) {
        std::ranges::copy(values, data_);
        size_ = values.size();
    }

    void swap(Buffer& other) noexcept {
        std::swap(block_, other.block_);
        std::swap(block_size_, other.block_size_);
        std::swap(data_, other.data_);
        std::swap(size_, other.size_);
        std::swap(capacity_, other.capacity_);
    }

private:
    bool reallocate(std::size_t count) {
        // Large blocks begin on a page, so columns that are walked together would share the same few cache sets.
        constexpr std::size_t line = 64;
        const std::size_t skew = count * sizeof(T) > 16384 ? ++memory_->allocations * 5 % 64 * line : 0;
        Buffer larger{*memory_};
        larger.block_size_ = count * sizeof(T) + 2 * padding + line + skew;
        larger.block_ = memory_->allocator.allocate(memory_->allocator.context, larger.block_size_);
        if (larger.block_ == nullptr) return false;
        std::memset(larger.block_, 0, larger.block_size_);
        const std::size_t lead = line - reinterpret_cast<std::uintptr_t>(larger.block_) % line + padding + skew;
        larger.data_ = reinterpret_cast<T*>(static_cast<char*>(larger.block_) + lead);
        larger.capacity_ = count;
        larger.assign(*this);
        swap(larger);
        return true;
    }

    Memory* memory_;
    void* block_ = nullptr;
    std::size_t block_size_ = 0;
    T* data_ = nullptr;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

} // namespace tc
