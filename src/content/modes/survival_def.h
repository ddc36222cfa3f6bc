/// Defines survival mode: an open arena with a boss that spawns on a timer.
#pragma once

#include "content/defs/director_def.h"

namespace totality {

struct CutsceneDef;

/// Endless play after a survival victory. Each lap spawns the boss again.
struct EndlessDef {
    bool offered = true;
    float lap = 120;
    float health = 0.6F;
    float damage = 0.25F;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::offered>("offered", {.help = "Whether play can go on after a victory."}),
            field<&S::lap>("lap", {.min = 1, .max = 36000, .unit = "s"}),
            field<&S::health>("health", {.min = 0, .max = 100, .help = "Each lap adds this share to enemies' health."}),
            field<&S::damage>("damage", {.min = 0, .max = 100, .help = "And this to their damage."}),
        };
    }
};

struct BossEntry {
    Id<EnemyDef> enemy;
    float weight = 1;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::enemy>("enemy", {.help = "The boss.", .required = true}),
                          field<&S::weight>("weight", {.min = 0, .max = 1e6})};
    }
};

/// Survive until totality, then defeat the boss.
struct SurvivalDef {
    static constexpr std::string_view variant_name = "eclipse";
    float totality = 600;
    Id<EnemyDef> boss;
    Id<CutsceneDef> cutscene;
    EndlessDef endless;
    std::vector<BossEntry> boss_pool;

    bool draws_boss() const { return boss && std::ranges::count(boss_pool, boss, &BossEntry::enemy) > 0; }

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::totality>(
                "totality",
                {.min = 1, .max = 360000, .unit = "s", .help = "When the boss comes, and any eclipse is total."}),
            field<&S::boss>("boss",
                            {.help = "What comes then. With none, the stage needs `win_when` or a `win` effect."}),
            field<&S::cutscene>("cutscene",
                                {.help = "Plays first, while nobody can act or be hurt. The boss comes at its end."}),
            field<&S::endless>("endless"),
            field<&S::boss_pool>("boss_pool", {.help = "If `boss` is one of these, the run's seed picks among them. So "
                                                       "a mod that names another `boss` always gets it.",
                                               .max_count = 16}),
        };
    }
};

} // namespace totality
