#include "game/current_run.h"

#include "content/rules/coin_payout.h"
#include "content/text/amount_text.h"
#include "game/fixed_runs.h"
#include "game/launch_options.h"
#include "game/online_session.h"
#include "game/run_session.h"
#include "game/run_setup.h"
#include "platform/frame_loop.h"
#include "runner/run_stats.h"
#include "runner/shared_runs.h"

namespace totality {
namespace {

/// The title shows a run from here on, when there is a crowd.
constexpr Tick backdrop_start{100 * ticks_per_second};

} // namespace

CurrentRun::CurrentRun(LaunchOptions& launch, const std::shared_ptr<const Content>& content, UserData& user_data,
                       std::vector<Cue>& cues)
    : launch_(launch), content_(content), user_data_(user_data), cues_(cues) {}

CurrentRun::~CurrentRun() = default;

template <class Kind> void CurrentRun::enter(std::unique_ptr<Kind> session, EncodedChunks saved_chunks) {
    if (user_data_.saves_runs()) session->enable_saving(user_data_.writer(), std::move(saved_chunks));
    session_ = std::move(session);
    ++serial_;
}

void CurrentRun::enter_online(std::shared_ptr<OnlineRun> run, EncodedChunks saved_chunks) {
    enter(std::make_unique<OnlineSession>(std::move(run), launch_.bot), std::move(saved_chunks));
}

RunSession& CurrentRun::offline_session() const {
    return dynamic_cast<RunSession&>(*session_);
}

OnlineSession* CurrentRun::online_session() const {
    return dynamic_cast<OnlineSession*>(session_.get());
}

void CurrentRun::start(RunSetup& setup) {
    enter(std::make_unique<RunSession>(content_, setup.next_run(user_data_, *content_), launch_.bot, launch_.execution,
                                       launch_.local_players),
          {});
}

void CurrentRun::start_next_stage() {
    const std::shared_ptr<const Content> content = render_scene().content;
    RunConfig next = config();
    if (user_data_.saves_runs()) next = apply_meta_progress(next, user_data_.profile_view().meta_progress, *content);
    next.seed = seed_after(next.seed);
    carry_into_next_stage(session_->run().state(), *content, next);
    enter(std::make_unique<RunSession>(content, next, launch_.bot, launch_.execution, local_players()), {});
}

void CurrentRun::start_title_backdrop() {
    start_backdrop(content_, launch_.run_config.characters.front());
}

void CurrentRun::use_title_backdrop(const std::shared_ptr<const Content>& content) {
    if (!shows_title_backdrop() || render_scene().content != content)
        start_backdrop(content, content->rules().character);
}

void CurrentRun::start_backdrop(const std::shared_ptr<const Content>& content, Id<CharacterDef> character) {
    const RunConfig backdrop{content->rules().stage, {character}, launch_.run_config.seed, Mortality::invulnerable};
    session_ = std::make_unique<RunSession>(content, backdrop, Skill::skilled, launch_.execution);
    offline_session().make_title_backdrop();
    ++serial_;
    // Fast-forward over several frames if there are no threads, since the processor is then likely slow too, or if
    // the content is a room's, since its connection must be polled meanwhile.
    if (default_job_mode() == JobMode::inline_slices || content != content_)
        backdrop_fade_ = 1;
    else
        offline_session().fast_forward(backdrop_start, user_data_.settings(), 1);
}

void CurrentRun::advance_title_backdrop(float seconds) {
    const Settings& settings = user_data_.settings();
    if (view().now < backdrop_start && is_running()) {
        const auto deadline = std::chrono::steady_clock::now() + 3 * job_slice;
        offline_session().fast_forward(backdrop_start, settings, 1, deadline);
        return;
    }
    backdrop_fade_ = std::max(backdrop_fade_ - 2 * seconds, 0.0F);
    std::vector<Cue> discarded_cues;
    session_->advance({}, settings, seconds / 2, discarded_cues);
}

void CurrentRun::start_benchmark() {
    const RunConfig& asked = launch_.run_config;
    enter(std::make_unique<RunSession>(std::move(*launch_.benchmark_run),
                                       new_bot_party_state(launch_.bot, asked.characters.size(), asked.seed),
                                       launch_.execution),
          {});
}

RunRecord CurrentRun::resume(const Archive& archive, EncodedChunks saved_chunks) {
    SuspendedRun suspended = read_suspended(archive, content_);
    BotPartyState bot_state = archive.with_file_errors(
        [&] { return unpack_bot_party(suspended.snapshot.controller, suspended.snapshot.state.players.size()); });
    bot_state.skill = launch_.bot; // a human takes over from a bot, unless a bot was requested
    RunRecord record = suspended.snapshot.record;
    enter(std::make_unique<RunSession>(std::move(suspended), bot_state, launch_.execution), std::move(saved_chunks));
    return record;
}

void CurrentRun::reload(const std::shared_ptr<const Content>& old) {
    // A run that was resumed with its own content keeps that content.
    if (render_scene().content != old || !is_running()) throw CorruptData{"this run keeps its own content"};
    session_ = std::make_unique<RunSession>(offline_session(), content_, launch_.execution);
    ++serial_;
}

void CurrentRun::advance(const Input& input, float seconds) {
    session_->advance(input, user_data_.settings(), seconds, cues_);
}

void CurrentRun::apply_choices() {
    if (online_session() == nullptr) offline_session().apply_choices(user_data_.settings(), cues_);
}

void CurrentRun::choose(PlayerId seat, OfferChoice choice) {
    session_->choose(seat, choice);
}

void CurrentRun::add_player(Id<CharacterDef> character) const {
    Build upgrades = config().meta_upgrades;
    for (const Id<MetaUpgradeDef> used : upgrades_used_up_by(session_->run())) upgrades.set(used, 0);
    offline_session().add_player({character, upgrades, config().locked, config().profile_variables});
}

void CurrentRun::continue_after_victory() {
    session_->continue_after_victory();
}

std::optional<int> CurrentRun::take_horde_suggestion() const {
    return online_session() == nullptr ? offline_session().take_horde_suggestion() : std::nullopt;
}

void CurrentRun::limit_horde(int limit) const {
    offline_session().limit_horde(limit);
}

void CurrentRun::animate(const std::optional<OrbitPose>& free_camera, float aspect, float seconds) {
    const Settings& settings = user_data_.settings();
    Presentation& presentation = viewer_ ? viewer_->presentation() : session_->presentation();
    presentation.free_camera = free_camera;
    const bool is_backdrop = shows_title_backdrop();
    if (is_backdrop) advance_title_backdrop(seconds);
    viewer_ ? viewer_->update_camera(settings, aspect, seconds) : session_->update_camera(settings, aspect, seconds);
    std::vector<Cue> discarded_cues;
    presentation.take_sounds(is_backdrop ? discarded_cues : cues_);
}

bool CurrentRun::has_ending_finished() const {
    return session_->presentation().cutscenes.has_ending_finished();
}

LocalPlayers CurrentRun::local_players() const {
    return render_scene().frame.local_players;
}

bool CurrentRun::is_saved() const {
    return session_ && session_->saver() != nullptr;
}

void CurrentRun::save() {
    if (is_saved()) session_->saver()->save();
}

bool CurrentRun::suspend() {
    return !is_saved() || session_->saver()->suspend();
}

void CurrentRun::finalize() {
    if (is_saved()) session_->saver()->finalize(content_);
}

std::optional<RunRewards> CurrentRun::rewards() {
    return is_saved() ? session_->saver()->rewards() : std::nullopt;
}

void CurrentRun::open_replay(const std::filesystem::path& file) {
    open_replay(std::make_shared<Playback>(Archive{replay_format, file}, content_));
}

void CurrentRun::open_replay(std::shared_ptr<Playback> playback) {
    viewer_ = std::make_unique<ReplayViewer>(std::move(playback));
    ++serial_;
}

void CurrentRun::close_replay() {
    viewer_.reset();
    ++serial_;
}

const View& CurrentRun::view() const {
    return session_->view();
}

const RunConfig& CurrentRun::config() const {
    return session_->run().state().config;
}

RunId CurrentRun::id() const {
    return session_->run().id();
}

bool CurrentRun::has_won() const {
    return totality::has_won(session_->run().state());
}

bool CurrentRun::is_practice() const {
    return totality::is_practice(session_->run());
}

bool CurrentRun::has_human_player() const {
    return session_->has_human_player();
}

bool CurrentRun::awaits_choice(PlayerId seat) const {
    return session_->awaits_choice(seat);
}

std::vector<PlayerId> CurrentRun::choosers() const {
    return session_->choosers();
}

const Crosshair* CurrentRun::crosshair(std::size_t player_index) const {
    return session_->crosshair(PlayerId::at(player_index));
}

RenderScene CurrentRun::render_scene() const {
    return viewer_ ? viewer_->render_scene(user_data_.settings()) : session_->render_scene(user_data_.settings());
}

bool CurrentRun::shows_title_backdrop() const {
    return !viewer_ && online_session() == nullptr && offline_session().is_backdrop();
}

float CurrentRun::reward_factor() const {
    return totality::reward_factor(config().difficulty, config().handicaps, session_->run().content());
}

void CurrentRun::take_over(SuspendedRun run) {
    close_replay();
    const RunConfig& taken = run.snapshot.state.config;
    const BotPartyState bot_state = new_bot_party_state(std::nullopt, taken.characters.size(), taken.seed);
    enter(std::make_unique<RunSession>(std::move(run), bot_state, launch_.execution), {});
}

bool CurrentRun::can_restart() const {
    // The setup can repeat a fixed run only with the content that it began with.
    return online_session() == nullptr && !config().taken_over &&
           (!config().ignores_profiles() || render_scene().content == content_);
}

bool CurrentRun::is_for_one_player() const {
    return config().daily > 0 || config().rival_score > 0;
}

void CurrentRun::copy_fixed_run_to(RunSetup& setup) const {
    if (config().ignores_profiles() && !config().taken_over && render_scene().content == content_)
        setup.use_fixed_run(config());
    else
        setup.use_menu_choices();
}

std::string CurrentRun::description(const Content& shown) const {
    const Translator& tr = shown.tr;
    const RunConfig& run = config();
    const std::string kind = run.taken_over  ? tr("Practice, from a replay.")
                             : run.challenge ? sentence(tr, shown.challenges[run.challenge].name)
                             : run.daily > 0
                                 ? tr("The daily run of {date}.", {{"date", daily_date_text(run.daily, tr)}})
                                 : "";
    return tr.sentences(kind, tr("Seed {seed}", {{"seed", run.seed}}));
}

std::int64_t CurrentRun::rival_score() const {
    return config().rival_score;
}

std::string CurrentRun::share_code() const {
    return can_be_shared(config()) && !session_->run().log().has_foreign_content
               ? encode_run_code(config(), view().score.total(), session_->run().content())
               : "";
}

} // namespace totality
