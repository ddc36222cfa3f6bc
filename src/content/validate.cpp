#include "content/validate.h"

#include <fmt/core.h>

namespace totality {
namespace {

/// Checks one definition. References may be unset here, where decoding has already refused them.
struct Checker {
    const Content& content;
    const Origins& origins;
    Diagnostics& diagnostics;

    void require(bool holds, const std::string& path, std::string_view cause) const {
        if (!holds) diagnostics.error(origins.of(path), fmt::format("{} {}", path, cause));
    }

    template <class Def> void check(const Def& /*def*/, Id<Def> /*id*/) const {}

    void check(const ModelDef& model, Id<ModelDef> /*id*/) const {
        for (std::size_t i = 0; i < model.parts.size(); ++i)
            require(model.parts[i].shape != Solid::lathe || model.parts[i].profile.size() >= 2,
                    fmt::format("parts[{}].profile", i + 1), "needs at least two points, as this part is a lathe");
    }

    void check(const EnemyDef& enemy, Id<EnemyDef> id) const {
        for (std::size_t i = 0; i < enemy.attacks.size(); ++i)
            check_attack(enemy, enemy.attacks[i], fmt::format("attacks[{}].", i + 1));
        for (std::size_t i = 1; i < enemy.phases.size(); ++i)
            require(enemy.phases[i].below < enemy.phases[i - 1].below, fmt::format("phases[{}].below", i + 1),
                    "must be less than in the phase before");

        Id<EnemyDef> piece = id;
        for (std::size_t step = 0; step < content.enemies.size() && piece; ++step) {
            const auto& split = content.enemies[piece].split;
            piece = split && split->count > 0 ? split->enemy : Id<EnemyDef>{};
            if (piece == id)
                return require(false, "split.enemy", "leads back to this enemy, which could never be killed off");
        }
    }

    void check_attack(const EnemyDef& enemy, const AttackDef& attack, const std::string& row) const {
        const auto phases = static_cast<int>(enemy.phases.size()) + 1;
        require(attack.min_range <= attack.range, row + "min_range",
                fmt::format("is {}, beyond its range of {}", attack.min_range, attack.range));
        require(attack.first_phase <= std::min(phases, attack.last_phase), row + "first_phase",
                fmt::format("is {}; expected at most {}, its last phase", attack.first_phase,
                            std::min(phases, attack.last_phase)));
        if (const auto* shoot = std::get_if<action::Shoot>(&attack.action); shoot != nullptr && shoot->weapon)
            require(std::holds_alternative<motion::Straight>(content.weapons[shoot->weapon].motion),
                    row + "action.weapon", "must be a weapon whose motion is \"straight\"");
    }

    void check(const CharacterDef& character, Id<CharacterDef> /*id*/) const {
        const auto& starters = character.starters;
        for (std::size_t i = 0; i < starters.size(); ++i)
            require(!starters[i] ||
                        (starters[i] != character.primary && std::ranges::count(starters, starters[i]) == 1),
                    fmt::format("starters[{}]", i + 1), "is held twice");
    }

    void check(const UpgradeDef& upgrade, Id<UpgradeDef> id) const {
        std::vector<Id<UpgradeDef>> needed = upgrade.requires_upgrades;
        for (std::size_t i = 0; i < needed.size(); ++i)
            if (needed[i])
                for (const auto further : content.upgrades[needed[i]].requires_upgrades)
                    if (std::ranges::count(needed, further) == 0) needed.push_back(further);
        require(std::ranges::count(needed, id) == 0, "requires",
                "leads back to this upgrade, which could never be offered");
    }

    void check(const StageDef& stage, Id<StageDef> /*id*/) const {
        require(!stage.lights.empty(), "lights", "needs at least one entry");
        for (std::size_t i = 1; i < stage.lights.size(); ++i)
            require(stage.lights[i].at > stage.lights[i - 1].at, fmt::format("lights[{}].at", i + 1),
                    "must be more than in the entry before");

        const float least_size = 2 * stage.view_radius + 16;
        require(static_cast<float>(stage.terrain.size) >= least_size, "terrain.size",
                fmt::format("is {}; with this view_radius, enemies need {} m or more to appear out of view",
                            stage.terrain.size, least_size));

        const DirectorDef& director = stage.director;
        for (std::size_t i = 0; i < director.phases.size(); ++i)
            require(director.phases[i].target <= director.cap, fmt::format("director.phases[{}].target", i + 1),
                    fmt::format("is {}, above the cap of {}", director.phases[i].target, director.cap));
    }

    void check(const RulesDef& rules, Id<RulesDef> /*id*/) const {
        if (content.rule_sets.size() > 1)
            diagnostics.error(origins.of(""),
                              "there can be only one set of rules; a mod changes it with a file of the same name");
        require(rules.combat.least_mercy <= rules.combat.most_mercy, "combat.least_mercy", "is more than most_mercy");
    }
};

} // namespace

void validate(const Content& content, const Provenance& provenance, Diagnostics& diagnostics) {
    for_each_kind(content, [&]<class Def>(const Catalog<Def>& catalog) {
        for (std::size_t i = 0; i < catalog.size(); ++i)
            if (const auto& origins = provenance.at(Def::kind)[i])
                Checker{content, *origins, diagnostics}.check(catalog.defs[i], Id<Def>::at(i));
    });

    if (content.rule_sets.size() == 0) diagnostics.error(whole_file("rules"), "a game needs one set of rules");
}

} // namespace totality
