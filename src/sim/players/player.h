/// A player's state: body, build, and the stats derived from the build.
#pragma once

#include "content/pipeline.h"
#include "protocol/offer.h"
#include "sim/weapons/salvo.h"

#include "protocol/command.h"
#include <span>

namespace totality {

struct HeldWeapon {
    Id<WeaponDef> kind;
    WeaponLevel figures;
    float wait = 0;        ///< seconds; overshoot carries into the next cooldown
    float spare_count = 0; ///< the fraction of a shot left from the last use
    Salvo salvo;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("kind", given), field<&S::figures>("figures"), field<&S::wait>("wait"),
                          field<&S::spare_count>("spare_count", {.min = 0, .max = 1}), field<&S::salvo>("salvo")};
    }
};

/// The run-time state of one trigger in a player's build.
struct Armed {
    Gift source;
    int slot = 0; ///< index into the source's triggers; those of a pact's price start at `most_triggers`
    Occasion on = Occasion::kill;
    Potency potency;
    Tick ready;
    int counted = 0; ///< toward `every`
    int used = 0;
    Tick last_used = long_ago;
    int used_in_tick = 0;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::source>("source"),   field<&S::slot>("slot"),           field<&S::on>("on"),
            field<&S::potency>("potency"), field<&S::ready>("ready"),         field<&S::counted>("counted"),
            field<&S::used>("used"),       field<&S::last_used>("last_used"), field<&S::used_in_tick>("used_in_tick")};
    }
};

/// The total damage that one grantable has dealt to enemies.
struct Tab {
    Gift source;
    std::int64_t thousandths = 0;

    double damage() const { return static_cast<double>(thousandths) / 1000; }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::source>("source"), field<&S::thousandths>("thousandths", {.min = 0})};
    }
};

/// The offers that a player has yet to receive, and the charges and banishes used on earlier ones.
struct Dues {
    int levels = 0;
    int decrees = 0;
    std::vector<int> chests; ///< the number of rewards in each
    Charges spent;
    std::vector<Gift> banished;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::levels>("levels"), field<&S::decrees>("decrees", {.min = 0, .max = 1e4}),
                          field<&S::chests>("chests"), field<&S::spent>("spent"), field<&S::banished>("banished")};
    }
};

struct Player {
    Id<CharacterDef> character;
    Vec2 position;
    Vec2 step;
    Vec2 facing{0, -1};
    Vec2 aim{0, -1};
    Vec2 travel{0, -1}; ///< the last non-zero movement input
    Vec2 anchor;        ///< where it has stayed since `anchored_at`
    Tick anchored_at;
    float radius = 0;
    float health = 0;
    float mana = 0;

    Build build;
    Situation situation;
    Dues dues;

    // Derived from the build and the conditions; see `sim/players/build_up.h`.
    Stats stats;
    std::vector<HeldWeapon> weapons; ///< the primary first, then in the order acquired
    std::vector<Armed> triggers;
    std::uint32_t occasions = 0; ///< one bit for each event type that has a trigger

    Tick ability_used = long_ago;
    Tick ability_ready;
    Tick dash_until;
    Vec2 dash_step;
    Tick veiled_until;
    Tick safe_until;
    Tick hurt_at = long_ago;
    Id<EnemyDef> last_attacker;
    Gift last_cause;
    bool vacuuming = false; ///< attracts every gem on the next update
    std::int64_t coins = 0;
    std::vector<Tab> dealt;
    Build satchel;                   ///< the level of each is its count
    std::vector<Id<WeaponDef>> belt; ///< the oldest first
    Tick throw_ready;
    float revival = 0; ///< of a fallen player; revived at 1

    bool alive() const { return health > 0; }
    bool dashing(Tick now) const { return now < dash_until; }
    /// Whether enemy bodies, shots and attacks can touch the player.
    bool tangible(Tick now) const { return alive() && !dashing(now); }
    bool awaits(Occasion occasion) const { return (occasions >> static_cast<unsigned>(occasion) & 1U) != 0; }
    Loadout loadout(const Content& content) const { return {content, build, &situation}; }

    double damage_by(Gift source) const {
        const auto tab = std::ranges::find(dealt, source, &Tab::source);
        return tab == dealt.end() ? 0 : tab->damage();
    }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::character>("character", given),
                          field<&S::position>("position"),
                          field<&S::step>("step"),
                          field<&S::facing>("facing", unit_part),
                          field<&S::aim>("aim", unit_part),
                          field<&S::travel>("travel", unit_part),
                          field<&S::anchor>("anchor"),
                          field<&S::anchored_at>("anchored_at"),
                          field<&S::radius>("radius", {.min = 0.1, .max = 0.5}),
                          field<&S::health>("health"),
                          field<&S::mana>("mana"),
                          field<&S::build>("build"),
                          field<&S::situation>("situation"),
                          field<&S::dues>("dues"),
                          field<&S::stats>("stats"),
                          field<&S::weapons>("weapons", given),
                          field<&S::triggers>("triggers"),
                          field<&S::occasions>("occasions"),
                          field<&S::ability_used>("ability_used"),
                          field<&S::ability_ready>("ability_ready"),
                          field<&S::dash_until>("dash_until"),
                          field<&S::dash_step>("dash_step", {.min = -20, .max = 20}),
                          field<&S::veiled_until>("veiled_until"),
                          field<&S::safe_until>("safe_until"),
                          field<&S::hurt_at>("hurt_at"),
                          field<&S::last_attacker>("last_attacker"),
                          field<&S::last_cause>("last_cause"),
                          field<&S::vacuuming>("vacuuming"),
                          field<&S::coins>("coins"),
                          field<&S::dealt>("dealt"),
                          field<&S::satchel>("satchel"),
                          field<&S::belt>("belt", {.filled = true}),
                          field<&S::throw_ready>("throw_ready"),
                          field<&S::revival>("revival")};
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

inline Vec2 nearest_of_party(std::span<const Player> players, Vec2 point) {
    return players[nearest_player(players, point).index].position;
}

/// The distance to `nearest_player`.
inline float distance_to_party(std::span<const Player> players, Vec2 point) {
    return distance(nearest_of_party(players, point), point);
}

/// The positions of the living players, or of the first player if all are dead.
class Living {
public:
    explicit Living(std::span<const Player> players) {
        for (const Player& player : players)
            if (player.alive()) places_[count_++] = player.position;
        if (count_ == 0) places_[count_++] = players.front().position;
    }

    std::span<const Vec2> places() const { return std::span{places_}.first(count_); }

private:
    std::array<Vec2, most_players> places_;
    std::size_t count_ = 0;
};

inline Cylinder body_of(const Player& player, const Catalog<CharacterDef>& characters) {
    return {player.position, player.radius, characters[player.character].height};
}

} // namespace totality
