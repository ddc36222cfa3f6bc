#include "sim/modes/game_mode.h"

namespace totality {
namespace {

template <class Mode> const typename Mode::Def& def_for(const Mode& /*goal*/, const StageDef& stage) {
    return std::get<typename Mode::Def>(stage.mode);
}

} // namespace

GameMode init_mode(const StageDef& stage, const Content& content, std::uint64_t seed, Terrain& terrain) {
    return std::visit([&](const auto& def) { return GameMode{create_mode(def, stage, content, seed, terrain)}; },
                      stage.mode);
}

Outcome update_mode(GameMode& mode, const ModeContext& context) {
    return std::visit([&](auto& current) { return step_mode(current, def_for(current, context.stage), context); },
                      mode);
}

bool continue_after_victory(GameMode& mode, const StageDef& stage, Tick now) {
    auto* survival = std::get_if<SurvivalMode>(&mode);
    return survival != nullptr && begin_endless(*survival, def_for(*survival, stage), now);
}

void build_mode_view(const GameMode& mode, const StageDef& stage, const Content& content, const Terrain& terrain,
                     View& view) {
    view.mode.interactables.clear();
    view.mode.rays.clear();
    view.mode.rooms.clear();
    view.mode.can_continue = false;
    std::visit([&](const auto& current) { fill_mode_view(current, def_for(current, stage), content, terrain, view); },
               mode);
}

} // namespace totality
