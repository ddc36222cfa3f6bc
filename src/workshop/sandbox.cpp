#include "workshop/sandbox.h"

#include "content/load.h"
#include "schema/renumber.h"
#include "world/collide.h"

namespace totality {
namespace {

constexpr std::size_t rejections_kept = 300;
constexpr float summoned_at = 7;

} // namespace

Sandbox::Sandbox(std::shared_ptr<const Content> content, Setup setup, Execution execution)
    : content_(std::move(content)), execution_(execution) {
    setup.sandbox = true;
    setup.mortality = Mortality::mortal;
    start(setup, {.spawning = false, .offers = false, .harm = false}, std::nullopt);
}

void Sandbox::start(const Setup& setup, meddle::Allow allowed, std::optional<Skill> skill) {
    session_ = std::make_unique<Session>(content_, setup, skill, execution_);
    session_->attach(&probe_);
    meddle(allowed);
    rejections_.clear();
    over_for_ = 0;
    ++serial_;
}

void Sandbox::follow(const std::shared_ptr<const Content>& content) {
    const std::shared_ptr<const Content> old = std::exchange(content_, content);
    if (old == content) return;
    try {
        session_ = std::make_unique<Session>(*session_, content, execution_);
        session_->attach(&probe_);
        samples_.clear();
        ++serial_;
    } catch (const Unsound&) {
        Setup kept = setup();
        renumber(kept, directory_of(*old), directory_of(*content));
        const RulesDef& rules = content->rules();
        start({.stage = kept.stage ? kept.stage : rules.stage,
               .characters = {kept.characters.front() ? kept.characters.front() : rules.character},
               .seed = kept.seed,
               .difficulty = kept.difficulty,
               .sandbox = true},
              allowed(), skill_if(!session_->played_by_person()));
    }
}

void Sandbox::begin(Setup setup) {
    const Build kept = session_->view().players.front().build;
    start(setup, allowed(), skill_if(!session_->played_by_person()));
    if (character_in(kept) != setup.characters.front()) return;
    for (const auto& [gift, level] : Build{session_->view().players.front().build}.held)
        if (!gift.as<DifficultyDef>()) meddle(meddle::Bestow{gift, 0});
    for (const auto& [gift, level] : kept.held)
        if (!gift.as<DifficultyDef>()) meddle(meddle::Bestow{gift, level});
}

void Sandbox::jump_to(Tick moment) {
    begin(setup());
    meddle(meddle::Skip{moment});
    meddle(meddle::Allow{true, allowed().offers, allowed().harm});
}

void Sandbox::summon(Id<EnemyDef> enemy, int count) {
    const PlayerView& self = session_->view().players.front();
    const float apart = summoned_at + content_->enemies[enemy].radius * (std::sqrt(static_cast<float>(count)) - 1);
    meddle(meddle::Summon{enemy, count,
                          slide(session_->run().terrain(), self.position, self.facing * apart,
                                content_->characters[self.character].radius)});
    std::vector<Cue> unheard;
    if (paused) step(unheard);
}

void Sandbox::meddle(const Meddling& meddling) {
    session_->meddle(meddling);
    samples_.clear();
}

void Sandbox::hand_to_bot(bool bot) {
    session_->hand_to(skill_if(bot));
    meddle(meddle::Allow{allowed().spawning, false, allowed().harm, allowed().weapons});
}

void Sandbox::step(std::vector<Cue>& cues) {
    session_->step_once(cues);
    take_readings();
}

void Sandbox::advance(const Input& input, float seconds, float aspect, std::vector<Cue>& cues) {
    if (session_->awaits_choice()) session_->choose({}, cues); // closes an offer that a bot left open
    if (!paused) {
        // Advance in several calls, because a session treats a long frame as a stall.
        const int pieces = static_cast<int>(std::ceil(pace));
        for (int i = 0; i < pieces; ++i)
            session_->advance(input, settings, std::min(seconds, longest_frame) * pace / static_cast<float>(pieces),
                              cues);
        take_readings();
    }
    over_for_ += session_->view().outcome == Outcome::running ? 0 : seconds;
    if (over_for_ > 2) begin(setup());
    session_->frame_up(settings, aspect, seconds);
}

void Sandbox::take_readings() {
    for (const Rejection& rejection : std::exchange(probe_.rejections, {})) rejections_.push_back(rejection);
    while (rejections_.size() > rejections_kept) rejections_.pop_front();
    const View& view = session_->view();
    if (samples_.empty() || samples_.back().at != view.now)
        samples_.push_back({view.now, view.players.front().dealt, session_->run().log().damage_taken, probe_.times});
    while (view.now - samples_.front().at > ticks(metered_seconds)) samples_.pop_front();
}

Rates Sandbox::rates() const {
    Rates rates;
    if (samples_.size() < 2) return rates;
    const Sample& first = samples_.front();
    const Sample& last = samples_.back();
    const float seconds = (last.at - first.at).seconds();
    for (const auto& [source, damage] : last.dealt) {
        const auto before = std::ranges::find(first.dealt, source, &DamageView::source);
        if (const float gained = damage - (before != first.dealt.end() ? before->damage : 0); gained > 0)
            rates.dealt.push_back({source, gained / seconds});
    }
    std::ranges::sort(rates.dealt, std::greater{}, &DamageView::damage);
    rates.taken = (last.taken - first.taken) / seconds;
    for (const Sample& sample : samples_)
        for (std::size_t i = 0; i < rates.times.size(); ++i)
            rates.times[i] += sample.times[i] / static_cast<float>(samples_.size());
    return rates;
}

} // namespace totality
