#include "store/migration.h"

#include "schema/column_values.h"

#include <algorithm>
#include <iterator>

namespace totality {
namespace {

/// The most memory that the values of one step may take.
constexpr std::size_t migration_budget = std::size_t{400} << 20U;

struct StepRunner {
    const MigrationStep& step;
    const Content* content;

    void convert_records(Column& records, std::size_t count) const {
        std::vector<Column>& parts = records.parts;
        const auto named = std::stable_partition(parts.begin(), parts.end(), [&](const Column& part) {
            return std::ranges::count(step.keys, part.key) == 0;
        });
        const Column taken{.parts = {std::make_move_iterator(named), std::make_move_iterator(parts.end())}};
        parts.erase(named, parts.end());

        std::size_t budget = migration_budget;
        Value::List values = column_to_values(taken, count, budget);
        for (Value& record : values) step.convert(std::get<Value::Table>(record.data), content);
        Column converted = values_to_column(values);
        std::ranges::move(converted.parts, std::back_inserter(parts));
    }

    /// `column` has `count` values. `path` is what remains of the step's: empty, or starting with '.' or '='.
    void descend(Column& column, std::size_t count, std::string_view path) const {
        if (column.type == ColumnType::record && path.empty()) return convert_records(column, count);
        const std::vector<std::size_t> counts = part_counts(column, count);
        if (column.type == ColumnType::lists && !counts.empty()) return descend(column.parts.front(), counts[0], path);
        if (!path.starts_with(column.type == ColumnType::tagged ? '=' : '.')) return;

        const std::size_t end = std::min(path.find_first_of(".=", 1), path.size());
        for (std::size_t i = 0; i < counts.size(); ++i)
            if (counts[i] > 0 && column.parts[i].key == path.substr(1, end - 1))
                descend(column.parts[i], counts[i], path.substr(end));
    }
};

/// "/items.modifiers" is short for ".items.defs.modifiers".
std::string column_path(std::string_view path) {
    std::string full{path};
    if (full.starts_with('/')) full.insert(std::min(full.find('.'), full.size()), ".defs").front() = '.';
    return full;
}

} // namespace

void migrate(Column& section, std::string_view tag, Migration migration, const Content* content) {
    for (const MigrationStep& step : migration) {
        if (!step.path.starts_with(tag)) continue;
        if (step.convert_section != nullptr)
            step.convert_section(section);
        else
            StepRunner{step, content}.descend(section, 1, column_path(step.path.substr(tag.size())));
    }
}

} // namespace totality
