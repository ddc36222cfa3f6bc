/// A player's state: body, build, and the stats derived from the build.
#pragma once

#include "content/rules/stat_pipeline.h"
#include "protocol/offer.h"
#include "sim/weapons/fire_pattern.h"

#include "content/rules/inventory.h"
#include "protocol/command.h"
#include "sim/combat/trigger_state.h"
#include <span>

namespace totality {

struct HeldWeapon {
    Id<WeaponDef> kind;
    WeaponStats stats;
    float cooldown_left = 0;  ///< seconds; overshoot carries into the next cooldown
    float shot_remainder = 0; ///< the fraction of a shot left from the last use
    FirePatternState firing;
    float damage_factor = 1; ///< for the shots of this use, from `before_fire` triggers
    WeaponForm form;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("kind", required_field),
                          field<&S::stats>("figures", derived_field),
                          field<&S::cooldown_left>("wait"),
                          field<&S::shot_remainder>("spare_count", {.min = 0, .max = 1}),
                          field<&S::firing>("salvo"),
                          field<&S::damage_factor>("damage_factor", large_range),
                          field<&S::form>("form", derived_field)};
    }
};

/// When a status on a player runs out. Its stacks are its level in the build.
struct StatusTimer {
    Id<StatusDef> status;
    Tick until;
    Tick duration;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::status>("status", required_field),
            field<&S::until>("until"),
            field<&S::duration>("duration"),
        };
    }
};

/// The parts of a build that can change from tick to tick. Each mask has a bit for each index.
struct LiveStats {
    std::uint32_t stats = 0;
    std::uint32_t weapon_stats = 0;
    std::uint64_t bonuses = 0;
    bool weapon_forms = false;
    bool flight_effects = false;
    bool allies = false;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::stats>("stats"),
            field<&S::weapon_stats>("weapon_stats"),
            field<&S::bonuses>("bonuses"),
            field<&S::weapon_forms>("weapon_forms"),
            field<&S::flight_effects>("flight_effects"),
            field<&S::allies>("allies"),
        };
    }
};

/// A card that waits in a shop.
struct LockedCard {
    Id<OfferDef> offer;
    GrantableId card;
    CardTerms terms;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::offer>("offer", required_field),
            field<&S::card>("card", required_field),
            field<&S::terms>("terms"),
        };
    }
};

/// The total damage that one grantable has dealt to enemies.
struct DamageTotal {
    GrantableId source;
    std::int64_t thousandths = 0;

    double damage() const { return static_cast<double>(thousandths) / 1000; }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::source>("source"), field<&S::thousandths>("thousandths", {.min = 0})};
    }
};

/// The most chests, and the most other offers, that can wait for one player.
constexpr std::size_t max_pending_offers = 64;

/// The offers that a player has yet to receive, and the charges and banishes used on earlier ones.
struct PendingOffers {
    int levels = 0;
    int pacts = 0;
    std::vector<int> chests; ///< the number of rewards in each
    OfferCharges spent;
    std::vector<GrantableId> banished;
    std::vector<Id<OfferDef>> offers; ///< opened by effects and phases, the oldest first
    std::vector<LockedCard> stock;    ///< locked cards, and the whole shop while its sell page is open
    int rerolls = 0;                  ///< bought in the open offer
    int purchases = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::levels>("levels"),
                          field<&S::pacts>("decrees", {.min = 0, .max = 1e4}),
                          field<&S::chests>("chests"),
                          field<&S::spent>("spent"),
                          field<&S::banished>("banished"),
                          field<&S::offers>("offers", {.non_null = true}),
                          field<&S::stock>("stock"),
                          field<&S::rerolls>("rerolls", {.min = 0}),
                          field<&S::purchases>("purchases", {.min = 0})};
    }
};

/// Players who share a camera are kept within its view.
using CameraId = Id<struct SharedCamera>;

struct Player {
    Id<CharacterDef> character;
    CameraId camera = CameraId::at(0); ///< null if no camera follows this player
    Vec2 position;
    Vec2 step;
    Vec2 facing{0, -1};
    Vec2 aim{0, -1};
    Vec2 move_direction{0, -1}; ///< the last non-zero movement input
    Vec2 aim_point;
    bool faces_west = false; ///< its last sideways movement was to the west
    Vec2 anchor;             ///< where it has stayed since `anchored_at`
    Tick anchored_at;
    float radius = 0;
    float health = 0;
    float mana = 0;

    Build build;
    std::vector<VariableValue> brought_variables; ///< from the profile, as they were when the player joined
    PlayerFacts facts;
    std::vector<StatusTimer> status_timers;
    std::vector<GrantableId> gained; ///< whose `gain` event is still to come
    bool started = true;             ///< its `start` event has happened
    PendingOffers pending_offers;

    // Derived from the build and the facts; see `sim/players/player_stats.h`.
    Stats stats;
    std::vector<VariableBonus> bonuses;
    LiveStats live;
    std::vector<HeldWeapon> weapons; ///< the primary first, then in the order acquired
    std::vector<TriggerState> triggers;
    EventMask trigger_mask = 0; ///< the events that a trigger of this player's, or of any enemy, waits for

    Tick ability_used = long_ago;
    Tick ability_ready;
    Tick dash_until;
    Vec2 dash_step;
    Tick invulnerable_until;
    Tick hit_immunity_until;
    Tick hurt_at = long_ago;
    Id<EnemyDef> last_attacker;
    GrantableId last_cause;
    bool vacuuming = false; ///< attracts every gem on the next update
    std::int64_t coins = 0;
    std::vector<DamageTotal> damage_dealt;
    Build ingredients;                  ///< the level of each is its count
    std::vector<Id<WeaponDef>> potions; ///< the oldest first
    Tick throw_ready;
    float revive_progress = 0; ///< of a fallen player; revived at 1

    bool alive() const { return health > 0; }
    bool dashing(Tick now) const { return now < dash_until; }
    /// Whether enemy bodies, shots and attacks can touch the player.
    bool can_be_hit(Tick now) const { return alive() && !dashing(now); }
    bool has_trigger_for(TriggerEventKind type) const { return (trigger_mask & bit_of(type)) != 0; }
    Loadout loadout(const Content& content) const { return {content, build, &facts, {}, false, bonuses}; }

    double damage_by(GrantableId source) const {
        const auto total = std::ranges::find(damage_dealt, source, &DamageTotal::source);
        return total == damage_dealt.end() ? 0 : total->damage();
    }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::character>("character", required_field),
                          field<&S::camera>("camera"),
                          field<&S::position>("position"),
                          field<&S::step>("step"),
                          field<&S::facing>("facing", direction_range),
                          field<&S::aim>("aim", direction_range),
                          field<&S::move_direction>("travel", direction_range),
                          field<&S::aim_point>("aim_point"),
                          field<&S::faces_west>("faces_west"),
                          field<&S::anchor>("anchor"),
                          field<&S::anchored_at>("anchored_at"),
                          field<&S::radius>("radius", derived_field),
                          field<&S::health>("health"),
                          field<&S::mana>("mana"),
                          field<&S::build>("build"),
                          field<&S::brought_variables>("brought_variables"),
                          field<&S::facts>("situation"),
                          field<&S::status_timers>("status_timers"),
                          field<&S::gained>("gained", {.non_null = true}),
                          field<&S::started>("started"),
                          field<&S::pending_offers>("dues"),
                          field<&S::stats>("stats", derived_field),
                          field<&S::bonuses>("bonuses", derived_field),
                          field<&S::live>("live", derived_field),
                          field<&S::weapons>("weapons", required_field),
                          field<&S::triggers>("triggers"),
                          field<&S::trigger_mask>("occasions", derived_field),
                          field<&S::ability_used>("ability_used"),
                          field<&S::ability_ready>("ability_ready"),
                          field<&S::dash_until>("dash_until"),
                          field<&S::dash_step>("dash_step", {.min = -20, .max = 20}),
                          field<&S::invulnerable_until>("veiled_until"),
                          field<&S::hit_immunity_until>("safe_until"),
                          field<&S::hurt_at>("hurt_at"),
                          field<&S::last_attacker>("last_attacker"),
                          field<&S::last_cause>("last_cause"),
                          field<&S::vacuuming>("vacuuming"),
                          field<&S::coins>("coins"),
                          field<&S::damage_dealt>("dealt"),
                          field<&S::ingredients>("satchel"),
                          field<&S::potions>("belt", {.non_null = true}),
                          field<&S::throw_ready>("throw_ready"),
                          field<&S::revive_progress>("revival")};
    }
};

/// Returns the health restored. Does not heal a dead player.
inline float heal(Player& player, float amount) {
    const float restored = player.alive() ? std::min(amount, player.stats.health - player.health) : 0;
    player.health += restored;
    return restored;
}

/// The nearest living player, or the first player if all are dead.
inline PlayerId nearest_player(std::span<const Player> players, Vec2 point) {
    std::size_t best = 0;
    for (std::size_t i = 1; i < players.size(); ++i)
        if (players[i].alive() && (!players[best].alive() || length_squared(players[i].position - point) <
                                                                 length_squared(players[best].position - point)))
            best = i;
    return PlayerId::at(best);
}

inline Vec2 nearest_player_position(std::span<const Player> players, Vec2 point) {
    return players[nearest_player(players, point).index].position;
}

/// The distance to `nearest_player`.
inline float distance_to_party(std::span<const Player> players, Vec2 point) {
    return distance(nearest_player_position(players, point), point);
}

inline Cylinder body_of(const Player& player, const Catalog<CharacterDef>& characters) {
    return {player.position, player.radius, characters[player.character].height};
}

} // namespace totality
