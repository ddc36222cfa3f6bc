#include "sim/modes/game_mode.h"

#include "schema/validate.h"

namespace totality {
namespace {

/// The mode with this definition.
template <class Def, std::size_t Index = 0> constexpr auto mode_type_of() {
    using Mode = std::variant_alternative_t<Index, GameMode>;
    if constexpr (std::is_same_v<typename Mode::Def, Def>)
        return std::type_identity<Mode>{};
    else
        return mode_type_of<Def, Index + 1>();
}
template <class Def> using ModeOf = typename decltype(mode_type_of<Def>())::type;

/// Stored files are checked by comparing the three variants' indices, so their orders must agree.
template <IsGameMode... Modes, class... Defs, class... Views>
constexpr bool have_same_order(const std::variant<Modes...>* /*modes*/, const std::variant<Defs...>* /*defs*/,
                               const std::variant<Views...>* /*views*/) {
    return ((std::is_same_v<typename Modes::Def, Defs> && Views::variant_name == Defs::variant_name) && ...);
}
static_assert(have_same_order(static_cast<GameMode*>(nullptr), static_cast<GameModeDef*>(nullptr),
                              static_cast<ModeStatus*>(nullptr)));

/// Calls `visit(running mode, its definition)`.
template <class Variant, class Visit> decltype(auto) with_def(Variant& mode, const StageDef& stage, Visit visit) {
    return std::visit(
        [&]<class Mode>(Mode& current) { return visit(current, std::get<typename Mode::Def>(stage.mode)); }, mode);
}

} // namespace

GameMode init_mode(const StageDef& stage, const Content& content, std::uint64_t seed, Terrain& terrain) {
    return std::visit(
        [&]<class Def>(const Def& def) { return GameMode{ModeOf<Def>::create(def, stage, content, seed, terrain)}; },
        stage.mode);
}

Outcome update_mode(GameMode& mode, const ModeTick& tick, std::span<Player> players, ModeEnemies& enemies, ModeMap& map,
                    ModeLoot& loot, Events& events) {
    return with_def(mode, tick.stage, [&](auto& current, const auto& def) {
        return current.step(def, tick, players, enemies, map, loot, events);
    });
}

bool continue_after_victory(GameMode& mode, const StageDef& stage, Tick now) {
    return with_def(mode, stage,
                    [&](auto& current, const auto& def) { return current.continue_after_victory(def, now); });
}

ModeResult mode_result(const GameMode& mode) {
    return std::visit([](const auto& current) { return current.result(); }, mode);
}

void build_mode_view(const GameMode& mode, const StageDef& stage, const Content& content, const Terrain& terrain,
                     View& view) {
    view.mode.interactables.clear();
    view.mode.rays.clear();
    view.mode.rooms.clear();
    view.mode.can_continue = false;
    with_def(mode, stage,
             [&](const auto& current, const auto& def) { current.fill_view(def, content, terrain, view); });
}

void validate_mode(const GameMode& mode, const StageDef& stage, const ModeValidation& run) {
    require_valid(is_mode_of(mode, stage), "the run has game mode {}, but its stage has mode {}", mode.index(),
                  stage.mode.index());
    with_def(mode, stage, [&](const auto& current, const auto& def) { current.validate(def, run); });
}

void validate_mode_view(const View& view, const StageDef& stage) {
    require_valid(view.mode.status.index() == stage.mode.index(),
                  "a keyframe has game mode {}, but its stage has mode {}", view.mode.status.index(),
                  stage.mode.index());
    std::visit([&]<class Def>(const Def& def) { ModeOf<Def>::validate_view(def, view); }, stage.mode);
}

bool is_mode_of(const GameMode& mode, const StageDef& stage) {
    return mode.index() == stage.mode.index();
}

void apply_new_mode_def(GameMode& mode, const StageDef& stage, Outcome outcome) {
    with_def(mode, stage, [&](auto& current, const auto& def) { current.apply_new_def(def, outcome); });
}

void carry_over_mode(GameMode& fresh, const GameMode& old) {
    if (fresh.index() != old.index()) return;
    std::visit([&]<class Mode>(Mode& current) { current.carry_over(std::get<Mode>(old)); }, fresh);
}

void notify_enemies_cleared(GameMode& mode, bool is_boss_queued) {
    std::visit([&](auto& current) { current.on_enemies_cleared(is_boss_queued); }, mode);
}

} // namespace totality
