/// Warns when two mods add the same id or set the same field, and neither depends on the other.
#include "content/authoring/audit/auditor.h"

namespace totality {
namespace {

/// Collects every value of a file that is not a table, keyed by path.
void gather_leaves(const Value& value, const std::string& path, std::map<std::string, const Value*>& leaves) {
    if (const auto* table = value.as<Value::Table>()) {
        for (const Entry& entry : *table)
            gather_leaves(entry.value, path.empty() ? entry.key : path + "." + entry.key, leaves);
    } else if (const auto* rows = value.as<Value::List>(); rows != nullptr && path == "levels") {
        for (std::size_t i = 0; i < rows->size(); ++i)
            gather_leaves((*rows)[i], fmt::format("levels[{}]", i + 1), leaves);
    } else {
        leaves[path] = &value;
    }
}

bool depends_on(const Layer& layer, const Layer& other, std::span<const Layer> layers) {
    return std::ranges::any_of(layers, [&](const Layer& needed) {
        return &needed < &layer && std::ranges::count(layer.info.dependencies, needed.info.name) > 0 &&
               (&needed == &other || depends_on(needed, other, layers));
    });
}

} // namespace

void audit_mod_overlaps(const Auditor& auditor) {
    const std::span<const Layer> layers = auditor.layers;
    for (const auto& [name, files] : auditor.own_files) {
        std::map<std::string, std::pair<const Layer*, const Value*>> set_by;
        for (const DefFile& file : files) {
            if (file.layer == 0) continue;
            const Layer& layer = layers[file.layer];
            if (const std::size_t first = files.front().layer;
                first != file.layer && first != 0 && !depends_on(layer, layers[first], layers)) {
                auditor.diagnostics.warn(
                    {file.table->place.file},
                    fmt::format("the mod {} has {}/{} too, so the two are merged; rename one, or list "
                                "that mod in this one's dependencies",
                                quote(layers[first].info.name), name.first, name.second));
                continue;
            }
            std::map<std::string, const Value*> leaves;
            gather_leaves(*file.table, "", leaves);
            for (const auto& [path, value] : leaves)
                if (const auto [other, theirs] = std::exchange(set_by[path], {&layer, value});
                    other != nullptr && !depends_on(layer, *other, layers))
                    auditor.diagnostics.warn(
                        value->place,
                        fmt::format("{} is set by the mod {} too, at {}:{}; this one comes later, and wins", path,
                                    quote(other->info.name), *theirs->place.file, theirs->place.line));
        }
    }
}

} // namespace totality
