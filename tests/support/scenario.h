/// Runs the simulation on content that the test defines, so that rebalancing the game breaks no test of a rule.
#pragma once

#include "sim/build_view.h"
#include "sim/tick.h"

#include <filesystem>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace totality {

/// A tiny game with the given `[KIND.ID]` tables applied over it as a mod. It has an empty `arena`; a `hero` whose
/// primary, `zap`, is a hitscan for 10 damage; and a `dummy` with 100 health that neither moves nor deals damage.
/// Throws with the diagnostics if loading fails.
Content test_content(const std::string& toml = {});

/// The diagnostics from loading the tiny game with these tables.
std::vector<std::string> errors_in(const std::string& toml);

/// The audit's warnings for the tiny game with these tables, which must load without errors.
std::vector<std::string> warnings_in(const std::string& toml);
/// Writes the tiny game as files.
void write_test_content(const std::filesystem::path& folder);

std::filesystem::path shipped_folder();
const Content& shipped_content();
/// The shipped game with `examples/cookbook`.
const Content& cookbook_content();
std::filesystem::path samples_folder();

/// Throws if no grantable has this id.
GrantableId grantable_named(const Content& content, std::string_view id);

class Scenario {
public:
    explicit Scenario(const std::string& toml = {}, int players = 1, std::uint64_t seed = 1);
    Scenario(Content full_content, const RunConfig& config);

    EnemyHandle spawn(std::string_view kind, Vec2 at, const AiOrder& order = {});

    /// The grantable with this id, of any kind.
    GrantableId grantable(std::string_view id) const;
    void give(std::string_view id, int levels = 1);

    /// Adds XP, and steps once.
    void add_xp(int xp);

    /// The open offer of the lowest seat, or a closed one.
    const Offer& first_offer() const;
    /// Answers that offer, in one step.
    void answer(int card, OfferAction answer = OfferAction::take);

    /// Blocks the tiles from `low` to `high`, inclusive.
    void wall(Tile low, Tile high, float height = 3);

    /// Queues damage from the first player, which is applied in the next tick.
    void damage(EnemyHandle enemy, float amount);
    void damage_player(float amount, bool over_time = false);

    /// Holds the fire button toward a point at the muzzle's height.
    void fire_at(Vec2 point);

    void step(int count = 1);
    void run_for(float seconds) { step(ticks(seconds).count); }
    /// Steps until the predicate is true or the time runs out. Returns whether it became true.
    template <class Predicate> bool run_until(Predicate done, float seconds) {
        for (int left = ticks(seconds).count; left > 0 && !done(); --left) step();
        return done();
    }
    /// Puts the first player at a point for long enough to use an interactable there.
    void stand_at(Vec2 point);
    /// In slot order, including enemies that are out of view.
    std::vector<EnemyHandle> living_enemies() const;
    /// Kills every living enemy, in one step.
    void kill_all();

    Player& player() { return state.players.front(); }
    float health(EnemyHandle enemy) const {
        return state.enemies.is_alive(enemy) ? state.enemies.slots[enemy.slot].health : 0;
    }
    Vec2 position(EnemyHandle enemy) const { return state.enemies.position(enemy); }
    EnemyQuery enemy_query();
    View view() const;

    /// Every event of one type since the run began.
    template <class E> std::vector<E> seen() const {
        std::vector<E> found;
        for (const Event& event : history_)
            if (const E* one = std::get_if<E>(&event)) found.push_back(*one);
        return found;
    }

    /// The number of world events of this kind since the run began.
    std::ptrdiff_t count(WorldEventKind kind) const {
        return std::ranges::count(seen<event::World>(), kind, &event::World::kind);
    }

    Content content;
    State state;
    TickScratch scratch;
    std::vector<Command> commands; ///< sent on every tick
    Command& command = commands.front();

private:
    Events history_;
};

MATCHER_P2(IsNear, point, within, "") {
    return distance(arg, point) <= static_cast<float>(within);
}

std::ostream& operator<<(std::ostream& out, Vec2 point);

} // namespace totality
