#include "workshop/text_merge.h"

#include "schema/json.h"
#include "schema/toml.h"

#include <algorithm>

namespace totality {
namespace {

using Lines = std::vector<std::string>;

bool is_blank(const Value& value) {
    return value.as<std::monostate>() != nullptr;
}

bool has_value(const Value& table, const KeyPath& path, const Value& value) {
    const Value* found = value_at(table, path);
    return to_json(found != nullptr ? *found : Value{}) == to_json(value);
}

/// Applies value changes to the text. Returns nothing if a value no longer equals the change's `before`.
FileText with_changes(std::string text, std::span<const Difference> changes) {
    for (const auto& [path, before, after] : changes) {
        const Value table = parse_or_empty(text);
        if (path.empty() || is_blank(table) || value_at(table, std::span{path}.first(path.size() - 1)) == nullptr ||
            !has_value(table, path, before))
            return std::nullopt;
        text = is_blank(after) ? with_value_removed(text, path) : with_value_set(text, path, after);
    }
    return text;
}

/// Every line gets a line feed, so that appending a line does not change the one before it.
Lines split_lines(std::string_view text) {
    Lines lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        lines.push_back(std::string{text.substr(0, end)} + '\n');
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return lines;
}

/// The lines of the base from `begin` to `end` become `text`.
struct Hunk {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string text;

    bool operator==(const Hunk&) const = default;
};

/// Uses the longest common subsequence of the lines between the first difference and the last.
std::vector<Hunk> diff_lines(std::span<const std::string> from, std::span<const std::string> to) {
    constexpr std::size_t max_table_size = 16'000'000;
    const std::size_t skipped = std::ranges::mismatch(from, to).in1 - from.begin();
    from = from.subspan(skipped);
    to = to.subspan(skipped);
    while (!from.empty() && !to.empty() && from.back() == to.back()) {
        from = from.first(from.size() - 1);
        to = to.first(to.size() - 1);
    }
    // Past the limit, all of those lines count as changed.
    const bool compared = from.size() * to.size() <= max_table_size;
    std::vector common(compared ? from.size() + 1 : 0, std::vector<int>(compared ? to.size() + 1 : 0));
    for (std::size_t i = compared ? from.size() : 0; i-- > 0;)
        for (std::size_t j = to.size(); j-- > 0;)
            common[i][j] = from[i] == to[j] ? common[i + 1][j + 1] + 1 : std::max(common[i + 1][j], common[i][j + 1]);

    std::vector<Hunk> hunks;
    for (std::size_t i = 0, j = 0; i < from.size() || j < to.size();) {
        const bool both_left = compared && i < from.size() && j < to.size();
        if (both_left && from[i] == to[j]) {
            ++i;
            ++j;
            continue;
        }
        if (hunks.empty() || hunks.back().end != skipped + i) hunks.push_back({skipped + i, skipped + i});
        if (both_left ? common[i + 1][j] >= common[i][j + 1] : i < from.size())
            hunks.back().end = skipped + ++i;
        else
            hunks.back().text += to[j++];
    }
    return hunks;
}

/// Where both insert at one place, the lines of `first` come first.
FileText merge_lines(const std::string& base, const std::string& first, const std::string& second) {
    const Lines lines = split_lines(base);
    std::vector<Hunk> hunks = diff_lines(lines, split_lines(first));
    for (Hunk& hunk : diff_lines(lines, split_lines(second)))
        if (std::ranges::count(hunks, hunk) == 0) hunks.push_back(std::move(hunk));
    std::ranges::stable_sort(hunks, {}, [](const Hunk& hunk) { return std::pair{hunk.begin, hunk.end}; });
    hunks.push_back({lines.size(), lines.size()});

    std::string merged;
    std::size_t next = 0;
    for (const auto& [begin, end, text] : hunks) {
        if (begin < next) return std::nullopt;
        while (next < begin) merged += lines[next++];
        merged += text;
        next = end;
    }
    return merged;
}

/// Whether the merge kept every value that `side` changed. It may not have if, for example, a key ends up under the
/// other side's new table header. A side that is not valid TOML has no values to keep.
bool keeps_values(const Value& merged, const Value& base, const Value& side) {
    if (is_blank(side) || is_blank(base)) return true;
    return !is_blank(merged) && std::ranges::all_of(differences(base, side), [&](const Difference& change) {
        return has_value(merged, change.path, change.after);
    });
}

} // namespace

Value parse_or_empty(const FileText& text) {
    Diagnostics ignored;
    return parse_toml(text.value_or(""), {}, ignored).value_or(Value{});
}

FileText merge_texts(const FileText& base, const FileText& mine, const FileText& theirs) {
    if (!mine || !theirs) return std::nullopt;
    const std::string origin = base.value_or("");
    const Value before = parse_or_empty(origin);
    const Value my_values = parse_or_empty(mine);
    const Value their_values = parse_or_empty(theirs);

    // Changes that affect only values can be reapplied even if both sides changed the same line.
    if (const std::vector<Difference> changes = differences(before, my_values); with_changes(origin, changes) == mine)
        if (FileText merged = with_changes(*theirs, changes)) return merged;

    for (const FileText& merged : {merge_lines(origin, *mine, *theirs), merge_lines(origin, *theirs, *mine)}) {
        if (!merged) continue;
        const Value values = parse_or_empty(merged);
        const bool is_unfinished = is_blank(my_values) || is_blank(their_values);
        if (is_unfinished || (keeps_values(values, before, my_values) && keeps_values(values, before, their_values)))
            return merged;
    }
    return std::nullopt;
}

FileText merge_preferring_mine(const FileText& base, const FileText& mine, const FileText& theirs) {
    if (!mine || !theirs) return mine;
    std::string with_their_values = *mine;
    std::string without_conflicts = *theirs;
    for (const Difference& change : differences(parse_or_empty(base), parse_or_empty(theirs))) {
        if (FileText changed = with_changes(with_their_values, {&change, 1}))
            with_their_values = std::move(*changed);
        else if (FileText reverted = with_changes(without_conflicts, {{{change.path, change.after, change.before}}}))
            without_conflicts = std::move(*reverted);
    }
    // Merging lines keeps their comments too.
    return merge_texts(base, mine, without_conflicts).value_or(with_their_values);
}

} // namespace totality
