/// What formulas can read of one player and their run, apart from the build. A player's stats are a function of their
/// build and these facts alone, so the simulation, cards and bots all calculate the same values.
#pragma once

#include "content/defs/grantable_id.h"
#include "core/vec.h"
#include "schema/formula.h"

namespace totality {

struct VariableDef;

/// A variable that has been set. One that has not been has its `start` value.
struct VariableValue {
    Id<VariableDef> variable;
    Id<WeaponDef> weapon; ///< the owner of a weapon's variable
    float value = 0;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::variable>("variable"),
            field<&S::weapon>("weapon"),
            field<&S::value>("value", {.min = -max_formula_value, .max = max_formula_value}),
        };
    }
};

constexpr FieldMeta fact_count{.min = 0, .max = 1e30};

/// The same for every player.
struct RunFacts {
    Id<StageDef> stage;
    float time = 0;
    int level = 1;
    float kills = 0;
    int enemies = 0;
    int elites = 0;
    int bosses = 0;
    int players = 1;
    int captures = 0;
    int phase = -1; ///< its index in the stage's flow; the flow's length once that is over
    int phase_number = 0;
    float phase_time = 0;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::stage>("stage"),
            field<&S::time>("time"),
            field<&S::level>("level"),
            field<&S::kills>("kills", fact_count),
            field<&S::enemies>("enemies"),
            field<&S::elites>("elites"),
            field<&S::bosses>("bosses"),
            field<&S::players>("players"),
            field<&S::captures>("captures"),
            field<&S::phase>("phase"),
            field<&S::phase_number>("phase_number"),
            field<&S::phase_time>("phase_time"),
        };
    }
};

/// Sampled once a tick, after the player has moved. Variables change at once.
struct PlayerFacts {
    float health = 1; ///< health and mana are fractions of their maximums
    float mana = 1;
    float still_for = 0;
    bool moving = false;
    int enemies_near = 0;
    float since_ability = 1e6F;
    float since_hurt = 1e6F;
    float health_points = 100;
    float mana_points = 100;
    float moving_for = 0;
    float firing_for = 0;
    float walked = 0;
    float coins = 0;
    bool dashing = false;
    bool ability_ready = true;
    Vec2 position;
    RunFacts run;
    std::vector<VariableValue> variables;
    Build allies; ///< each one's level is the number alive

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::health>("health"),
            field<&S::mana>("mana"),
            field<&S::still_for>("still_for"),
            field<&S::moving>("moving"),
            field<&S::enemies_near>("enemies_near"),
            field<&S::since_ability>("since_ability"),
            field<&S::since_hurt>("since_hurt"),
            field<&S::health_points>("health_points"),
            field<&S::mana_points>("mana_points"),
            field<&S::moving_for>("moving_for"),
            field<&S::firing_for>("firing_for"),
            field<&S::walked>("walked", fact_count),
            field<&S::coins>("coins", fact_count),
            field<&S::dashing>("dashing"),
            field<&S::ability_ready>("ability_ready"),
            field<&S::position>("position"),
            field<&S::run>("run"),
            field<&S::variables>("variables"),
            field<&S::allies>("allies"),
        };
    }
};

inline void store_variable(PlayerFacts& facts, const VariableValue& set) {
    for (VariableValue& stored : facts.variables) {
        if (stored.variable != set.variable || stored.weapon != set.weapon) continue;
        stored.value = set.value;
        return;
    }
    facts.variables.push_back(set);
}

} // namespace totality
