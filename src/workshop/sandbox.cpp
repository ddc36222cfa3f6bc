#include "workshop/sandbox.h"

#include "content/loading/load_content.h"
#include "content/modes/mode_content.h"
#include "content/rules/stat_pipeline.h"
#include "schema/each_formula.h"
#include "schema/remap_ids.h"
#include "sim/effects/effect_world.h"
#include "world/collision.h"
#include <fmt/format.h>

namespace totality {
namespace {

constexpr std::size_t max_rejections = 300;
constexpr float spawn_distance = 7;

/// A copy of the content, and the stage in it that leads to the room. Both are empty if there is no such room or stage.
std::pair<std::shared_ptr<const Content>, Id<StageDef>> with_room_first(const Content& source,
                                                                        const std::string& room) {
    const Id<RoomDef> id = source.rooms.find(room);
    if (!id) return {};
    auto content = std::make_shared<Content>(source);
    for (std::size_t i = 0; i < content->stages.size(); ++i)
        if (StageDef& stage = content->stages.defs[i]; mode_content(stage).lead_to_room(stage, id, source))
            return {content, Id<StageDef>::at(i)};
    return {};
}

} // namespace

Sandbox::Sandbox(std::shared_ptr<const Content> content, RunConfig config, ExecutionOptions execution)
    : content_(std::move(content)), execution_(execution) {
    config.sandbox = true;
    config.mortality = Mortality::mortal;
    start(config, {.spawning = false, .offers = false, .player_damage = false}, std::nullopt);
}

void Sandbox::start(const RunConfig& config, debug::Toggles toggles, std::optional<Skill> skill) {
    session_ = std::make_unique<RunSession>(content_, config, skill, execution_);
    session_->attach(&tick_profile_);
    session_->attach(&trigger_log_);
    clear_trigger_log();
    send_debug_command(toggles);
    rejections_.clear();
    seconds_since_end_ = 0;
    ++serial_;
}

bool Sandbox::try_room(std::string room) {
    tried_room_ = std::move(room);
    reload(std::exchange(source_, nullptr));
    RunConfig changed = config();
    changed.stage = with_room_first(*source_, tried_room_).second;
    if (changed.stage) restart(changed);
    return static_cast<bool>(changed.stage);
}

void Sandbox::reload(const std::shared_ptr<const Content>& source) {
    if (std::exchange(source_, source) == source) return;
    std::shared_ptr<const Content> content = with_room_first(*source, tried_room_).first;
    if (!content) content = source;
    const std::shared_ptr<const Content> old = std::exchange(content_, content);
    if (old == content) return;
    try {
        session_ = std::make_unique<RunSession>(*session_, content, execution_);
        session_->attach(&tick_profile_);
        session_->attach(&trigger_log_);
        clear_trigger_log();
        samples_.clear();
        ++serial_;
    } catch (const CorruptData&) {
        RunConfig kept = config();
        remap_ids(kept, id_registry_of(*old), id_registry_of(*content));
        const RulesDef& rules = content->rules();
        start({.stage = kept.stage ? kept.stage : rules.stage,
               .characters = {kept.characters.front() ? kept.characters.front() : rules.character},
               .seed = kept.seed,
               .difficulty = kept.difficulty,
               .sandbox = true},
              toggles(), skill_if(!session_->has_human_player()));
    }
}

void Sandbox::restart(RunConfig config) {
    const Build kept = session_->primary_player().build;
    start(config, toggles(), skill_if(!session_->has_human_player()));
    if (character_in(kept) != config.characters.front()) return;
    for (const auto& [grantable, level] : Build{session_->primary_player().build}.held)
        if (!grantable.as<DifficultyDef>()) send_debug_command(debug::Grant{grantable, 0});
    for (const auto& [grantable, level] : kept.held)
        if (!grantable.as<DifficultyDef>()) send_debug_command(debug::Grant{grantable, level});
}

void Sandbox::jump_to(Tick at) {
    restart(config());
    send_debug_command(debug::SkipTo{at});
    send_debug_command(debug::Toggles{true, toggles().offers, toggles().player_damage, toggles().weapons});
}

void Sandbox::spawn(Id<EnemyDef> enemy, int count) {
    const PlayerView& self = session_->primary_player();
    const float apart = spawn_distance + content_->enemies[enemy].radius * (std::sqrt(static_cast<float>(count)) - 1);
    send_debug_command(debug::SpawnEnemies{enemy, count,
                                           slide(session_->run().terrain(), self.position, self.facing * apart,
                                                 content_->characters[self.character].radius)});
    std::vector<Cue> ignored;
    if (paused) step(ignored);
}

void Sandbox::send_debug_command(const DebugCommand& command) {
    session_->execute_debug_command(command);
    samples_.clear();
}

void Sandbox::set_bot_enabled(bool bot) {
    session_->set_bot_skill(skill_if(bot));
    send_debug_command(debug::Toggles{toggles().spawning, false, toggles().player_damage, toggles().weapons});
}

void Sandbox::step(std::vector<Cue>& cues) {
    session_->step_once(settings, cues);
    record_sample();
}

void Sandbox::advance(const Input& input, float seconds, float aspect, std::vector<Cue>& cues) {
    for (const PlayerId seat : session_->choosers()) { // closes an offer that a bot left open, even while paused
        session_->choose(
            seat, {0, is_shop(session_->view().offers[seat.index].kind) ? OfferAction::skip : OfferAction::take});
        session_->step_once(settings, cues);
    }
    if (!paused) {
        // Advance in several calls, because a session treats a long frame as a stall.
        const int pieces = static_cast<int>(std::ceil(time_scale));
        for (int i = 0; i < pieces; ++i)
            session_->advance(input, settings,
                              std::min(seconds, max_frame_seconds) * time_scale / static_cast<float>(pieces), cues);
        record_sample();
    }
    seconds_since_end_ += session_->view().outcome == Outcome::running ? 0 : seconds;
    if (seconds_since_end_ > 2) restart(config());
    session_->update_camera(settings, aspect, seconds);
    session_->presentation().take_sounds(cues);
}

void Sandbox::preview(Id<VisualDef> visual) {
    const PlayerView& player = session_->primary_player();
    const Vec2 ahead = unit_vector(session_->presentation().camera.heading());
    session_->presentation().vfx.visuals.play(visual, {player.position + ahead * 4, preview_area});
}

void Sandbox::preview(Id<CutsceneDef> cutscene) {
    session_->presentation().cutscenes.preview(cutscene);
}

void Sandbox::record_sample() {
    for (const RejectedSpawn& rejection : std::exchange(tick_profile_.rejections, {})) rejections_.push_back(rejection);
    while (rejections_.size() > max_rejections) rejections_.pop_front();
    const View& view = session_->view();
    if (samples_.empty() || samples_.back().at != view.now)
        samples_.push_back({view.now, session_->primary_player().damage_dealt, session_->run().log().damage_taken,
                            tick_profile_.times});
    while (view.now - samples_.front().at > ticks(rate_window_seconds)) samples_.pop_front();
}

std::string Sandbox::live_value(std::string_view kind, const std::string& id, const std::string& text,
                                bool is_condition) const {
    const State& state = session_->run().state();
    EffectContext context = context_for(state, PlayerId::at(0), {});
    const Formula* found = nullptr;
    for_each_kind(*content_, [&]<class Def>(const Catalog<Def>& catalog) {
        const Id<Def> def = Def::kind == kind ? catalog.find(id) : Id<Def>{};
        if (!def) return;
        if constexpr (std::is_convertible_v<Id<Def>, GrantableId>) context.source.grantable = def;
        each_formula_in(type_of_kind(kind), &catalog[def], [&](const Formula& formula) {
            if (formula.text == text) found = &formula;
        });
    });
    if (found == nullptr) return "";
    if ((found->inputs & reads::event) != 0) return "It reads an event, so it has a value only when one happens.";
    const GrantableId owner = context.source.grantable;
    context.weapon = owner.as<WeaponDef>() ? owner.as<WeaponDef>() : state.players.front().weapons.front().kind;
    context.strength =
        perk_scale_of(*content_, owner, std::max(state.players.front().build.level_of(owner), 1)).strength;
    const EnemyColumns& enemies = session_->view().enemies;
    const auto nearest =
        std::ranges::min_element(enemies.position, {}, [&](Vec2 at) { return distance(at, context.position); });
    if (nearest != enemies.position.end())
        if (const EnemyHandle enemy = enemies.handle[nearest - enemies.position.begin()]; state.enemies.is_alive(enemy))
            context.target = target_of(state.enemies, enemy);
    const float value = evaluate_in_run(*found, state, *content_, context);
    const std::string working = trace_in_run(*found, state, *content_, context);
    return fmt::format("= {}{}{}", is_condition ? fmt::to_string(value != 0) : fmt::format("{:g}", value),
                       working.empty() ? "" : ", where ", working);
}

SandboxRates Sandbox::rates() const {
    SandboxRates rates;
    if (samples_.size() < 2) return rates;
    const Sample& first = samples_.front();
    const Sample& last = samples_.back();
    const float seconds = (last.at - first.at).seconds();
    for (const auto& [source, damage] : last.dealt) {
        const auto before = std::ranges::find(first.dealt, source, &DamageView::source);
        if (const float gained = damage - (before != first.dealt.end() ? before->damage : 0); gained > 0)
            rates.dealt.push_back({source, gained / seconds});
    }
    std::ranges::sort(rates.dealt, std::greater{}, &DamageView::damage);
    rates.taken = (last.taken - first.taken) / seconds;
    for (const Sample& sample : samples_)
        for (std::size_t i = 0; i < rates.times.size(); ++i)
            rates.times[i] += sample.times[i] / static_cast<float>(samples_.size());
    return rates;
}

} // namespace totality
