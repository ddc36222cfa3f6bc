#include "content/formulas/rename_in_formula.h"

#include "schema/constant_formula.h"

#include <algorithm>
#include <map>

namespace totality {
namespace {

/// The prefixes after which a name can be an id of this kind.
std::vector<std::string> prefixes_for(std::string_view kind) {
    const std::map<std::string_view, std::vector<std::string>> others{
        {"variables", {"var."}},
        {"constants", {"const."}},
        {"weapons", {"weapon.", "card.", "source."}},
        {"items", {"card.", "source."}},
        {"upgrades", {"card.", "source."}},
        {"blessings", {"card.", "source."}},
        {"decrees", {"card.", "source."}},
        {"pickups", {"pickup.", "source."}},
        {"traits", {"source."}},
        {"abilities", {"source."}},
        {"handicaps", {"source."}},
        {"challenges", {"source."}},
        {"characters", {"player.", "source."}},
        {"enemies", {"target.", "source."}},
        {"statuses", {"target.", "target.stacks.", "player.", "player.stacks.", "status.", "source."}},
        {"stages", {"stage.", "source."}},
        {"allies", {"ally."}},

        {"rarities", {"card.", "weapon.", "tag.", "items.", "weapons.", "upgrades."}},
        {"slots", {"card.", "weapon.", "tag.", "items.", "weapons."}}};
    std::vector<std::string> prefixes = others.contains(kind) ? others.at(kind) : std::vector<std::string>{};
    prefixes.push_back(std::string{kind} + ".");
    return prefixes;
}

} // namespace

std::vector<std::string> formula_names_of(std::string_view kind, std::string id) {
    std::ranges::replace(id, '-', '_');
    std::vector<std::string> names = prefixes_for(kind);
    for (std::string& name : names) name += id;
    return names;
}

std::string renamed_in_formula(std::string text, bool is_template, std::string_view kind, std::string_view id,
                               std::string new_id) {
    std::ranges::replace(new_id, '-', '_');
    if (is_template) {
        for (std::size_t open = text.find('{'); open != std::string::npos; open = text.find('{', open + 1))
            if (const std::size_t close = text.find_first_of(":}", open); close != std::string::npos)
                text.replace(open + 1, close - open - 1,
                             renamed_in_formula(text.substr(open + 1, close - open - 1), false, kind, id, new_id));
        return text;
    }
    FormulaNode tree;
    try {
        tree = parse_formula(text);
    } catch (const FormulaError&) {
        return text;
    }
    std::vector<const FormulaNode*> names = names_in(tree);
    std::ranges::reverse(names); // so that a replacement does not shift the remaining offsets
    for (const FormulaNode* name : names)
        for (const std::string& prefix : prefixes_for(kind))
            if (is_formula_spelling(name->text, prefix + std::string{id}) ||
                is_formula_spelling(name->text, prefix + std::string{id} + ".max"))
                text.replace(name->offset + prefix.size(), id.size(), new_id);
    return text;
}

} // namespace totality
