/// Lookup tables and flags derived from the formulas and effects of all definitions. Rebuilt on load, and never stored.
#pragma once

#include "content/defs/perk_def.h"

#include <map>

namespace totality {

/// A set of definitions that a formula names by id, tag or kind.
struct Selector {
    std::array<std::vector<bool>, grantable_kind_count> members; ///< by kind, then by index

    bool contains(GrantableId id) const {
        const std::size_t index = id.bits & 0xFFFFU;
        return id && index < members[id.kind()].size() && members[id.kind()][index];
    }
};

/// An author's text, split at its formulas.
struct TextTemplate {
    struct Piece {
        std::string before;
        Formula value;
        bool percent = false;
    };

    std::vector<Piece> pieces;
    std::string rest;
};

struct ContentIndex {
    std::vector<Selector> selectors;
    std::vector<std::string> phase_ids;
    std::vector<Effects> delayed_effects;
    std::vector<WeaponChange> weapon_changes;
    std::vector<effect::Announce> announcements;
    std::map<std::string, TextTemplate, std::less<>> templates; ///< by their text
    std::vector<Id<VariableDef>> modified_variables;            ///< by `VariableDef::bonus`
    std::vector<Id<EnemyDef>> spawned_enemies;                  ///< by any effect
    std::vector<bool> never_held_weapons; ///< only cast, thrown or shot by enemies, so no offer deals them
    EventMask enemy_events = 0;           ///< those that an enemy's or a status's trigger waits for
    int once_per_chain_count = 0;
    bool has_delays = false;
    bool has_elite_affixes = false;
    bool has_shot_blockers = false;      ///< whether any weapon stops projectiles
    bool has_formulas = false;           ///< if not, only the facts that a condition's short keys read are sampled
    bool has_enemy_script_state = false; ///< whether any enemy can have variables or triggers
};

} // namespace totality
