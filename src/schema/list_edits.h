/// Changes the rows of an inherited list in place, keeping each row's source locations with it.
#pragma once

#include "schema/decode.h"

namespace totality {

/// The keys of a table that edits a list instead of replacing it, in the order in which they apply.
constexpr std::array<std::string_view, 4> list_edit_keys{"remove", "keep", "prepend", "append"};
/// The same for a number.
constexpr std::array<std::string_view, 2> number_edit_keys{"add", "multiply"};

class ListEditor {
public:
    ListEditor(const shape::List& shape, void* list, std::string path, FieldLocations& locations)
        : shape_(shape), list_(list), path_(std::move(path)), locations_(locations) {}

    std::size_t size() const { return shape_.size(list_); }
    /// Removes each row that equals `pattern`, or for a table, has all of its values. Returns how many there were.
    std::size_t remove_matching(const Value& pattern, const IdRegistry& registry);
    void truncate(std::size_t count);
    /// Moves a row toward the front.
    void move_row(std::size_t from, std::size_t to);
    /// Puts the rows in order of `at`, if they have that key. Rows with the same time keep their order.
    void sort_by_time();

private:
    void swap_rows(std::size_t first, std::size_t second);

    const shape::List& shape_;
    void* list_;
    std::string path_;
    FieldLocations& locations_;
};

} // namespace totality
