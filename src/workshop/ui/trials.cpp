#include "workshop/ui/trials.h"

#include "content/authoring/manuals.h"

namespace totality {
namespace {

constexpr int common_party = 6;
constexpr int targets = 20;

struct Trial {
    Desk& desk;
    Sandbox& sandbox = desk.sandbox;

    void arm(bool weapons) const {
        meddle::Allow allowed = sandbox.allowed();
        allowed.weapons = weapons;
        sandbox.meddle(allowed);
    }

    /// Disables automatic weapons, so that the enemy survives long enough to be observed.
    void operator()(Id<EnemyDef> enemy) const {
        arm(false);
        desk.spawned = sandbox.content().enemies.id_of(enemy);
        sandbox.summon(enemy, sandbox.content().enemies[enemy].rank == Rank::common ? common_party : 1);
    }
    void operator()(Id<SoundDef> sound) const { desk.cues.push_back({sound}); }
    void operator()(Id<EvolutionDef> recipe) const { (*this)(Gift{sandbox.content().evolutions[recipe].result}); }

    void operator()(Id<StageDef> stage) const {
        Setup setup = sandbox.setup();
        setup.stage = stage;
        sandbox.begin(setup);
        sandbox.jump_to({});
    }

    void operator()(Id<CharacterDef> character) const {
        Setup setup = sandbox.setup();
        setup.characters = {character};
        sandbox.begin(setup);
    }

    void operator()(Id<DifficultyDef> difficulty) const {
        Setup setup = sandbox.setup();
        setup.difficulty = difficulty;
        sandbox.begin(setup);
    }

    /// Grants one more level, and spawns targets if no enemy is alive.
    void operator()(Gift gift) const {
        const Content& content = sandbox.content();
        const View& view = sandbox.session().view();
        arm(true);
        sandbox.meddle(meddle::Bestow{gift, view.players.front().build.level_of(gift) + 1});
        if (const Id<EnemyDef> fodder = content.enemies.find(usual_parent(EnemyDef::kind, content));
            fodder && view.enemies_alive == 0)
            sandbox.summon(fodder, targets);
    }
};

} // namespace

std::function<void()> trial_of(Desk& desk, const DefName& def) {
    std::function<void()> trial;
    for_each_kind(desk.sandbox.content(), [&]<class Def>(const Catalog<Def>& catalog) {
        if constexpr (std::is_invocable_v<Trial, Id<Def>>)
            if (const Id<Def> id = Def::kind == def.kind ? catalog.find(def.id) : Id<Def>{})
                trial = [&desk, id] { Trial{desk}(id); };
    });
    return trial;
}

} // namespace totality
