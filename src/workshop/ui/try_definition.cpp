#include "workshop/ui/try_definition.h"

#include "content/authoring/schema_docs.h"

namespace totality {
namespace {

constexpr int common_enemy_count = 6;
constexpr int try_target_count = 20;

struct TryDefinition {
    EditorState& editor;
    Sandbox& sandbox = editor.sandbox;

    void enable_weapons(bool weapons) const {
        debug::Toggles toggles = sandbox.toggles();
        toggles.weapons = weapons;
        sandbox.send_debug_command(toggles);
    }

    /// Disables automatic weapons, so that the enemy survives long enough to be observed.
    void operator()(Id<EnemyDef> enemy) const {
        enable_weapons(false);
        editor.spawn_enemy_id = sandbox.content().enemies.id_of(enemy);
        sandbox.spawn(enemy, sandbox.content().enemies[enemy].rank == EnemyRank::common ? common_enemy_count : 1);
    }
    // These are grantables that cannot be granted by themselves.
    void operator()(Id<TraitDef>) const = delete;
    void operator()(Id<StatusDef>) const = delete;
    void operator()(Id<AllyDef>) const = delete;

    void operator()(Id<VisualDef> visual) const { sandbox.preview(visual); }
    void operator()(Id<CutsceneDef> cutscene) const { sandbox.preview(cutscene); }
    void operator()(Id<SoundDef> sound) const { editor.cues.push_back({sound}); }
    void operator()(Id<EvolutionDef> recipe) const {
        (*this)(GrantableId{sandbox.content().evolutions[recipe].result});
    }

    void operator()(Id<RoomDef> room) const {
        if (sandbox.try_room(sandbox.content().rooms.id_of(room)))
            editor.set_status("It is the next room along the corridor. Try a stage to get its own layout back");
        else
            editor.set_status("A room needs a stage whose goal is a descent", true);
    }

    /// Spawns the first enemy that has this model.
    void operator()(Id<ModelDef> model) const {
        const std::vector<EnemyDef>& enemies = sandbox.content().enemies.defs;
        if (const auto user = std::ranges::find(enemies, model, &EnemyDef::model); user != enemies.end())
            return (*this)(Id<EnemyDef>::at(user - enemies.begin()));
        editor.set_status("No enemy has this model yet. Its clips play above its fields");
    }

    void operator()(Id<StageDef> stage) const {
        sandbox.try_room({});
        RunConfig config = sandbox.config();
        config.stage = stage;
        sandbox.restart(config);
        sandbox.jump_to({});
    }

    void operator()(Id<CharacterDef> character) const {
        RunConfig config = sandbox.config();
        config.characters = {character};
        sandbox.restart(config);
    }

    void operator()(Id<DifficultyDef> difficulty) const {
        RunConfig config = sandbox.config();
        config.difficulty = difficulty;
        sandbox.restart(config);
    }

    void operator()(Id<ChallengeDef> challenge) const {
        sandbox.restart(with_challenge(sandbox.config(), challenge, sandbox.content()));
    }

    void operator()(Id<AbilityDef> ability) const {
        (*this)(sandbox.content().abilities[ability].character);
        (*this)(GrantableId{ability});
    }

    /// Grants one more level, and spawns targets if no enemy is alive.
    void operator()(GrantableId grantable) const {
        const Content& content = sandbox.content();
        const View& view = sandbox.session().view();
        enable_weapons(true);
        sandbox.send_debug_command(
            debug::Grant{grantable, sandbox.session().primary_player().build.level_of(grantable) + 1});
        if (const Id<EnemyDef> fodder = content.enemies.find(default_parent(EnemyDef::kind, content));
            fodder && view.enemies_alive == 0)
            sandbox.spawn(fodder, try_target_count);
    }
};

} // namespace

std::function<void()> try_action_for(EditorState& editor, const DefName& def) {
    std::function<void()> action;
    for_each_kind(editor.sandbox.content(), [&]<class Def>(const Catalog<Def>& catalog) {
        if constexpr (std::is_invocable_v<TryDefinition, Id<Def>>)
            if (const Id<Def> id = Def::kind == def.kind ? catalog.find(def.id) : Id<Def>{})
                action = [&editor, id] { TryDefinition{editor}(id); };
    });
    return action;
}

} // namespace totality
