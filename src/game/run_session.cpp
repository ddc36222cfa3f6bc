#include "game/run_session.h"

#include "core/timing.h"

namespace totality {
namespace {

/// Just short of total, where a stage may be much darker.
constexpr float title_eclipse = 0.9995F;

} // namespace

RunSession::RunSession(std::shared_ptr<const Content> content, const RunConfig& config, std::optional<Skill> skill,
                       ExecutionOptions execution, std::optional<LocalPlayers> local_players)
    : Session(std::move(content), config.stage, local_players.value_or(LocalPlayers::all(config.characters.size()))),
      run_(*content_, config, execution),
      bots_{BotParty{new_bot_party_state(skill, config.characters.size(), config.seed), *content_}} {
    create_seats();
}

RunSession::RunSession(SuspendedRun suspended, const BotPartyState& bot_state, ExecutionOptions execution,
                       std::optional<LocalPlayers> local_players)
    : Session(std::move(suspended.content), suspended.snapshot.state.config.stage,
              local_players.value_or(
                  LocalPlayers{seats_sharing_camera(suspended.snapshot.state, suspended.snapshot.log.seat)})),
      run_(resume_run(*content_, std::move(suspended.snapshot), execution)), bots_{BotParty{bot_state, *content_}} {
    create_seats();
}

RunSession::RunSession(RunSession& before, std::shared_ptr<const Content> content, ExecutionOptions execution)
    : RunSession(reload_run(before.run_, std::move(content)), before.bots_.party.state(), execution,
                 before.local_players()) {
    presentation_.camera = before.presentation_.camera;
    clock_ = before.clock_;
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) seats_[seat].has_device = before.seats_[seat].has_device;
    if (before.saver_)
        saver_ = std::make_unique<RunSaver>(
            run_, content_, [this] { return pack_bot_party(bots_.party.state()); }, *before.saver_);
}

void RunSession::create_seats() {
    observe();
    commands_.resize(view_.players.size());
    for (std::size_t seat = 0; seat < commands_.size(); ++seat) seats_.emplace_back(PlayerId::at(seat), bots_);
    seats_[local_players().primary().index].has_device = true;
    presentation_.cut_to_primary_player(view_);
}

void RunSession::enable_saving(ProfileWriter& writer, EncodedChunks saved_chunks) {
    saver_ = std::make_unique<RunSaver>(
        run_, content_, writer, [this] { return pack_bot_party(bots_.party.state()); }, std::move(saved_chunks));
}

void RunSession::observe() {
    run_.observe(run_.stage().sight_at(run_.now()), view_);
    if (title_terrain_) view_.eclipse = title_eclipse;
}

void RunSession::make_title_backdrop() {
    title_terrain_ = open_terrain(2 * run_.terrain().half_size + 32);
    observe();
}

const CommandSource& RunSession::source_of(std::size_t seat) const {
    if (is_human(seat)) return seats_[seat].device;
    return seats_[seat].bot;
}

CommandSource& RunSession::source_of(std::size_t seat) {
    if (is_human(seat)) return seats_[seat].device;
    return seats_[seat].bot;
}

const Crosshair* RunSession::crosshair(PlayerId seat) const {
    return has_human_player() && seats_[seat.index].has_device ? &seats_[seat.index].device.crosshair() : nullptr;
}

void RunSession::read_devices(const Input& input, const ControllerContext& controls, float seconds) {
    for (std::size_t local_index = 0; local_index < local_players().size(); ++local_index) {
        const std::size_t seat = local_players().seats()[local_index].index;
        const Input* own = input_of(local_index, input);
        seats_[seat].has_device = own != nullptr;
        if (own != nullptr && has_human_player()) seats_[seat].device.handle_input(*own, controls, seconds);
    }
}

/// A run that has ended steps only for a menu's command, and one with offers open only when any has an answer.
bool RunSession::can_step() const {
    const bool is_choosing = is_any_open(view_.offers);
    for (std::size_t seat = 0; seat < seats_.size(); ++seat)
        if (is_choosing ? view_.offers[seat].player && source_of(seat).is_ready(view_)
                        : source_of(seat).has_submitted())
            return true;
    return !is_choosing && view_.outcome == Outcome::running;
}

void RunSession::step(const ControllerContext& controls, std::vector<Cue>& cues) {
    const StepContext context{run_, controls, local_players().primary(), ++step_count_};
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) commands_[seat] = source_of(seat).take_command(context);
    commands_.front().horde_limit = std::exchange(horde_limit_, 0);
    apply_commands(cues);
}

void RunSession::apply_commands(std::vector<Cue>& cues) {
    const Events& events = run_.step(commands_);
    observe();
    if (saver_) saver_->record_step(commands_, events);
    presentation_.handle_events(events, view_, cues);
}

void RunSession::advance(const Input& input, const Settings& settings, float seconds, std::vector<Cue>& cues) {
    seconds = std::min(seconds, max_frame_seconds);
    const ControllerContext controls = controller_context(settings);
    const auto try_step = [&] {
        if (!can_step()) return false;
        const float took = milliseconds_for([&] { step(controls, cues); });
        // A wide view costs more than the horde alone does, and lasts only a few seconds.
        if (view_.distant_enemies.empty()) pace_.add_tick(took, view_.enemies_alive);
        return true;
    };
    read_devices(input, controls, seconds); // first, so that no bot answers for a player whose pad is back
    // Time stands still at an offer or a victory, so the answer does not wait for a tick to fall due. Otherwise a frame
    // could show the offer with its menu already closed.
    if (is_any_open(view_.offers) || view_.outcome != Outcome::running) try_step();
    presentation_.advance_effects(view_, seconds);
    clock_.advance(seconds, try_step);
}

void RunSession::apply_choices(const Settings& settings, std::vector<Cue>& cues) {
    if (is_any_open(view_.offers) && can_step()) step(controller_context(settings), cues);
}

bool RunSession::awaits_choice(PlayerId seat) const {
    return !source_of(seat.index).is_ready(view_);
}

void RunSession::choose(PlayerId seat, OfferChoice choice) {
    if (awaits_choice(seat)) source_of(seat.index).submit({.choice = choice});
}

void RunSession::add_player(const PlayerSetup& setup) {
    const PlayerId seat = PlayerId::at(seats_.size());
    if (saver_) saver_->end_recorded_steps();
    run_.join(seat, setup, run_.state().players[local_players().primary().index].camera);
    if (saver_) saver_->record_restart();
    bots_.party.fit(seat.index + 1, run_.state().config.seed, *content_);
    seats_.emplace_back(seat, bots_);
    commands_.emplace_back();
    LocalPlayers joined = local_players();
    joined.add(seat);
    presentation_.set_local_players(joined);
    observe();
}

void RunSession::continue_after_victory() {
    source_of(local_players().primary().index).submit({.continue_run = true});
}

void RunSession::execute_debug_command(const DebugCommand& debug_command) {
    std::vector<Cue> discarded_cues;
    std::ranges::fill(commands_, Command{.debug_command = debug_command});
    apply_commands(discarded_cues);
}

void RunSession::step_once(const Settings& settings, std::vector<Cue>& cues) {
    for (std::size_t seat = 0; seat < seats_.size(); ++seat)
        if (const PlayerView& player = view_.players[seat]; is_human(seat) && !source_of(seat).has_submitted())
            source_of(seat).submit({.aim = with_height(player.position + player.facing, 1)});
    presentation_.advance_effects(view_, tick_seconds);
    step(controller_context(settings), cues);
    clock_.skip_to_latest_tick();
}

void RunSession::set_bot_skill(std::optional<Skill> skill) {
    BotPartyState bot_state = bots_.party.state();
    bot_state.skill = skill;
    bots_ = {BotParty{bot_state, *content_}};
}

void RunSession::fast_forward(Tick until, const Settings& settings, float aspect,
                              std::optional<std::chrono::steady_clock::time_point> deadline) {
    // Only the last two seconds leave visual effects on screen.
    const Tick effects_from = until - ticks(2);
    while (run_.now() < effects_from && run_.outcome() == Outcome::running) {
        run_.step(bots_.party.decide(run_));
        if (deadline && std::chrono::steady_clock::now() > *deadline) return;
    }
    observe();
    presentation_.cut_to_primary_player(view_);
    std::vector<Cue> discarded_cues;
    while (run_.now() < until && run_.outcome() == Outcome::running) {
        presentation_.advance_effects(view_, tick_seconds);
        std::ranges::copy(bots_.party.decide(run_), commands_.begin());
        apply_commands(discarded_cues);
        update_camera(settings, aspect, tick_seconds);
    }
    clock_.skip_to_latest_tick();
}

float RunSession::interpolation() const {
    return view_.outcome == Outcome::running ? clock_.interpolation() : 1;
}

void RunSession::update_camera(const Settings& settings, float aspect, float seconds) {
    if (!title_terrain_) return Session::update_camera(settings, aspect, seconds);
    presentation_.update_camera(view_, *title_terrain_, interpolation(), CameraControl::title_screen, settings, aspect,
                                seconds);
}

} // namespace totality
