/// Hashes a value as one stream of bytes: its fields in table order with no padding, and each length or tag as 64 bits.
/// How the stream is cut into calls does not change the hash, so neither does a struct's layout.
#include "core/cow_array.h"
#include "core/match.h"
#include "schema/encode.h"
#include "schema/formula.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <bit>
#include <cstring>

namespace totality {
namespace {

static_assert(std::endian::native == std::endian::little, "numbers are hashed as they lie in memory");

bool is_hashed(const Field& field) {
    return field.meta.hashed && field.meta.part == ContentPart::rules;
}

/// Copies the same `size` bytes out of each of `count` rows, as two moves of a fixed width that may overlap.
template <std::size_t Width>
void copy_strided(std::byte* to, std::size_t to_stride, const std::byte* from, std::size_t from_stride,
                  std::size_t size, std::size_t count) {
    if constexpr (Width > 1)
        if (size < Width) return copy_strided<Width / 2>(to, to_stride, from, from_stride, size, count);
    for (std::size_t row = 0; row < count; ++row) {
        std::memcpy(to + row * to_stride, from + row * from_stride, Width);
        std::memcpy(to + row * to_stride + size - Width, from + row * from_stride + size - Width, Width);
    }
}

/// Where the hashed bytes lie within one element of a list.
class ElementLayout {
public:
    /// Returns false if the element has a part whose size can vary, so that no one layout fits the whole list.
    bool measure(const Type& type, const std::byte* element) {
        ranges_.clear();
        packed_size_ = 0;
        return add(type, element, element);
    }

    std::size_t packed_size() const { return packed_size_; }
    bool is_contiguous(std::size_t stride) const { return ranges_.size() == 1 && packed_size_ == stride; }

    void pack_rows(std::byte* to, const std::byte* from, std::size_t stride, std::size_t count) const {
        constexpr std::size_t max_width = 32;
        for (const ByteRange& range : ranges_) {
            for (std::size_t done = 0; done < range.size; done += 2 * max_width)
                copy_strided<max_width>(to + done, packed_size_, from + range.offset + done, stride,
                                        std::min(range.size - done, 2 * max_width), count);
            to += range.size;
        }
    }

private:
    struct ByteRange {
        std::size_t offset;
        std::size_t size;
    };

    bool add(const Type& type, const void* part, const std::byte* element) {
        const auto add_whole = [&] {
            const auto offset = static_cast<std::size_t>(static_cast<const std::byte*>(part) - element);
            if (ranges_.empty() || ranges_.back().offset + ranges_.back().size != offset)
                ranges_.push_back({offset, 0});
            ranges_.back().size += type.size;
            packed_size_ += type.size;
            return true;
        };
        return match(
            type.shape, [&](const auto&) { return add_whole(); }, [](shape::Text) { return false; },
            [](const shape::Blob&) { return false; }, [](shape::Computed) { return false; },
            [](const shape::Optional&) { return false; }, [](const shape::Variant&) { return false; },
            [&](const shape::Record& record) {
                return std::ranges::all_of(record.fields, [&](const Field& field) {
                    return !is_hashed(field) || add(field.type(), field.in(part), element);
                });
            },
            [&](const shape::List& list) {
                if (list.is_point) return add_whole();
                if (list.resize != nullptr) return false;
                for (std::size_t i = 0; i < list.size(part); ++i)
                    if (!add(list.element(), list.at(part, i), element)) return false;
                return true;
            });
    }

    std::vector<ByteRange> ranges_;
    std::size_t packed_size_ = 0;
};

class FieldHasher {
public:
    FieldHasher() { XXH3_64bits_reset(&stream_); }

    std::uint64_t digest() const { return XXH3_64bits_digest(&stream_); }

    void add(const Type& type, const void* value) {
        match(
            type.shape, [&](const auto&) { add_bytes(value, type.size); },
            [&](shape::Text) {
                const auto& text = *static_cast<const std::string*>(value);
                add_number(text.size());
                add_bytes(text.data(), text.size());
            },
            [&](shape::Computed) {
                const auto& formula = *static_cast<const Formula*>(value);
                add_bytes(&formula.value, sizeof formula.value);
                add_number(formula.text.size());
                add_bytes(formula.text.data(), formula.text.size());
            },
            [&](const shape::Blob& blob) {
                blob.save(
                    value,
                    [](void* self, const void* bytes, std::size_t size) {
                        static_cast<FieldHasher*>(self)->add_bytes(bytes, size);
                    },
                    this);
            },
            [&](const shape::Record& record) {
                for (const Field& field : record.fields)
                    if (is_hashed(field)) add(field.type(), field.in(value));
            },
            [&](const shape::List& list) {
                if (list.is_point) return add_bytes(value, type.size);
                if (list.resize != nullptr) add_number(list.size(value));
                if (list.shared_buffer != nullptr) return add_number(shared_digest(list, value));
                add_elements(list, value);
            },
            [&](const shape::Optional& optional) {
                const void* held = optional.get(value);
                add_number(held != nullptr ? 1 : 0);
                if (held != nullptr) add(optional.element(), held);
            },
            [&](const shape::Variant& variant) {
                add_number(variant.index(value));
                add(variant.records[variant.index(value)](), variant.held(value));
            });
    }

private:
    /// Small enough that the packed rows are still in the L1 cache when they are hashed.
    static constexpr std::size_t batch_size = 8192;

    void add_bytes(const void* bytes, std::size_t size) { XXH3_64bits_update(&stream_, bytes, size); }
    void add_number(std::uint64_t number) { add_bytes(&number, sizeof number); }

    static std::uint64_t shared_digest(const shape::List& list, const void* value) {
        const CowBuffer& buffer = list.shared_buffer(value);
        if (const std::uint64_t cached = buffer.cached_hash(); cached != 0) return cached;
        FieldHasher elements;
        elements.add_elements(list, value);
        const std::uint64_t computed = elements.digest();
        buffer.cache_hash(computed);
        return computed;
    }

    void add_elements(const shape::List& list, const void* value) {
        const std::size_t count = list.size(value);
        if (count == 0) return;
        const Type& element = list.element();
        const auto* first = static_cast<const std::byte*>(list.at(value, 0));
        if (element.size > batch_size || !layout_.measure(element, first)) {
            for (std::size_t i = 0; i < count; ++i) add(element, first + i * element.size);
        } else if (layout_.is_contiguous(element.size)) {
            add_bytes(first, count * element.size);
        } else {
            alignas(64) std::array<std::byte, batch_size> batch;
            for (std::size_t done = 0; done < count;) {
                const std::size_t rows = std::min(count - done, batch_size / element.size);
                layout_.pack_rows(batch.data(), first + done * element.size, element.size, rows);
                add_bytes(batch.data(), rows * layout_.packed_size());
                done += rows;
            }
        }
    }

    XXH3_state_t stream_;
    ElementLayout layout_;
};

} // namespace

void hash_into(Hash& hash, const Type& type, const void* from) {
    FieldHasher hasher;
    hasher.add(type, from);
    hash.add(hasher.digest());
}

} // namespace totality
