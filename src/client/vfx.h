/// Visual effects that outlast an event: particles, tracers, corpses, damage numbers and screen shake. All are cosmetic
/// and advance with frame time. Each list is capped, so a thousand deaths cost no more than a hundred.
#pragma once

#include "client/local_players.h"
#include "client/visual_player.h"
#include "content/content.h"
#include "core/random.h"
#include "protocol/event.h"
#include "protocol/view.h"

#include <functional>

namespace totality {

struct Particle {
    Lifetime life;
    Vec3 position;
    Vec3 velocity;
    Color color;
    float radius = 0;
    float gravity = 0;
    bool glows = true;
};

struct Tracer {
    Lifetime life;
    Vec3 from;
    Vec3 to;
    Color color;
    bool hit = false;
    bool is_lightning = false;
};

/// One attack of an aura weapon.
struct AuraPulse {
    Lifetime life;
    Id<WeaponDef> weapon;
    Vec2 at;
    Vec2 direction;
    float radius = 0;
    Id<WeaponChange> motion_change;
};

/// One attack of a box weapon.
struct BoxStrike {
    Lifetime life;
    Id<WeaponDef> weapon;
    Vec2 from;
    Vec2 to;
    float half_width = 0;
};

/// The icon of an item or pact that has just triggered, shown over its holder's head. The same source shows no other
/// icon until this one expires.
struct ProcIcon {
    Lifetime life;
    PlayerId player;
    GrantableId source;
};

/// A ring that expands to the edge of a shape.
struct Ripple {
    Lifetime life;
    Capsule shape;
    Color color;
};

/// How long a corpse that has its own death clip stays after that has played.
constexpr float corpse_linger_seconds = 0.4F;

struct Corpse {
    Lifetime life;
    Id<EnemyDef> kind;
    Vec2 position;
    Vec2 facing;
};

/// A floating number: damage to one enemy, summed over consecutive hits, or health restored.
struct DamageNumber {
    Lifetime life;
    EnemyHandle enemy;
    Vec3 position;
    float value = 0;
    Color color;
    bool large = false;
};

/// A spot that a player has marked for the others.
struct PlayerMark {
    Lifetime life{6};
    PlayerId player;
    Vec2 position;
};

struct BannerText {
    std::string title;
    std::string subtitle;
};

struct Banner {
    Lifetime life{1, 1};
    /// Called on each draw, with the content and the stage in the player's language. Empty if there is no banner.
    std::function<BannerText(const Content&, const StageDef&)> text;
    Id<ModelDef> icon;
};

/// A line under a boss's name.
struct BossLine {
    Lifetime life{1, 1};
    Id<EnemyDef> boss;
    std::optional<std::size_t> phase; ///< the one that it announces, or none for the boss's arrival

    bool is_arrival() const { return boss && !phase; }
    std::string_view text(const Content& content) const;
};

/// The merging of an evolution's parts, shown over the fight.
struct EvolutionShow {
    Lifetime life{1, 1};
    Id<EvolutionDef> recipe;
};

class Vfx {
public:
    Vfx(const Content& content, const StageDef& stage, const LocalPlayers& local_players = LocalPlayers{})
        : visuals(content.visuals), content_(content), stage_(stage), local_players_(local_players) {}

    void handle_events(const Events& events, const View& view);
    /// It replaces that player's last.
    void add_mark(PlayerId player, Vec2 position);
    /// The world's effects run at `speed`, and those that content defines always at full speed.
    void advance(float seconds, float speed = 1);
    void set_local_players(const LocalPlayers& local_players) { local_players_ = local_players; }

    std::vector<Particle> particles;
    std::vector<Tracer> tracers;
    std::vector<AuraPulse> aura_pulses;
    std::vector<BoxStrike> box_strikes;
    std::vector<ProcIcon> proc_icons;
    std::vector<Ripple> ripples;
    std::vector<Corpse> corpses;
    std::array<Tick, max_players> fired_at{Tick{-60}, Tick{-60}, Tick{-60}, Tick{-60}}; ///< with the primary weapon
    std::vector<DamageNumber> damage_numbers;
    std::vector<PlayerMark> marks;
    Banner banner;
    BossLine boss_line;
    EvolutionShow evolution;
    std::optional<Corpse> fallen_boss; ///< the latest
    VisualPlayer visuals;

    // An event sets each of these, and it then decays to 0.
    float muzzle_light = 0;

    float hurt = 0;
    float shake = 0;
    float out_of_mana = 0;
    float screen_fade = 0; ///< hides a teleport to another floor or level

    float flash = 0;    ///< full-screen flash
    float hit_stop = 0; ///< seconds for which poses and effects in the world hold still. The run plays on

    Color flash_color;
    std::array<float, max_players> rumble{}; ///< by seat; the code that rumbles the pads clears it

private:
    struct EventVisitor;

    const Content& content_;
    const StageDef& stage_;
    LocalPlayers local_players_;
    Random random_;
    Tick followed_at_{-1};
    float hit_stop_cooldown_ = 0; ///< seconds until another hit-stop may start
    float flash_cooldown_ = 0;    ///< the same, for anything that flashes the whole screen
};

} // namespace totality
