/// Holds all game definitions after loading: every `extends` is resolved and every reference is valid.
#pragma once

#include "content/catalog.h"
#include "content/defs/ally_def.h"
#include "content/defs/cutscene_def.h"
#include "content/defs/enemy_def.h"
#include "content/defs/meta_progress_defs.h"
#include "content/defs/model_def.h"
#include "content/defs/music_def.h"
#include "content/defs/player_defs.h"
#include "content/defs/player_facts.h"
#include "content/defs/room_def.h"
#include "content/defs/rules_def.h"
#include "content/defs/run_option_defs.h"
#include "content/defs/scenario_def.h"
#include "content/defs/sound_def.h"
#include "content/defs/stage_def.h"
#include "content/defs/status_def.h"
#include "content/defs/upgrade_defs.h"
#include "content/defs/variable_defs.h"
#include "content/defs/weapon_def.h"
#include "content/formulas/content_index.h"
#include "content/loading/mod_record.h"
#include "content/translation/translator.h"

#include <tuple>

namespace totality {

struct Content {
    Catalog<AbilityDef> abilities;
    Catalog<AchievementDef> achievements;
    Catalog<AllyDef> allies;
    Catalog<PartyBuffDef> party_buffs;
    Catalog<ChallengeDef> challenges;
    Catalog<CharacterDef> characters;
    Catalog<ConstantDef> constants;
    Catalog<CutsceneDef> cutscenes;
    Catalog<PactDef> pacts;
    Catalog<DifficultyDef> difficulties;
    Catalog<EnemyDef> enemies;
    Catalog<EvolutionDef> evolutions;
    Catalog<HandicapDef> handicaps;
    Catalog<ItemDef> items;
    Catalog<MetaUpgradeDef> meta_upgrades;
    Catalog<ModelDef> models;
    Catalog<MusicDef> music;
    Catalog<OfferDef> offers;
    Catalog<PickupDef> pickups;
    Catalog<PropDef> props;
    Catalog<RarityDef> rarities;
    Catalog<RoomDef> rooms;
    Catalog<RulesDef> rule_sets;
    Catalog<ScenarioDef> scenarios;
    Catalog<SlotDef> slots;
    Catalog<SoundDef> sounds;
    Catalog<StageDef> stages;
    Catalog<StatusDef> statuses;
    Catalog<TraitDef> traits;
    Catalog<UpgradeDef> upgrades;
    Catalog<VariableDef> variables;
    Catalog<VisualDef> visuals;
    Catalog<WeaponDef> weapons;
    ModRecord mods; ///< left out of the hash
    ContentIndex index;
    Translator tr; ///< the language of its text, and of the text that is made from it; never stored

    const RulesDef& rules() const { return rule_sets.defs.front(); }
};

/// A tuple of references to every catalog. This is the only list of content kinds.
template <class C> auto catalogs_of(C& content) {
    auto& [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, aa, ab, ac, ad, ae, af, ag,
           mods, index, tr] = content;
    return std::tie(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, aa, ab, ac, ad, ae,
                    af, ag);
}

template <class Def> const Catalog<Def>& catalog_of(const Content& content) {
    return std::get<const Catalog<Def>&>(catalogs_of(content));
}

template <class C, class Visit> void for_each_kind(C& content, Visit visit) {
    std::apply([&](auto&... catalogs) { (visit(catalogs), ...); }, catalogs_of(content));
}

} // namespace totality
