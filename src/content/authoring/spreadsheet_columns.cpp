#include "content/authoring/spreadsheet_columns.h"

#include "core/match.h"
#include "schema/type.h"

#include <fmt/format.h>

namespace totality {
namespace {

void add_columns(const Type& record, const SheetColumn& within, std::vector<SheetColumn>& columns) {
    for (const Field& field : std::get<shape::Record>(record.shape).authored()) {
        SheetColumn column = within;
        column.heading += (within.heading.empty() ? "" : ".") + std::string{field.key};
        column.keys.emplace_back(std::string{field.key});
        column.field = field;
        match(
            field.type().shape, [&](const auto&) { columns.push_back(column); },
            [&](const shape::Record&) { add_columns(field.type(), column, columns); },
            [&](const shape::List& list) {
                if (column.heading == levels_key && field.meta.by_row)
                    add_columns(list.element(), {.of_level = true}, columns);
            },
            [&](const shape::Optional& optional) {
                column.field.type = optional.element;
                if (std::holds_alternative<shape::Computed>(optional.element().shape)) columns.push_back(column);
            },
            [](const shape::Variant&) {}, [](const shape::AnyReference&) {});
    }
}

} // namespace

KeyPath SheetColumn::path(int level) const {
    KeyPath full_path = keys;
    if (of_level) full_path.insert(full_path.begin(), {levels_key, static_cast<std::size_t>(level - 1)});
    return full_path;
}

Value SheetColumn::in(const Value& definition, int level) const {
    if (of_level && level > levels_in(definition)) return {};
    const Value* found = of_level ? &(*definition.find(levels_key)->as<Value::List>())[level - 1] : &definition;
    for (const PathStep& key : keys) found = found->find(std::get<std::string>(key));
    return *found;
}

std::vector<SheetColumn> sheet_columns(std::string_view kind) {
    std::vector<SheetColumn> columns;
    add_columns(type_of_kind(kind), {}, columns);
    // The name and the per-level stats come first, because they are tuned most often.
    std::ranges::stable_partition(
        columns, [](const SheetColumn& column) { return column.of_level || column.heading == "name"; });
    return columns;
}

bool has_levels(std::span<const SheetColumn> columns) {
    return std::ranges::any_of(columns, &SheetColumn::of_level);
}

int levels_in(const Value& definition) {
    const Value* levels = definition.find(levels_key);
    return levels == nullptr || levels->as<Value::List>() == nullptr
               ? 1
               : static_cast<int>(levels->as<Value::List>()->size());
}

std::string cell_text(const Value& value) {
    return match(
        value.data, [](const auto& scalar) { return fmt::format("{}", scalar); },
        [](std::monostate) { return std::string{}; }, [](const Value::List&) { return std::string{}; },
        [](const Value::Table&) { return std::string{}; });
}

} // namespace totality
