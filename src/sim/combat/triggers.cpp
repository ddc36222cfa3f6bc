#include "sim/combat/triggers.h"

namespace totality {
namespace {

bool holds(const Condition& when, const Player& player, Random& random) {
    return player.health <= when.health_below * player.stats.health &&
           (when.chance >= 1 || random.chance(when.chance * player.stats.luck));
}

} // namespace

void run_triggers(std::span<const Happening> happenings, std::span<Player> players, const Content& content, Tick now,
                  Random& random, std::vector<Impact>& impacts) {
    for (const Happening& happening : happenings) {
        Player& player = players[happening.credit.player.index];
        if (happening.credit.chain >= content.rules().combat.trigger_chain || !player.alive()) continue;

        for (std::size_t upgrade = 0; upgrade < player.stacks.size(); ++upgrade) {
            if (player.stacks[upgrade] == 0) continue;
            const std::vector<Trigger>& triggers = content.upgrades.defs[upgrade].triggers;
            for (std::size_t i = 0; i < triggers.size(); ++i) {
                const Trigger& trigger = triggers[i];
                Tick& ready = player.triggers_ready[upgrade][i];
                if (trigger.on != happening.occasion || now < ready || !holds(trigger.when, player, random)) continue;
                ready = now + ticks(trigger.cooldown);
                impacts.push_back({&trigger.effects,
                                   {happening.credit.player, {}, happening.credit.chain + 1},
                                   happening.enemy,
                                   happening.at,
                                   unit_or(happening.at - player.position, player.travel),
                                   trigger.damage * static_cast<float>(player.stacks[upgrade]) * player.stats.damage});
            }
        }
    }
}

} // namespace totality
