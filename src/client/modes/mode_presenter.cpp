#include "client/modes/mode_presenter.h"

namespace totality {

// One line for each mode. NAME_presenter.cpp defines it.
// NOLINTBEGIN(readability-redundant-declaration): a unity build may have seen the definition already
const ModePresenter& presenter_of_mode(const SurvivalDef& def);
const ModePresenter& presenter_of_mode(const DungeonDef& def);
const ModePresenter& presenter_of_mode(const DefenseDef& def);
// NOLINTEND(readability-redundant-declaration)

const ModePresenter& mode_presenter(const StageDef& stage) {
    return std::visit([](const auto& def) -> const ModePresenter& { return presenter_of_mode(def); }, stage.mode);
}

} // namespace totality
