/// What lingers on screen after an event: sparks, tracers, corpses, numbers, shake. It is all cosmetic, runs on the
/// frame's clock, and is capped, so that a thousand deaths cost no more than a hundred.
#pragma once

#include "content/content.h"
#include "core/random.h"
#include "protocol/event.h"
#include "protocol/view.h"

namespace totality {

/// The age of something that fades.
struct Life {
    float length = 1;
    float age = 0;

    float spent() const { return saturate(age / length); }
    float left() const { return 1 - spent(); }
};

struct Particle {
    Life life;
    Vec3 position;
    Vec3 velocity;
    Color color;
    float radius = 0;
    float gravity = 0;
    bool glows = true;
};

struct Tracer {
    Life life;
    Vec3 from;
    Vec3 to;
    Color color;
    bool struck = false;
    bool forked = false;
};

/// One blow of an aura.
struct Stroke {
    Life life;
    Id<WeaponDef> weapon;
    Vec2 at;
    Vec2 way;
    float radius = 0;
};

/// The icon of an item or a Decree that has just acted, over its holder's head. It is not shown again while this lives.
struct Glint {
    Life life;
    PlayerId player;
    Gift source;
};

/// A ring that spreads to the rim of a shape.
struct Ripple {
    Life life;
    Capsule shape;
    Color color;
};

struct Corpse {
    Life life;
    Id<EnemyDef> kind;
    Vec2 position;
    Vec2 facing;
};

/// Damage to one enemy, added up while the hits keep coming; or health restored.
struct Number {
    Life life;
    EnemyHandle enemy;
    Vec3 position;
    float value = 0;
    Color color;
    bool large = false;
};

struct Banner {
    Life life{1, 1};
    std::string text;
    std::string line; ///< under it
    Id<ModelDef> icon;
};

class Feedback {
public:
    Feedback(const Content& content, const StageDef& stage) : content_(content), stage_(stage) {}

    void react(const Events& events, const View& view);
    void advance(float seconds);

    std::vector<Particle> particles;
    std::vector<Tracer> tracers;
    std::vector<Stroke> strokes;
    std::vector<Glint> glints;
    std::vector<Ripple> ripples;
    std::vector<Corpse> corpses;
    std::vector<Number> numbers;
    Banner banner;

    // Each of these is set by an event and runs down to 0.
    float muzzle_light = 0;

    float hurt = 0;
    float shake = 0;
    float out_of_mana = 0;
    float curtain = 0;  ///< hides a move to another floor or level
    float entrance = 0; ///< of a boss
    float flash = 0;    ///< over the whole picture
    float hit_stop = 0; ///< seconds for which the run should be held

    float diamond = 0; ///< rises to 1 after the boss falls
    Color flash_color;
    std::array<float, most_players> rumble{}; ///< whoever shakes the pads empties it

private:
    struct Reactions;

    const Content& content_;
    const StageDef& stage_;
    Random random_;
};

/// Where a player's shots are seen to start: the tip of the wand.
Vec3 wand_tip(const PlayerView& player, float height);

} // namespace totality
