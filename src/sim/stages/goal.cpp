#include "sim/stages/goal.h"

namespace totality {
namespace {

template <class Kind> const typename Kind::Def& def_for(const Kind& /*goal*/, const StageDef& stage) {
    return std::get<typename Kind::Def>(stage.goal);
}

} // namespace

Goal set_stage(const StageDef& stage, const Content& content, std::uint64_t seed, Terrain& terrain) {
    return std::visit([&](const auto& def) { return Goal{set_up(def, stage, content, seed, terrain)}; }, stage.goal);
}

Outcome pursue_goal(Goal& goal, const Stagehands& hands) {
    return std::visit([&](auto& kind) { return pursue(kind, def_for(kind, hands.stage), hands); }, goal);
}

bool go_on(Goal& goal, const StageDef& stage, Tick now) {
    auto* eclipse = std::get_if<EclipseGoal>(&goal);
    return eclipse != nullptr && begin_endless(*eclipse, def_for(*eclipse, stage), now);
}

void observe_goal(const Goal& goal, const StageDef& stage, const Content& content, const Terrain& terrain, View& view) {
    view.scene.fixtures.clear();
    view.scene.rays.clear();
    view.scene.rooms.clear();
    view.scene.may_go_on = false;
    std::visit([&](const auto& kind) { describe_scene(kind, def_for(kind, stage), content, terrain, view); }, goal);
}

} // namespace totality
