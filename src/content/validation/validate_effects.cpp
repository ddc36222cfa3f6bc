#include "content/validation/validate_effects.h"

#include "core/match.h"

namespace totality {
namespace {

template <class... Kinds> bool is_one_of(const Effect& effect) {
    return (std::holds_alternative<Kinds>(effect) || ...);
}

std::string variable_problem(Id<VariableDef> id, Id<WeaponDef> weapon, std::uint16_t inputs, const Content& content) {
    if (!id) return {};
    const VariableDef& variable = content.variables[id];
    if (variable.value)
        return "changes a variable that has a `value`, which is always its formula's; give it a `start` instead";
    if (weapon && variable.owner != VariableOwner::weapon)
        return R"(names a weapon, and the variable's owner is not "weapon")";
    if (variable.owner == VariableOwner::pickup && (inputs & reads::pickup) == 0)
        return "changes a pickup's variable, and here there is no pickup";
    return variable.owner == VariableOwner::enemy && (inputs & reads::target) == 0
               ? "changes an enemy's variable, and here there is no enemy"
               : "";
}

} // namespace

std::string effect_problem(const Effect& effect, std::uint16_t inputs, const Content& content) {
    using namespace effect;
    const auto unless = [](bool is_fine, const char* problem) { return std::string{is_fine ? "" : problem}; };
    const auto needs_living_target = [&](bool does) {
        return unless(
            !does || (inputs & reads::living_target) != 0,
            "acts on a living enemy, and here there is none; a blast, a cast or each_enemy reaches those near");
    };
    const auto needs_target = [&](bool does) {
        return unless(!does || (inputs & reads::target) != 0, "needs a target enemy, and here there is none");
    };
    const auto needs_card = [&] {
        return unless((inputs & reads::card) != 0, "has `same`, and here there is no card in question");
    };
    if (is_one_of<ChangeEvent, CancelEvent>(effect))
        return unless((inputs & reads::changeable_event) != 0,
                      R"(needs an event that has not happened yet, such as on = "before_hit")");
    return match(
        effect,
        [&](const auto&) {
            return needs_living_target(
                is_one_of<Damage, Knockback, ApplyStatus, Execute, HealEnemy, RemoveEnemy>(effect));
        },
        [&](const Cleanse& e) { return needs_living_target(e.from == Bearer::target); },
        [&](const At& e) { return needs_target(e.place == Place::target); },
        [&](const Summon& e) { return needs_target(e.as_target); },
        [&](const SpawnEnemy& e) {
            return unless(e.enemy || (inputs & reads::target) != 0,
                          "needs an `enemy`, as here there is no target to copy");
        },
        [&](const SetVariable& e) { return variable_problem(e.variable, e.weapon, inputs, content); },
        [&](const AddToVariable& e) { return variable_problem(e.variable, e.weapon, inputs, content); },
        [&](const Give& e) {
            return e.same ? needs_card() : unless(!e.card || !e.offer, "has both a `card` and an `offer`; remove one");
        },
        [&](const Take& e) { return e.same ? needs_card() : ""; },
        [&](const RemovePickup&) {
            return unless((inputs & reads::pickup) != 0,
                          "needs a pickup, and here there is none; put it in each_pickup");
        },
        [&](const ChangeShot&) {
            return unless((inputs & reads::weapon_stats) != 0,
                          "needs a weapon's shot, and here there is none; put it in a "
                          "weapon's effects, or a `hit` or `kill` trigger");
        },
        [&](const Cast& e) {
            const bool needs_player = e.weapon && (is_instant(content.weapons[e.weapon].motion) ||
                                                   is_any<motion::Sentry>(content.weapons[e.weapon].motion));
            return unless(!e.hostile || !needs_player, "is hostile, so its weapon must fire a projectile that can be "
                                                       "dodged; for a marked strike, use a hazard");
        });
}

EffectReach reach_of(const Effects& effects) {
    using namespace effect;
    EffectReach reach = EffectReach::values;
    for (const Effect* effect : all_effects(effects)) {
        if (is_one_of<SetVariable, AddToVariable, ChangeEvent, CancelEvent, If, Choose, Repeat, EachPlayer, EachWeapon,
                      EachPickup, RemovePickup, ChangeShot>(*effect))
            continue;
        if (!is_one_of<Heal, HealthCost, Mana, Coins, Buff, Give, Take, After, OpenOffer, Chest, Announce>(*effect))
            return EffectReach::world;
        reach = EffectReach::player;
    }
    return reach;
}

} // namespace totality
