/// Visual effects that outlast an event: particles, tracers, corpses, damage numbers and screen shake. All are cosmetic
/// and advance with frame time. Each list is capped, so a thousand deaths cost no more than a hundred.
#pragma once

#include "content/content.h"
#include "core/random.h"
#include "protocol/event.h"
#include "protocol/view.h"

namespace totality {

/// The duration and age of an effect, in seconds.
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

/// One attack of an aura weapon.
struct Stroke {
    Life life;
    Id<WeaponDef> weapon;
    Vec2 at;
    Vec2 way;
    float radius = 0;
};

/// The icon of an item or pact that has just triggered, shown over its holder's head. The same source shows no other
/// icon until this one expires.
struct Glint {
    Life life;
    PlayerId player;
    Gift source;
};

/// A ring that expands to the edge of a shape.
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

/// A floating number: damage to one enemy, summed over consecutive hits, or health restored.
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
    std::string line; ///< shown under the text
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

    // An event sets each of these, and it then decays to 0.
    float muzzle_light = 0;

    float hurt = 0;
    float shake = 0;
    float out_of_mana = 0;
    float curtain = 0;  ///< hides a teleport to another floor or level
    float entrance = 0; ///< drives the letterbox when a boss arrives
    float flash = 0;    ///< full-screen flash
    float hit_stop = 0; ///< seconds for which the simulation should pause

    float diamond = 0; ///< the sun's reappearance; rises to 1 after the boss dies
    Color flash_color;
    std::array<float, most_players> rumble{}; ///< by player; the code that rumbles the pads clears it

private:
    struct Reactions;

    const Content& content_;
    const StageDef& stage_;
    Random random_;
};

/// Returns the position at which a player's shots appear to start.
Vec3 wand_tip(const PlayerView& player, float height);

} // namespace totality
