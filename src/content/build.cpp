#include "content/build.h"

namespace totality {
namespace {

constexpr int most_blessings = 99;

/// A recursion limit, deeper than validation allows recipes to go.
constexpr int longest_line = 8;

bool descends_within(const Content& content, Id<WeaponDef> weapon, Id<WeaponDef> ancestor, int steps) {
    if (weapon == ancestor) return true;
    for (const EvolutionDef& recipe : content.evolutions.defs)
        if (recipe.result == weapon && steps > 0)
            for (const Ingredient& part : recipe.ingredients)
                if (part.weapon && part.consumed && descends_within(content, part.weapon, ancestor, steps - 1))
                    return true;
    return false;
}

} // namespace

Label label_of(const Content& content, Gift gift) {
    Label label;
    gift.visit([&]<class Def>(Id<Def> id) {
        const Def& def = catalog_of<Def>(content)[id];
        if constexpr (requires { def.result; }) {
            label = label_of(content, def.result);
        } else {
            label = {.name = def.name, .icon = def.model};
            if constexpr (requires { def.description; }) label.description = def.description;
            if constexpr (requires { def.sound; }) label.sound = def.sound;
            if constexpr (requires { def.icon; }) label.icon = def.icon ? def.icon : def.model;
        }
        label.kind = Def::kind;
        label.id = catalog_of<Def>(content).id_of(id);
    });
    return label;
}

int top_level(const Content& content, Gift gift) {
    if (const auto weapon = gift.as<WeaponDef>()) return static_cast<int>(content.weapons[weapon].levels.size());
    if (const auto item = gift.as<ItemDef>()) return static_cast<int>(content.items[item].levels.size());
    if (const auto upgrade = gift.as<UpgradeDef>()) return content.upgrades[upgrade].stacks;
    if (const auto keepsake = gift.as<KeepsakeDef>())
        return std::max(static_cast<int>(content.keepsakes[keepsake].prices.size()), 1);
    return gift.as<BlessingDef>() ? most_blessings : 1;
}

std::size_t gift_count(const Content& content) {
    std::size_t count = 0;
    each_gift(content, [&](Gift) { ++count; });
    return count;
}

Build starting_build(const Content& content, Id<CharacterDef> character) {
    Build build;
    build.set(character, 1);
    build.set(content.characters[character].primary, 1);
    for (const Id<WeaponDef> starter : content.characters[character].starters) build.set(starter, 1);
    return build;
}

void add_to(Build& build, Gift gift, const Content& content) {
    if (const auto recipe = gift.as<EvolutionDef>()) {
        for (const Ingredient& part : content.evolutions[recipe].ingredients)
            if (part.consumed) build.set(gift_in(part), 0);
        build.set(content.evolutions[recipe].result, 1);
    } else if (gift) {
        build.set(gift, std::min(build.level_of(gift) + 1, top_level(content, gift)));
    }
}

bool descends(const Content& content, Id<WeaponDef> weapon, Id<WeaponDef> ancestor) {
    return descends_within(content, weapon, ancestor, longest_line);
}

bool holds_line_of(const Content& content, const Build& build, Id<WeaponDef> ancestor) {
    bool found = false;
    build.each<WeaponDef>([&](Id<WeaponDef> held, int) { found = found || descends(content, held, ancestor); });
    return found;
}

bool is_open(const Content& content, const Build& build, const EvolutionDef& recipe) {
    const Id<CharacterDef> character = character_in(build);
    const auto spent = [&](const Ingredient& part) {
        return part.weapon == content.characters[character].primary ||
               (part.weapon && !build.has(part.weapon) && holds_line_of(content, build, part.weapon));
    };
    const auto supersedes = [&](const EvolutionDef& other) {
        return other.by_itself() && !recipe.by_itself() && other.character == character &&
               other.result == recipe.result;
    };
    return (!recipe.character || recipe.character == character) && !holds_line_of(content, build, recipe.result) &&
           std::ranges::none_of(recipe.ingredients, spent) && std::ranges::none_of(content.evolutions.defs, supersedes);
}

bool is_ready(const Content& content, const Build& build, const EvolutionDef& recipe, int player_level) {
    const auto held = [&](const Ingredient& part) { return build.level_of(gift_in(part)) >= part.level; };
    return player_level >= recipe.player_level && std::ranges::all_of(recipe.ingredients, held) &&
           is_open(content, build, recipe);
}

bool is_partner(const Content& content, const Build& build, Gift gift) {
    return !build.has(gift) && std::ranges::any_of(content.evolutions.defs, [&](const EvolutionDef& recipe) {
        const Gift first = gift_in(recipe.ingredients.front());
        const Gift second = gift_in(recipe.ingredients.back());
        return ((gift == first && build.has(second)) || (gift == second && build.has(first))) &&
               is_open(content, build, recipe);
    });
}

} // namespace totality
