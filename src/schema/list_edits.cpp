#include "schema/list_edits.h"

#include "schema/encode.h"

#include <algorithm>

namespace totality {
namespace {

bool row_matches(const Value& row, const Value& pattern) {
    if (const auto* keys = pattern.as<Value::Table>())
        return std::ranges::all_of(*keys, [&](const Entry& entry) {
            const Value* held = row.find(entry.key);
            return held != nullptr && row_matches(*held, entry.value);
        });
    if (const auto* elements = pattern.as<Value::List>())
        return row.as<Value::List>() != nullptr && std::ranges::equal(*row.as<Value::List>(), *elements, row_matches);
    if (const auto* text = pattern.as<std::string>()) {
        const Value* word = row.find("kind") != nullptr ? row.find("kind") : &row;
        return word->as<std::string>() != nullptr && *word->as<std::string>() == *text;
    }
    if (const auto* truth = pattern.as<bool>()) return row.as<bool>() != nullptr && *row.as<bool>() == *truth;
    return pattern.number() && row.number() == pattern.number();
}

} // namespace

void ListEditor::swap_rows(std::size_t first, std::size_t second) {
    const std::size_t spare = size();
    shape_.resize(list_, spare + 1);
    for (const auto& [to, from] : {std::pair{spare, first}, {first, second}, {second, spare}})
        shape_.element().copy(shape_.at(list_, to), shape_.at(list_, from));
    shape_.resize(list_, spare);
    locations_.swap_rows(path_, first, second);
}

void ListEditor::move_row(std::size_t from, std::size_t to) {
    for (; from > to; --from) swap_rows(from, from - 1);
}

void ListEditor::truncate(std::size_t count) {
    for (std::size_t row = count; row < size(); ++row) locations_.erase_row(path_, row);
    shape_.resize(list_, std::min(count, size()));
}

std::size_t ListEditor::remove_matching(const Value& pattern, const IdRegistry& registry) {
    const std::size_t before = size();
    std::size_t kept = 0;
    for (std::size_t row = 0; row < before; ++row) {
        if (row_matches(encode(shape_.element(), shape_.at(list_, row), registry), pattern)) continue;
        if (kept++ != row) swap_rows(kept - 1, row);
    }
    truncate(kept);
    return before - kept;
}

void ListEditor::sort_by_time() {
    const auto* record = std::get_if<shape::Record>(&shape_.element().shape);
    if (record == nullptr) return;
    const auto key = std::ranges::find(record->fields, "at", &Field::key);
    if (key == record->fields.end() || !std::holds_alternative<shape::Float>(key->type().shape)) return;
    const auto time_of = [&](std::size_t row) { return *static_cast<const float*>(key->in(shape_.at(list_, row))); };
    for (std::size_t row = 1; row < size(); ++row)
        for (std::size_t at = row; at > 0 && time_of(at) < time_of(at - 1); --at) swap_rows(at, at - 1);
}

} // namespace totality
