/// Attaches random triggers, effects and formulas to everything that can have them, and plays the result.
#include "bot/party.h"
#include "content/loading/load_content.h"
#include "fuzz/all_features.h"
#include "runner/snapshot.h"
#include "support/scenario.h"
#include "support/single_file_pack.h"

#include <fmt/format.h>

namespace totality {
namespace {

/// In each, `#` stands for a number, `?` for a condition and `*` for a list of effects.
constexpr const char* effect_patterns[] = {"kind='damage', share=#, amount=#",
                                           "kind='knockback', distance=#",
                                           "kind='afflict', status='wild', stacks=#, duration=#",
                                           "kind='afflict', status='crowned'",
                                           "kind='execute', below=#",
                                           "kind='blast', radius=#, share=#, status='wild'",
                                           "kind='cast', weapon='darts', count=#",
                                           "kind='cast', weapon='crow', hostile=true",
                                           "kind='hazard', harm=#",
                                           "kind='heal', amount=#",
                                           "kind='bleed', amount=#",
                                           "kind='veil', duration=#",
                                           "kind='mana', amount=#",
                                           "kind='dash', distance=#",
                                           "kind='vacuum'",
                                           "kind='vacuum', radius=#, destroys=true",
                                           "kind='summon', ally='pet', as_target=true",
                                           "kind='coins', amount=#",
                                           "kind='chest'",
                                           "kind='set', variable='gold', to=#",
                                           "kind='add', variable='ammo', amount=#",
                                           "kind='add', variable='marks', amount=#",
                                           "kind='add', variable='uses', amount=#",
                                           "kind='change', amount=#, count=#, criticals=#",
                                           "kind='cancel'",
                                           "kind='signal', signal='s', amount=#",
                                           "kind='if', when=?, do=*, else=*",
                                           "kind='choose', options=[{weight=#, do=*}]",
                                           "kind='repeat', times='1 + step % 3', do=*",
                                           "kind='after', delay=#, times=2, do=*",
                                           "kind='at', turn=#, distance=#, do=*",
                                           "kind='each_enemy', radius=#, count=3, when=?, do=*",
                                           "kind='each_player', do=*",
                                           "kind='each_weapon', do=*",
                                           "kind='each_ally', do=*",
                                           "kind='each_pickup', do=*",
                                           "kind='buff', status='wild', stacks=#, duration=#",
                                           "kind='cleanse'",
                                           "kind='cleanse', from='target'",
                                           "kind='hurt', amount=#",
                                           "kind='xp', amount=3",
                                           "kind='give', offer='stall'",
                                           "kind='give', card='weapons/knife'",
                                           "kind='give', same=true",
                                           "kind='take'",
                                           "kind='take', same=true",
                                           "kind='offer', offer='stall'",
                                           "kind='teleport'",
                                           "kind='echo', share=#, count=2, area=#",
                                           "kind='shot', pierce=#, damage=#, speed=#, turn=#",
                                           "kind='summon', ally='pet', count=#",
                                           "kind='dismiss', ally='pet'",
                                           "kind='spawn', enemy='mite', count=2, health=#, damage=#",
                                           "kind='mend', amount=#, health=#, xp=#",
                                           "kind='remove'",
                                           "kind='drop', pickup='altar'",
                                           "kind='remove_pickup'",
                                           "kind='deflect', reflects=true",
                                           "kind='announce', text='Hark'",
                                           "kind='next_phase'"};

struct MechanicGenerator {
    Random random;

    template <class List> std::string any_of(const List& list) {
        return std::string{list[random.below(static_cast<int>(std::size(list)))]};
    }

    std::string number(int depth = 2) {
        constexpr std::array terms{"0",
                                   "1",
                                   "2.5",
                                   "1e30",
                                   "time",
                                   "step",
                                   "var.gold",
                                   "stat.damage",
                                   "player.health",
                                   "event.amount",
                                   "random()",
                                   "self.level",
                                   "count(weapons)",
                                   "base_damage"};
        return depth == 0 || random.chance(0.4F)
                   ? any_of(terms)
                   : fmt::format("({1} {0} {2})", any_of(std::array{"+", "-", "*", "/", "%", "^"}), any_of(terms),
                                 number(depth - 1));
    }

    std::string effects(int depth) {
        std::string text = "[";
        for (int left = 1 + random.below(2); left > 0; --left) {
            text += "{";
            for (const char letter : depth > 0 ? any_of(effect_patterns) : "kind='heal'") {
                if (letter == '#')
                    text += "'time * 0 + " + number() + "'";
                else if (letter == '?')
                    text += "'chance(0.7)'";
                else
                    text += letter == '*' ? effects(depth - 1) : std::string(1, letter);
            }
            text += "},";
        }
        return text + "]";
    }

    std::string trigger(const std::string& owner) {
        const std::string event = any_of(names_of(TriggerEventKind{}));
        return fmt::format("[[{}.triggers]]\non='{}'\n{}cooldown={}\ndamage=4\ndo={}\n", owner, event,
                           event == "signal" ? "signal='s'\n" : "", event == "timer" ? 0.3 : 0, effects(3));
    }
};

std::optional<Content> all_features_with(const std::string& toml) {
    Diagnostics diagnostics;
    const std::array packs{all_features_pack(), pack_from_toml(toml, "random", diagnostics)};
    return resolve_content(packs, diagnostics);
}

TEST(RandomMechanics, PlayKeepValidStatesAndResumeExactly) {
    const int first = sample_size("TOTALITY_FIRST_SEED", 0);
    for (int seed = first; seed < first + sample_size("TOTALITY_SEEDS", 6); ++seed) {
        MechanicGenerator generator{random_stream(seed, "mechanics")};
        std::string toml;
        for (const char* owner :
             {"items.trinket", "weapons.knife", "statuses.wild", "enemies.mite", "pickups.altar", "traits.rule"}) {
            for (int kept = 0; kept < 12;) {
                const std::string trigger = generator.trigger(owner);
                if (!all_features_with(trigger)) continue; // it uses what its event lacks
                toml += trigger;
                ++kept;
            }
        }
        SCOPED_TRACE("seed " + std::to_string(seed));
        const auto content = std::make_shared<const Content>(all_features_with(toml).value());
        build_every_card(*content);
        const auto stage = Id<StageDef>::at(seed % content->stages.size());
        totality::Run run{*content, full_party_config(stage, *content, seed), {.threads = 1}};
        BotParty bots{Skill::expert, run.state().players.size(), *content, 1};
        std::optional<totality::Run> twin;
        for (int step = 0; step < 500 && run.outcome() == Outcome::running; ++step) {
            if (step % 97 == 0) {
                const Archive archive{suspended_format, "test",
                                      serialize_snapshot(snapshot_of(run, {}), serialize_content(*content))};
                Snapshot snapshot = read_suspended(archive, content).snapshot;
                twin.emplace(*content, run.id(), std::move(snapshot.state), snapshot.log,
                             ExecutionOptions{.threads = 1});
            }
            const std::span<const Command> commands = bots.decide(run);
            run.step(commands);
            if (!twin) continue;
            twin->step(commands);
            ASSERT_EQ(state_hash(twin->state()), state_hash(run.state())) << "at step " << step;
        }
    }
}

} // namespace
} // namespace totality
