/// Defines what a player can choose before a run, besides its stage, character and difficulty.
#pragma once

#include "content/defs/player_defs.h"
#include "content/defs/upgrade_defs.h"

namespace totality {

struct DifficultyDef;
struct StageDef;

constexpr FieldMeta menu_order_meta{
    .min = 0, .max = 1e6, .help = "Its sort order in menus.", .part = ContentPart::assets};

/// Replaces a character's own ability while it is in their build.
struct AbilityDef {
    static constexpr std::string_view kind = "abilities";

    Id<CharacterDef> character;
    std::string description;
    std::string text;
    Perk perk;
    Ability ability;

    template <class S> static constexpr auto fields() {
        return with_inlined<&S::ability>(
            field<&S::character>("character", {.help = "Who can choose it in place of their own.", .required = true}),
            field<&S::description>("description", grantable_description_meta), field<&S::text>("text", card_text_meta),
            field<&S::perk>("perk", {.help = "Applies while this ability is chosen."}));
    }
};

/// A perk that makes a run harder for the whole party, and raises its score and coins.
struct HandicapDef {
    static constexpr std::string_view kind = "handicaps";

    std::string name;
    std::string description;
    std::string text;
    int order = 100;
    Tags tags;
    float reward = 0.1F;
    Id<ModelDef> model;
    Perk perk;

    template <class S> static constexpr auto fields() {
        return with_inlined<&S::perk>(
            field<&S::name>("name", grantable_name_meta),
            field<&S::description>("description", grantable_description_meta), field<&S::text>("text", card_text_meta),
            field<&S::order>("order", menu_order_meta), field<&S::tags>("tags", tags_meta),
            field<&S::reward>("reward", {.min = 0, .max = 10, .help = "The share that it adds to score and coins."}),
            field<&S::model>("model", grantable_icon_meta));
    }
};

/// A run whose every option is set by its author. Meta upgrades and locks do not apply to it.
struct ChallengeDef {
    static constexpr std::string_view kind = "challenges";

    std::string name;
    std::string description;
    int order = 100;
    Tags tags;
    Id<ModelDef> model;
    Id<StageDef> stage;
    Id<CharacterDef> character;
    Id<DifficultyDef> difficulty;
    std::vector<CardId> with;
    std::vector<CardId> ban;
    std::vector<Id<HandicapDef>> handicaps;
    Perk perk;

    template <class S> static constexpr auto fields() {
        return with_inlined<&S::perk>(
            field<&S::name>("name", grantable_name_meta),
            field<&S::description>("description", {.help = "Its rule and its goal.", .part = ContentPart::text}),
            field<&S::order>("order", menu_order_meta), field<&S::tags>("tags", tags_meta),
            field<&S::model>("model", grantable_icon_meta),
            field<&S::stage>("stage", {.help = "Where it is played.", .required = true}),
            field<&S::character>("character", {.help = "Whom everyone plays.", .required = true}),
            field<&S::difficulty>("difficulty", {.help = "If not given, the rules' default."}),
            field<&S::with>("with", {.help = "Cards held from the start, as KIND/ID. Each mention gives one level.",
                                     .max_count = 128,
                                     .non_null = true}),
            field<&S::ban>("ban", {.help = "Cards that are never offered.", .max_count = 256, .non_null = true}),
            field<&S::handicaps>("handicaps", {.max_count = 32, .non_null = true}));
    }
};

} // namespace totality
