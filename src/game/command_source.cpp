#include "game/command_source.h"

namespace totality {

Command CommandSource::take_command(const StepContext& context) {
    const std::optional<Command> submitted = std::exchange(submitted_, std::nullopt);
    return submitted ? *submitted : decide(context);
}

Command DeviceSource::decide(const StepContext& context) {
    // The step that answers another player's offer reads nothing else, so it must not use up a buffered press.
    return is_any_open(context.controls.view.offers) ? Command{} : controller_.command(context.controls);
}

Command BotSource::decide(const StepContext& context) {
    if (std::exchange(bots_.step, context.step) != context.step)
        bots_.commands = bots_.party.decide(context.run, context.leader);
    return bots_.commands[seat_.index];
}

} // namespace totality
