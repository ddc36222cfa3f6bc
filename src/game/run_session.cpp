#include "game/run_session.h"

namespace totality {

RunSession::RunSession(std::shared_ptr<const Content> content, const RunConfig& config, std::optional<Skill> skill,
                       ExecutionOptions execution)
    : content_(std::move(content)), run_(*content_, config, execution),
      bots_(new_bot_party_state(skill, config.characters.size(), config.seed), *content_),
      commands_(config.characters.size()),
      presentation_(*content_, run_.stage(), run_.state().players.front().position) {
    observe();
}

RunSession::RunSession(SuspendedRun suspended, const BotPartyState& bot_state, ExecutionOptions execution)
    : content_(std::move(suspended.content)), run_(resume_run(*content_, std::move(suspended.snapshot), execution)),
      bots_(bot_state, *content_), commands_(bot_state.memories.size()),
      presentation_(*content_, run_.stage(), run_.state().players.front().position) {
    observe();
}

RunSession::RunSession(RunSession& before, std::shared_ptr<const Content> content, ExecutionOptions execution)
    : RunSession(reload_run(before.run_, std::move(content)), before.bots_.state(), execution) {
    presentation_.camera = before.presentation_.camera;
    accumulator_ = before.accumulator_;
    is_human_ = before.is_human_;
    if (before.saver_)
        saver_ = std::make_unique<RunSaver>(
            run_, content_, [this] { return pack_bot_party(bots_.state()); }, *before.saver_);
}

void RunSession::enable_saving(ProfileWriter& writer, EncodedChunks saved_chunks) {
    saver_ = std::make_unique<RunSaver>(
        run_, content_, writer, [this] { return pack_bot_party(bots_.state()); }, std::move(saved_chunks));
}

void RunSession::observe() {
    run_.observe(run_.stage().sight_at(run_.now()), view_);
    if (title_terrain_) view_.eclipse = 1;
}

void RunSession::make_title_backdrop() {
    title_terrain_ = open_terrain(2 * run_.terrain().half_size + 32);
    observe();
}

template <class HumanCommand> void RunSession::step(HumanCommand human_command, std::vector<Cue>& cues) {
    if (!has_human_player() || std::ranges::count(is_human_, true) < std::ssize(commands_))
        std::ranges::copy(bots_.decide(run_), commands_.begin());
    for (std::size_t player_index = 0; player_index < commands_.size(); ++player_index)
        if (is_human(player_index)) commands_[player_index] = human_command(player_index);
    play_tick(cues);
}

void RunSession::play_tick(std::vector<Cue>& cues) {
    const Events& events = run_.step(commands_);
    observe();
    if (saver_) saver_->record_step(commands_, events);
    presentation_.handle_events(events, view_, cues);
}

void RunSession::advance(const Input& input, const Settings& settings, float seconds, std::vector<Cue>& cues) {
    seconds = std::min(seconds, max_frame_seconds);
    const ControllerContext context{view_, *content_, run_.terrain(), settings, presentation_.camera};
    for (std::size_t player_index = 0; player_index < commands_.size(); ++player_index) {
        is_human_[player_index] = player_index == 0 || (player_index <= input.other_players.size() &&
                                                        input.other_players[player_index - 1].pad != PadId::none);
        if (is_human(player_index))
            controllers_[player_index].handle_input(player_index == 0 ? input : input.other_players[player_index - 1],
                                                    context, seconds);
    }
    if (presentation_.vfx.hit_stop <= 0) accumulator_ += seconds;
    presentation_.vfx.advance(seconds);
    for (; accumulator_ >= tick_seconds && view_.outcome == Outcome::running && !awaits_choice();
         accumulator_ -= tick_seconds)
        step([&](std::size_t player_index) { return controllers_[player_index].command(context); }, cues);
    accumulator_ = std::min(accumulator_, tick_seconds);
}

void RunSession::choose(OfferChoice choice, std::vector<Cue>& cues) {
    step([&](std::size_t) { return Command{.choice = choice}; }, cues);
}

void RunSession::execute_debug_command(const DebugCommand& debug_command) {
    std::vector<Cue> discarded_cues;
    commands_.front() = {.debug_command = debug_command};
    play_tick(discarded_cues);
}

void RunSession::step_once(std::vector<Cue>& cues) {
    const PlayerView& self = view_.players.front();
    presentation_.vfx.advance(tick_seconds);
    step([&](std::size_t) { return Command{.aim = with_height(self.position + self.facing, 1)}; }, cues);
    accumulator_ = tick_seconds;
}

void RunSession::set_bot_skill(std::optional<Skill> skill) {
    BotPartyState bot_state = bots_.state();
    bot_state.skill = skill;
    bots_ = BotParty{bot_state, *content_};
}

void RunSession::continue_after_victory(std::vector<Cue>& cues) {
    std::ranges::fill(commands_, Command{.continue_run = true});
    play_tick(cues);
}

void RunSession::fast_forward(Tick until, const Settings& settings, float aspect) {
    // Only the last two seconds leave visual effects on screen.
    const Tick effects_from = until - ticks(2);
    while (run_.now() < effects_from && run_.outcome() == Outcome::running) run_.step(bots_.decide(run_));
    observe();
    presentation_.camera.cut_to(view_.players.front().position);
    std::vector<Cue> discarded_cues;
    while (run_.now() < until && run_.outcome() == Outcome::running) {
        presentation_.vfx.advance(tick_seconds);
        step([](std::size_t) { return Command{}; }, discarded_cues);
        update_camera(settings, aspect, tick_seconds);
    }
    accumulator_ = tick_seconds;
}

float RunSession::interpolation_alpha() const {
    return view_.outcome == Outcome::running ? accumulator_ / tick_seconds : 1;
}

void RunSession::update_camera(const Settings& settings, float aspect, float seconds) {
    const CameraControl camera_control = title_terrain_       ? CameraControl::title_screen
                                         : has_human_player() ? CameraControl::human
                                                              : CameraControl::follows_facing;
    presentation_.update_camera(view_, title_terrain_ ? *title_terrain_ : run_.terrain(), interpolation_alpha(),
                                camera_control, settings, aspect, seconds);
}

RenderScene RunSession::render_scene(const Settings& settings) const {
    return {content_, run_.stage(), run_.terrain(), presentation_.frame(view_, interpolation_alpha(), settings)};
}

} // namespace totality
