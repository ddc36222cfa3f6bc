#include "support/one_file.h"

#include "content/load.h"
#include "schema/toml.h"

namespace totality {

Layer layer_from(const std::string& toml, const std::string& file, Diagnostics& diagnostics) {
    const auto entries_in = [](const Value& value) {
        return value.as<Value::Table>() != nullptr ? std::span{*value.as<Value::Table>()} : std::span<const Entry>{};
    };
    Layer layer;
    const Value parsed = parse_toml(toml, whole_file(file), diagnostics).value_or(Value{});
    for (const Entry& kind : entries_in(parsed))
        for (const Entry& definition : entries_in(kind.value))
            if (std::ranges::count(content_kinds(), kind.key) > 0 && is_id(definition.key) &&
                definition.value.as<Value::Table>() != nullptr)
                layer.sources.push_back({kind.key, definition.key, definition.value});
    return layer;
}

} // namespace totality
