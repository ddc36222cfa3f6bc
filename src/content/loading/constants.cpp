#include "content/loading/constants.h"

#include "content/loading/load_content.h"
#include "schema/constant_formula.h"
#include "schema/decode.h"
#include "schema/toml.h"

#include <fmt/format.h>

namespace totality {
namespace {

struct ConstantEvaluator {
    std::span<const ContentPack> packs;
    IdRegistry& registry;
    Diagnostics& diagnostics;
    std::vector<std::string> in_progress;

    void evaluate_needed(const std::string& id, const SourceLocation& location) {
        const auto again = std::ranges::find(in_progress, id);
        if (again == in_progress.end() && std::ssize(in_progress) < max_nesting_depth) return evaluate(id);
        std::string cycle;
        for (auto step = again; step != in_progress.end(); ++step) cycle += "const." + *step + " reads ";
        diagnostics.error(location, cycle.empty()
                                        ? fmt::format("constants read one another more than {} deep", max_nesting_depth)
                                        : fmt::format("const.{0} depends on itself: {1}const.{0}", id, cycle));
    }

    void evaluate_those_read(const Value& value) {
        if (const auto* edit = value.as<Value::Table>())
            for (const Entry& entry : *edit) evaluate_those_read(entry.value);
        const auto* text = value.as<std::string>();
        if (text == nullptr || text->size() > max_text_length) return;
        FormulaNode tree;
        try {
            tree = parse_formula(*text);
        } catch (const FormulaError&) {
            return;
        }
        for (const FormulaNode* name : names_in(tree))
            for (const std::string& id : registry.ids(ConstantDef::kind))
                if (is_formula_spelling(name->text, std::string{constant_prefix} + id))
                    evaluate_needed(id, location_in_formula(value.location, *text, name->offset));
    }

    void evaluate(const std::string& id) {
        if (registry.constants().contains(id)) return;
        in_progress.push_back(id);
        std::vector<const Value*> files;
        for (const ContentPack& pack : packs)
            for (const DefinitionFile& source : pack.sources)
                if (source.kind == ConstantDef::kind && source.id == id) files.push_back(&source.table);
        float value = 0;
        for (const Value* file : files) {
            const Value* parent = file->find("extends");
            if (parent == nullptr || parent->as<std::string>() == nullptr ||
                !registry.find(ConstantDef::kind, *parent->as<std::string>()))
                continue;
            evaluate_needed(*parent->as<std::string>(), parent->location);
            if (const auto known = registry.constants().find(*parent->as<std::string>());
                known != registry.constants().end())
                value = known->second;
        }
        for (const Value* file : files) {
            const Value* written = file->find("value");
            if (written == nullptr) continue;
            evaluate_those_read(*written);
            decode_field(*written, std::get<shape::Record>(type_of_kind(ConstantDef::kind).shape).fields.front(),
                         &value, registry);
        }
        registry.set_constant(id, value);
        in_progress.pop_back();
    }
};

} // namespace

void evaluate_constants(std::span<const ContentPack> packs, IdRegistry& registry, Diagnostics& diagnostics) {
    ConstantEvaluator evaluator{packs, registry, diagnostics};
    for (const std::string& id : registry.ids(ConstantDef::kind)) evaluator.evaluate(id);
}

} // namespace totality
