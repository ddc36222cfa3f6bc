#include "core/cow_array.h"

#include <atomic>
#include <cstring>
#include <new>

namespace totality {

struct alignas(std::max_align_t) CowBuffer::Header {
    std::size_t capacity;
    std::atomic<std::size_t> owners{1};
    std::atomic<std::uint64_t> hash{0}; ///< threads that race to store it store the same value
};

CowBuffer::CowBuffer(const CowBuffer& other) noexcept : data_(other.data_), size_(other.size_) {
    if (data_ != nullptr) header().owners.fetch_add(1, std::memory_order_relaxed);
}

CowBuffer::~CowBuffer() {
    if (data_ != nullptr && header().owners.fetch_sub(1, std::memory_order_acq_rel) == 1) ::operator delete(&header());
}

CowBuffer::Header& CowBuffer::header() const {
    return *(static_cast<Header*>(data_) - 1);
}

std::size_t CowBuffer::capacity() const {
    return data_ != nullptr ? header().capacity : 0;
}

void CowBuffer::make_unique(std::size_t min_capacity, std::size_t kept) {
    // The acquire puts the reads of an owner that has just let go, on any thread, before this owner's writes.
    if (min_capacity <= capacity() && (data_ == nullptr || header().owners.load(std::memory_order_acquire) == 1))
        return;
    const std::size_t new_capacity = std::max(min_capacity, capacity());
    CowBuffer own;
    own.data_ = new (::operator new(sizeof(Header) + new_capacity)) Header{new_capacity} + 1;
    own.size_ = kept;
    if (data_ != nullptr) std::memcpy(own.data_, data_, kept);
    *this = std::move(own);
}

void CowBuffer::reserve(std::size_t min_capacity) {
    make_unique(min_capacity, size_);
}

void* CowBuffer::edit(std::size_t size, std::size_t kept) {
    make_unique(size > capacity() ? std::max(size, 2 * kept) : size, kept);
    size_ = size;
    cache_hash(0);
    return data_;
}

std::uint64_t CowBuffer::cached_hash() const {
    return data_ != nullptr ? header().hash.load(std::memory_order_relaxed) : 0;
}

void CowBuffer::cache_hash(std::uint64_t hash) const {
    if (data_ != nullptr) header().hash.store(hash, std::memory_order_relaxed);
}

} // namespace totality
