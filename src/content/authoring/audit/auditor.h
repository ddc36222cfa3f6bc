/// The state and functions that all audit checks share. Each check mirrors the simulation rule that its file names.
#pragma once

#include "content/authoring/audit/report.h"
#include "content/loading/load_content.h"
#include "content/rules/weapon_use.h"
#include "schema/encode.h"

#include <map>
#include <set>

#include <fmt/format.h>

namespace totality {

class Auditor {
public:
    Auditor(const Content& resolved, std::span<const ContentPack> all_packs, Diagnostics& found);

    template <class Def> DefReport report_on(Id<Def> id) const {
        const auto defaults = [this] {
            const Def unset{};
            return encode(type_of_kind(Def::kind), &unset, registry_);
        };
        return {files_of({Def::kind, catalog_of<Def>(content).id_of(id)}), packs.size() > 1 ? 1U : 0U, defaults,
                diagnostics};
    }

    /// Calls `visit(DefReport, Def, Id)` for every definition of a kind.
    template <class Def, class Visit> void each(Visit visit) const {
        const Catalog<Def>& catalog = catalog_of<Def>(content);
        for (std::size_t i = 0; i < catalog.size(); ++i)
            visit(report_on(Id<Def>::at(i)), catalog.defs[i], Id<Def>::at(i));
    }

    /// Whether another definition extends it. If so, it may be only a template.
    template <class Def> bool is_parent(Id<Def> id) const {
        return parents_.contains({Def::kind, catalog_of<Def>(content).id_of(id)});
    }

    template <class Def> std::string quoted(Id<Def> id) const { return quote(catalog_of<Def>(content).id_of(id)); }

    using Name = std::pair<std::string_view, std::string_view>; ///< kind and id

    const Content& content;
    std::span<const ContentPack> packs;
    Diagnostics& diagnostics;
    std::map<Name, std::vector<DefFile>> own_files;

    std::vector<WeaponUsers> weapon_users;
    std::vector<std::vector<Id<EnemyDef>>> stage_enemies; ///< by stage
    std::set<GrantableId> obtainable;                     ///< weapons and items, other than primaries
    std::vector<const Perk*> perks;
    std::vector<bool> inflicted;        ///< by status: a player's effect applies it
    std::vector<bool> shielding;        ///< by status: an enemy applies it
    std::vector<bool> used_by_trigger;  ///< by status: a trigger refers to it
    std::vector<const Effect*> effects; ///< all of them, at any depth
    std::vector<const Trigger*> triggers;
    std::vector<bool> read_variables;
    std::set<GrantableId> selected; ///< by any formula
    float player_radius = 0;        ///< the smallest character's
    float enemy_radius = 0;         ///< the smallest enemy's

private:
    std::vector<DefFile> files_of(Name name) const;
    void collect_effects(GrantableId grantable);

    IdRegistry registry_;
    std::set<Name> parents_;
};

/// The context in which a list of effects runs.
struct EffectSite {
    KeyPath path;
    KeyPath damage_path; ///< the field that gives the effects their damage
    bool has_damage = true;
    const Trigger* trigger = nullptr;
    bool in_pickup = false;
    bool revived = false; ///< an earlier trigger has revived the player
};

// Checks of structures that several kinds of definition contain.
void audit_effects(const Auditor& auditor, const DefReport& report, const Effects& effects, const EffectSite& site);
/// The same, for effects that have a `damage` field next to them.
void audit_effects(const Auditor& auditor, const DefReport& report, const Effects& effects, const Formula& damage,
                   EffectSite site);
void audit_condition(const Auditor& auditor, const DefReport& report, const Condition& when, const KeyPath& path,
                     const Trigger* trigger = nullptr);
/// Warns if the ranges of what a condition reads keep it from ever holding.
void audit_formula_condition(const Auditor& auditor, const DefReport& report, const BoolFormula& when,
                             const KeyPath& path);
/// Warns of a trigger whose event or signal nothing in the content causes.
void audit_event_source(const Auditor& auditor, const DefReport& report, const Trigger& trigger, const KeyPath& path);
/// `weapon` is the triggers' owner. It is unset for a perk's triggers.
void audit_triggers(const Auditor& auditor, const DefReport& report, const std::vector<Trigger>& triggers,
                    const KeyPath& path, Id<WeaponDef> weapon = {});
/// `levels` holds the perk's scale at each level, from first to last.
void audit_modifiers(const Auditor& auditor, const DefReport& report, const Perk& perk, const KeyPath& path,
                     GrantableId owner, std::span<const PerkScale> levels);
/// Whether any of a perk's modifiers gives a different result at strength `after` than at `before`.
bool modifiers_differ(const Content& content, const Perk& perk, float before, float after);
void audit_loot(const DefReport& report, const std::vector<LootEntry>& table, const KeyPath& path);
/// Audits a spawn table that does not belong to a tier.
void audit_spawn_table(const DefReport& report, const std::vector<SpawnEntry>& table, const KeyPath& path);
void audit_terrain(const DefReport& report, const TerrainDef& terrain, const KeyPath& path);
/// Warns about barrel settings on a stage that has no barrels. For game modes that place none of their own.
void audit_unplaced_barrels(const DefReport& report, const StageDef& stage);
/// The same for shrines.
void audit_unplaced_shrines(const DefReport& report, const StageDef& stage);

/// Whether a status deals damage and does nothing else.
bool only_deals_damage(const StatusDef& status);
/// The weapons and items, other than primaries, that a character can obtain. With no character, those that any can.
std::set<GrantableId> obtainable_grantables(const Content& content, Id<CharacterDef> character = {});
/// Why no run can make an evolution, or an empty string if one can.
std::string why_never_made(const Auditor& auditor, const EvolutionDef& recipe);

// The top-level checks, one for each subject.
void audit_achievements(const Auditor& auditor);
void audit_directors(const Auditor& auditor);
void audit_enemies(const Auditor& auditor);
void audit_media(const Auditor& auditor);
void audit_mod_overlaps(const Auditor& auditor);
void audit_perks(const Auditor& auditor);
void audit_pickups(const Auditor& auditor);
void audit_recipes(const Auditor& auditor);
void audit_scripting(const Auditor& auditor);
void audit_stages(const Auditor& auditor);
void audit_statuses(const Auditor& auditor);
void audit_weapons(const Auditor& auditor);
void audit_weights(const Auditor& auditor);

} // namespace totality
