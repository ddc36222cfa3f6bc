/// Audits weighted tables of loot, enemies and props.
#include "content/authoring/audit/auditor.h"
#include "core/match.h"
#include "schema/type.h"

namespace totality {
namespace {

/// Warns of any list in which every row has a `weight` of 0.
void find_weightless(const Value& value, const Type& type, const std::string& path, Diagnostics& diagnostics) {
    match(
        type.shape, [](const auto&) {},
        [&](const shape::Optional& optional) { find_weightless(value, optional.element(), path, diagnostics); },
        [&](const shape::Record& record) {
            for (const Field& field : record.fields)
                if (const Value* inner = value.find(field.key))
                    find_weightless(*inner, field.type(), std::string{field.key}, diagnostics);
        },
        [&](const shape::Variant& variant) {
            const Value* kind = value.find("kind");
            for (std::size_t i = 0; i < variant.names.size(); ++i)
                if (kind == nullptr || *kind->as<std::string>() == variant.names[i])
                    find_weightless(value, variant.records[i](), path, diagnostics);
        },
        [&](const shape::List& list) {
            const auto* rows = value.as<Value::List>();
            if (rows == nullptr || rows->empty()) return;
            const auto weighs_nothing = [](const Value& row) {
                const Value* weight = row.find("weight");
                return weight != nullptr && weight->number() == 0.0;
            };
            if (std::ranges::all_of(*rows, weighs_nothing))
                diagnostics.warn(
                    value.location,
                    path + " has a weight of 0 in every row, so nothing is ever drawn from it; give a row a weight");
            for (const Value& row : *rows) find_weightless(row, list.element(), path, diagnostics);
        });
}

} // namespace

void audit_weights(const Auditor& auditor) {
    for (const ContentPack& pack : auditor.packs)
        for (const DefinitionFile& source : pack.sources)
            find_weightless(source.table, type_of_kind(source.kind), "", auditor.diagnostics);
}

void audit_loot(const DefReport& report, const std::vector<LootEntry>& table, const KeyPath& path) {
    const auto drawn = [](const LootEntry& entry) { return entry.weight > 0; };
    const auto drops = [](const LootEntry& entry) { return entry.weight > 0 && entry.pickup; };
    if (std::ranges::any_of(table, drawn) && std::ranges::none_of(table, drops))
        report.warn(path, "never drops anything, as no row with a weight names a pickup; add one");
}

void audit_spawn_table(const DefReport& report, const std::vector<SpawnEntry>& table, const KeyPath& path) {
    for (std::size_t i = 0; i < table.size(); ++i)
        if (table[i].persistent)
            report.ignored(path / i / "persistent", "only the weights of a director's tiers decay; remove it");
}

} // namespace totality
