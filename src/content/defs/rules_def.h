/// Defines global tuning values that belong to no single enemy, weapon or stage. Content has exactly one such
/// definition.
#pragma once

#include "content/defs/offer_defs.h"
#include "content/defs/shared_asset_defs.h"
#include "core/ids.h"
#include "core/vec.h"
#include "schema/field.h"

#include "content/defs/presentation_defs.h"
#include <vector>

namespace totality {

struct CharacterDef;

struct PactDef;
struct DifficultyDef;
struct ItemDef;
struct HandicapDef;
struct MetaUpgradeDef;
struct MusicDef;
struct PickupDef;
struct StageDef;
struct WeaponDef;

struct CrowdRules {
    float gap = 0.2F;
    float stiffness = 10;
    float block_depth = 0.15F;
    float smoothing = 0.05F;
    float swirl = 0.14F;
    float crush_depth = 0.3F;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::gap>("gap", {.min = 0,
                                   .max = 1,
                                   .unit = "m",
                                   .help = "Bodies push each other when the gap between them is less than this."}),
            field<&S::stiffness>(
                "stiffness", {.min = 1,
                              .max = 30,
                              .unit = "/s",
                              .help = "The push speed for each metre of overlap. Above 12, a dense crowd jitters."}),
            field<&S::block_depth>("block_depth",
                                   {.min = 0.01,
                                    .max = 1,
                                    .unit = "m",
                                    .help = "The overlap with a stationary neighbour at which a body stops."}),
            field<&S::smoothing>(
                "smoothing",
                {.min = 0.001, .max = 1, .help = "How quickly, per tick, neighbours react to a body moving."}),
            field<&S::swirl>(
                "swirl", {.min = -1,
                          .max = 1,
                          .help = "A blocked body moves left at this fraction of its speed, so that a jam rotates."}),
            field<&S::crush_depth>(
                "crush_depth",
                {.min = 0.01, .max = 2, .unit = "m", .help = "The overlap at which the sideways movement stops too."}),
        };
    }
};

struct AiRules {
    int full_every = 4;
    int simple_every = 4;
    float straggler_beyond = 14;
    float path_interval = 0.3F;
    float path_goal_shift = 1;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::full_every>("full_every",
                                  {.min = 1, .max = 30, .unit = "ticks", .help = "How often an enemy in view steers."}),
            field<&S::simple_every>(
                "simple_every",
                {.min = 1, .max = 30, .help = "Out of view, it steers on only one in this many of those ticks."}),
            field<&S::straggler_beyond>(
                "straggler_beyond",
                {.min = 1,
                 .max = 500,
                 .unit = "m",
                 .help = "An enemy this far beyond the spawn ring sleeps until it can be moved back."}),
            field<&S::path_interval>("path_interval",
                                     {.min = 0.05,
                                      .max = 10,
                                      .unit = "s",
                                      .help = "Paths and flow fields follow their goal at most this often."}),
            field<&S::path_goal_shift>("path_goal_shift",
                                       {.min = 0,
                                        .max = 20,
                                        .unit = "m",
                                        .help = "They are recomputed only when their goal has moved this far."}),
        };
    }
};

struct CombatRules {
    float min_invulnerability = 0.2F;
    float max_invulnerability = 0.4F;
    float heavy_hit = 0.3F;
    float touch_reach = 0.1F;
    float body_drag = 1.5F;
    float min_crowd_speed = 0.3F;
    float knockback_time = 0.12F;
    float still_radius = 0.75F;
    float moving_within = 0.35F;
    float near_radius = 5;
    float elite_stun_immunity = 5;
    float blast_instant_radius = 12;
    float blast_speed = 50;
    int trigger_chain = 3;
    int follow_ups = 256;
    int hazards = 4;
    int projectiles = 2048;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::min_invulnerability>(
                "least_mercy", {.min = 0, .max = 5, .unit = "s", .help = "Invulnerability after the lightest hit."}),
            field<&S::max_invulnerability>(
                "most_mercy", {.min = 0, .max = 5, .unit = "s", .help = "Invulnerability after a heavy hit."}),
            field<&S::heavy_hit>(
                "heavy_hit",
                {.min = 0.01, .max = 1, .help = "A hit that takes this fraction of full health is heavy."}),
            field<&S::touch_reach>(
                "touch_reach", {.min = 0, .max = 1, .unit = "m", .help = "Contact damage reaches across this gap."}),
            field<&S::body_drag>("body_drag",
                                 {.min = 0, .max = 100, .unit = "/m", .help = "How much bodies ahead slow a player."}),
            field<&S::min_crowd_speed>(
                "slowest_wade",
                {.min = 0, .max = 1, .help = "The fraction of speed that a player always keeps in a crowd."}),
            field<&S::knockback_time>("knockback_time", {.min = 0.02, .max = 2, .unit = "s"}),
            field<&S::still_radius>("still_radius",
                                    {.min = 0.01,
                                     .max = 10,
                                     .unit = "m",
                                     .help = "A player who moves no further than this counts as standing still."}),
            field<&S::moving_within>("moving_within",
                                     {.min = 0.02,
                                      .max = 10,
                                      .unit = "s",
                                      .help = "A player who moves further within this time counts as moving."}),
            field<&S::near_radius>(
                "near_radius",
                {.min = 1, .max = 20, .unit = "m", .help = "Conditions count the enemies within this distance."}),
            field<&S::elite_stun_immunity>(
                "champion_respite", {.min = 0,
                                     .max = 600,
                                     .unit = "s",
                                     .help = "After a stun, an elite or a boss is immune to stuns for this long."}),
            field<&S::blast_instant_radius>(
                "blast_at_once", {.min = 0,
                                  .max = 1000,
                                  .unit = "m",
                                  .help = "A blast hits within this distance immediately, and expands from there."}),
            field<&S::blast_speed>("blast_speed", {.min = 1, .max = 1000, .unit = "m/s"}),
            field<&S::trigger_chain>(
                "trigger_chain", {.min = 1, .max = 8, .help = "The longest chain of triggers that fire one another."}),
            field<&S::follow_ups>(
                "follow_ups",
                {.min = 1,
                 .max = 1e4,
                 .help = "The most times that one trigger fires in a tick, and the most casts in a tick."}),
            field<&S::hazards>("hazards",
                               {.min = 1, .max = 64, .help = "The most hazards that one perk can have at one time."}),
            field<&S::projectiles>(
                "projectiles",
                {.min = 1,
                 .max = 1e5,
                 .help = "The most player projectiles in flight. Enemies have a separate limit of the same size."}),
        };
    }
};

struct LevelRules {
    int first_cost = 50;
    int cost_step = 25;
    float held_weight = 14;
    float partner_weight = 10;
    float rest_heal = 0.3F;
    float skip_heal = 0.15F;
    int reroll_every = 0;
    int skip_every = 0;
    int banish_every = 0;
    float jackpot_chance = 0;
    std::optional<IntFormula> cost;
    Id<OfferDef> offer;

    template <class S> static constexpr auto fields() {
        constexpr FieldMeta earned{
            .min = 0, .max = 1000, .unit = "levels", .help = "One is earned this often; 0 for never."};
        return std::array{
            field<&S::first_cost>("first_cost", {.min = 1, .max = 1e6, .unit = "XP"}),
            field<&S::cost_step>("cost_step",
                                 {.min = 0, .max = 1e6, .unit = "XP", .help = "How much more each next level costs."}),

            field<&S::held_weight>(
                "held_weight",
                {.min = 0.001, .max = 1e6, .help = "How often the next level of a weapon or an item is offered."}),
            field<&S::partner_weight>(
                "partner_weight",
                {.min = 0, .max = 1e6, .help = "Added to the weight of what would complete a recipe."}),
            field<&S::rest_heal>(
                "rest_heal", {.min = 0,
                              .max = 1,
                              .help = "The fraction of health restored by the card offered when no other is left."}),
            field<&S::skip_heal>("skip_heal",
                                 {.min = 0, .max = 1, .help = "The fraction of health restored by a skip."}),
            field<&S::reroll_every>("reroll_every", earned),
            field<&S::skip_every>("skip_every", earned),
            field<&S::banish_every>("banish_every", earned),
            field<&S::jackpot_chance>(
                "jackpot_chance",
                {.min = 0, .max = 1, .help = "The chance that a chest holds two more rewards; raised by luck."}),
            field<&S::cost>(
                "cost", {.min = 1,
                         .max = max_amount,
                         .unit = "XP",
                         .help = "If given, replaces those two costs. `self.level` is the level that the party is at.",
                         .inputs = reads::only | reads::self}),
            field<&S::offer>("offer", {.help = "Replaces the ordinary offer at each level-up."}),
        };
    }
};

struct PactRules {
    int every = 3;
    int offered = 2;
    int active = 4;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::every>("every",
                             {.min = 1,
                              .max = 100,
                              .unit = "captures",
                              .help = "Counted from the first capture. The captures in between give a blessing."}),
            field<&S::offered>("offered", {.min = 1, .max = 4}),
            field<&S::active>("active",
                              {.min = 1,
                               .max = 5,
                               .help = "The most that can be active. Beyond that, a new one replaces an old one."}),
        };
    }
};

struct DriftRules {
    int above = 120;
    float beyond = 30;
    float delay = 5;
    int batch = 2;
    float to = 1000;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::above>(
                "above",
                {.min = 0, .max = 1e5, .unit = "gems", .help = "Gems drift only when there are more than this."}),
            field<&S::beyond>("beyond",
                              {.min = 0,
                               .max = 1000,
                               .unit = "m",
                               .help = "Only gems that are out of view and this far from every player drift."}),
            field<&S::delay>(
                "delay",
                {.min = 0, .max = 600, .unit = "s", .help = "How long a gem must be that far away before it drifts."}),
            field<&S::batch>("batch", {.min = 0, .max = 1000, .unit = "a tick"}),
            field<&S::to>(
                "to",
                {.min = 0,
                 .max = 1000,
                 .unit = "m",
                 .help = "Gems move to this distance from a player, or to the edge of the view if that is nearer."}),
        };
    }
};

struct CutsceneDef;

struct BossRules {
    float lands_at = 0;
    float fall = 0.9F;
    float clears = 9;
    float leaps_from = 0;
    Id<CutsceneDef> cutscene;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::lands_at>("lands_at",
                                {.min = 0,
                                 .max = 40,
                                 .unit = "m",
                                 .help = "A stage's boss falls from the sky this far from a player; 0 to walk in."}),
            field<&S::fall>("fall", {.min = 0.1, .max = 5, .unit = "s"}),
            field<&S::clears>(
                "clears",
                {.min = 0, .max = 25, .unit = "m", .help = "Enemies this near are thrown back when it lands."}),
            field<&S::leaps_from>("leaps_from",
                                  {.min = 0,
                                   .max = 200,
                                   .unit = "m",
                                   .help = "Left this far behind, it leaps and lands again; 0 for never."}),
            field<&S::cutscene>("cutscene",
                                {.help = "Plays as a stage's boss arrives, while nobody can act or be hurt."})};
    }
};

struct GemLook {
    int worth = 0;
    Id<ModelDef> model;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::worth>(
                "worth", {.min = 0, .max = 1e9, .unit = "XP", .help = "The smallest gem value that uses this model."}),
            field<&S::model>("model")};
    }
};

struct LootRules {
    bool drop_gems = true;
    int gem_cap = 400;
    int gems_per_tick = 24;
    float gem_life = 90;
    float merge_radius = 4;
    float pull = 45;
    int pickup_cap = 24;
    float pickup_reach = 1.3F;
    DriftRules drift;
    std::vector<GemLook> gem_looks;
    float heap_size = 2;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::drop_gems>("drop_gems", {.help = "If false, XP is granted immediately."}),
            field<&S::gem_cap>("gem_cap",
                               {.min = 1,
                                .max = 1e5,
                                .help = "The most gems on the ground. Beyond it, experience is added to others."}),
            field<&S::gems_per_tick>("gems_per_tick", {.min = 1, .max = 1e4, .help = "The most new gems in one tick."}),
            field<&S::gem_life>(
                "gem_life",
                {.min = 1, .max = 36000, .unit = "s", .help = "After this, a gem's value goes to a newer one."}),
            field<&S::merge_radius>(
                "merge_radius",
                {.min = 0,
                 .max = 1000,
                 .unit = "m",
                 .help = "If no gem can be added, its XP joins a gem within this distance, or else a later gem."}),
            field<&S::pull>("pull", {.min = 1,
                                     .max = 1000,
                                     .unit = "m/s²",
                                     .help = "The acceleration of a gem that a player has attracted."}),
            field<&S::pickup_cap>(
                "pickup_cap",
                {.min = 1,
                 .max = 1e4,
                 .help =
                     "Beyond this many pickups, the oldest is removed. Those that are precious or that stay go last."}),
            field<&S::pickup_reach>("pickup_reach", {.min = 0.1, .max = 20, .unit = "m"}),
            field<&S::drift>("drift"),
            field<&S::gem_looks>("gem_looks", {.max_count = 8, .part = ContentPart::assets}),
            field<&S::heap_size>("heap_size",
                                 {.min = 0,
                                  .max = 10,
                                  .unit = "m",
                                  .help = "Three or more gems that rest in a square of this size are drawn as one.",
                                  .part = ContentPart::assets}),
        };
    }
};

/// Players use plates, mirrors, shop items and potions by standing at them.
struct InteractableRules {
    float reach = 1.1F;
    float hold = 0.5F;
    int potion_capacity = 6;
    int ingredient_capacity = 9;
    float throw_interval = 0.4F;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::reach>("reach", {.min = 0.75, .max = 3, .unit = "m"}),
            field<&S::hold>("hold", {.min = 0.05,
                                     .max = 10,
                                     .unit = "s",
                                     .help = "How long a player must stand there. Walking across does nothing."}),
            field<&S::potion_capacity>("belt", {.min = 1, .max = 1000, .help = "The potions that a player can carry."}),
            field<&S::ingredient_capacity>(
                "satchel", {.min = 1, .max = 1000, .help = "How many of each ingredient a player can carry."}),
            field<&S::throw_interval>(
                "throw_interval",
                {.min = 0, .max = 60, .unit = "s", .help = "The minimum time between potion throws."}),
        };
    }
};

/// The score and coins that a run earns, in addition to each enemy's own score and the coins picked up.
struct RewardRules {
    int second = 100;
    int level = 1000;
    int shrine = 2500;
    int victory = 100000;
    float coins_per_minute = 8;
    int victory_coins = 150;

    template <class S> static constexpr auto fields() {
        constexpr FieldMeta points{.min = 0, .max = 1e7, .unit = "points"};
        return std::array{field<&S::second>("second", points),
                          field<&S::level>("level", points),
                          field<&S::shrine>("shrine", points),
                          field<&S::victory>("victory", points),
                          field<&S::coins_per_minute>("coins_per_minute", {.min = 0, .max = 1e4, .unit = "coins"}),
                          field<&S::victory_coins>("victory_coins", {.min = 0, .max = 1e6, .unit = "coins"})};
    }
};

/// Rules for parties of two or more players.
struct PartyRules {
    float enemy_count = 0.45F;
    float health = 0.35F;
    Vec2 spread{28, 18};
    float revive_reach = 2.5F;
    float revive_time = 3;
    float revive_health = 0.5F;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::enemy_count>(
                "numbers", {.min = 0,
                            .max = 4,
                            .help = "Each player after the first adds this fraction to the spawn rate and target."}),
            field<&S::health>(
                "health",
                {.min = 0, .max = 4, .help = "Each player after the first adds this fraction to enemy health."}),
            field<&S::spread>("spread",
                              {.min = 4,
                               .max = 4000,
                               .unit = "m",
                               .help = "How far apart living players can be, east to west and north to south."}),
            field<&S::revive_reach>("revive_reach",
                                    {.min = 0,
                                     .max = 40,
                                     .unit = "m",
                                     .help = "How near a player must stay to a fallen player to revive them."}),
            field<&S::revive_time>("revive_time", {.min = 0.1, .max = 600, .unit = "s"}),
            field<&S::revive_health>(
                "revive_health", {.min = 0.01, .max = 1, .help = "The fraction of health that a revived player has."})};
    }
};

/// Tuning for player input and the camera.
struct ControlRules {
    float mouse_smoothing = 15;
    float stick_takes_aim = 0.1F;
    float touch_dead_zone = 0.1F;
    float ability_buffer = 0.15F;
    float camera_follow = 9;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::mouse_smoothing>(
                "mouse_smoothing",
                {.min = 1, .max = 1000, .unit = "/s", .help = "How fast the aim follows the mouse."}),
            field<&S::stick_takes_aim>(
                "stick_takes_aim",
                {.min = 0, .max = 0.9, .help = "The squared deflection above which a stick controls the aim."}),
            field<&S::touch_dead_zone>(
                "thumb_dead_zone",
                {.min = 0, .max = 0.9, .help = "The deflection above which the touch stick moves the player."}),
            field<&S::ability_buffer>(
                "ability_buffer",
                {.min = 0.02, .max = 2, .unit = "s", .help = "How long a press waits for the ability to be ready."}),
            field<&S::camera_follow>(
                "camera_follow",
                {.min = 1, .max = 1000, .unit = "/s", .help = "How fast the overhead camera follows."})};
    }
};

/// The scenario that `bench tick` and `bench render --enemies` play.
struct BenchRules {
    Id<StageDef> stage;
    float at = 0;
    std::vector<Id<WeaponDef>> weapons;
    std::vector<Id<ItemDef>> items;
    Id<PickupDef> bomb;
    Id<PactDef> pact;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::stage>("stage", {.help = "A stage whose goal is an Eclipse."}),
            field<&S::at>("at", {.min = 0,
                                 .max = 360000,
                                 .unit = "s",
                                 .help = "The time whose spawn phase, lighting and boons are used throughout."}),
            field<&S::weapons>("weapons", {.help = "The build, at maximum levels, unless `--with` gives another.",
                                           .max_count = 12,
                                           .non_null = true}),
            field<&S::items>("items", {.max_count = 12, .non_null = true}),
            field<&S::bomb>("bomb", {.help = "Collected periodically, in a tick that is timed separately."}),
            field<&S::pact>("decree", {.help = "Granted periodically, also timed separately, and then removed."})};
    }
};

/// What the daily run is drawn from.
struct DailyRules {
    std::vector<Id<StageDef>> stages;
    std::vector<Id<CharacterDef>> characters;
    std::vector<Id<HandicapDef>> handicaps;
    int handicap_count = 1;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::stages>("stages",
                              {.help = "With none, the game has no daily run.", .max_count = 64, .non_null = true}),
            field<&S::characters>("characters", {.help = "With none, any of them.", .max_count = 64, .non_null = true}),
            field<&S::handicaps>("handicaps", {.max_count = 64, .non_null = true}),
            field<&S::handicap_count>("handicap_count", {.min = 0, .max = 64, .help = "How many of those it has."})};
    }
};

struct RulesDef {
    static constexpr std::string_view kind = "rules";

    Id<StageDef> stage;
    Id<CharacterDef> character;
    Id<DifficultyDef> difficulty;
    Id<MetaUpgradeDef> assist;
    RewardRules rewards;
    CrowdRules crowd;
    AiRules ai;
    CombatRules combat;
    BossRules bosses;
    LevelRules levels;
    PactRules pacts;
    LootRules loot;
    InteractableRules interactables;
    PartyRules party;
    ControlRules controls;
    BenchRules bench;
    DailyRules daily;
    Id<MusicDef> title_music;
    SoundCues cues;
    WorldEventSounds world_event_sounds;
    InteractableModels interactable_models;
    UiIcons ui_icons;
    TitleDef title;
    ThemeDef theme;
    HudDef hud;
    WordsDef words;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::stage>("stage", {.help = "The stage that is played when none is named.", .required = true}),
            field<&S::character>("character",
                                 {.help = "The character that is played when none is named.", .required = true}),
            field<&S::difficulty>("difficulty", {.help = "The difficulty that is played when none is named."}),
            field<&S::assist>("assist", {.help = "The keepsake that the assist option grants for the run."}),
            field<&S::rewards>("rewards"),
            field<&S::crowd>("crowd"),
            field<&S::ai>("thinking"),
            field<&S::combat>("combat"),
            field<&S::bosses>("bosses"),
            field<&S::levels>("levels"),
            field<&S::pacts>("decrees"),
            field<&S::loot>("loot"),
            field<&S::interactables>("fixtures"),
            field<&S::party>("party"),
            field<&S::controls>("controls", asset_field),
            field<&S::bench>("bench"),
            field<&S::daily>("daily", {.help = "The run of the day, which is the same for everyone."}),
            field<&S::title_music>("title_music", asset_field),
            field<&S::cues>("cues", asset_field),
            field<&S::world_event_sounds>("moments", asset_field),
            field<&S::interactable_models>("furniture", asset_field),
            field<&S::ui_icons>("emblems", asset_field),
            field<&S::title>("title", asset_field),
            field<&S::theme>("theme", asset_field),
            field<&S::hud>("hud", {.help = "What the HUD shows.", .part = ContentPart::assets}),
            field<&S::words>(
                "words", {.help = "What the menus, the HUD and the cards call things.", .part = ContentPart::text})};
    }
};

} // namespace totality
