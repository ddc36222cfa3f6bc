#include "lab/sweep/sweep_plan.h"
#include "content/rules/meta_progress.h"
#include "lab/sweep/content_cache.h"
#include "lab/sweep/forced_cards.h"
#include "lab/sweep/overrides.h"

#include <fmt/format.h>

#include <map>

namespace totality {
namespace {

using AxisValues = std::vector<std::string>;

constexpr std::size_t max_arms = 2000;
/// The highest player level that a recipe may require. Achievements refer to recipes, so a banned one cannot be
/// removed.
constexpr int unreachable_level = 1000;

AxisValues values_or_default(const AxisValues& typed, std::string_view otherwise) {
    return typed.empty() ? AxisValues{std::string{otherwise}} : typed;
}

template <class Def> AxisValues ids_from(const AxisValues& typed, const Catalog<Def>& catalog, Id<Def> default_id) {
    if (typed != AxisValues{"all"}) return values_or_default(typed, default_id ? catalog.id_of(default_id) : "none");
    AxisValues ids;
    for (const Id<Def> id : ids_in_display_order(catalog)) ids.push_back(catalog.id_of(id));
    return ids;
}

AxisValues grantables_from(const AxisValues& typed, const Content& content) {
    AxisValues grantables;
    for (const std::string& word : values_or_default(typed, "none")) {
        const std::size_t before = grantables.size();
        const auto add_kind = [&]<class Def>(const Catalog<Def>& catalog) {
            for (std::size_t i = 0; i < catalog.size() && word == Def::kind; ++i)
                if (catalog.defs[i].weight.can_be_positive())
                    grantables.push_back(id_path_of(content, GrantableId{Id<Def>::at(i)}));
        };
        add_kind(content.weapons);
        add_kind(content.items);
        add_kind(content.pacts);
        if (grantables.size() == before) grantables.push_back(word);
    }
    return grantables;
}

template <class Enum> Enum enum_from(const std::string& typed, std::string_view flag) {
    if (const std::optional<Enum> value = enum_named<Enum>(typed)) return *value;
    throw BadCommand{fmt::format("{}: {} is not one of {}", flag, quote(typed), fmt::join(names_of(Enum{}), ", "))};
}

Arm arm_from(AxisValues values, const std::shared_ptr<const Content>& base_content, const Sweep& sweep) {
    const SweepSpec& spec = sweep.spec;
    Arm arm{.values = std::move(values), .base_content = base_content, .content = base_content};
    const Content& content = *arm.content;
    const auto on = [&](Axis axis) -> const std::string& { return arm.on(axis); };
    const auto id_on = [&]<class Def>(Axis axis, const Catalog<Def>&) {
        return Id<Def>::at(require_id(content, Def::kind, on(axis)));
    };
    arm.config = {.stage = id_on(Axis::stage, content.stages),
                  .characters = std::vector(spec.players, id_on(Axis::character, content.characters)),
                  .mortality = spec.invulnerable ? Mortality::invulnerable : Mortality::mortal,
                  .starting_items = require_build(content, spec.starting_items),
                  .assist = spec.assist};
    if (on(Axis::difficulty) != "none") arm.config.difficulty = id_on(Axis::difficulty, content.difficulties);
    arm.skill = enum_from<Skill>(on(Axis::bot), "--bot");
    arm.bot_config.ablation = enum_from<Ablation>(on(Axis::without), "--without");
    force_cards(on(Axis::force_grantable), arm);
    if (on(Axis::ban) != "none") arm.config.banned.push_back(require_grantable(content, on(Axis::ban)));

    for (const std::filesystem::path& mod : spec.mods) arm.flags += " --mod " + shell_quote(mod.string());
    for (std::size_t axis = 0; axis < sweep.axes.size(); ++axis) {
        if (axis >= names_of(Axis{}).size())
            arm.flags += " --set " + shell_quote(sweep.axes[axis] + "=" + arm.values[axis]);
        else if (arm.values[axis] != "none" || axis == static_cast<std::size_t>(Axis::difficulty))
            arm.flags += fmt::format(" --{} {}", sweep.axes[axis], shell_quote(arm.values[axis]));
    }
    for (const auto& [name, level] : spec.starting_items) arm.flags += fmt::format(" --with {}:{}", name, level);
    for (const auto& [is_set, flag] :
         {std::pair{spec.planned, " --plan"}, {spec.assist, " --assist"}, {spec.invulnerable, " --invulnerable"}})
        if (is_set) arm.flags += flag;
    if (spec.enemies) arm.flags += fmt::format(" --enemies {}", *spec.enemies);
    if (spec.players > 1) arm.flags += fmt::format(" --players {}", spec.players);
    if (spec.until != SweepSpec{}.until) arm.flags += fmt::format(" --until {}", spec.until);
    return arm;
}

/// Evolution results and a stage's timed buffs are granted without an offer, so a ban must remove them from the
/// content.
std::shared_ptr<const Content> content_to_play(const Arm& arm, const SweepSpec& spec) {
    const auto is_banned = [&](GrantableId grantable) { return std::ranges::count(arm.config.banned, grantable) > 0; };
    const auto is_banned_recipe = [&](const EvolutionDef& recipe) { return is_banned(recipe.result); };
    const auto is_banned_buff = [&](const TimedPartyBuff& buff) { return is_banned(buff.party_buff); };
    const auto has_banned_buff = [&](const StageDef& stage) {
        return std::ranges::any_of(stage.timed_buffs, is_banned_buff);
    };
    if (!spec.enemies && std::ranges::none_of(arm.base_content->evolutions.defs, is_banned_recipe) &&
        std::ranges::none_of(arm.base_content->stages.defs, has_banned_buff))
        return arm.base_content;
    Content content = *arm.base_content;
    if (spec.enemies) cap_enemy_counts(content, *spec.enemies);
    for (EvolutionDef& recipe : content.evolutions.defs)
        if (is_banned_recipe(recipe)) recipe.player_level = unreachable_level;
    for (StageDef& stage : content.stages.defs) std::erase_if(stage.timed_buffs, is_banned_buff);
    return std::make_shared<const Content>(std::move(content));
}

} // namespace

void cap_enemy_counts(Content& content, int enemies) {
    for (StageDef& stage : content.stages.defs) {
        stage.director.cap = std::min(stage.director.cap, enemies);
        for (SpawnPhase& phase : stage.director.phases)
            if (phase.target > enemies)
                phase.depth *= static_cast<float>(enemies) / static_cast<float>(std::exchange(phase.target, enemies));
    }
}

Conditions conditions_of(const SweepSpec& spec) {
    // This binding fails to compile when a member is added. The lists are axes, and the manifest stores the rest.
    const auto& [stages, characters, difficulties, bots, forced, banned, ablations, variants, overrides, mods,
                 grantables, planned, assist, invulnerable, players, until, enemies, seed, runs, draw, quality] = spec;
    Conditions conditions{players, until, planned, assist, invulnerable, enemies, {}, draw, quality};
    for (const auto& [name, level] : grantables) conditions.with.push_back(fmt::format("{}:{}", name, level));
    return conditions;
}

std::vector<AxisValues> listed_values(const SweepSpec& spec, const Content& content) {
    const RulesDef& rules = content.rules();
    return {ids_from(spec.stages, content.stages, rules.stage),
            ids_from(spec.characters, content.characters, rules.character),
            ids_from(spec.difficulties, content.difficulties, rules.difficulty),
            spec.bots == AxisValues{"all"} ? AxisValues{"novice", "skilled", "expert"}
                                           : values_or_default(spec.bots, "skilled"),
            grantables_from(spec.forced, content),
            grantables_from(spec.banned, content),
            values_or_default(spec.ablations, "none"),
            values_or_default(spec.variants, "none")};
}

std::optional<Sweep> plan_sweep(const SweepSpec& spec, const PackSource& source, Diagnostics& diagnostics) {
    Sweep sweep{spec};
    for (const std::string_view axis : names_of(Axis{})) sweep.axes.emplace_back(axis);
    SweepContentCache cache{sweep, source, diagnostics};
    const std::shared_ptr<const Content> first = cache.load({values_or_default(spec.variants, "none").front()});
    if (!first) return std::nullopt;
    std::vector<AxisValues> values = listed_values(spec, *first);
    for (const std::string& text : spec.overrides) {
        FieldOverride field_override = parse_override(text);
        if (std::ranges::count(sweep.axes, field_override.field) > 0)
            throw BadCommand{fmt::format("--set: {} is given twice", quote(field_override.field))};
        sweep.axes.push_back(std::move(field_override.field));
        values.push_back(std::move(field_override.values));
    }

    std::vector<AxisValues> combinations{{}};
    for (const AxisValues& axis : values) {
        if (combinations.size() * axis.size() > max_arms)
            throw BadCommand{fmt::format("a sweep may have at most {} combinations", max_arms)};
        for (const std::string& value : axis)
            if (std::ranges::count(axis, value) > 1) throw BadCommand{fmt::format("{} is listed twice", quote(value))};
        for (const AxisValues& before : std::exchange(combinations, {}))
            for (const std::string& value : axis) combinations.emplace_back(before).push_back(value);
    }
    std::map<std::pair<const Content*, std::string>, std::shared_ptr<const Content>> played; // by base content and ban
    for (AxisValues& combination : combinations) {
        const std::shared_ptr<const Content> base_content = cache.load(SweepContentCache::key_of(combination));
        if (!base_content) return std::nullopt;
        Arm& arm = sweep.arms.emplace_back(arm_from(std::move(combination), base_content, sweep));
        std::shared_ptr<const Content>& content = played[{base_content.get(), arm.on(Axis::ban)}];
        if (!content) content = content_to_play(arm, spec);
        arm.content = content;
    }
    return sweep;
}

Arm arm_for_seed(Arm arm, std::int64_t seed, bool planned) {
    arm.config.seed = static_cast<std::uint64_t>(seed);
    if (arm.on(Axis::force_grantable) == random_cards) force_random_cards(arm);
    if (!planned) return arm;
    const Content& content = *arm.content;
    // Ranked by a hash of the name, so that a mod which adds one item does not reorder the rest.
    std::vector<std::pair<std::uint64_t, GrantableId>> ranked;
    const auto rank = [&]<class Def>(const Catalog<Def>& catalog) {
        for (std::size_t i = 0; i < catalog.size(); ++i)
            if (const GrantableId grantable = Id<Def>::at(i);
                catalog.defs[i].weight.can_be_positive() && std::ranges::count(arm.config.banned, grantable) == 0)
                ranked.emplace_back(random_stream(arm.config.seed, id_path_of(content, grantable)).state, grantable);
    };
    rank(content.weapons);
    rank(content.items);
    std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
    const CharacterDef& character = content.characters[arm.config.characters.front()];
    float weapons = character.stats.weapon_slots - static_cast<float>(character.starters.size());
    float items = character.stats.item_slots;
    arm.bot_config.card_priority.insert(arm.bot_config.card_priority.end(), character.starters.begin(),
                                        character.starters.end());
    for (const auto& [order, grantable] : ranked) {
        if (std::ranges::count(arm.bot_config.card_priority, grantable) > 0) continue;
        ((grantable.as<WeaponDef>() ? weapons : items)-- >= 1 ? arm.bot_config.card_priority : arm.config.locked)
            .push_back(grantable);
    }
    return arm;
}

} // namespace totality
