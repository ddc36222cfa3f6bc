#include "schema/key_path.h"

#include "schema/json.h"

#include <utility>

namespace totality {
namespace {

void compare(const Value& before, const Value& after, const KeyPath& path, std::vector<Difference>& found) {
    const auto* old_list = before.as<Value::List>();
    const auto* new_list = after.as<Value::List>();
    if (before.as<Value::Table>() != nullptr && after.as<Value::Table>() != nullptr) {
        for (const Entry& entry : *after.as<Value::Table>()) {
            const Value* old = before.find(entry.key);
            compare(old != nullptr ? *old : Value{}, entry.value, path / entry.key, found);
        }
        for (const Entry& entry : *before.as<Value::Table>())
            if (after.find(entry.key) == nullptr) found.push_back({path / entry.key, entry.value});
    } else if (old_list != nullptr && new_list != nullptr && old_list->size() == new_list->size()) {
        for (std::size_t i = 0; i < old_list->size(); ++i) compare((*old_list)[i], (*new_list)[i], path / i, found);
    } else if (to_json(before) != to_json(after)) {
        found.push_back({path, before, after});
    }
}

} // namespace

KeyPath operator/(KeyPath path, PathStep step) {
    path.push_back(std::move(step));
    return path;
}

std::string path_text(std::span<const PathStep> path) {
    std::string text;
    for (const PathStep& step : path) {
        if (const auto* key = std::get_if<std::string>(&step))
            text.append(text.empty() ? "" : ".").append(*key);
        else
            text.append("[").append(std::to_string(std::get<std::size_t>(step) + 1)).append("]");
    }
    return text;
}

const Value* value_at(const Value& root, std::span<const PathStep> path) {
    if (path.empty()) return &root;
    const Value* next = nullptr;
    if (const auto* key = std::get_if<std::string>(&path.front()))
        next = root.find(*key);
    else if (const auto* list = root.as<Value::List>();
             list != nullptr && std::get<std::size_t>(path.front()) < list->size())
        next = &(*list)[std::get<std::size_t>(path.front())];
    return next != nullptr ? value_at(*next, path.subspan(1)) : nullptr;
}

Value* value_at(Value& root, std::span<const PathStep> path) {
    return const_cast<Value*>(value_at(std::as_const(root), path));
}

std::vector<Difference> differences(const Value& before, const Value& after) {
    std::vector<Difference> found;
    compare(before, after, {}, found);
    return found;
}

} // namespace totality
