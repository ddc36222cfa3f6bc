/// Holds all game definitions after loading: every `extends` is resolved and every reference is valid.
#pragma once

#include "content/career_defs.h"
#include "content/catalog.h"
#include "content/enemy_def.h"
#include "content/gift_defs.h"
#include "content/mod_record.h"
#include "content/model_def.h"
#include "content/music_def.h"
#include "content/player_defs.h"
#include "content/rules_def.h"
#include "content/sound_def.h"
#include "content/stage_def.h"
#include "content/status_def.h"
#include "content/weapon_def.h"

#include <tuple>

namespace totality {

struct Content {
    Catalog<AchievementDef> achievements;
    Catalog<BlessingDef> blessings;
    Catalog<CharacterDef> characters;
    Catalog<DecreeDef> decrees;
    Catalog<DifficultyDef> difficulties;
    Catalog<EnemyDef> enemies;
    Catalog<EvolutionDef> evolutions;
    Catalog<ItemDef> items;
    Catalog<KeepsakeDef> keepsakes;
    Catalog<ModelDef> models;
    Catalog<MusicDef> music;
    Catalog<PickupDef> pickups;
    Catalog<PropDef> props;
    Catalog<RoomDef> rooms;
    Catalog<RulesDef> rule_sets;
    Catalog<SoundDef> sounds;
    Catalog<StageDef> stages;
    Catalog<StatusDef> statuses;
    Catalog<UpgradeDef> upgrades;
    Catalog<WeaponDef> weapons;
    ModRecord mods; ///< left out of the hash

    const RulesDef& rules() const { return rule_sets.defs.front(); }
};

/// A tuple of references to every catalog. This is the only list of content kinds.
template <class C> auto catalogs_of(C& content) {
    auto& [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, mods] = content;
    return std::tie(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t);
}

template <class Def> const Catalog<Def>& catalog_of(const Content& content) {
    return std::get<const Catalog<Def>&>(catalogs_of(content));
}

template <class C, class Visit> void for_each_kind(C& content, Visit visit) {
    std::apply([&](auto&... catalogs) { (visit(catalogs), ...); }, catalogs_of(content));
}

} // namespace totality
