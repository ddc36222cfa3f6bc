#include "support/scenario.h"

#include "content/authoring/audit.h"
#include "content/loading/load_content.h"
#include "platform/files.h"
#include "schema/column.h"
#include "schema/toml.h"
#include "sim/players/player_stats.h"
#include "support/single_file_pack.h"

namespace totality {
namespace {

constexpr const char* tiny_game = R"(
[rules.test]
stage = "arena"
character = "hero"
[stages.arena]
name = "Arena"
goal = { kind = "eclipse", totality = 100000, boss = "dummy" }
terrain = { size = 120, paths = 0 }
[characters.hero]
name = "Hero"
primary = "zap"
ability = { cooldown = 2, effects = [{ kind = "dash", distance = 5, duration = 0.2 }] }
[weapons.zap]
name = "Zap"
weight = 0
targeting = "aimed"
motion = "hitscan"
levels = [{ damage = 10, cooldown = 0.5, range = 20, area = 0.2 }]
[enemies.dummy]
name = "Dummy"
health = 100
speed = 0
touch_damage = 0
xp = 0
movement = { orbit = 0 }
)";

std::optional<Content> resolve(const std::string& toml, Diagnostics& diagnostics) {
    return resolve_content(
        std::array{pack_from_toml(tiny_game, "base", diagnostics), pack_from_toml(toml, "test", diagnostics)},
        diagnostics);
}

Content or_throw(std::optional<Content> content, const Diagnostics& diagnostics) {
    if (!content) throw std::runtime_error{testing::PrintToString(diagnostics.lines())};
    return std::move(*content);
}

template <class Def> Id<Def> id_in(const Catalog<Def>& catalog, std::string_view id) {
    if (const Id<Def> found = catalog.find(id)) return found;
    throw std::runtime_error{"no such id: " + std::string{id}};
}

} // namespace

Content test_content(const std::string& toml) {
    Diagnostics diagnostics;
    // Round-trip through the stored form, so that every test also checks that valid content can be serialized.
    return unpack_content(pack_content(or_throw(resolve(toml, diagnostics), diagnostics)));
}

void write_test_content(const std::filesystem::path& folder) {
    Diagnostics diagnostics;
    for (const DefinitionFile& source : pack_from_toml(tiny_game, "base", diagnostics).sources) {
        make_folder(folder / source.kind);
        write_atomic(folder / source.kind / (source.id + ".toml"), to_toml(source.table));
    }
}

std::vector<std::string> errors_in(const std::string& toml) {
    Diagnostics diagnostics;
    resolve(toml, diagnostics);
    return diagnostics.lines();
}

std::vector<std::string> warnings_in(const std::string& toml) {
    Diagnostics diagnostics;
    const std::array packs{pack_from_toml(tiny_game, "base", diagnostics), pack_from_toml(toml, "test", diagnostics)};
    audit(or_throw(resolve_content(packs, diagnostics), diagnostics), packs, diagnostics);
    return diagnostics.lines();
}

std::filesystem::path samples_folder() {
    return std::filesystem::path{SHIPPED_CONTENT}.parent_path() / "tests" / "samples";
}

std::filesystem::path shipped_folder() {
    return SHIPPED_CONTENT;
}

const Content& cookbook_content() {
    static const Content content = [] {
        Diagnostics diagnostics;
        const std::array folders{shipped_folder(), shipped_folder().parent_path() / "examples" / "cookbook"};
        return or_throw(load_content(folders, diagnostics), diagnostics);
    }();
    return content;
}

const Content& shipped_content() {
    static const Content content = [] {
        Diagnostics diagnostics;
        const std::array<std::filesystem::path, 1> folders{SHIPPED_CONTENT};
        return or_throw(load_content(folders, diagnostics), diagnostics);
    }();
    return content;
}

GrantableId grantable_named(const Content& content, std::string_view id) {
    GrantableId found;
    each_grantable(content, [&](GrantableId grantable) {
        found = !found && label_of(content, grantable).id == id ? grantable : found;
    });
    if (!found) throw std::runtime_error{"no such grantable: " + std::string{id}};
    return found;
}

Scenario::Scenario(const std::string& toml, int players, std::uint64_t seed)
    : Scenario(test_content(toml), {Id<StageDef>::at(0), std::vector(players, Id<CharacterDef>::at(0)), seed}) {}

Scenario::Scenario(Content full_content, const RunConfig& config)
    : content(std::move(full_content)), state(new_run(content, config)), scratch(state, content, {.threads = 1}),
      commands(config.characters.size()) {}

EnemyHandle Scenario::spawn(std::string_view kind, Vec2 at, const AiOrder& order) {
    const Id<EnemyDef> id = id_in(content.enemies, kind);
    const EnemyHandle enemy = spawn_now(state.enemies, {id, at}, content.enemies[id], state.now);
    add_ai_state(state.ai_states, state.enemies, enemy, content.enemies[id], order);
    return enemy;
}

GrantableId Scenario::grantable(std::string_view id) const {
    return grantable_named(content, id);
}

void Scenario::give(std::string_view id, int levels) {
    for (int i = 0; i < levels; ++i) grant(player(), grantable(id), content);
}

void Scenario::add_xp(int xp) {
    state.gems.dropped += xp;
    state.gems.collected += xp;
    step();
}

const Offer& Scenario::first_offer() const {
    const auto open = std::ranges::find_if(state.offers, [](const Offer& offer) { return bool{offer.player}; });
    return open != state.offers.end() ? *open : state.offers.front();
}

void Scenario::answer(int card, OfferAction answer) {
    Command& chooser = commands.at(first_offer().player.index);
    chooser.choice = OfferChoice{card, answer};
    step();
    chooser.choice.reset();
}

void Scenario::wall(Tile low, Tile high, float height) {
    for (int y = low.y; y <= high.y; ++y)
        for (int x = low.x; x <= high.x; ++x) state.terrain.heights.edit()[state.terrain.index({x, y})] = height;
    analyze_terrain(state.terrain);
}

void Scenario::damage(EnemyHandle enemy, float amount) {
    scratch.queues.enemy_damage.push_back({enemy, amount, {PlayerId::at(0)}});
}

void Scenario::damage_player(float amount, bool over_time) {
    scratch.queues.player_damage.push_back({PlayerId::at(0), amount, content.enemies.find("dummy"), over_time});
}

void Scenario::fire_at(Vec2 point) {
    command.fire = true;
    command.aim = with_height(point, content.characters.defs.front().muzzle_height);
}

void Scenario::step(int count) {
    for (int i = 0; i < count; ++i) {
        tick(state, commands, content, scratch);
        history_.insert(history_.end(), scratch.events.begin(), scratch.events.end());
    }
}

void Scenario::stand_at(Vec2 point) {
    player().position = point;
    run_for(content.rules().interactables.hold + 0.1F);
}

std::vector<EnemyHandle> Scenario::living_enemies() const {
    std::vector<EnemyHandle> handles;
    for (std::uint32_t slot = 0; slot < state.enemies.slots.size(); ++slot)
        if (state.enemies.bodies.is_used(slot)) handles.push_back(state.enemies.bodies.handle_in(slot));
    return handles;
}

void Scenario::kill_all() {
    for (const EnemyHandle enemy : living_enemies()) damage(enemy, 1e9F);
    step();
}

EnemyQuery Scenario::enemy_query() {
    state.enemies.bodies.sort(scratch.workers);
    return {state.enemies, content.enemies};
}

View Scenario::view() const {
    View seen;
    build_view(state, content, 1000, seen);
    return seen;
}

std::ostream& operator<<(std::ostream& out, Vec2 point) {
    return out << '(' << point.x << ", " << point.y << ')';
}

} // namespace totality
