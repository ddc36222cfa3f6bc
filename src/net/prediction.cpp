#include "net/prediction.h"

#include "core/match.h"

namespace totality {
namespace {

/// The fraction of an error that is still shown a tick later.
constexpr float correction_decay = 0.85F;
/// In metres. A larger error is a teleport, and is shown at once.
constexpr float max_eased_error = 6;

/// Whether an event is shown only once confirmed. These are rare, and a wrong prediction would lose or repeat them. A
/// prediction never has the presses of other machines at all.
bool waits_for_confirmation(const Event& event, std::span<const PlayerId> local_seats) {
    return match(
        event,
        []<class Kind>(const Kind&) {
            return std::is_same_v<Kind, event::Granted> || std::is_same_v<Kind, event::LevelGained> ||
                   std::is_same_v<Kind, event::PickupCollected> || std::is_same_v<Kind, event::ShrineCaptured> ||
                   std::is_same_v<Kind, event::PhaseChanged> || std::is_same_v<Kind, event::BossSpawned> ||
                   std::is_same_v<Kind, event::BossDefeated> || std::is_same_v<Kind, event::BossLanded>;
        },
        [&](const event::AbilityUsed& used) { return std::ranges::count(local_seats, used.player) == 0; },
        // The fade that hides a teleport must come with it.
        [](const event::World& world) {
            return world.kind != WorldEventKind::descended && world.kind != WorldEventKind::level_started;
        });
}

} // namespace

void Prediction::on_confirmed(const Events& events, std::span<const PlayerId> local_seats, Events& shown) {
    const State& state = confirmed_.run().state();
    const bool is_new = state.now > events_shown_until_;
    events_shown_until_ = std::max(events_shown_until_, state.now);
    for (const Event& event : events)
        if (is_new || waits_for_confirmation(event, local_seats)) shown.push_back(event);
    is_ahead_ = false;
    measure_errors(state);
}

void Prediction::reset() {
    is_ahead_ = false;
    shown_tick_.reset();
    events_shown_until_ = confirmed_.run().now();
    corrections_ = {};
}

void Prediction::measure_errors(const State& state) {
    if (state.now != shown_tick_) return;
    for (std::size_t i = 0; i < std::min(state.players.size(), shown_positions_.size()); ++i) {
        Vec2& offset = corrections_[i].offset;
        offset += std::exchange(shown_positions_[i], state.players[i].position) - state.players[i].position;
        if (length(offset) > max_eased_error) offset = {};
    }
}

void Prediction::step(FrameNumber frame, FrameNumber first_predicted, std::span<const PlayerId> local_seats) {
    std::array<Command, max_players> commands;
    std::ranges::copy(confirmed_.held_commands(), commands.begin());
    for (std::size_t local_index = 0; local_index < local_seats.size(); ++local_index)
        inputs_.fill_command(frame, first_predicted, local_index, commands[local_seats[local_index].index]);
    tick(state_, std::span{commands}.first(state_.players.size()), *confirmed_.content(), *scratch_);
}

void Prediction::predict(FrameNumber confirmed_frame, FrameNumber target, std::span<const PlayerId> local_seats,
                         Events& shown) {
    if (!is_ahead_) frame_ = confirmed_frame;
    const auto can_step = [&] {
        const State& state = shown_state();
        return state.outcome == Outcome::running && !is_any_open(state.offers) && state.now < confirmed_.roster().until;
    };
    for (const bool is_ticking = confirmed_.is_ticking(); is_ticking && frame_ < target && can_step();) {
        if (!std::exchange(is_ahead_, true)) state_ = confirmed_.run().state();
        if (!scratch_) scratch_.emplace(state_, *confirmed_.content(), execution_);
        step(++frame_, confirmed_frame + 1, local_seats);
        measure_errors(state_);
        if (state_.now <= events_shown_until_) continue;
        events_shown_until_ = state_.now;
        std::ranges::remove_copy_if(scratch_->events, std::back_inserter(shown),
                                    [&](const Event& event) { return waits_for_confirmation(event, local_seats); });
    }
    finish_frame();
}

void Prediction::finish_frame() {
    const State& state = shown_state();
    if (const int passed = (state.now - shown_tick_.value_or(state.now)).count; passed > 0) {
        for (Correction& correction : corrections_) {
            const Vec2 before_last_tick = correction.offset * power(correction_decay, std::min(passed - 1, 60));
            correction = {before_last_tick * correction_decay, before_last_tick * (correction_decay - 1)};
        }
    }
    shown_tick_ = state.now;
    shown_positions_.resize(state.players.size());
    std::ranges::transform(state.players, shown_positions_.begin(), &Player::position);
}

void Prediction::observe(float radius, View& view) const {
    const State& confirmed = confirmed_.run().state();
    build_view(shown_state(), *confirmed_.content(), radius, view);
    view.offers = confirmed.offers;
    view.mode.can_continue = view.mode.can_continue && view.outcome == confirmed.outcome;
    view.outcome = confirmed.outcome;
    for (std::size_t i = 0; i < view.players.size(); ++i) {
        PlayerView& player = view.players[i];
        player.position += corrections_[i].offset;
        player.step += corrections_[i].step;
        if ((player.health > 0) != confirmed.players[i].alive())
            player.health = std::min(confirmed.players[i].health, 1.0F);
    }
}

} // namespace totality
