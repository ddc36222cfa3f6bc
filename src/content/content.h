/// Everything that designers define, resolved: no `extends` is left, and every reference is valid.
#pragma once

#include "content/catalog.h"
#include "content/enemy_def.h"
#include "content/model_def.h"
#include "content/player_defs.h"
#include "content/rules_def.h"
#include "content/sound_def.h"
#include "content/stage_def.h"
#include "content/weapon_def.h"

namespace totality {

struct Content {
    Catalog<CharacterDef> characters;
    Catalog<EnemyDef> enemies;
    Catalog<ModelDef> models;
    Catalog<PickupDef> pickups;
    Catalog<PropDef> props;
    Catalog<RulesDef> rule_sets;
    Catalog<SoundDef> sounds;
    Catalog<StageDef> stages;
    Catalog<UpgradeDef> upgrades;
    Catalog<WeaponDef> weapons;

    const RulesDef& rules() const { return rule_sets.defs.front(); }
};

/// Calls `visit` with each catalog. This is the one list of kinds.
template <class C, class Visit> void for_each_kind(C& content, Visit visit) {
    auto& [characters, enemies, models, pickups, props, rules, sounds, stages, upgrades, weapons] = content;
    [&](auto&... catalogs) { (visit(catalogs), ...); }(characters, enemies, models, pickups, props, rules, sounds,
                                                       stages, upgrades, weapons);
}

} // namespace totality
