/// Where one seat's Commands come from: a player's devices or a bot. The session steps a run through this interface
/// alone.
#pragma once

#include "bot/party.h"
#include "client/input/player_controller.h"
#include "runner/run.h"

namespace totality {

/// What a source may read to decide one step.
struct StepContext {
    const Run& run;
    const ControllerContext& controls;
    PlayerId leader;        ///< whom bots stay near
    std::uint64_t step = 0; ///< calls to `tick`, from 1, including those during an offer, when the clock stands still
};

class CommandSource {
public:
    CommandSource() = default;
    CommandSource(const CommandSource&) = delete;
    CommandSource& operator=(const CommandSource&) = delete;
    virtual ~CommandSource() = default;

    /// Hands over a command from a menu. The next step takes it in place of the source's own.
    void submit(const Command& command) { submitted_ = command; }
    bool has_submitted() const { return submitted_.has_value(); }

    /// False while an offer waits for a menu.
    bool is_ready(const View& view) const { return has_submitted() || can_decide(view); }
    /// Call once a step.
    Command take_command(const StepContext& context);

private:
    virtual bool can_decide(const View& view) const = 0;
    virtual Command decide(const StepContext& context) = 0;

    std::optional<Command> submitted_;
};

/// A person at a keyboard, gamepad or touchscreen. While they have an offer open, the source is not ready until a menu
/// calls `submit`.
class DeviceSource final : public CommandSource {
public:
    explicit DeviceSource(PlayerId seat) : seat_(seat), controller_(seat) {}

    /// Call once a frame.
    void handle_input(const Input& input, const ControllerContext& context, float seconds) {
        controller_.handle_input(input, context, seconds);
    }
    const Crosshair& crosshair() const { return controller_.crosshair(); }

private:
    bool can_decide(const View& view) const override { return !view.offers[seat_.index].player; }
    Command decide(const StepContext& context) override;

    PlayerId seat_;
    PlayerController controller_;
};

/// The bots of one run. They decide together, so that their View is built once a step.
struct SharedBots {
    BotParty party;
    std::span<const Command> commands; ///< by seat
    std::uint64_t step = 0;            ///< the step that `commands` were decided for
};

class BotSource final : public CommandSource {
public:
    /// `bots` must outlive this.
    BotSource(PlayerId seat, SharedBots& bots) : seat_(seat), bots_(bots) {}

private:
    bool can_decide(const View& /*view*/) const override { return true; }
    Command decide(const StepContext& context) override;

    PlayerId seat_;
    SharedBots& bots_;
};

} // namespace totality
