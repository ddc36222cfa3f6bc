#include "client/cutscene_player.h"

#include "client/modes/mode_presenter.h"
#include "client/render/lighting.h"

namespace totality {
namespace {

/// Seconds for the HUD to go or to come back, and for the camera to return from a cutscene that was skipped.
constexpr float transition_seconds = 0.5F;
/// A cue that is further behind than this was missed by seeking, and is not played.
constexpr float max_cue_lateness = 0.5F;
/// In metres. A boss that fell further away than this is not shown.
constexpr float max_subject_distance = 24;
constexpr float clearing_radius = 5.5F;
constexpr float vista_radius = 5;
constexpr float vista_length = 13;
constexpr float entry_seconds = 0.6F;

const CutsceneDef& default_victory() {
    static const CutsceneDef cutscene{
        .length = 4,
        .keys = {{.edge = 25, .burn = 1, .speed = 0.3F},
                 {.at = 1.8F, .subject = CutsceneSubject::player, .distance = 20, .edge = -25, .burn = 1},
                 {.at = 4, .subject = CutsceneSubject::player, .distance = 16, .edge = -1000, .burn = 1}},
        .cues = {{.at = 1.4F, .card = CutsceneCard::build, .lasts = 2.6F}}};
    return cutscene;
}

const CutsceneDef& default_defeat() {
    static const CutsceneDef cutscene{
        .length = 2.6F,
        .keys = {{.speed = 0.4F},
                 {.at = 0.8F, .subject = CutsceneSubject::player, .distance = 17, .gloom = 0.7F, .speed = 0.15F},
                 {.at = 1.8F, .subject = CutsceneSubject::enemy, .distance = 16, .gloom = 0.7F, .speed = 0.05F}},
        .cues = {{.at = 0.8F, .card = CutsceneCard::killer, .lasts = 1.8F}}};
    return cutscene;
}

/// The keys on either side of a moment, and how far it is from one to the other.
struct KeySpan {
    std::size_t from = 0;
    std::size_t to = 0;
    float fraction = 0;
};

KeySpan keys_around(std::span<const CutsceneKey> keys, float time) {
    const auto to = static_cast<std::size_t>(
        std::ranges::find_if(keys.first(keys.size() - 1), [&](const CutsceneKey& key) { return key.at > time; }) -
        keys.begin());
    const std::size_t from = to > 0 ? to - 1 : 0;
    const float gap = keys[to].at - keys[from].at;
    return {from, to, gap > 0 ? saturate((time - keys[from].at) / gap) : 1};
}

CutsceneKey tracks_at(std::span<const CutsceneKey> keys, float time, float eclipse) {
    if (keys.empty()) return {};
    const KeySpan span = keys_around(keys, time);
    const CutsceneKey& from = keys[span.from];
    const CutsceneKey& to = keys[span.to];
    const float eased = smoothstep(0, 1, span.fraction);
    CutsceneKey key{.eclipse = mix(from.eclipse.value_or(eclipse), to.eclipse.value_or(eclipse), eased),
                    .edge = mix(from.edge, to.edge, span.fraction)};
    for (const auto track : {&CutsceneKey::diamond_ring, &CutsceneKey::shadow, &CutsceneKey::burn, &CutsceneKey::gloom,
                             &CutsceneKey::speed, &CutsceneKey::sun_size, &CutsceneKey::gaze, &CutsceneKey::hop})
        key.*track = mix(from.*track, to.*track, eased);
    return key;
}

Vec2 direction_of_horde(const View& view, Vec2 from) {
    Vec2 sum;
    for (const Vec2 enemy : view.enemies.position) sum += clamp_length(enemy - from, 1);
    return normalize_or(sum, unit_vector(sun_heading));
}

} // namespace

bool shows_victory(const View& view) {
    return view.outcome == Outcome::victory &&
           std::ranges::any_of(view.players, [](const PlayerView& player) { return player.health > 0; });
}

Vec2 staged_facing(Vec2 facing, const Staging& staging) {
    return turn_toward(facing, unit_vector(sun_heading) * (staging.key.gaze < 0 ? -1.0F : 1.0F),
                       pi * std::abs(staging.key.gaze));
}

void CutscenePlayer::preview(Id<CutsceneDef> cutscene) {
    previewed_ = &content_.cutscenes[cutscene];
    staging_.cutscene = nullptr;
}

const CutsceneDef* CutscenePlayer::ending_for(const View& view) const {
    if (view.outcome == Outcome::running) return nullptr;
    const bool has_won = shows_victory(view);
    const Id<CutsceneDef> own = has_won ? stage_.show.victory : stage_.show.defeat;
    return own ? &content_.cutscenes[own] : has_won ? &default_victory() : &default_defeat();
}

void CutscenePlayer::find_subjects(const View& view, PlayerId self, const Vfx& vfx) {
    const PlayerView& player = view.players[self.index];
    player_ = {player.position, staged_facing(player.facing, staging_)};
    enemy_ = player_;
    staging_.killer.reset();
    const auto show_enemy = [&](Id<EnemyDef> kind, Vec2 position) {
        staging_.enemy = kind;
        enemy_ = {position, normalize_or(player.position - position, Vec2{0, -1}), content_.enemies[kind].height};
    };
    float nearest = max_subject_distance;
    for (std::size_t row = 0; row < view.enemies.size() && player.health <= 0 && staging_.is_ending; ++row) {
        const float dist = distance(view.enemies.position[row], player.position);
        if (view.enemies.kind[row] != player.last_attacker || dist >= nearest) continue;
        nearest = dist;
        staging_.killer = view.enemies.handle[row];
        show_enemy(player.last_attacker, view.enemies.position[row]);
    }
    for (const EliteView& elite : view.elites)
        if (!staging_.is_ending && content_.enemies[elite.kind].rank == EnemyRank::boss)
            show_enemy(elite.kind, elite.position);
    if (staging_.is_ending && player.health > 0 && vfx.fallen_boss &&
        distance(vfx.fallen_boss->position, player.position) < nearest)
        show_enemy(vfx.fallen_boss->kind, vfx.fallen_boss->position);
    staging_.enemy_position = enemy_.position;
}

void CutscenePlayer::play_cues(float from, float to, Vfx& vfx) const {
    for (const CutsceneCue& cue : staging_.cutscene->cues) {
        if (cue.at <= std::max(from, to - max_cue_lateness) || cue.at > to) continue;
        vfx.visuals.play(cue.visual, {(cue.on == CutsceneSubject::enemy ? enemy_ : player_).position});
        if (cue.sound) vfx.visuals.sounds.push_back(cue.sound);
    }
}

void CutscenePlayer::update(const View& view, PlayerId self, float now, float seconds, Vfx& vfx) {
    if (previewed_ != nullptr && staging_.cutscene == previewed_ && staging_.time >= previewed_->length)
        previewed_ = nullptr;
    const CutsceneDef* ending = ending_for(view);
    const bool follows_run = ending == nullptr && view.cutscene.playing;
    const CutsceneDef* wanted = follows_run         ? &content_.cutscenes[view.cutscene.playing]
                                : ending != nullptr ? ending
                                                    : previewed_;
    const float presence = saturate(staging_.presence + (wanted != nullptr ? seconds : -seconds) / transition_seconds);
    if (wanted != staging_.cutscene) {
        staging_ = {.time = -1e-3F, .cutscene = wanted};
        first_pose_ = last_pose_;
    }
    staging_.presence = presence;
    staging_.is_ending = ending != nullptr;
    if (wanted == nullptr) {
        // Hold the eclipse at the first key of the coming cutscene, which animates the rest of it.
        const Id<CutsceneDef> next = mode_presenter(stage_).coming_cutscene(view, stage_);
        const std::span<const CutsceneKey> keys = next ? content_.cutscenes[next].keys : std::span<const CutsceneKey>{};
        staging_.key.eclipse = std::min(view.eclipse, keys.empty() ? 1 : keys.front().eclipse.value_or(1));
        return;
    }
    const float before = staging_.time;
    // A prediction may go back a little, and must not repeat a cue.
    staging_.time = std::max(follows_run ? now - view.cutscene.began.seconds() : before + seconds, before);
    staging_.presence = std::max(presence, saturate(staging_.time / transition_seconds));
    staging_.key = tracks_at(wanted->keys, staging_.time, view.eclipse);
    if (follows_run) staging_.key.burn = 0;
    if (staging_.is_ending) staging_.overtime += seconds * staging_.key.speed;
    if (before < 0) horde_direction_ = direction_of_horde(view, view.players[self.index].position);
    find_subjects(view, self, vfx);
    play_cues(before, staging_.time, vfx);
}

OrbitPose CutscenePlayer::pose_of(const CutsceneKey& key, const OrbitPose& play, bool is_flat) const {
    if (key.subject == CutsceneSubject::play) return play;
    const Subject& subject = key.subject == CutsceneSubject::enemy ? enemy_ : player_;
    const float size = std::max(0.4F + 0.3F * subject.height, 1.0F);
    const float heading = key.toward == CutsceneHeading::sun     ? sun_heading
                          : key.toward == CutsceneHeading::face  ? angle_of(-subject.facing)
                          : key.toward == CutsceneHeading::horde ? angle_of(horde_direction_)
                                                                 : play.heading;
    OrbitPose pose{with_height(subject.position, key.height * size), wrap_angle(heading + radians(key.turn)),
                   -radians(key.pitch), key.distance * size, std::tan(radians(key.fov) / 2)};
    pose.target += with_height((player_.position - subject.position) * (0.45F * key.with_player), 0);
    pose.distance += 0.6F * key.with_player * distance(player_.position, subject.position);
    if (is_flat) return {pose.target, play.heading, play.pitch, pose.distance, pose.half_height};
    pose.target.z += std::max(0.5F - pose.eye().z, 0.0F);
    return pose;
}

std::optional<OrbitPose> CutscenePlayer::camera(const OrbitPose& play, CutsceneCameraOptions options) {
    if (staging_.cutscene == nullptr || staging_.cutscene->keys.empty()) {
        if (staging_.presence == 0 || options.cuts) last_pose_.reset();
        return last_pose_ ? std::optional{mix_poses(play, *last_pose_, smoothstep(0, 1, staging_.presence))}
                          : std::nullopt;
    }
    const std::vector<CutsceneKey>& keys = staging_.cutscene->keys;
    KeySpan span = keys_around(keys, staging_.time);
    if (options.cuts) {
        // Hold the first key of each run of keys that share a subject and a heading.
        std::size_t held = span.fraction < 0.5F ? span.from : span.to;
        while (held > 0 && keys[held - 1].subject == keys[held].subject && keys[held - 1].toward == keys[held].toward)
            --held;
        span = {held, held, 0};
    }
    last_pose_ = mix_poses(pose_of(keys[span.from], play, options.is_flat),
                           pose_of(keys[span.to], play, options.is_flat), smoothstep(0, 1, span.fraction));
    if (!options.cuts && keys.front().subject != CutsceneSubject::play) // it comes from wherever the camera was
        last_pose_ = mix_poses(first_pose_.value_or(play), *last_pose_, smoothstep(0, entry_seconds, staging_.time));
    const OrbitPose& pose = *last_pose_;
    const bool is_own =
        !options.is_flat && keys[span.fraction < 0.5F ? span.from : span.to].subject != CutsceneSubject::play;
    const float lowness =
        is_own ? smoothstep(radians(-50), radians(-30), pose.pitch) * smoothstep(26, 20, pose.distance) : 0;
    const Vec2 beyond = unit_vector(pose.heading) * (vista_length * smoothstep(radians(-14), radians(-6), pose.pitch));
    staging_.vista = {pose.eye().xy(), pose.target.xy() + beyond, vista_radius * lowness};
    staging_.clearing = {pose.eye().xy(), mix(pose.eye().xy(), pose.target.xy(), 0.4F),
                         clearing_radius * lowness * smoothstep(7, 4, pose.eye().z)};
    return last_pose_;
}

} // namespace totality
