/// A copy-on-write array. Copies share their elements, and their cached hash, until one of them is changed.
///
/// Each copy may be used and destroyed on a different thread. As with a vector, one object is not changed on one thread
/// while another reads it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>

namespace totality {

/// The untyped storage of a `CowArray`. Sizes are in bytes.
class CowBuffer {
public:
    CowBuffer() = default;
    CowBuffer(const CowBuffer& other) noexcept;
    CowBuffer(CowBuffer&& other) noexcept
        : data_(std::exchange(other.data_, nullptr)), size_(std::exchange(other.size_, 0)) {}
    CowBuffer& operator=(CowBuffer other) noexcept {
        std::swap(data_, other.data_);
        std::swap(size_, other.size_);
        return *this;
    }
    ~CowBuffer();

    const void* data() const { return data_; }
    std::size_t size() const { return size_; }

    /// Stops sharing, and makes room for at least `min_capacity` bytes.
    void reserve(std::size_t min_capacity);

    /// Stops sharing, forgets the hash, and returns `size` writable bytes. Only the first `kept` keep their values.
    void* edit(std::size_t size, std::size_t kept);

    /// Returns the hash stored since the last edit, or 0.
    std::uint64_t cached_hash() const;
    void cache_hash(std::uint64_t hash) const;

private:
    struct Header;

    Header& header() const;
    std::size_t capacity() const;
    void make_unique(std::size_t min_capacity, std::size_t kept);

    void* data_ = nullptr; ///< follows its header in one allocation, so that reading costs the same as in a vector
    std::size_t size_ = 0;
};

/// Changing an array allocates only if it is shared or outgrows its capacity.
template <class T> class CowArray {
public:
    static_assert(std::is_trivially_copyable_v<T> && alignof(T) <= alignof(std::max_align_t));
    using value_type = T;
    using const_iterator = const T*;

    const T* data() const { return static_cast<const T*>(buffer_.data()); }
    std::size_t size() const { return buffer_.size() / sizeof(T); }
    bool empty() const { return buffer_.size() == 0; }
    const T* begin() const { return data(); }
    const T* end() const { return data() + size(); }
    /// Goes through a span, which checks the index in builds with library assertions.
    const T& operator[](std::size_t index) const { return std::span<const T>{data(), size()}[index]; }

    /// The span must not be written after the array is next copied, hashed or resized.
    std::span<T> edit() { return edit_as(size(), size()); }

    void assign(std::size_t count, T value) { std::ranges::fill(edit_as(count, 0), value); }
    /// Copies the elements instead of sharing them. They must not be this array's own.
    void assign(std::span<const T> values) { std::ranges::copy(values, edit_as(values.size(), 0).begin()); }
    void resize(std::size_t count) {
        const std::size_t kept = std::min(count, size());
        std::ranges::fill(edit_as(count, kept).subspan(kept), T{});
    }
    void push_back(T value) { edit_as(size() + 1, size()).back() = value; }

    /// After either, changes within the capacity allocate nothing until the array is copied again.
    void reserve(std::size_t count) { buffer_.reserve(count * sizeof(T)); }
    void unshare() { buffer_.reserve(0); }

    const CowBuffer& buffer() const { return buffer_; }
    friend bool operator==(const CowArray& a, const CowArray& b) { return std::ranges::equal(a, b); }

private:
    std::span<T> edit_as(std::size_t count, std::size_t kept) {
        return {static_cast<T*>(buffer_.edit(count * sizeof(T), kept * sizeof(T))), count};
    }

    CowBuffer buffer_;
};

} // namespace totality
