#include "client/modes/mode_presenter.h"

namespace totality {

// One line for each mode. NAME_presenter.cpp defines it.
const ModePresenter& presenter_of_mode(const SurvivalDef& def);
const ModePresenter& presenter_of_mode(const DungeonDef& def);
const ModePresenter& presenter_of_mode(const DefenseDef& def);

const ModePresenter& mode_presenter(const StageDef& stage) {
    return std::visit([](const auto& def) -> const ModePresenter& { return presenter_of_mode(def); }, stage.mode);
}

} // namespace totality
