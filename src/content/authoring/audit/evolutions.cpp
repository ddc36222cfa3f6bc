/// Audits evolution recipes that can never be made, or that duplicate another. See content/rules/build.cpp.
#include "content/authoring/audit/auditor.h"

namespace totality {
namespace {

constexpr std::string_view primary_rule = "a primary evolves only as the first ingredient, into an aimed weapon";

std::string why_not_for(const Auditor& auditor, const EvolutionDef& recipe, Id<CharacterDef> id) {
    const Content& content = auditor.content;
    const Build build = starting_build(content, id);
    const std::span kept_from_primary =
        std::span{recipe.ingredients}.subspan(can_evolve_primary(content, recipe) ? 1 : 0);
    if (std::ranges::count(kept_from_primary, content.characters[id].primary, &Ingredient::weapon) > 0)
        return fmt::format("it needs the primary of {}, and {}", auditor.quoted(id), primary_rule);
    if (holds_weapon_or_evolution(content, build, recipe.result))
        return fmt::format("{} starts with its result", auditor.quoted(id));
    if (!is_recipe_possible(content, build, recipe))
        return fmt::format("{} has evolved an ingredient already, or gets the result from a recipe of one ingredient",
                           auditor.quoted(id));
    const std::set<GrantableId> own = obtainable_grantables(content, id);
    for (const Ingredient& part : recipe.ingredients)
        if (!own.contains(grantable_in(part)))
            return fmt::format("{} cannot get {}; give it a weight, or make it their starter", auditor.quoted(id),
                               quote(label_of(content, grantable_in(part)).id));
    return "";
}

} // namespace

std::set<GrantableId> obtainable_grantables(const Content& content, Id<CharacterDef> character) {
    std::set<GrantableId> found;
    const bool offers_any =
        std::ranges::any_of(content.offers.defs, [](const OfferDef& offer) { return offer.weight.has_value(); });
    each_grantable(content, [&](GrantableId giver) {
        for (const EffectList& list : effect_lists(content, giver))
            for (const Effect* effect : all_effects(list.effects))
                if (const auto* give = std::get_if<effect::Give>(effect); give != nullptr && give->card)
                    found.insert(convert_id<GrantableId>(give->card));
    });
    for (const WeaponDef& weapon : content.weapons.defs)
        if (weapon.merge) found.insert(weapon.merge->into);
    for (std::size_t i = 0; i < content.items.size(); ++i)
        if (content.items.defs[i].weight.can_be_positive() || offers_any) found.insert(Id<ItemDef>::at(i));
    for (std::size_t i = 0; i < content.weapons.size(); ++i)
        if (content.weapons.defs[i].weight.can_be_positive() || (offers_any && !content.index.never_held_weapons[i]))
            found.insert(Id<WeaponDef>::at(i));
    for (std::size_t i = 0; i < content.characters.size(); ++i)
        if (const auto& starters = content.characters.defs[i].starters; !character || character.index == i)
            found.insert(starters.begin(), starters.end());
    for (const EvolutionDef& recipe : content.evolutions.defs)
        for (std::size_t i = 0; i < content.characters.size(); ++i)
            if (const Id<WeaponDef> primary = content.characters.defs[i].primary;
                (!character || character.index == i) && recipe.ingredients.front().weapon == primary &&
                can_evolve_primary(content, recipe))
                found.insert(primary);
    for (std::size_t before = 0; std::exchange(before, found.size()) != found.size();)
        for (const EvolutionDef& recipe : content.evolutions.defs)
            if ((!character || !recipe.character || recipe.character == character) &&
                std::ranges::all_of(recipe.ingredients,
                                    [&](const Ingredient& part) { return found.contains(grantable_in(part)); }))
                found.insert(recipe.result);
    return found;
}

std::string why_never_made(const Auditor& auditor, const EvolutionDef& recipe) {
    const Content& content = auditor.content;
    for (const Ingredient& part : recipe.ingredients) {
        if (auditor.obtainable.contains(grantable_in(part))) continue;
        const std::string name = quote(label_of(content, grantable_in(part)).id);
        return part.weapon && auditor.weapon_users[part.weapon.index].primary
                   ? fmt::format("{} is held only as a primary, and {}", name, primary_rule)
                   : name + " is never offered, started with or evolved; give it a weight";
    }
    if (recipe.character) return why_not_for(auditor, recipe, recipe.character);
    std::string why;
    for (std::size_t i = 0; i < content.characters.size(); ++i) {
        why = why_not_for(auditor, recipe, Id<CharacterDef>::at(i));
        if (why.empty()) break;
    }
    return why;
}

void audit_recipes(const Auditor& auditor) {
    const Content& content = auditor.content;
    std::map<std::tuple<GrantableId, GrantableId, GrantableId, std::string>, Id<EvolutionDef>> seen;
    auditor.each<EvolutionDef>([&](const DefReport& report, const EvolutionDef& recipe, Id<EvolutionDef> id) {
        if (const std::string why = why_never_made(auditor, recipe); !why.empty())
            report.note({"ingredients"}, "can never be made: " + why);
        const GrantableId first = grantable_in(recipe.ingredients.front());
        const GrantableId second = grantable_in(recipe.ingredients.back());
        if (const auto [other, inserted] = seen.try_emplace(
                {std::min(first, second), std::max(first, second), recipe.character, recipe.when.text}, id);
            !inserted) {
            const bool reversed = grantable_in(content.evolutions[other->second].ingredients.front()) != first;
            report.note({"ingredients"},
                        fmt::format("has the same ingredients as {}{}, so a chest gives either by chance; change one",
                                    auditor.quoted(other->second), reversed ? ", the other way round" : ""));
        }
        if (content.weapons[recipe.result].weight.can_be_positive())
            auditor.report_on(recipe.result)
                .note({"weight"}, "is the result of a recipe, and is offered as a new weapon too; give it weight = 0");
    });
}

} // namespace totality
