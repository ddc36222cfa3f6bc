#include "content/validation/validate_content.h"

#include "content/validation/checker.h"

#include <fmt/core.h>

namespace totality {
namespace {

template <class Def> void check(const Checker& /*checker*/, const Def& /*def*/, Id<Def> /*id*/) {}

void check(const Checker& checker, const ModelDef& model, Id<ModelDef> /*id*/) {
    checker.require(!model.parts.empty() || !model.file.empty(), "parts",
                    "is missing; give at least one, or name a `file`");
    for (std::size_t i = 0; i < model.parts.size(); ++i)
        checker.require(model.parts[i].shape != PrimitiveShape::lathe || model.parts[i].profile.size() >= 2,
                        fmt::format("parts[{}].profile", i + 1), "needs at least two points, as this part is a lathe");
}

void check(const Checker& checker, const SoundDef& sound, Id<SoundDef> /*id*/) {
    checker.require(!sound.tones.empty() || !sound.file.empty(), "tones",
                    "is missing; give at least one, or name an audio `file`");
}

void check(const Checker& checker, const MusicDef& music, Id<MusicDef> /*id*/) {
    checker.require(!music.layers.empty() || !music.file.empty(), "layers",
                    "is missing; give at least one, or name an audio `file`");
    for (std::size_t i = 0; i < music.layers.size(); ++i) {
        const Melody melody = parse_melody(music.layers[i].notes);
        checker.require(
            melody.invalid_word.empty() && !melody.steps.empty(), element_path("layers", i) + ".notes",
            fmt::format("has {}; expected notes such as a3, c#4 or bb2, or a dot", quote(melody.invalid_word)));
    }
}

void check_attack(const Checker& checker, const EnemyDef& enemy, const AttackDef& attack, const std::string& row) {
    const auto phases = static_cast<int>(enemy.phases.size()) + 1;
    checker.require(attack.min_range <= attack.range, row + "min_range",
                    fmt::format("is {}, beyond its range of {}", attack.min_range, attack.range));
    checker.require(attack.first_phase <= std::min(phases, attack.last_phase), row + "first_phase",
                    fmt::format("is {}; expected at most {}, its last phase", attack.first_phase,
                                std::min(phases, attack.last_phase)));
    if (const auto* shoot = std::get_if<action::Shoot>(&attack.action); shoot != nullptr && shoot->weapon) {
        const WeaponDef& weapon = checker.content.weapons[shoot->weapon];
        checker.require(!is_any<motion::Box>(weapon.motion), row + "action.weapon",
                        "is a box, which only players swing; a hitscan marks a strip of ground");
        checker.require(!is_any<motion::Sentry>(weapon.motion), row + "action.weapon",
                        "is a sentry, whose effects are only for players; `summon` an enemy that stands still");
        checker.require(
            !is_instant(weapon.motion) || weapon.levels.empty() ||
                weapon.levels.front().count.value <= action::max_telegraphs,
            row + "action.weapon",
            fmt::format("strikes at once, so its shots are marked on the ground; its count must be at most {}",
                        action::max_telegraphs));
    }
}

void check(const Checker& checker, const EnemyDef& enemy, Id<EnemyDef> id) {
    for (std::size_t i = 0; i < enemy.attacks.size(); ++i)
        check_attack(checker, enemy, enemy.attacks[i], fmt::format("attacks[{}].", i + 1));
    for (std::size_t i = 1; i < enemy.phases.size(); ++i)
        checker.require(enemy.phases[i].below < enemy.phases[i - 1].below, fmt::format("phases[{}].below", i + 1),
                        "must be less than in the phase before");

    check_triggers(checker, enemy.triggers, "triggers", true);
    for (std::size_t i = 0; i < enemy.triggers.size(); ++i)
        checker.require(
            has_target_enemy(enemy.triggers[i].on) || enemy.triggers[i].on == TriggerEventKind::timer ||
                enemy.triggers[i].on == TriggerEventKind::becomes,
            element_path("triggers", i) + ".on",
            fmt::format(R"(is "{}", which is not an event about an enemy; put the trigger in a trait or a stage)",
                        name_of(enemy.triggers[i].on)));
    checker.require(!enemy.flee || enemy.senses, "flee", "needs `senses`, as it flees only from what it sees");

    Id<EnemyDef> piece = id;
    for (std::size_t step = 0; step < checker.content.enemies.size() && piece; ++step) {
        const auto& split = checker.content.enemies[piece].split;
        piece = split && split->count > 0 ? split->enemy : Id<EnemyDef>{};
        if (piece == id)
            return checker.require(false, "split.enemy", "leads back to this enemy, which could never be killed off");
    }
}

void check(const Checker& checker, const RulesDef& rules, Id<RulesDef> /*id*/) {
    if (checker.content.rule_sets.size() > 1)
        checker.diagnostics.error(checker.origins.of(""),
                                  "there can be only one set of rules; a mod changes it with a file of the same name");
    checker.require(rules.combat.min_invulnerability <= rules.combat.max_invulnerability, "combat.least_mercy",
                    "is more than most_mercy");
}

} // namespace

void validate_content(const Content& content, const DefinitionOrigins& definition_origins, Diagnostics& diagnostics) {
    for_each_kind(content, [&]<class Def>(const Catalog<Def>& catalog) {
        for (std::size_t i = 0; i < catalog.size(); ++i)
            if (const auto& origins = definition_origins.at(Def::kind)[i])
                check(Checker{content, *origins, diagnostics}, catalog.defs[i], Id<Def>::at(i));
    });

    if (content.rule_sets.size() == 0) diagnostics.error(file_location("rules"), "a game needs one set of rules");
}

} // namespace totality
