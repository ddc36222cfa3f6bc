#include "support/scenario.h"

#include "content/authoring/audit.h"
#include "content/load.h"
#include "platform/files.h"
#include "schema/column.h"
#include "schema/toml.h"
#include "support/one_file.h"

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
        std::array{layer_from(tiny_game, "base", diagnostics), layer_from(toml, "test", diagnostics)}, diagnostics);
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
    for (const Source& source : layer_from(tiny_game, "base", diagnostics).sources) {
        make_folder(folder / source.kind);
        write_whole(folder / source.kind / (source.id + ".toml"), to_toml(source.table));
    }
}

std::vector<std::string> problems_in(const std::string& toml) {
    Diagnostics diagnostics;
    resolve(toml, diagnostics);
    return diagnostics.lines();
}

std::vector<std::string> warnings_in(const std::string& toml) {
    Diagnostics diagnostics;
    const std::array layers{layer_from(tiny_game, "base", diagnostics), layer_from(toml, "test", diagnostics)};
    audit(or_throw(resolve_content(layers, diagnostics), diagnostics), layers, diagnostics);
    return diagnostics.lines();
}

std::filesystem::path samples_folder() {
    return std::filesystem::path{SHIPPED_CONTENT}.parent_path() / "tests" / "samples";
}

std::filesystem::path shipped_folder() {
    return SHIPPED_CONTENT;
}

const Content& shipped_content() {
    static const Content content = [] {
        Diagnostics diagnostics;
        const std::array<std::filesystem::path, 1> folders{SHIPPED_CONTENT};
        return or_throw(load_content(folders, diagnostics), diagnostics);
    }();
    return content;
}

Gift gift_named(const Content& content, std::string_view id) {
    Gift found;
    each_gift(content, [&](Gift gift) { found = !found && label_of(content, gift).id == id ? gift : found; });
    if (!found) throw std::runtime_error{"no such grantable: " + std::string{id}};
    return found;
}

Scenario::Scenario(const std::string& toml, int players, std::uint64_t seed)
    : Scenario(test_content(toml), {Id<StageDef>::at(0), std::vector(players, Id<CharacterDef>::at(0)), seed}) {}

Scenario::Scenario(Content whole, const Setup& setup)
    : content(std::move(whole)), state(new_run(content, setup)), scratch(state, content, {.threads = 1}),
      commands(setup.characters.size()) {}

EnemyHandle Scenario::spawn(std::string_view kind, Vec2 at, const Post& post) {
    const Id<EnemyDef> id = id_in(content.enemies, kind);
    const EnemyHandle enemy = admit(state.enemies, {id, at}, content.enemies[id], state.now);
    wake(state.minds, state.enemies, enemy, content.enemies[id], post);
    return enemy;
}

Gift Scenario::gift(std::string_view id) const {
    return gift_named(content, id);
}

void Scenario::give(std::string_view id, int levels) {
    for (int i = 0; i < levels; ++i) grant(player(), gift(id), content);
}

void Scenario::earn(int xp) {
    state.gems.dropped += xp;
    state.gems.collected += xp;
    step();
}

void Scenario::answer(int card, Answer answer) {
    Command& chooser = commands.at(state.offer.player.index);
    chooser.choice = Choice{card, answer};
    step();
    chooser.choice.reset();
}

Dealer Scenario::dealer() {
    return {content, state.players, state.progress.level, state.random.offers, scratch.deck, scratch.events};
}

void Scenario::wall(Tile low, Tile high, float height) {
    for (int y = low.y; y <= high.y; ++y)
        for (int x = low.x; x <= high.x; ++x) state.terrain.heights[state.terrain.index({x, y})] = height;
    survey(state.terrain);
}

void Scenario::damage(EnemyHandle enemy, float amount) {
    scratch.queues.hits.push_back({enemy, amount, {PlayerId::at(0)}});
}

void Scenario::harm(float amount, bool over_time) {
    scratch.queues.harms.push_back({PlayerId::at(0), amount, content.enemies.find("dummy"), over_time});
}

void Scenario::fire_at(Vec2 point) {
    command.fire = true;
    command.aim = lift(point, content.characters.defs.front().muzzle_height);
}

void Scenario::step(int count) {
    for (int i = 0; i < count; ++i) {
        tick(state, commands, content, scratch);
        history_.insert(history_.end(), scratch.events.begin(), scratch.events.end());
    }
}

void Scenario::stand_at(Vec2 place) {
    player().position = place;
    run_for(content.rules().fixtures.hold + 0.1F);
}

std::vector<EnemyHandle> Scenario::living() const {
    std::vector<EnemyHandle> handles;
    for (std::uint32_t slot = 0; slot < state.enemies.slots.size(); ++slot)
        if (const Enemy& enemy = state.enemies.slots[slot]; enemy.kind) handles.push_back({slot, enemy.generation});
    return handles;
}

void Scenario::slay_all() {
    for (const EnemyHandle enemy : living()) damage(enemy, 1e9F);
    step();
}

Horde Scenario::horde() {
    scratch.grid.sort(state.enemies.bodies, state.enemies.rows, content.rules().crowd.gap, scratch.workers);
    return {state.enemies, scratch.grid, content.enemies};
}

View Scenario::view() const {
    View seen;
    observe(state, content, 1000, seen);
    return seen;
}

std::ostream& operator<<(std::ostream& out, Vec2 point) {
    return out << '(' << point.x << ", " << point.y << ')';
}

} // namespace totality
