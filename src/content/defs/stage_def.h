/// Defines a stage: its game mode, terrain, shrines and barrels, lighting, and spawn director.
#pragma once

#include "content/defs/director_def.h"
#include "content/defs/loot_def.h"

#include "content/defs/cutscene_def.h"
#include "content/defs/environment_def.h"
#include "content/defs/flow_def.h"
#include "content/defs/pacing_def.h"
#include "content/defs/perk_def.h"
#include "content/defs/terrain_def.h"
#include "content/modes/mode_def.h"
#include "core/tick.h"

namespace totality {

struct PartyBuffDef;
struct MusicDef;

/// A party buff that the stage grants at a fixed time.
struct TimedPartyBuff {
    float at = 0;
    Id<PartyBuffDef> party_buff;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::at>("at", start_time_meta),
            field<&S::party_buff>("blessing", {.help = "The blessing that the whole party gets.", .required = true})};
    }
};

/// The default height of the overhead view: metres of ground from the bottom of the screen to the top, at its centre.
constexpr float overhead_span = 21;
/// From a player to the edges of the view, as rules see it: always 16:9, so that a window's shape changes nothing.
constexpr Vec2 half_view{overhead_span * 8 / 9, overhead_span / 2};

/// A keyframe of the overhead camera's zoom. The camera eases from each keyframe to the next.
struct CameraKey {
    float at = 0;
    float span = overhead_span;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::at>("at", start_time_meta),
            field<&S::span>(
                "span",
                {.min = overhead_span,
                 .max = 1000,
                 .unit = "m",
                 .help = "The ground visible from the bottom of the screen to the top. The fog recedes to match."})};
    }
};

struct StageDef {
    static constexpr std::string_view kind = "stages";

    std::string name;
    std::string description;
    std::string victory;
    Tags tags;
    int order = 100;
    float view_radius = 26;
    float fog_of_war = 0;
    GameModeDef mode;
    TerrainDef terrain;
    std::vector<LightKey> lights{LightKey{}};
    std::vector<Decor> decor;
    Paving paving = Paving::none;
    bool underground = false;
    bool fog = true;
    Id<MusicDef> music;
    StageShow show;
    ShrinesDef shrines;
    BarrelsDef barrels;
    DirectorDef director;
    std::vector<TimedPartyBuff> timed_buffs;
    std::vector<CameraKey> camera;
    std::vector<FlowPhase> flow;
    BoolFormula win_when = false;
    BoolFormula lose_when = false;
    std::vector<NextStage> next;
    Id<OfferDef> level_offer;
    PacingDef pacing;
    Perk perk;

    float span_at(Tick now) const {
        CameraKey before = camera.empty() ? CameraKey{} : camera.front();
        for (const CameraKey& key : camera) {
            if (key.at > now.seconds() && key.at > before.at)
                return mix(before.span, key.span, smoothstep(before.at, key.at, now.seconds()));
            before = key;
        }
        return before.span;
    }

    /// The sight distance: the view radius, or more while the camera is zoomed out.
    float sight_at(Tick now) const {
        return camera.empty() ? view_radius : std::max(view_radius, 1.45F * span_at(now));
    }

    template <class S> static constexpr auto fields() {
        return with_inlined<&S::perk>(
            field<&S::name>("name",
                            {.help = "The name shown to players.", .required = true, .part = ContentPart::text}),
            field<&S::description>("description",
                                   {.help = "A line for the stage selection screen.", .part = ContentPart::text}),
            field<&S::victory>(
                "victory",
                {.help = "The heading of the results after a victory; by default, `words.victory` in the rules.",
                 .part = ContentPart::text}),
            field<&S::order>("order", {.min = 0,
                                       .max = 1e6,
                                       .help = "Its sort order on the stage selection screen.",
                                       .part = ContentPart::assets}),
            field<&S::tags>("tags", tags_meta), field<&S::director>("director", {.group = "Enemies"}),
            field<&S::view_radius>("view_radius", {.group = "Sight",
                                                   .min = 8,
                                                   .max = 200,
                                                   .unit = "m",
                                                   .help = "How far a player sees; beyond it is fog."}),
            field<&S::fog_of_war>("fog_of_war",
                                  {.min = 0,
                                   .max = 200,
                                   .unit = "m",
                                   .help = "If set, the map is hidden until a player has come within this distance."}),
            field<&S::camera>("camera", {.help = "In order of `at`.", .max_count = 64}),
            field<&S::mode>(
                "goal",
                {.group = "Goal and ground", .help = "The kind of stage, and how it is won.", .required = true}),
            field<&S::terrain>("terrain",
                               {.help = "An Eclipse's arena. The other kinds of stage use only its water speed."}),
            field<&S::lights>(
                "lights", {.group = "Look", .help = "In order of `at`.", .max_count = 16, .part = ContentPart::assets}),
            field<&S::decor>("decor", {.max_count = 16, .part = ContentPart::assets}),
            field<&S::paving>("paving",
                              {.help = "Where the ground is drawn as flagstones.", .part = ContentPart::assets}),
            field<&S::underground>("underground",
                                   {.help = "There is no sky, and the lantern is lit.", .part = ContentPart::assets}),
            field<&S::fog>(
                "fog", {.help = "If false, what is beyond the view radius is not hidden, which suits a small arena.",
                        .part = ContentPart::assets}),
            field<&S::music>("music", asset_field),
            field<&S::show>("show", {.help = "Its endings and its card.", .part = ContentPart::assets}),
            field<&S::shrines>("shrines", {.group = "Finds"}), field<&S::barrels>("barrels"),
            field<&S::timed_buffs>("boons",
                                   {.help = "Blessings granted at fixed times, in order of `at`.", .max_count = 64}),
            field<&S::flow>("flow", {.group = "Flow and rules",
                                     .help = "Phases that follow one another, alongside the goal.",
                                     .max_count = 128}),
            field<&S::win_when>("win_when", {.help = "The run is also won once this holds for the first living player.",
                                             .inputs = reads::world}),
            field<&S::lose_when>("lose_when", {.help = "And lost once this does.", .inputs = reads::world}),
            field<&S::next>("next", {.help = "The first whose `when` holds is the stage that comes after a victory.",
                                     .max_count = 8}),
            field<&S::level_offer>("level_offer", {.help = "Replaces the rules' offer at each level-up."}),
            field<&S::pacing>("pacing",
                              {.help = "The ranges that the lab judges its pace by. It ignores any that is not given.",
                               .part = ContentPart::assets}));
    }
};

} // namespace totality
