#include "lab/sweep/overrides.h"
#include "content/authoring/pending_edits.h"
#include "content/loading/load_content.h"
#include "lab/content_lookup.h"
#include "schema/each_formula.h"
#include "schema/toml.h"

#include <fmt/format.h>

#include <charconv>

namespace totality {
namespace {

/// Collects every path under `here` that matches `rest`, the remainder of a field pattern.
void find_field_paths(const Value& here, std::string_view rest, const KeyPath& path, std::vector<KeyPath>& found) {
    if (rest.empty()) return found.push_back(path);
    if (rest.starts_with('.')) rest.remove_prefix(1);
    const std::size_t end = rest.starts_with('[') ? std::min(rest.find(']'), rest.size() - 1) + 1
                                                  : std::min(rest.find_first_of(".["), rest.size());
    const std::string_view step = rest.substr(0, end);
    if (const Value* inner = here.find(step))
        find_field_paths(*inner, rest.substr(end), path / std::string{step}, found);
    if (const auto* rows = here.as<Value::List>())
        for (std::size_t row = 0; row < rows->size(); ++row)
            if (step == "[*]" || step == fmt::format("[{}]", row + 1))
                find_field_paths((*rows)[row], rest.substr(end), path / row, found);
}

/// The text of every formula in a definition.
std::vector<std::string> formulas_of(const Content& content, std::string_view kind, std::string_view id) {
    std::vector<std::string> texts;
    for_each_kind(content, [&]<class Def>(const Catalog<Def>& catalog) {
        if (Def::kind != kind) return;
        each_formula_in(type_of<Def>(), &catalog[catalog.find(id)], [&](const Formula& formula) {
            if (!formula.text.empty()) texts.push_back(formula.text);
        });
    });
    return texts;
}

/// Text that is not valid TOML is treated as a string, so that an id needs no quotes.
Value value_from(const std::string& typed, const Value& before, const std::string& field,
                 std::span<const std::string> formulas) {
    Diagnostics ignored;
    const auto read = [&](const std::string& text) { return parse_toml("value = " + text, {}, ignored); };
    if (const std::optional<Value> table = read(typed)) return *table->find("value");
    const std::optional<Value> table = typed.starts_with('x') ? read(typed.substr(1)) : std::nullopt;
    const std::optional<double> factor = table ? table->find("value")->number() : std::nullopt;
    if (!factor) return {typed};
    if (const auto* text = before.as<std::string>(); text != nullptr && std::ranges::count(formulas, *text) > 0)
        return {fmt::format("({}) * {}", *text, *factor)};
    const std::optional<double> current = before.number();
    if (!current) throw BadCommand{fmt::format("--set: {} is not a number, so it cannot be multiplied", quote(field))};
    return before.as<double>() != nullptr ? Value{std::stod(fmt::format("{:.6g}", *current * *factor))}
                                          : Value{std::int64_t{std::llround(*current * *factor)}};
}

} // namespace

FieldOverride parse_override(std::string_view text) {
    const std::size_t equals = text.find('=');
    const std::size_t slash = text.find('/');
    if (equals == std::string_view::npos || slash > equals || text.find('.', slash) > equals)
        throw BadCommand{
            fmt::format("--set: expected a change such as enemies/shade.health=10,12, not {}", quote(text))};
    FieldOverride result{std::string{text.substr(0, equals)}, {""}};
    int depth = 0;
    bool quoted = false;
    for (const char letter : text.substr(equals + 1)) {
        quoted = quoted != (letter == '"');
        if (!quoted) depth += (letter == '[' || letter == '{' ? 1 : 0) - (letter == ']' || letter == '}' ? 1 : 0);
        if (letter == ',' && depth == 0 && !quoted)
            result.values.emplace_back();
        else
            result.values.back() += letter;
    }
    return result;
}

void apply_override(const std::string& field, const std::string& value, const Content& content, PendingEdits& edits,
                    std::size_t pack) {
    const std::size_t slash = field.find('/');
    const std::size_t dot = field.find('.', slash);
    const std::string kind = field.substr(0, slash);
    const std::string wanted = field.substr(slash + 1, dot - slash - 1);
    require_kind(kind);
    if (wanted != "*") require_id(content, kind, wanted);
    const IdRegistry registry = id_registry_of(content);
    bool found = false;
    for (const std::string& id : registry.ids(kind)) {
        if (wanted != "*" && wanted != id) continue;
        const FileKey file{pack, {kind, id}};
        const Value definition = definition_of(content, kind, id, registry);
        const std::vector<std::string> formulas = formulas_of(content, kind, id);
        std::vector<KeyPath> paths;
        find_field_paths(definition, std::string_view{field}.substr(dot), {}, paths);
        found = found || !paths.empty();
        // A later file replaces a list entirely, so copy the whole list before changing part of it.
        for (const KeyPath& field_path : paths) {
            const KeyPath list{field_path.begin(), std::ranges::find(field_path, 1, &PathStep::index)};
            if (list != field_path && &field_path == &paths.front()) edits.set(file, list, *value_at(definition, list));
            edits.set(file, field_path, value_from(value, *value_at(definition, field_path), field, formulas));
        }
    }
    if (!found)
        throw BadCommand{
            fmt::format("--set: there is no field {}; `totality show {} ID` lists them", quote(field), kind)};
}

ContentPack pack_for_override(const std::string& field, const std::string& value, const Content& content) {
    PendingEdits edits{{ContentPack{"--set"}}};
    apply_override(field, value, content, edits, 0);
    return edits.packs().front();
}

} // namespace totality
