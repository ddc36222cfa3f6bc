#include "lab/sweep/flag_warnings.h"
#include "content/loading/load_content.h"
#include "content/modes/mode_content.h"
#include "content/rules/game_features.h"
#include "lab/sweep/content_cache.h"
#include "lab/sweep/forced_cards.h"
#include "lab/sweep/reachable_content.h"

#include <fmt/format.h>

#include <set>

namespace totality {
namespace {

struct WarningList {
    std::vector<std::string> lines;

    /// Skips duplicates, because many arms produce the same warning.
    template <class... Parts> void add(fmt::format_string<Parts...> form, Parts&&... parts) {
        std::string line = fmt::format(form, std::forward<Parts>(parts)...);
        if (std::ranges::count(lines, line) == 0) lines.push_back(std::move(line));
    }
};

/// Checks one arm's run config.
struct ArmCheck {
    const SweepSpec& spec;
    const Arm& arm;
    WarningList& warnings;
    const Content& content = *arm.base_content;
    const StageDef& stage = content.stages[arm.config.stage];
    Build character_build = starting_build(content, arm.config.characters.front());
    Build given = require_build(content, spec.starting_items);

    std::string who_gives(GrantableId grantable) const {
        if (given.has(grantable)) return "--with gives it";
        return character_build.has(grantable) ? arm.on(Axis::character) + " starts with it" : "--force gives it";
    }

    /// Explains why something that is not held at the start can never be obtained. Empty if it can be.
    std::string why_never_offered(GrantableId grantable) const {
        Build build = character_build;
        for (const auto& [held, level] : arm.config.starting_items.held) build.set(held, level);
        const auto makes_it = [&](const EvolutionDef& recipe) {
            return GrantableId{recipe.result} == grantable && is_recipe_possible(content, build, recipe);
        };
        const auto gives_it = [&](const TimedPartyBuff& buff) { return GrantableId{buff.party_buff} == grantable; };
        if (std::ranges::any_of(content.evolutions.defs, makes_it) || std::ranges::any_of(stage.timed_buffs, gives_it))
            return {};
        bool is_offered = content.index.has_formulas; // effects and offers can give anything
        grantable.visit([&]<class Def>(Id<Def> id) {
            if constexpr (requires(const Def& def) { def.weight; })
                is_offered = is_offered || catalog_of<Def>(content)[id].weight.can_be_positive();
        });
        if (!is_offered) return fmt::format("it is never offered to {} anyway", arm.on(Axis::character));
        if (const auto weapon = grantable.as<WeaponDef>(); weapon && holds_weapon_or_evolution(content, build, weapon))
            return "what it evolves into is held from the start";
        if (!grantable.as<PactDef>() && !grantable.as<PartyBuffDef>()) return {};
        if (!uses_shrines(stage, content))
            return fmt::format("it comes from shrines, and {} has none", arm.on(Axis::stage));
        const bool stays = arm.skill == Skill::idle || arm.bot_config.ablation == Ablation::moving;
        return stays || arm.bot_config.ablation == Ablation::shrines
                   ? "it comes from shrines, which this bot leaves alone"
                   : "";
    }

    void ban() const {
        for (const GrantableId grantable : arm.config.banned) {
            const std::string& typed = arm.on(Axis::ban);
            const int level =
                std::max(character_build.level_of(grantable), arm.config.starting_items.level_of(grantable));
            if (level >= max_level_of(content, grantable))
                warnings.add("--ban {} changes nothing: {}, at its last level", typed, who_gives(grantable));
            else if (level > 0)
                warnings.add("--ban {}: {}, so it is still held, and stays at level {}", typed, who_gives(grantable),
                             level);
            else if (const std::string cause = why_never_offered(grantable); !cause.empty())
                warnings.add("--ban {} changes nothing: {}", typed, cause);
        }
    }

    void force() const {
        const std::string& typed = arm.on(Axis::force_grantable);
        if (!names_one_card(typed)) return;
        const GrantableId grantable = require_grantable(content, typed);
        const int level = std::max(character_build.level_of(grantable), given.level_of(grantable));
        if (level >= max_level_of(content, grantable))
            warnings.add("--force {} changes nothing: {}, at its last level", typed, who_gives(grantable));
        else if (level > 0)
            warnings.add("--force {}: {} already, so the bot only raises it first", typed, who_gives(grantable));
        if (arm.skill == Skill::idle && max_level_of(content, grantable) > 1)
            warnings.add("--force: the idle bot takes the first card, so it does not raise what is forced");
    }

    void starting_items() const {
        std::set<GrantableId> seen;
        for (const auto& [name, level] : spec.starting_items) {
            const GrantableId grantable = require_grantable(content, name);
            if (!seen.insert(grantable).second)
                warnings.add("--with {} is given twice; it starts at level {}", name, given.level_of(grantable));
            else if (given.level_of(grantable) <= character_build.level_of(grantable))
                warnings.add("--with {} changes nothing: {} starts with it", name, arm.on(Axis::character));
        }
    }

    void bot() const {
        if (arm.skill == Skill::idle && arm.bot_config.ablation != Ablation::none)
            warnings.add("--without {} changes nothing for the idle bot, which does nothing", arm.on(Axis::without));
        else if (arm.bot_config.ablation == Ablation::shrines && !uses_shrines(stage, content))
            warnings.add("--without shrines changes nothing on {}, which has none", arm.on(Axis::stage));
        if (arm.skill == Skill::idle && spec.planned)
            warnings.add("--plan: the idle bot takes the first card, so the plan only limits what is offered");
    }

    void conditions() const {
        if (spec.assist && !content.rules().assist)
            warnings.add("--assist changes nothing: the rules name no keepsake for it");
        if (!spec.enemies) return;
        if (stage.director.phases.empty())
            warnings.add("--enemies does not apply to {}, which has no director's phases to limit",
                         arm.on(Axis::stage));
        else if (stage.director.cap <= *spec.enemies)
            warnings.add("--enemies {} changes nothing on {}, whose director keeps at most {} alive", *spec.enemies,
                         arm.on(Axis::stage), stage.director.cap);
    }
};

/// The distinct values on an axis, in order.
std::vector<std::string> values_on(const Sweep& sweep, std::size_t axis) {
    std::vector<std::string> values;
    for (const Arm& arm : sweep.arms)
        if (std::ranges::count(values, arm.values[axis]) == 0) values.push_back(arm.values[axis]);
    return values;
}

/// The same grantable can be listed as ID, as KIND/ID, and through its kind.
void check_repeated_grantables(const Sweep& sweep, Axis axis, WarningList& warnings) {
    std::map<GrantableId, std::string> first_names;
    for (const std::string& typed : values_on(sweep, static_cast<std::size_t>(axis))) {
        if (!names_one_card(typed)) continue;
        const auto [first, is_new] =
            first_names.emplace(require_grantable(*sweep.arms.front().base_content, typed), typed);
        if (!is_new)
            warnings.add("--{} {} is the same as {}, so it is played twice", name_of(axis), typed, first->second);
    }
}

/// Defaults, `all` and kinds are expanded from the first variant before overrides, so other variants may have more.
void check_left_out(const Sweep& sweep, WarningList& warnings) {
    std::set<const Content*> contents;
    for (const Arm& arm : sweep.arms) contents.insert(arm.base_content.get());
    std::map<std::size_t, std::set<std::string>> left_out;
    for (const Content* base_content : contents) {
        const std::vector<std::vector<std::string>> lists = listed_values(sweep.spec, *base_content);
        for (std::size_t axis = 0; axis < lists.size(); ++axis)
            left_out[axis].insert(lists[axis].begin(), lists[axis].end());
    }
    for (auto& [axis, values] : left_out) {
        for (const std::string& played : values_on(sweep, axis)) values.erase(played);
        if (!values.empty())
            warnings.add("--{} leaves out {}: defaults and whole lists come from the first variant, before any --set",
                         sweep.axes[axis], fmt::format("{}", fmt::join(values, ", ")));
    }
}

/// Checks the variants and the overrides.
struct ContentCheck {
    const Sweep& sweep;
    SweepContentCache& cache;
    WarningList& warnings;
    std::vector<Hash> reachable; ///< one per arm

    /// The arm's content without the change on this axis. Null if the arm's other flags depend on that change.
    std::shared_ptr<const Content> content_without(const Arm& arm, std::size_t axis) const {
        SweepContentCache::Key key = SweepContentCache::key_of(arm.values);
        key[axis - static_cast<std::size_t>(Axis::variant)].reset();
        try {
            return cache.load(key);
        } catch (const BadCommand&) {
            return nullptr;
        }
    }

    /// Explains why these values have no effect. Empty if any of them changes content that its arm can reach.
    std::string why_no_effect(std::size_t axis, std::span<const std::string> values) const {
        bool is_same_content = true;
        for (std::size_t i = 0; i < sweep.arms.size(); ++i) {
            const Arm& arm = sweep.arms[i];
            if (std::ranges::count(values, arm.values[axis]) == 0) continue;
            const std::shared_ptr<const Content> without = content_without(arm, axis);
            if (!without || hash_of_reachable(*without, arm, sweep.spec.draw) != reachable[i]) return {};
            is_same_content = is_same_content && hash_of_content(*without) == hash_of_content(*arm.base_content);
        }
        return is_same_content ? "changes nothing: the content is the same without it"
                               : "changes nothing that these runs use";
    }

    void repeats(std::size_t axis, const std::string& flag, std::span<const std::string> values) const {
        std::map<std::uint64_t, std::string> first_values;
        for (const std::string& value : values) {
            Hash all;
            for (std::size_t i = 0; i < sweep.arms.size(); ++i)
                if (sweep.arms[i].values[axis] == value) all.add(reachable[i].value);
            if (const auto [first, is_new] = first_values.emplace(all.value, value); !is_new)
                warnings.add("{}: {} plays the same as {}", flag, quote(value), quote(first->second));
        }
    }

    void variants() const {
        constexpr auto axis = static_cast<std::size_t>(Axis::variant);
        std::vector<std::string> effective;
        for (const std::string& variant : values_on(sweep, axis)) {
            if (variant == "none") continue;
            if (const std::string cause = why_no_effect(axis, {&variant, 1}); cause.empty())
                effective.push_back(variant);
            else
                warnings.add("--variant {} {}", shell_quote(variant), cause);
        }
        repeats(axis, "--variant", effective);
    }

    /// A single value that changes nothing, such as x1, is a baseline for the others and gets no warning.
    void field_override(std::size_t axis) const {
        const std::vector<std::string> values = values_on(sweep, axis);
        if (const std::string cause = why_no_effect(axis, values); cause.empty())
            repeats(axis, "--set " + sweep.axes[axis], values);
        else
            warnings.add("--set {} {}", sweep.axes[axis], cause);
    }
};

} // namespace

std::vector<std::string> warnings_for(const Sweep& sweep, const PackSource& source) {
    WarningList warnings;
    for (const Arm& arm : sweep.arms) {
        const ArmCheck check{sweep.spec, arm, warnings};
        check.ban();
        check.force();
        check.starting_items();
        check.bot();
        check.conditions();
    }
    check_repeated_grantables(sweep, Axis::force_grantable, warnings);
    check_repeated_grantables(sweep, Axis::ban, warnings);
    if (sweep.spec.variants.empty() && sweep.spec.overrides.empty()) return warnings.lines;

    check_left_out(sweep, warnings);
    Diagnostics unreported;
    SweepContentCache cache{sweep, source, unreported};
    ContentCheck check{sweep, cache, warnings};
    for (const Arm& arm : sweep.arms)
        check.reachable.push_back(hash_of_reachable(*arm.base_content, arm, sweep.spec.draw));
    check.variants();
    for (std::size_t axis = names_of(Axis{}).size(); axis < sweep.axes.size(); ++axis) check.field_override(axis);
    return warnings.lines;
}

} // namespace totality
