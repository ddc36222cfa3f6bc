#include "net/confirmed_run.h"

#include "core/match.h"
#include "net/player_setup_codec.h"
#include "schema/describe.h"
#include "schema/encode.h"
#include "schema/validate.h"

namespace totality {
namespace {

/// The part of the confirmed state that is not the simulation's. It travels as a snapshot's controller.
struct SharedController {
    Roster roster;
    BotPartyState bots;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::roster>("roster"), field<&S::bots>("bots")};
    }
};

SharedController unpack_controller(const Column& column, const State& state) {
    auto controller = unpack<SharedController>(column);
    validate_fields(controller, {});
    validate_bot_party(controller.bots, state.players.size());
    const Roster& roster = controller.roster;
    require_valid(!state.config.sandbox, "it is a sandbox run");
    require_valid(roster.seats.size() == state.players.size() && roster.awaited.size() <= max_members,
                  "its roster has {} seats for {} players", roster.seats.size(), state.players.size());
    for (const RosterSeat& seat : roster.seats)
        require_valid(!seat.owner || seat.owner.index < max_members, "a seat belongs to member {}", seat.owner.index);
    controller.bots.skill.reset();
    return controller;
}

} // namespace

ConfirmedRun::ConfirmedRun(SuspendedRun run, Roster roster, ExecutionOptions execution)
    : content_(std::move(run.content)), run_(resume_run(*content_, std::move(run.snapshot), execution)),
      roster_(std::move(roster)),
      bots_(new_bot_party_state(std::nullopt, roster_.seats.size(), run_.state().config.seed), *content_) {
    for (std::size_t i = 0; i < roster_.seats.size(); ++i) {
        const MemberId owner = roster_.seats[i].owner;
        run_.set_camera(PlayerId::at(i), owner ? CameraId::at(roster_.seat_of(owner, 0).index) : CameraId{});
    }
}

ConfirmedRun::ConfirmedRun(std::shared_ptr<const Content> content, Snapshot snapshot, ExecutionOptions execution)
    : content_(std::move(content)),
      run_(*content_, snapshot.record.run, std::move(snapshot.state), std::move(snapshot.log), execution),
      bots_({}, *content_) {
    SharedController controller = unpack_controller(snapshot.controller, run_.state());
    roster_ = std::move(controller.roster);
    bots_ = {std::move(controller.bots), *content_};
}

template <class Change> void ConfirmedRun::record_restart(Change change) {
    if (!recording_resumes_at_) {
        for (RunRecorder* recorder : recorders_) recorder->end_recorded_steps();
        recording_resumes_at_ = run_.now();
    }
    change();
    if (run_.now() < *recording_resumes_at_) return;
    recording_resumes_at_.reset();
    for (RunRecorder* recorder : recorders_) recorder->record_restart();
}

void ConfirmedRun::restore(Snapshot snapshot) {
    SharedController controller = unpack_controller(snapshot.controller, snapshot.state);
    require_valid(snapshot.state.config.stage == run_.state().config.stage &&
                      snapshot.state.config.seed == run_.state().config.seed,
                  "it is of another stage than the run that it continues");
    require_valid(snapshot.state.players.size() >= roster_.seats.size(), "it has fewer players than the run had");
    record_restart([&] { run_.restore(std::move(snapshot.state), std::move(snapshot.log)); });
    roster_ = std::move(controller.roster);
    bots_ = {std::move(controller.bots), *content_};
}

void ConfirmedRun::add_recorder(RunRecorder& recorder) {
    recorders_.push_back(&recorder);
    recorder.record_restart();
}

Snapshot ConfirmedRun::snapshot() const {
    return snapshot_of(run_, pack(SharedController{roster_, bots_.state()}));
}

Hash ConfirmedRun::checksum() const {
    Hash hash = state_hash(run_.state());
    hash.add(hash_of(SharedController{roster_, bots_.state()}).value);
    return hash;
}

bool ConfirmedRun::is_paused() const {
    return !roster_.awaited.empty() || std::ranges::count(modes_, SeatMode::human) == 0;
}

bool ConfirmedRun::is_ticking() const {
    return !is_paused() && !is_any_open(run_.state().offers) && run_.outcome() == Outcome::running && !is_finished();
}

bool ConfirmedRun::is_finished() const {
    return run_.now() >= roster_.until || (run_.outcome() != Outcome::running && !run_.can_continue());
}

/// A player's own old seat comes first, then a bot's, then a new one, and last one that somebody else has left.
PlayerId ConfirmedRun::seat_for(const seat_action::Claim& claim) const {
    const std::vector<RosterSeat>& seats = roster_.seats;
    if (is_valid_index(claim.wanted.index, seats) && !seats[claim.wanted.index].owner) return claim.wanted;
    auto found = std::ranges::find_if(seats, [](const RosterSeat& seat) { return !seat.owner && !seat.was_played; });
    if (found == seats.end() && seats.size() == max_players)
        found = std::ranges::find(seats, MemberId{}, &RosterSeat::owner);
    return found - seats.begin() < max_players ? PlayerId::at(found - seats.begin()) : PlayerId{};
}

void ConfirmedRun::claim_seat(MemberId member, std::size_t local_index, const seat_action::Claim& claim) {
    std::erase(roster_.awaited, member);
    const PlayerId seat = seat_for(claim);
    if (!seat || local_index != roster_.seats_of(member).size() || is_finished()) return;
    const std::optional<PlayerSetup> setup = decode_player_setup(claim.setup, *content_);
    if (!setup) return;

    record_restart([&] {
        for (std::size_t i = 0; i < roster_.seats.size(); ++i)
            if (!roster_.seats[i].owner) run_.set_camera(PlayerId::at(i), {});
        if (seat.index == roster_.seats.size()) roster_.seats.emplace_back();
        const bool takes_over = roster_.seats[seat.index].was_played;
        roster_.seats[seat.index] = {member, static_cast<int>(local_index), true};
        const CameraId camera = CameraId::at(roster_.seat_of(member, 0).index);
        if (takes_over)
            run_.set_camera(seat, camera);
        else
            run_.join(seat, *setup, camera);
        bots_.fit(roster_.seats.size(), run_.state().config.seed, *content_);
    });
}

void ConfirmedRun::apply_action(MemberId member, const SeatAction& action, Commands& commands, FrameOutput& output) {
    if (const auto* claim = std::get_if<seat_action::Claim>(&action.what))
        return claim_seat(member, action.local_index, *claim);
    const PlayerId seat = roster_.seat_of(member, action.local_index);
    if (!seat) return;
    match(
        action.what, [](const seat_action::Claim&) {},
        [&](const seat_action::Press& press) { add_presses(press, commands[seat.index]); },
        [&](const seat_action::Choose& choose) {
            const Offer& offer = run_.state().offers[seat.index];
            if (offer.player && choose.serial == static_cast<std::uint16_t>(offer.serial))
                commands[seat.index].choice = choose.choice;
        },
        [&](const seat_action::ForceChoices&) {
            for (RosterSeat& each : roster_.seats)
                each.is_auto_picking = each.is_auto_picking || each.choosing_for >= offer_timeout;
        },
        [&](const seat_action::Mark& mark) {
            output.marks.push_back({seat, mark.point()});
        });
}

void ConfirmedRun::read_controls(const InputFrame& frame, Commands& commands) {
    modes_.fill(SeatMode::bot);
    for (std::size_t member = 0; member < max_members; ++member) {
        if (!frame.members[member].is_present) continue;
        const std::vector<SeatControls> controls = decode_controls(frame.members[member].controls);
        const std::vector<PlayerId> seats = roster_.seats_of(MemberId::at(member));
        for (std::size_t local_index = 0; local_index < seats.size(); ++local_index) {
            const PlayerId seat = seats[local_index];
            // A member sends no controls for a seat until it has seen its claim confirmed.
            modes_[seat.index] = SeatMode::in_menu;
            if (local_index >= controls.size()) continue;
            modes_[seat.index] = controls[local_index].mode;
            unpack_controls(controls[local_index].held, commands[seat.index]);
        }
    }
}

void ConfirmedRun::add_bot_commands(Commands& commands) {
    const bool is_choosing = is_any_open(run_.state().offers);
    SeatSet seats;
    for (std::size_t i = 0; i < roster_.seats.size(); ++i)
        seats[i] = is_choosing ? run_.state().offers[i].player && !commands[i].choice &&
                                     (modes_[i] == SeatMode::bot || roster_.seats[i].is_auto_picking)
                               : modes_[i] != SeatMode::human;
    if (seats.none()) return;
    const PlayerId leader = PlayerId::at(std::ranges::find(modes_, SeatMode::human) - modes_.begin());
    const std::span<const Command> decided = bots_.decide(run_, leader, seats);
    for (std::size_t i = 0; i < decided.size(); ++i)
        if (seats[i]) commands[i] = quantized(decided[i]);
}

void ConfirmedRun::step(std::span<const Command> commands, FrameOutput& output) {
    const Offers& offers = run_.state().offers;
    std::array<int, max_players> serials{};
    std::ranges::transform(offers, serials.begin(), &Offer::serial);
    if (!is_any_open(offers))
        for (std::size_t i = 0; i < commands.size(); ++i) unpack_controls(pack_controls(commands[i]), held_[i]);

    const Events& events = run_.step(commands);
    output.events.insert(output.events.end(), events.begin(), events.end());
    for (std::size_t i = 0; i < roster_.seats.size(); ++i) {
        RosterSeat& seat = roster_.seats[i];
        if (!offers[i].player || offers[i].serial != serials[i]) seat.choosing_for = {};
        seat.is_auto_picking = seat.is_auto_picking && offers[i].player;
    }
    if (recording_resumes_at_) return record_restart([] {});
    for (RunRecorder* recorder : recorders_) recorder->record_step(commands, events);
}

void ConfirmedRun::apply(const InputFrame& frame, FrameOutput& output) {
    Commands commands;
    for (std::size_t i = 0; i < max_members; ++i) {
        const MemberId member = MemberId::at(i);
        if (frame.members[i].has_left) {
            std::erase(roster_.awaited, member);
            for (RosterSeat& seat : roster_.seats)
                if (seat.owner == member) seat.owner = {};
        }
        if (const std::optional<ActionBatch> batch = decode_actions(frame.members[i].event))
            for (const SeatAction& action : batch->actions) apply_action(member, action, commands, output);
    }
    if (!roster_.awaited.empty() && ++roster_.awaited_for >= max_start_wait) roster_.awaited.clear();
    read_controls(frame, commands);
    if (run_.now() >= roster_.until) return;

    const std::span<Command> seated = std::span{commands}.first(roster_.seats.size());
    if (run_.outcome() != Outcome::running) {
        if (std::ranges::any_of(seated, &Command::continue_run)) step(seated, output);
        return;
    }
    // A choice is taken even while paused, since its player may have opened a menu just after making it.
    if (!is_paused()) {
        for (std::size_t i = 0; i < seated.size(); ++i)
            if (Tick& waited = roster_.seats[i].choosing_for; run_.state().offers[i].player && waited < offer_timeout)
                ++waited;
        add_bot_commands(commands);
    }
    const auto has_choice = [](const Command& command) { return command.choice.has_value(); };
    if (is_any_open(run_.state().offers) ? std::ranges::any_of(seated, has_choice) : !is_paused()) step(seated, output);
}

} // namespace totality
