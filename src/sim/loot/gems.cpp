#include "sim/loot/gems.h"

#include <utility>

namespace totality {
namespace {

Gem* nearest_gem(Gems& gems, Vec2 point, float radius) {
    Gem* best = nullptr;
    float least = square(radius);
    for (Gem& gem : gems.lying) {
        const float squared = length_squared(gem.position - point);
        if (squared >= least) continue;
        best = &gem;
        least = squared;
    }
    return best;
}

void latch(Gem& gem, std::span<const Player> players) {
    for (std::size_t i = 0; i < players.size(); ++i) {
        const Player& player = players[i];
        if (!player.alive() ||
            (!player.vacuuming && length_squared(player.position - gem.position) > square(player.stats.magnet)))
            continue;
        gem.latched = PlayerId::at(i);
        return;
    }
}

/// The gem accelerates without limit, so it catches any player. Returns whether it has arrived.
bool fly_home(Gem& gem, const Player& player, float pull) {
    gem.speed += pull * tick_seconds;
    gem.step = cap_length(player.position - gem.position, gem.speed * tick_seconds);
    gem.position += gem.step;
    return distance(gem.position, player.position) <= player.radius;
}

} // namespace

std::int64_t Gems::on_ground() const {
    std::int64_t sum = 0;
    for (const Gem& gem : lying) sum += gem.worth;
    return sum;
}

void drop_gems(Gems& gems, std::span<const Death> deaths, const Catalog<EnemyDef>& defs, const LootRules& rules,
               Tick now) {
    int budget = rules.gems_per_tick;
    for (const Death& death : deaths) {
        const float exact = defs[death.kind].xp * death.overrides.xp * death.bounty + gems.fraction;
        gems.fraction = exact - std::floor(exact);
        const auto worth = static_cast<std::int64_t>(exact);
        if (worth == 0 || gems.dropped >= greatest_tally) continue;

        gems.dropped += worth;
        if (!rules.drop_gems || !defs[death.kind].drop_gem)
            gems.collected += worth;
        else if (std::ssize(gems.lying) < rules.gem_cap && budget-- > 0)
            gems.lying.push_back({death.at, {}, worth + std::exchange(gems.pending, 0), now, now});
        else if (Gem* near = nearest_gem(gems, death.at, rules.merge_radius))
            near->worth += worth;
        else
            gems.pending += worth;
    }
}

void collect_gems(Gems& gems, std::span<Player> players, const LootRules& rules, Tick now, FightQueues& queues,
                  Events& events) {
    const Tick life = ticks(rules.gem_life);
    for (Gem& gem : gems.lying) {
        if (!gem.latched) latch(gem, players);
        if (!gem.latched) {
            if (now - gem.born >= life) gems.pending += std::exchange(gem.worth, 0);
        } else if (fly_home(gem, players[gem.latched.index], rules.pull)) {
            gems.collected += std::exchange(gem.worth, 0);
            report(queues, players, {Occasion::gem, {gem.latched}, players[gem.latched.index].position});
            events.emplace_back(event::GemTaken{gem.latched});
        }
    }
    std::erase_if(gems.lying, [](const Gem& gem) { return gem.worth == 0; });
    for (Player& player : players) player.vacuuming = false;
}

void drift_gems(Gems& gems, std::span<const Player> players, float view_radius, const DriftRules& rules, Tick now) {
    const float near = square(std::max(view_radius, rules.beyond));
    const Tick delay = ticks(rules.delay);
    int batch = std::ssize(gems.lying) > rules.above ? rules.batch : 0;
    for (Gem& gem : gems.lying) {
        const Vec2 player = nearest_of_party(players, gem.position);
        if (gem.latched || length_squared(gem.position - player) <= near)
            gem.seen = now;
        else if (now - gem.seen >= delay && batch-- > 0)
            gem.position = player + cap_length(gem.position - player, std::min(view_radius, rules.to));
    }
}

} // namespace totality
