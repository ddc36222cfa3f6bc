#include "game/online_session.h"

#include "game/tick_clock.h"

namespace totality {

OnlineSession::OnlineSession(std::shared_ptr<OnlineRun> run, std::optional<Skill> skill)
    : Session(run->confirmed().content(), run->confirmed().run().state().config.stage,
              LocalPlayers{run->local_seats()}),
      shared_(std::move(run)) {
    if (skill) bots_.emplace(*skill);
    for (std::size_t seat = 0; seat < max_players; ++seat) seats_.push_back({PlayerController{PlayerId::at(seat)}});
    seats_[local_players().primary().index].has_device = true;
    observe();
    presentation_.cut_to_primary_player(view_);
}

void OnlineSession::enable_saving(ProfileWriter& writer, EncodedChunks saved_chunks) {
    saver_ = std::make_unique<RunSaver>(
        run(), content_, writer, [this] { return shared_->confirmed().pack_bots(); }, std::move(saved_chunks));
    shared_->confirmed().add_recorder(*saver_);
}

const Crosshair* OnlineSession::crosshair(PlayerId seat) const {
    const Seat& own = seats_[seat.index];
    return has_human_player() && own.has_device && local_players().contains(seat) ? &own.controller.crosshair()
                                                                                  : nullptr;
}

void OnlineSession::advance(const Input& input, const Settings& settings, float seconds, std::vector<Cue>& /*cues*/) {
    has_input_ = true;
    for (std::size_t local_index = 0; local_index < local_players().size() && has_human_player(); ++local_index) {
        Seat& seat = seats_[local_players().seats()[local_index].index];
        const Input* own = input_of(local_index, input);
        seat.has_device = own != nullptr;
        if (own == nullptr) continue;
        seat.controller.handle_input(*own, controller_context(settings), std::min(seconds, max_frame_seconds));
        seat.wants_mark = seat.wants_mark || own->mark;
    }
}

std::vector<SeatInput> OnlineSession::take_inputs(const Settings& settings, bool is_in_menu) {
    if (bots_) return bots_->decide(*shared_);
    std::vector<SeatInput> inputs;
    for (const PlayerId id : local_players().seats()) {
        Seat& seat = seats_[id.index];
        const PlayerView& player = view_.players[id.index];
        SeatInput& input = inputs.emplace_back(SeatInput{!seat.has_device ? SeatMode::bot
                                                         : is_in_menu     ? SeatMode::in_menu
                                                                          : SeatMode::human});
        input.command = has_input_ && seat.has_device ? seat.controller.command(controller_context(settings))
                                                      : Command{.aim = with_height(player.position + player.facing, 1)};
        if (std::exchange(seat.wants_mark, false)) shared_->mark(id, input.command.aim.xy());
    }
    return inputs;
}

void OnlineSession::observe() {
    shared_->prediction().observe(run().stage().sight_at(run().now()), view_);
    // Between a snapshot and the claim that follows it, this machine may have no seat.
    const std::vector<PlayerId>& seats = shared_->local_seats();
    if (!seats.empty() && !std::ranges::equal(seats, local_players().seats()))
        presentation_.set_local_players(LocalPlayers{seats});
}

void OnlineSession::present(float seconds, std::vector<Cue>& cues) {
    has_input_ = false;
    observe();
    const FrameOutput output = shared_->take_output();
    presentation_.advance_effects(view_, is_any_open(view_.offers) || shared_->confirmed().is_paused()
                                             ? 0
                                             : std::min(seconds, max_frame_seconds));
    presentation_.handle_events(output.events, view_, cues);
    for (const GroundMark& mark : output.marks) presentation_.vfx.add_mark(mark.player, mark.position);
    if (!output.marks.empty()) cues.push_back({content_->rules().cues.menu_pick});
}

} // namespace totality
