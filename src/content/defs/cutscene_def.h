/// Defines a cutscene: keyframes for the camera and the light, and cues for sounds, visuals and captions.
#pragma once

#include "content/defs/visual_def.h"

#include <string>

namespace totality {

struct MusicDef;

enum class CutsceneSubject : std::uint8_t { play, player, enemy };
constexpr auto names_of(CutsceneSubject /*tag*/) {
    return names("play", "player", "enemy");
}

enum class CutsceneHeading : std::uint8_t { play, sun, face, horde };
constexpr auto names_of(CutsceneHeading /*tag*/) {
    return names("play", "sun", "face", "horde");
}

constexpr FieldMeta cutscene_time_meta{.min = 0, .max = 60, .unit = "s", .required = true};

struct CutsceneKey {
    float at = 0;
    CutsceneSubject subject = CutsceneSubject::play;
    CutsceneHeading toward = CutsceneHeading::play;
    float turn = 0;
    float pitch = 40;
    float distance = 14;
    float height = 1;
    float fov = 40;
    float with_player = 0;
    std::optional<float> eclipse;
    float diamond_ring = 0;
    float sun_size = 1;
    float edge = 1000;
    float shadow = 0;
    float burn = 0;
    float gloom = 0;
    float speed = 1;
    float gaze = 0;
    float hop = 0;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::at>("at", cutscene_time_meta),
            field<&S::subject>("subject", {.group = "Camera",
                                           .help = "What it looks at. `play` is the usual camera, and `enemy` the "
                                                   "boss or the killer."}),
            field<&S::toward>(
                "toward",
                {.help = "It looks the usual way, toward the sun, at the subject's face, or toward most enemies."}),
            field<&S::turn>("turn", {.min = -180, .max = 180, .unit = "degrees", .help = "Turns that to the left."}),
            field<&S::pitch>("pitch", {.min = -45, .max = 89, .unit = "degrees", .help = "Downward."}),
            field<&S::distance>("distance",
                                {.min = 2, .max = 200, .unit = "m", .help = "It is more for a tall enemy."}),
            field<&S::height>("height", {.min = 0, .max = 50, .unit = "m", .help = "Of the point that it looks at."}),
            field<&S::fov>("fov", {.min = 8, .max = 100, .unit = "degrees", .help = "The vertical field of view."}),
            field<&S::with_player>(
                "with_player",
                {.min = 0, .max = 1, .help = "At 1, it draws back from an enemy to show the player too."}),
            field<&S::eclipse>("eclipse", {.group = "World",
                                           .min = 0,
                                           .max = 1,
                                           .help = "Replaces the stage's progress, for its lights and its sun."}),
            field<&S::diamond_ring>("diamond_ring", {.min = 0, .max = 1, .help = "A bead of light on the sun's edge."}),
            field<&S::sun_size>("sun_size",
                                {.min = 0.5, .max = 3, .help = "Enlarges the sun, and adds rays if it is uncovered."}),
            field<&S::edge>("edge", {.min = -1000,
                                     .max = 1000,
                                     .unit = "m",
                                     .help = "A line across the ground, this far from the player toward the sun. It "
                                             "moves at a steady speed between keys."}),
            field<&S::shadow>("shadow",
                              {.min = -1, .max = 1, .help = "Darkens the sun's side of the edge; below 0, lights it."}),
            field<&S::burn>("burn",
                            {.min = 0, .max = 1, .help = "Burns away enemies on that side, after a run's end."}),
            field<&S::gloom>("gloom", {.min = 0, .max = 1, .help = "Darkens everything but the player and the enemy."}),
            field<&S::speed>("speed", {.min = 0, .max = 1, .help = "How fast things move, after a run's end."}),
            field<&S::gaze>("gaze", {.group = "Players",
                                     .min = -1,
                                     .max = 1,
                                     .help = "Turns them to face the sun; below 0, away from it."}),
            field<&S::hop>("hop", {.min = 0, .max = 2, .unit = "m", .help = "How high they jump for joy."})};
    }
};

enum class CutsceneCard : std::uint8_t { none, build, killer, boss };
constexpr auto names_of(CutsceneCard /*tag*/) {
    return names("none", "build", "killer", "boss");
}

struct CutsceneCue {
    float at = 0;
    Id<SoundDef> sound;
    Id<VisualDef> visual;
    CutsceneSubject on = CutsceneSubject::player;
    std::string text;
    CutsceneCard card = CutsceneCard::none;
    float lasts = 2.5F;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::at>("at", cutscene_time_meta),
            field<&S::sound>("sound"),
            field<&S::visual>("visual", {.help = "Its area is 1 m."}),
            field<&S::on>("on", {.help = "Where the visual plays."}),
            field<&S::text>("text", {.help = "A caption.", .part = ContentPart::text}),
            field<&S::card>("card", {.help = "Shows the player's build, or names their killer or the boss."}),
            field<&S::lasts>("lasts", {.min = 0.5, .max = 60, .unit = "s", .help = "For those two."})};
    }
};

struct CutsceneDef {
    static constexpr std::string_view kind = "cutscenes";

    float length = 4;
    std::vector<CutsceneKey> keys;
    std::vector<CutsceneCue> cues;
    Id<MusicDef> music;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::length>("length", {.min = 0.5, .max = 60, .unit = "s"}),
            field<&S::keys>("keys", {.help = "In order of `at`. A key names only what changes, and the cutscene eases "
                                             "from each to the next.",
                                     .max_count = 32,
                                     .by_row = true,
                                     .part = ContentPart::assets}),
            field<&S::cues>("cues", {.max_count = 32, .part = ContentPart::assets}),
            field<&S::music>(
                "music", {.help = "Replaces the stage's. With none, the music stops.", .part = ContentPart::assets})};
    }
};

/// What is shown when a run ends, and on the stage's card.
struct StageShow {
    Id<CutsceneDef> victory;
    Id<CutsceneDef> defeat;
    std::vector<Id<ModelDef>> scenery;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::victory>("victory", {.help = "With none, the enemies fade away and the build is shown."}),
            field<&S::defeat>("defeat", {.help = "With none, time slows and the killer is shown."}),
            field<&S::scenery>("scenery", {.help = "The models on its card. With none, its terrain's props.",
                                           .max_count = 12,
                                           .non_null = true})};
    }
};

} // namespace totality
