#include "lab/sweep/design.h"
#include "content/career.h"
#include "lab/sweep/editions.h"
#include "lab/sweep/settings.h"
#include <fmt/format.h>
#include <map>

namespace totality {
namespace {

using Words = std::vector<std::string>;

constexpr std::size_t most_arms = 2000;
/// The highest player level that a recipe may require. Achievements refer to recipes, so a banned one cannot be
/// removed.
constexpr int unreachable_level = 1000;

Words or_else(const Words& typed, std::string_view otherwise) {
    return typed.empty() ? Words{std::string{otherwise}} : typed;
}

template <class Def> Words ids_from(const Words& typed, const Catalog<Def>& catalog, Id<Def> usual) {
    if (typed != Words{"all"}) return or_else(typed, usual ? catalog.id_of(usual) : "none");
    Words ids;
    for (const Id<Def> id : in_order(catalog)) ids.push_back(catalog.id_of(id));
    return ids;
}

Words gifts_from(const Words& typed, const Content& content) {
    Words gifts;
    for (const std::string& word : or_else(typed, "none")) {
        const std::size_t before = gifts.size();
        const auto add_kind = [&]<class Def>(const Catalog<Def>& catalog) {
            for (std::size_t i = 0; i < catalog.size() && word == Def::kind; ++i)
                if (catalog.defs[i].weight > 0) gifts.push_back(path_of(content, Gift{Id<Def>::at(i)}));
        };
        add_kind(content.weapons);
        add_kind(content.items);
        add_kind(content.decrees);
        if (gifts.size() == before) gifts.push_back(word);
    }
    return gifts;
}

template <class Enum> Enum enum_from(const std::string& typed, std::string_view flag) {
    constexpr auto spellings = names_of(Enum{});
    const auto found = std::ranges::find(spellings, typed);
    if (found == spellings.end())
        throw BadCommand{fmt::format("{}: {} is not one of {}", flag, quote(typed), fmt::join(spellings, ", "))};
    return static_cast<Enum>(found - spellings.begin());
}

/// The player starts with it, and the bot levels it up whenever it is offered. A pact that modifies a specific weapon
/// also grants that weapon.
void force(Gift gift, Arm& arm) {
    const Content& content = *arm.content;
    const auto give = [&](Gift one) { arm.setup.gifts.set(one, std::max(arm.setup.gifts.level_of(one), 1)); };
    give(gift);
    arm.briefing.plan.push_back(gift);
    if (const auto decree = gift.as<DecreeDef>())
        for (const WeaponModifier& modifier : content.decrees[decree].boon.weapon_modifiers)
            if (modifier.weapon) give(modifier.weapon);
}

Arm arm_from(Words values, const std::shared_ptr<const Content>& edition, const Sweep& sweep) {
    const Design& design = sweep.design;
    Arm arm{.values = std::move(values), .edition = edition, .content = edition};
    const Content& content = *arm.content;
    const auto on = [&](Axis axis) -> const std::string& { return arm.on(axis); };
    const auto id_on = [&]<class Def>(Axis axis, const Catalog<Def>&) {
        return Id<Def>::at(require_id(content, Def::kind, on(axis)));
    };
    arm.setup = {.stage = id_on(Axis::stage, content.stages),
                 .characters = std::vector(design.players, id_on(Axis::character, content.characters)),
                 .mortality = design.invulnerable ? Mortality::invulnerable : Mortality::mortal,
                 .gifts = require_build(content, design.gifts),
                 .assist = design.assist};
    if (on(Axis::difficulty) != "none") arm.setup.difficulty = id_on(Axis::difficulty, content.difficulties);
    arm.skill = enum_from<Skill>(on(Axis::bot), "--bot");
    arm.briefing.lapse = enum_from<Lapse>(on(Axis::without), "--without");
    if (on(Axis::force) != "none") force(require_gift(content, on(Axis::force)), arm);
    if (on(Axis::ban) != "none") arm.setup.banned.push_back(require_gift(content, on(Axis::ban)));

    for (const std::filesystem::path& mod : design.mods) arm.flags += " --mod " + shell_word(mod.string());
    for (std::size_t axis = 0; axis < sweep.axes.size(); ++axis) {
        if (axis >= names_of(Axis{}).size())
            arm.flags += " --set " + shell_word(sweep.axes[axis] + "=" + arm.values[axis]);
        else if (arm.values[axis] != "none" || axis == static_cast<std::size_t>(Axis::difficulty))
            arm.flags += fmt::format(" --{} {}", sweep.axes[axis], shell_word(arm.values[axis]));
    }
    for (const auto& [name, level] : design.gifts) arm.flags += fmt::format(" --with {}:{}", name, level);
    for (const auto& [is_set, flag] :
         {std::pair{design.planned, " --plan"}, {design.assist, " --assist"}, {design.invulnerable, " --invulnerable"}})
        if (is_set) arm.flags += flag;
    if (design.enemies) arm.flags += fmt::format(" --enemies {}", *design.enemies);
    if (design.players > 1) arm.flags += fmt::format(" --players {}", design.players);
    if (design.until != Design{}.until) arm.flags += fmt::format(" --until {}", design.until);
    return arm;
}

/// The spawn ring's depth shrinks in proportion. Otherwise most of a small horde would be far from the fight.
void limit_hordes(Content& content, int enemies) {
    for (StageDef& stage : content.stages.defs) {
        stage.director.cap = std::min(stage.director.cap, enemies);
        for (SpawnPhase& phase : stage.director.phases)
            if (phase.target > enemies)
                phase.depth *= static_cast<float>(enemies) / static_cast<float>(std::exchange(phase.target, enemies));
    }
}

/// Evolution results and a stage's timed buffs are granted without an offer, so a ban must remove them from the
/// content.
std::shared_ptr<const Content> content_to_play(const Arm& arm, const Design& design) {
    const auto is_banned = [&](Gift gift) { return std::ranges::count(arm.setup.banned, gift) > 0; };
    const auto is_banned_recipe = [&](const EvolutionDef& recipe) { return is_banned(recipe.result); };
    const auto is_banned_boon = [&](const StageBoon& boon) { return is_banned(boon.blessing); };
    const auto has_banned_boon = [&](const StageDef& stage) {
        return std::ranges::any_of(stage.boons, is_banned_boon);
    };
    if (!design.enemies && std::ranges::none_of(arm.edition->evolutions.defs, is_banned_recipe) &&
        std::ranges::none_of(arm.edition->stages.defs, has_banned_boon))
        return arm.edition;
    Content content = *arm.edition;
    if (design.enemies) limit_hordes(content, *design.enemies);
    for (EvolutionDef& recipe : content.evolutions.defs)
        if (is_banned_recipe(recipe)) recipe.player_level = unreachable_level;
    for (StageDef& stage : content.stages.defs) std::erase_if(stage.boons, is_banned_boon);
    return std::make_shared<const Content>(std::move(content));
}

} // namespace

Conditions conditions_of(const Design& design) {
    // This binding fails to compile when a member is added. The lists are axes, and the manifest stores the rest.
    const auto& [stages, characters, difficulties, bots, forced, banned, lapses, variants, settings, mods, gifts,
                 planned, assist, invulnerable, players, until, enemies, seed, runs, draw, quality] = design;
    Conditions conditions{players, until, planned, assist, invulnerable, enemies, {}, draw, quality};
    for (const auto& [name, level] : gifts) conditions.with.push_back(fmt::format("{}:{}", name, level));
    return conditions;
}

std::vector<Words> listed_values(const Design& design, const Content& content) {
    const RulesDef& rules = content.rules();
    return {ids_from(design.stages, content.stages, rules.stage),
            ids_from(design.characters, content.characters, rules.character),
            ids_from(design.difficulties, content.difficulties, rules.difficulty),
            design.bots == Words{"all"} ? Words{"novice", "skilled", "expert"} : or_else(design.bots, "skilled"),
            gifts_from(design.forced, content),
            gifts_from(design.banned, content),
            or_else(design.lapses, "none"),
            or_else(design.variants, "none")};
}

std::optional<Sweep> plan_sweep(const Design& design, const LayerSource& source, Diagnostics& diagnostics) {
    Sweep sweep{design};
    for (const std::string_view axis : names_of(Axis{})) sweep.axes.emplace_back(axis);
    Editions editions{sweep, source, diagnostics};
    const std::shared_ptr<const Content> first = editions.of({or_else(design.variants, "none").front()});
    if (!first) return std::nullopt;
    std::vector<Words> values = listed_values(design, *first);
    for (const std::string& text : design.settings) {
        FieldSweep setting = parse_setting(text);
        if (std::ranges::count(sweep.axes, setting.field) > 0)
            throw BadCommand{fmt::format("--set: {} is given twice", quote(setting.field))};
        sweep.axes.push_back(std::move(setting.field));
        values.push_back(std::move(setting.values));
    }

    std::vector<Words> combinations{{}};
    for (const Words& axis : values) {
        if (combinations.size() * axis.size() > most_arms)
            throw BadCommand{fmt::format("a sweep may have at most {} combinations", most_arms)};
        for (const std::string& value : axis)
            if (std::ranges::count(axis, value) > 1) throw BadCommand{fmt::format("{} is listed twice", quote(value))};
        for (const Words& before : std::exchange(combinations, {}))
            for (const std::string& value : axis) combinations.emplace_back(before).push_back(value);
    }
    std::map<std::pair<const Content*, std::string>, std::shared_ptr<const Content>> played; // by base content and ban
    for (Words& combination : combinations) {
        const std::shared_ptr<const Content> edition = editions.of(Editions::key_of(combination));
        if (!edition) return std::nullopt;
        Arm& arm = sweep.arms.emplace_back(arm_from(std::move(combination), edition, sweep));
        std::shared_ptr<const Content>& content = played[{edition.get(), arm.on(Axis::ban)}];
        if (!content) content = content_to_play(arm, design);
        arm.content = content;
    }
    return sweep;
}

Arm seeded(Arm arm, std::int64_t seed, bool planned) {
    arm.setup.seed = static_cast<std::uint64_t>(seed);
    if (!planned) return arm;
    const Content& content = *arm.content;
    // Ranked by a hash of the name, so that a mod which adds one item does not reorder the rest.
    std::vector<std::pair<std::uint64_t, Gift>> ranked;
    const auto rank = [&]<class Def>(const Catalog<Def>& catalog) {
        for (std::size_t i = 0; i < catalog.size(); ++i)
            if (const Gift gift = Id<Def>::at(i);
                catalog.defs[i].weight > 0 && std::ranges::count(arm.setup.banned, gift) == 0)
                ranked.emplace_back(stream(arm.setup.seed, path_of(content, gift)).state, gift);
    };
    rank(content.weapons);
    rank(content.items);
    std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
    const CharacterDef& character = content.characters[arm.setup.characters.front()];
    float weapons = character.stats.weapon_slots - static_cast<float>(character.starters.size());
    float items = character.stats.item_slots;
    arm.briefing.plan.insert(arm.briefing.plan.end(), character.starters.begin(), character.starters.end());
    for (const auto& [order, gift] : ranked) {
        if (std::ranges::count(arm.briefing.plan, gift) > 0) continue;
        ((gift.as<WeaponDef>() ? weapons : items)-- >= 1 ? arm.briefing.plan : arm.setup.withheld).push_back(gift);
    }
    return arm;
}

} // namespace totality
