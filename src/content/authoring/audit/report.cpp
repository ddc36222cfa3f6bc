#include "content/authoring/audit/report.h"

#include <algorithm>
#include <optional>

#include <fmt/format.h>

namespace totality {
namespace {

std::optional<float> as_float(const Value& value) {
    if (const auto* float_value = value.as<double>()) return static_cast<float>(*float_value);
    if (const auto* int_value = value.as<std::int64_t>()) return static_cast<float>(*int_value);
    return std::nullopt;
}

/// Whether setting `written` would leave `default_value` unchanged.
bool changes_nothing(const Value& written, const Value& default_value) {
    if (const auto* table = written.as<Value::Table>(); table != nullptr && default_value.as<Value::Table>() != nullptr)
        return std::ranges::all_of(*table, [&](const Entry& entry) {
            const Value* inner = default_value.find(entry.key);
            return inner != nullptr && changes_nothing(entry.value, *inner);
        });
    if (default_value.as<std::monostate>() != nullptr) // an unset reference or table, which "" or false clears
        return written.as<bool>() != nullptr ||
               (written.as<std::string>() != nullptr && written.as<std::string>()->empty());
    return as_float(default_value) ? as_float(default_value) == as_float(written)
                                   : differences(default_value, written).empty();
}

} // namespace

DefReport::DefReport(std::vector<DefFile> files, std::size_t first_editable, std::function<Value()> defaults,
                     Diagnostics& diagnostics)
    : files_(std::move(files)), first_editable_(first_editable), defaults_(std::move(defaults)),
      diagnostics_(diagnostics) {}

const DefFile& DefReport::first_own() const {
    return *std::ranges::find(files_, false, &DefFile::inherited);
}

DefReport::PathMatch DefReport::locate(const KeyPath& path) const {
    // A file replaces a whole list, except for the levels of a weapon or an item, which merge by row.
    const bool by_row = !path.empty() && path.front() == PathStep{"levels"};
    PathMatch nearest;
    for (std::size_t i = files_.size(); i-- > 0;) {
        const auto* file = &files_[i];
        const Value* holder = file->table;
        bool replaces = false;
        std::size_t depth = 0;
        for (; depth < path.size(); ++depth) {
            replaces = replaces || (!by_row && holder->as<Value::List>() != nullptr);
            const Value* next = value_at(*holder, std::span{path}.subspan(depth, 1));
            if (next == nullptr) break;
            holder = next;
        }
        const bool exact = depth == path.size();
        if (exact || replaces) return {&*file, holder, exact, true};
        if (depth > 0 && nearest.file == nullptr) nearest = {&*file, holder};
    }
    return nearest;
}

bool DefReport::has(const KeyPath& path) const {
    return locate(path).exact;
}

bool DefReport::has_own(const KeyPath& path) const {
    const PathMatch found = locate(path);
    return found.exact && !found.file->inherited;
}

bool DefReport::is_written_last(const KeyPath& path, const KeyPaths& related) const {
    const PathMatch found = locate(path);
    return found.exact && !found.file->inherited && found.file->pack >= first_editable_ &&
           std::ranges::none_of(related, [&](const KeyPath& other) {
               const PathMatch related_match = locate(other);
               return related_match.is_decisive && related_match.file > found.file;
           });
}

void DefReport::warn(const KeyPath& path, std::string_view message, const KeyPaths& related) const {
    PathMatch latest = locate(path);
    for (const KeyPath& other : related)
        if (const PathMatch found = locate(other);
            found.is_decisive && (latest.file == nullptr || found.file > latest.file))
            latest = found;
    // A warning shared with a parent in the same pack is reported once, at the parent. A parent from an earlier pack is
    // not at fault.
    const bool elsewhere = latest.file == nullptr || (latest.file->inherited && latest.file->pack < first_pack());
    const Value* parent = first_own().table->find("extends");
    const Value* anchor = !elsewhere ? latest.value : parent != nullptr ? parent : files_.back().table;
    diagnostics_.warn(anchor->location, fmt::format("{} {}", path_text(path), message));
}

void DefReport::warn_if_written(const KeyPath& path, std::string_view message, const KeyPaths& related) const {
    if (is_written_last(path, related)) warn(path, message);
}

void DefReport::ignored(const KeyPath& path, std::string_view why, const KeyPaths& related) const {
    if (!is_written_last(path, related)) return;
    const Value defaults = defaults_();
    if (const Value* default_value = value_at(defaults, path);
        default_value != nullptr && changes_nothing(*locate(path).value, *default_value))
        return;
    warn(path, fmt::format("has no effect: {}{}", why, why.find(';') == std::string_view::npos ? "; remove it" : ""));
}

void DefReport::note(const KeyPath& path, std::string_view text) const {
    diagnostics_.warn(has_own(path) ? locate(path).value->location : files_.back().table->location, text);
}

} // namespace totality
