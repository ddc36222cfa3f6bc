/// Type-erased descriptions of C++ types: each is one of a few shapes, with functions that access a value of that type.
#pragma once

#include "core/color.h"
#include "core/cow_array.h"
#include "schema/blob.h"
#include "schema/field.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <variant>
#include <vector>

namespace totality {

namespace shape {

struct Boolean {};
struct Float {};
struct Text {};
struct Colour {};

struct Channel {
    std::string_view key;
    float Color::*member;
};

constexpr std::array<Channel, 3> channels{{{"r", &Color::r}, {"g", &Color::g}, {"b", &Color::b}}};

/// A `Formula`, or one of the types derived from it.
struct Computed {
    enum class Result : std::uint8_t { number, integer, boolean };
    Result result;
};

struct Integer {
    std::int64_t (*get)(const void*);
    void (*set)(void*, std::int64_t);
    std::int64_t min, max; ///< the range that a stored file may give
};

/// See `IsBlob`.
struct Blob {
    void (*save)(const void*, BlobWrite* write, void* context);
    void (*load)(void*, std::string_view bytes);
};

/// An enum, written as one of its names.
struct Enum {
    Integer index;
    std::span<const std::string_view> names;
};

/// The id of a definition of some kind.
struct Reference {
    Integer index;
    std::string_view kind;
};

/// The id of a definition of any of several kinds, written "KIND/ID".
struct AnyReference {
    std::span<const std::string_view> kinds; ///< the last is "none"
    std::size_t (*kind)(const void*);
    std::int64_t (*index)(const void*);
    void (*set)(void*, std::size_t kind, std::int64_t index);
};

struct Record {
    std::span<const Field> fields;

    /// The fields that a file may set.
    std::span<const Field> authored() const {
        return {fields.begin(),
                std::ranges::find_if(fields, [](const Field& row) { return row.meta.imported || row.meta.derived; })};
    }

    /// The field that a plain value in place of the table sets, or null.
    const Field* shorthand() const {
        const auto found = std::ranges::find_if(fields, [](const Field& row) { return row.meta.shorthand; });
        return found == fields.end() ? nullptr : &*found;
    }
};

/// A vector, a `CowArray`, an array or a point. Elements are contiguous.
struct List {
    const Type& (*element)();
    std::size_t (*size)(const void*);
    void* (*data)(void*);               ///< for writing
    void (*resize)(void*, std::size_t); ///< null where the size is fixed
    bool is_point = false;
    const CowBuffer& (*shared_buffer)(const void*) = nullptr; ///< only for a `CowArray`, which `data` would unshare

    void* at(void* list, std::size_t index) const;
    const void* at(const void* list, std::size_t index) const;
    /// Appends the address of every element to `pointers`.
    template <class Pointer> void gather(Pointer list, std::vector<Pointer>& pointers) const;
};

struct Optional {
    const Type& (*element)();
    const void* (*get)(const void*); ///< null if empty
    void* (*get_or_create)(void*);   ///< returns the element, constructing it if empty
    void (*clear)(void*);
};

/// One of several records, selected by a `kind` key. Effects, motions and actions in content are variants.
struct Variant {
    std::span<const std::string_view> names;
    std::span<const Type& (*const)()> records;
    std::size_t (*index)(const void*);
    void (*select)(void*, std::size_t);
    void* (*get)(void*);

    const void* held(const void* variant) const { return get(const_cast<void*>(variant)); }
};

} // namespace shape

struct Type {
    std::size_t size;
    void (*copy)(void* to, const void* from);
    std::variant<shape::Boolean, shape::Float, shape::Text, shape::Colour, shape::Integer, shape::Enum,
                 shape::Reference, shape::AnyReference, shape::Record, shape::List, shape::Optional, shape::Variant,
                 shape::Blob, shape::Computed>
        shape;
};

inline void* shape::List::at(void* list, std::size_t index) const {
    return static_cast<std::byte*>(data(list)) + index * element().size;
}

inline const void* shape::List::at(const void* list, std::size_t index) const {
    const void* first = shared_buffer != nullptr ? shared_buffer(list).data() : data(const_cast<void*>(list));
    return static_cast<const std::byte*>(first) + index * element().size;
}

template <class Pointer> void shape::List::gather(Pointer list, std::vector<Pointer>& pointers) const {
    auto* first = static_cast<std::byte*>(const_cast<void*>(at(list, 0)));
    const std::size_t stride = element().size;
    for (std::size_t i = 0, count = size(list); i < count; ++i) pointers.push_back(first + i * stride);
}

} // namespace totality
