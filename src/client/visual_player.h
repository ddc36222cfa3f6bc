/// Plays the visuals that content defines. Each list is capped, and large effects are limited so that none strobes.
#pragma once

#include "client/lifetime.h"
#include "content/content.h"
#include "core/random.h"
#include "protocol/view.h"

namespace totality {

/// Nothing large flashes again sooner than this, which keeps it under three times a second.
constexpr float min_flash_interval = 0.36F;

/// Where a visual plays, and for whom.
struct VisualPlace {
    Vec2 position;
    float area = 1;
    float angle = 0;
    bool is_spell = false; ///< a player's, which fades when the screen is busy
    PlayerId owner;        ///< set in co-op, where a spell takes its player's colour

    Color colored(Color color) const;
};

/// The place of a player's spell.
VisualPlace spell_place(const View& view, PlayerId player, Vec2 position, float area = 1, float angle = 0);

/// One part of a `VisualDef`, as it plays.
template <class Part> struct PlayingPart {
    Lifetime life;
    const Part* part;
    VisualPlace place;
};

struct VisualParticle {
    Lifetime life;
    const Emitter* emitter;
    VisualPlace place; ///< its angle is the particle's own
    Vec3 position;
    Vec3 velocity;
};

struct TrailSegment {
    Lifetime life;
    const Trail* trail;
    VisualPlace place;
    Vec3 from;
    Vec3 to;
    float seconds = 0; ///< that it took to lay
    std::optional<std::uint32_t> shot;
};

class VisualPlayer {
public:
    explicit VisualPlayer(const Catalog<VisualDef>& defs) : defs_(defs), ready_at_(defs.size()) {}

    /// An empty id does nothing, here and below.
    void play(Id<VisualDef> visual, const VisualPlace& place);
    /// The same for one of many hits. It is skipped if it has only just played, and leaves room for larger marks.
    void play_impact(Id<VisualDef> visual, const VisualPlace& place);
    /// Call once a tick for a visual that follows something. Its decals and pillar are drawn with that thing.
    void follow(Id<VisualDef> visual, const VisualPlace& place, float lift = 0);
    /// With the serial of a shot, it starts where that shot's trail has reached, if it has one.
    void add_trail(const Trail& trail, const VisualPlace& place, Vec3 from, Vec3 to, float seconds,
                   std::optional<std::uint32_t> shot = {});
    void advance(float seconds);

    std::vector<VisualParticle> particles;
    std::vector<TrailSegment> trails;
    std::vector<PlayingPart<Decal>> decals;
    std::vector<PlayingPart<Pillar>> pillars;
    std::vector<PlayingPart<VisualLight>> lights;
    std::vector<PlayingPart<VisualLight>> following_lights; ///< cleared before each tick's `follow`
    std::vector<PlayingPart<Distortion>> distortions;

    // Whoever uses these clears them.
    std::vector<Id<SoundDef>> sounds;
    float shake = 0;

private:
    void emit(const Emitter& emitter, const VisualPlace& place, float count, float lift, float delay);

    const Catalog<VisualDef>& defs_;
    Random random_;
    double clock_ = 0;
    std::vector<double> ready_at_; ///< by visual
    double light_ready_at_ = 0;
};

} // namespace totality
