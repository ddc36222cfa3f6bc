#include "sim/loot/gems.h"

#include "sim/combat/trigger_events.h"

#include <utility>

namespace totality {
namespace {

Gem* nearest_gem(Gems& gems, Vec2 point, float radius) {
    Gem* best = nullptr;
    float min_squared = square(radius);
    for (Gem& gem : gems.active) {
        const float squared = length_squared(gem.position - point);
        if (squared >= min_squared) continue;
        best = &gem;
        min_squared = squared;
    }
    return best;
}

void try_attract(Gem& gem, std::span<const Player> players) {
    for (std::size_t i = 0; i < players.size(); ++i) {
        const Player& player = players[i];
        if (!player.alive() ||
            (!player.vacuuming && length_squared(player.position - gem.position) > square(player.stats.magnet)))
            continue;
        gem.attracted_to = PlayerId::at(i);
        return;
    }
}

/// The gem accelerates without limit, so it catches any player. Returns whether it has arrived.
bool fly_to_player(Gem& gem, const Player& player, float pull) {
    gem.speed += pull * tick_seconds;
    gem.step = clamp_length(player.position - gem.position, gem.speed * tick_seconds);
    gem.position += gem.step;
    return distance(gem.position, player.position) <= player.radius;
}

} // namespace

std::int64_t Gems::on_ground() const {
    std::int64_t sum = 0;
    for (const Gem& gem : active) sum += gem.xp;
    return sum;
}

void drop_gems(Gems& gems, std::span<const Death> deaths, const Catalog<EnemyDef>& defs, const LootRules& rules,
               Tick now) {
    int budget = rules.gems_per_tick;
    for (const Death& death : deaths) {
        const float exact = defs[death.kind].xp * death.scaling.xp * death.xp_multiplier + gems.fraction;
        gems.fraction = exact - std::floor(exact);
        const auto xp = static_cast<std::int64_t>(exact);
        if (xp == 0 || gems.dropped >= max_tally) continue;

        gems.dropped += xp;
        if (!rules.drop_gems || !defs[death.kind].drop_gem)
            gems.collected += xp;
        else if (std::ssize(gems.active) < rules.gem_cap && budget-- > 0)
            gems.active.push_back({death.position, {}, xp + std::exchange(gems.pending, 0), now, now});
        else if (Gem* near = nearest_gem(gems, death.position, rules.merge_radius))
            near->xp += xp;
        else
            gems.pending += xp;
    }
}

void collect_gems(Gems& gems, std::span<Player> players, const LootRules& rules, Tick now, const BeforeTriggers& before,
                  std::vector<TriggerEvent>& trigger_events, Events& events) {
    const Tick life = ticks(rules.gem_life);
    for (Gem& gem : gems.active) {
        if (!gem.attracted_to) try_attract(gem, players);
        if (!gem.attracted_to) {
            if (now - gem.spawned_at >= life) gems.pending += std::exchange(gem.xp, 0);
        } else if (fly_to_player(gem, players[gem.attracted_to.index], rules.pull)) {
            const std::int64_t xp = std::exchange(gem.xp, 0);
            TriggerEvent taken{TriggerEventKind::before_gem,
                               {gem.attracted_to},
                               players[gem.attracted_to.index].position,
                               {static_cast<float>(xp)}};
            const bool is_taken = before.allow(taken);
            const std::int64_t gained = !is_taken ? 0
                                        : taken.info.amount == static_cast<float>(xp)
                                            ? xp
                                            : std::llround(std::min(taken.info.amount, static_cast<float>(max_amount)));
            gems.dropped += gained - xp;
            gems.collected += gained;
            taken.type = TriggerEventKind::gem;
            if (is_taken) queue_trigger_event(trigger_events, players, taken);
            events.emplace_back(event::GemCollected{gem.attracted_to});
        }
    }
    std::erase_if(gems.active, [](const Gem& gem) { return gem.xp == 0; });
    for (Player& player : players) player.vacuuming = false;
}

void drift_gems(Gems& gems, std::span<const Player> players, float view_radius, const DriftRules& rules, Tick now) {
    const float near = square(std::max(view_radius, rules.beyond));
    const Tick delay = ticks(rules.delay);
    int batch = std::ssize(gems.active) > rules.above ? rules.batch : 0;
    for (Gem& gem : gems.active) {
        const Vec2 player = nearest_player_position(players, gem.position);
        if (gem.attracted_to || length_squared(gem.position - player) <= near)
            gem.last_near_at = now;
        else if (now - gem.last_near_at >= delay && batch-- > 0)
            gem.position = player + clamp_length(gem.position - player, std::min(view_radius, rules.to));
    }
}

} // namespace totality
