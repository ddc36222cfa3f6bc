#include "game/session.h"

namespace totality {

Session::Session(std::shared_ptr<const Content> content, const Setup& setup, std::optional<Skill> skill,
                 Execution execution)
    : content_(std::move(content)), run_(*content_, setup, execution),
      bots_(new_crew(skill, setup.characters.size(), setup.seed), *content_), commands_(setup.characters.size()),
      vantage_(*content_, run_.stage(), run_.state().players.front().position) {
    observe();
}

Session::Session(Suspended suspended, const Crew& crew, Execution execution)
    : content_(std::move(suspended.content)), run_(resumed(*content_, std::move(suspended.snapshot), execution)),
      bots_(crew, *content_), commands_(crew.memories.size()),
      vantage_(*content_, run_.stage(), run_.state().players.front().position) {
    observe();
}

Session::Session(Session& before, std::shared_ptr<const Content> content, Execution execution)
    : Session(reloaded(before.run_, std::move(content)), before.bots_.crew(), execution) {
    vantage_.camera = before.vantage_.camera;
    owed_ = before.owed_;
    people_ = before.people_;
    if (before.chronicle_)
        chronicle_ = std::make_unique<Chronicle>(
            run_, content_, [this] { return pack_crew(bots_.crew()); }, *before.chronicle_);
}

void Session::keep(Steward& steward, Reels reels_held) {
    chronicle_ = std::make_unique<Chronicle>(
        run_, content_, steward, [this] { return pack_crew(bots_.crew()); }, std::move(reels_held));
}

void Session::observe() {
    run_.observe(run_.stage().sight_at(run_.now()), view_);
    if (title_) view_.eclipse = 1;
}

void Session::stage_for_title() {
    title_ = open_terrain(2 * run_.terrain().half + 32);
    observe();
}

template <class Own> void Session::step(Own own, std::vector<Cue>& cues) {
    if (!played_by_person() || std::ranges::count(people_, true) < std::ssize(commands_))
        std::ranges::copy(bots_.decide(run_), commands_.begin());
    for (std::size_t seat = 0; seat < commands_.size(); ++seat)
        if (is_persons(seat)) commands_[seat] = own(seat);
    play_tick(cues);
}

void Session::play_tick(std::vector<Cue>& cues) {
    const Events& events = run_.step(commands_);
    observe();
    if (chronicle_) chronicle_->note(commands_, events);
    vantage_.witness(events, view_, cues);
}

void Session::advance(const Input& input, const Settings& settings, float seconds, std::vector<Cue>& cues) {
    seconds = std::min(seconds, longest_frame);
    const Cockpit cockpit{view_, *content_, run_.terrain(), settings, vantage_.camera};
    for (std::size_t seat = 0; seat < commands_.size(); ++seat) {
        people_[seat] = seat == 0 || (seat <= input.guests.size() && input.guests[seat - 1].pad != PadId::none);
        if (is_persons(seat)) pilots_[seat].take(seat == 0 ? input : input.guests[seat - 1], cockpit, seconds);
    }
    if (vantage_.feedback.hit_stop <= 0) owed_ += seconds;
    vantage_.feedback.advance(seconds);
    for (; owed_ >= tick_seconds && view_.outcome == Outcome::running && !awaits_choice(); owed_ -= tick_seconds)
        step([&](std::size_t seat) { return pilots_[seat].command(cockpit); }, cues);
    owed_ = std::min(owed_, tick_seconds);
}

void Session::choose(Choice choice, std::vector<Cue>& cues) {
    step([&](std::size_t) { return Command{.choice = choice}; }, cues);
}

void Session::meddle(const Meddling& meddling) {
    std::vector<Cue> unheard;
    commands_.front() = {.meddling = meddling};
    play_tick(unheard);
}

void Session::step_once(std::vector<Cue>& cues) {
    const PlayerView& self = view_.players.front();
    vantage_.feedback.advance(tick_seconds);
    step([&](std::size_t) { return Command{.aim = lift(self.position + self.facing, 1)}; }, cues);
    owed_ = tick_seconds;
}

void Session::hand_to(std::optional<Skill> skill) {
    Crew crew = bots_.crew();
    crew.skill = skill;
    bots_ = BotParty{crew, *content_};
}

void Session::go_on(std::vector<Cue>& cues) {
    std::ranges::fill(commands_, Command{.go_on = true});
    play_tick(cues);
}

void Session::run_ahead(Tick until, const Settings& settings, float aspect) {
    // Only the last two seconds leave visual effects on screen.
    const Tick watched_from = until - ticks(2);
    while (run_.now() < watched_from && run_.outcome() == Outcome::running) run_.step(bots_.decide(run_));
    observe();
    vantage_.camera.cut_to(view_.players.front().position);
    std::vector<Cue> unheard;
    while (run_.now() < until && run_.outcome() == Outcome::running) {
        vantage_.feedback.advance(tick_seconds);
        step([](std::size_t) { return Command{}; }, unheard);
        frame_up(settings, aspect, tick_seconds);
    }
    owed_ = tick_seconds;
}

float Session::between() const {
    return view_.outcome == Outcome::running ? owed_ / tick_seconds : 1;
}

void Session::frame_up(const Settings& settings, float aspect, float seconds) {
    const Gaze gaze = title_ ? Gaze::on_the_sun : played_by_person() ? Gaze::person : Gaze::follows_facing;
    vantage_.frame_up(view_, title_ ? *title_ : run_.terrain(), between(), gaze, settings, aspect, seconds);
}

Spectacle Session::spectacle(const Settings& settings) const {
    return {content_, run_.stage(), run_.terrain(), vantage_.frame(view_, between(), settings)};
}

} // namespace totality
