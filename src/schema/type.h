/// A C++ type as the walkers see it: one of a few shapes, with functions that reach into a value of that type.
#pragma once

#include "schema/field.h"

#include <cstdint>
#include <span>
#include <variant>

namespace totality {

namespace shape {

struct Boolean {};
struct Real {};
struct Text {};
struct Colour {};

struct Integer {
    std::int64_t (*get)(const void*);
    void (*set)(void*, std::int64_t);
};

/// An enum, written as one of its names.
struct Choice {
    Integer index;
    std::span<const std::string_view> names;
};

/// The id of a definition of some kind.
struct Reference {
    Integer index;
    std::string_view kind;
};

struct Record {
    std::span<const Field> fields;
};

/// A vector, an array or a point. Elements are contiguous.
struct List {
    const Type& (*element)();
    std::size_t (*size)(const void*);
    void* (*data)(void*);
    void (*resize)(void*, std::size_t); ///< null where the size is fixed

    void* at(void* list, std::size_t index) const;
    const void* at(const void* list, std::size_t index) const { return at(const_cast<void*>(list), index); }
};

struct Optional {
    const Type& (*element)();
    const void* (*get)(const void*); ///< null where empty
    void* (*fill)(void*);            ///< the element, made first where empty
};

/// One of several records, told apart by a `kind` key. The verbs of content are these.
struct Verb {
    std::span<const std::string_view> names;
    std::span<const Type& (*const)()> records;
    std::size_t (*index)(const void*);
    void (*select)(void*, std::size_t);
    void* (*get)(void*);
};

} // namespace shape

struct Type {
    std::size_t size;
    void (*copy)(void* to, const void* from);
    std::variant<shape::Boolean, shape::Real, shape::Text, shape::Colour, shape::Integer, shape::Choice,
                 shape::Reference, shape::Record, shape::List, shape::Optional, shape::Verb>
        shape;
};

inline void* shape::List::at(void* list, std::size_t index) const {
    return static_cast<std::byte*>(data(list)) + index * element().size;
}

} // namespace totality
