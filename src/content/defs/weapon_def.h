/// Defines a weapon: targeting, fire pattern, motion and effects, with stats for each level. Enemies use weapons too.
#pragma once

#include "content/defs/offer_defs.h"
#include "content/defs/perk_def.h"
#include "content/defs/projectile_motion_defs.h"

#include "content/defs/visual_def.h"
#include <string>

namespace totality {

struct ModelDef;

/// How strongly each player stat scales a weapon: the weapon's stat is multiplied by 1 + weight * (stat - 1).
struct WeaponScaling {
    float damage = 1;
    float cooldown = 1;
    float area = 1;
    float count = 1;
    float duration = 1;

    template <class S> static constexpr auto fields() {
        constexpr FieldMeta weight{.min = 0, .max = 4};
        return std::array{field<&S::damage>("damage", weight), field<&S::cooldown>("cooldown", weight),
                          field<&S::area>("area", weight), field<&S::count>("count", weight),
                          field<&S::duration>("duration", weight)};
    }
};

/// A weapon's stats at one level, as written. It has the keys of `WeaponStats`, in the same order.
struct WeaponLevel {
    Formula damage = WeaponStats{}.damage;
    Formula cooldown = WeaponStats{}.cooldown;
    Formula count = WeaponStats{}.count;
    Formula area = WeaponStats{}.area;
    Formula range = WeaponStats{}.range;
    Formula speed = WeaponStats{}.speed;
    Formula duration = WeaponStats{}.duration;
    Formula mana = WeaponStats{}.mana;
    IntFormula pierce = 0;
    IntFormula bounce = 0;

    /// With each formula's typical result. Enemies' shots use these.
    WeaponStats typical() const {
        return {damage.value,
                cooldown.value,
                count.value,
                area.value,
                range.value,
                speed.value,
                duration.value,
                mana.value,
                static_cast<int>(pierce.value),
                static_cast<int>(bounce.value)};
    }

    template <class S> static constexpr auto fields() {
        std::array rows{field<&S::damage>("damage"),     field<&S::cooldown>("cooldown"), field<&S::count>("count"),
                        field<&S::area>("area"),         field<&S::range>("range"),       field<&S::speed>("speed"),
                        field<&S::duration>("duration"), field<&S::mana>("mana"),         field<&S::pierce>("pierce"),
                        field<&S::bounce>("bounce")};
        for (std::size_t i = 0; i < rows.size(); ++i) rows[i].meta = WeaponStats::fields<WeaponStats>()[i].meta;
        return rows;
    }
};

/// When copies of a weapon merge, besides when the player asks for it in a shop.
enum class MergeTiming : std::uint8_t { at_once, when_full, by_choice };

constexpr auto names_of(MergeTiming /*tag*/) {
    return names("at_once", "when_full", "by_choice");
}

struct WeaponMerge {
    Id<WeaponDef> into;
    int count = 2;
    MergeTiming timing = MergeTiming::at_once;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::into>("into", {.help = "The weapon that they become.", .required = true}),
            field<&S::count>("count", {.min = 2, .max = max_build_slots, .help = "How many copies it takes."}),
            field<&S::timing>(
                "timing",
                {.help = "`when_full` waits until a copy has no slot. A shop that buys cards can always merge them."}),
        };
    }
};

constexpr FieldMeta drawn_length_meta(std::string_view help) {
    return {.min = 0, .max = 10, .unit = "m", .help = help, .part = ContentPart::assets};
}

struct WeaponDef {
    static constexpr std::string_view kind = "weapons";

    std::string name;
    std::string description;
    std::string text;
    Tags tags;
    std::vector<WeaponLevel> levels;
    Formula weight = 10;
    Id<RarityDef> rarity;
    Id<SlotDef> slot;
    float price = 10;
    int copies = 1;
    std::optional<WeaponMerge> merge;
    Condition when;
    Targeting targeting = Targeting::nearest;
    float turn = 0;
    FirePattern pattern = pattern::Fan{};
    Motion motion = motion::Straight{};
    Effects effects{effect::Damage{}};
    Effects ending;
    Effects flight;
    float flight_interval = 0.25F;
    std::vector<Trigger> triggers;
    std::optional<Perk> perk;
    bool blocks_shots = false;
    WeaponScaling scaling;
    float rated_at = 0.5F;
    Id<ModelDef> model;
    Id<ModelDef> icon;
    float size = 0;
    float hover_height = 0;
    Color color = rgb(0xFFD27A);
    Id<SoundDef> sound;
    Id<SoundDef> landing_sound;
    WeaponVisuals visuals;

    template <class S> static constexpr auto fields() {
        constexpr std::uint16_t at_shot = reads::in_weapon | reads::event | reads::world;
        return std::array{
            field<&S::name>("name",
                            {.help = "The name shown to players.", .required = true, .part = ContentPart::text}),
            field<&S::description>("description", {.help = "A line for its card. Its stats are added from the levels.",
                                                   .part = ContentPart::text}),
            field<&S::levels>("levels", {.help = "Its stats at each level; a row names only what changes.",
                                         .max_count = 20,
                                         .required = true,
                                         .by_row = true,
                                         .inputs = reads::weapon}),
            field<&S::tags>("tags", tags_meta),
            field<&S::text>("text", card_text_meta),
            field<&S::weight>("weight", {.group = "Offers",
                                         .min = 0,
                                         .max = 1e6,
                                         .help = "How often it is offered as a new weapon; 0 for never."}),
            field<&S::rarity>("rarity", rarity_meta),
            field<&S::slot>("slot", slot_meta),
            field<&S::price>("price", card_price_meta),
            field<&S::copies>(
                "copies",
                {.min = 1,
                 .max = max_build_slots,
                 .help = "Above 1, it has one level, and each copy that is taken fires by itself and takes a slot."}),
            field<&S::merge>("merge", {.help = "What its copies merge into."}),
            field<&S::when>("when",
                            {.group = "Use", .help = "It fires only while this holds.", .inputs = reads::in_weapon}),
            field<&S::targeting>(
                "targeting",
                {.help = "It fires toward the aim point, in the direction of movement or of its `cast`, at an enemy in "
                         "range, to the side that the player last moved to, or east."}),
            field<&S::turn>(
                "turn", {.min = -180, .max = 180, .unit = "degrees", .help = "Rotates that direction to the left."}),
            field<&S::pattern>("pattern"),
            field<&S::motion>("motion"),
            field<&S::blocks_shots>("blocks_shots", {.help = "Its projectiles destroy hostile ones that they touch."}),
            field<&S::effects>("effects", {.group = "Effects",
                                           .help = "Applied to each enemy hit.",
                                           .max_count = max_effects,
                                           .inputs = reads::on_hit}),
            field<&S::ending>(
                "ending", {.help = "Applied where a projectile ends.", .max_count = max_effects, .inputs = at_shot}),
            field<&S::flight>(
                "flight",
                {.help = "Applied along each projectile's path.", .max_count = max_effects, .inputs = at_shot}),
            field<&S::flight_interval>(
                "flight_interval", {.min = 0.01, .max = 60, .unit = "s", .help = "How often. The first is at once."}),
            field<&S::triggers>(
                "triggers",
                {.help = "Of the events that weapons cause, they see only its own. Its damage is their base damage.",
                 .max_count = max_triggers,
                 .inputs = reads::in_weapon}),
            field<&S::perk>("perk",
                            {.help = "Applies while the weapon is held, as an item's would.", .inputs = reads::weapon}),
            field<&S::scaling>("scaling"),
            field<&S::rated_at>("rated_at",
                                {.min = 0.05,
                                 .max = 0.95,
                                 .help = "The fraction of its range at which its card estimates a shot's damage."}),
            field<&S::model>(
                "model",
                {.group = "Look and sound", .help = "The model of its projectile.", .part = ContentPart::assets}),
            field<&S::icon>("icon", {.help = "If not given, its model.", .part = ContentPart::assets}),
            field<&S::size>("size", drawn_length_meta("The model's radius; 0 to match the area that it hits.")),
            field<&S::hover_height>("hover_height",
                                    drawn_length_meta("How far above its position the model is drawn.")),
            field<&S::color>("color", {.help = "The colour of its glow.", .part = ContentPart::assets}),
            field<&S::sound>("sound", {.help = "Plays each time that it fires.", .part = ContentPart::assets}),
            field<&S::landing_sound>("landing_sound",
                                     {.help = "Plays when a lob or a mine detonates.", .part = ContentPart::assets}),
            field<&S::visuals>("visuals", asset_field),
        };
    }
};

} // namespace totality
