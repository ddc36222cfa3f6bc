/// Evaluates formulas against one player's build and facts. The simulation, cards, `explain` and the bots all use it,
/// so they agree.
#pragma once

#include "content/rules/build.h"

#include <span>

namespace totality {

/// A build, and the state that its formulas and conditions read.
struct Loadout {
    const Content& content;
    const Build& build;
    const PlayerFacts* known_facts = nullptr; ///< if null, those at the start of a run
    GrantableId assumed_active;               ///< this grantable's conditions always count as met
    bool at_rest = known_facts == nullptr;    ///< a condition with short keys, such as `moving`, never holds
    std::span<const VariableBonus> bonuses;   ///< by `VariableDef::bonus`; calculated when needed if empty

    const PlayerFacts& facts() const;
};

/// What a formula is about, besides the player.
struct FormulaSubject {
    int level = 1; ///< of the formula's owner
    float strength = 1;
    Id<WeaponDef> weapon;
    GrantableId card;
    float card_weight = 0;
    int rerolls = 0;
    int purchases = 0;
};

inline FormulaSubject subject_of(const HeldPerk& held) {
    return {held.level, held.scale.strength, held.source.as<WeaponDef>()};
}

/// Calculates stats and variables' bonuses as they are asked for, each once.
class StatSolver {
public:
    explicit StatSolver(const Loadout& loadout) : loadout_(loadout) {}
    /// Takes these values as calculated, except those whose bits are set in the masks.
    StatSolver(const Loadout& loadout, const Stats& stats, std::uint32_t stale_stats, std::uint64_t stale_bonuses);

    float stat(Stat stat);
    VariableBonus bonus(Id<VariableBonus> id);
    const Stats& all_stats();

private:
    const Loadout& loadout_;
    Stats stats_;
    std::array<VariableBonus, max_modified_variables> bonuses_;
    std::uint32_t known_stats_ = 0;
    std::uint64_t known_bonuses_ = 0;
};

/// Supplies a formula's values from a loadout. Names that need a running simulation, such as the target, read as 0.
class BuildScope : public FormulaScope {
public:
    /// The loadout and the stats must outlive it.
    BuildScope(const Loadout& of, const Stats& stats, const FormulaSubject& about = {})
        : loadout(of), subject(about), stats_(&stats) {}
    BuildScope(const Loadout& of, StatSolver& solver, const FormulaSubject& about = {})
        : loadout(of), subject(about), solver_(&solver) {}

    float read(Symbol symbol, float first, float second) const override;

    /// After modifiers and its limits.
    float variable(Id<VariableDef> id) const;
    /// Before modifiers. Effects change this value.
    float stored_variable(Id<VariableDef> id) const;
    /// Limits a value to the variable's range.
    float clamped(Id<VariableDef> id, float value) const;
    float variable_max(Id<VariableDef> id) const;
    /// Limits a stored value, so that it is in range after modifiers.
    float clamped_before_modifiers(Id<VariableDef> id, float value) const;
    /// The weapon whose variable this is, or null if it is not a weapon's.
    Id<WeaponDef> owner_of(Id<VariableDef> id) const;
    bool is_active(const HeldPerk& held) const;
    float stat(Stat stat) const;

    const Loadout& loadout;
    mutable FormulaSubject subject; ///< changed while a variable's own formulas are evaluated

protected:
    /// The value of an enemy's or a pickup's variable. Null if no effect has set it.
    virtual const float* object_variable(Id<VariableDef> /*id*/) const { return nullptr; }

private:
    float evaluate_for(Id<VariableDef> id, const Formula& formula) const;
    VariableBonus bonus_of(Id<VariableDef> id) const;
    float read_set(Symbol symbol) const;
    float read_weapon(Symbol symbol) const;
    float read_card(Symbol symbol) const;

    const Stats* stats_ = nullptr;
    StatSolver* solver_ = nullptr;
};

/// For a formula that can read nothing but its own level or stacks.
struct LevelScope final : FormulaScope {
    explicit LevelScope(int of) : level(static_cast<float>(of)) {}
    float read(Symbol /*symbol*/, float /*first*/, float /*second*/) const override { return level; }

    float level;
};

/// A whole number from 1 that a float holds exactly, and that depends only on the id.
float number_for_id(std::string_view id);

/// A plain number is multiplied by `factor`. A formula is used as it stands.
inline float scaled(const Formula& formula, float factor, const FormulaScope& scope) {
    return formula.is_plain() ? formula.value * factor : formula(scope);
}

} // namespace totality
