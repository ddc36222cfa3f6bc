/// A run that a designer controls with debug commands. It hot-reloads when the content changes, and restarts when it
/// ends. It needs no window.
#pragma once

#include "client/settings.h"
#include "game/session.h"

#include <deque>

namespace totality {

/// Averages over the last few seconds of play.
struct Rates {
    std::vector<DamageView> dealt; ///< per second, in descending order
    float taken = 0;
    SystemTimes times{}; ///< mean per tick
};

class Sandbox {
public:
    static constexpr float metered_seconds = 10;

    Sandbox(std::shared_ptr<const Content> content, Setup setup, Execution execution);

    /// Hot-reloads the run onto the new content, or starts a new run if that fails.
    void follow(const std::shared_ptr<const Content>& content);
    void advance(const Input& input, float seconds, float aspect, std::vector<Cue>& cues);
    void step(std::vector<Cue>& cues);

    /// Keeps the build if the character is the same.
    void begin(Setup setup);
    /// Restarts at the given time, with spawning enabled.
    void jump_to(Tick moment);
    /// Spawns enemies a short distance in front of the player.
    void summon(Id<EnemyDef> enemy, int count);
    void meddle(const Meddling& meddling);
    void hand_to_bot(bool bot);
    void set_bot_skill(Skill skill) { skill_ = skill; }

    const Content& content() const { return *content_; }
    const Session& session() const { return *session_; }
    const Setup& setup() const { return session_->run().state().setup; }
    const meddle::Allow& allowed() const { return session_->run().state().allowed; }
    /// Increases whenever the session is replaced, which may change the map.
    int serial() const { return serial_; }
    Rates rates() const;
    /// The most recent rejected spawns.
    const std::deque<Rejection>& rejections() const { return rejections_; }

    Settings settings;
    bool paused = false;
    float pace = 1;

private:
    std::optional<Skill> skill_if(bool bot) const { return bot ? std::optional{skill_} : std::nullopt; }
    struct Sample {
        Tick at;
        std::vector<DamageView> dealt; ///< since the run began
        float taken = 0;
        SystemTimes times;
    };

    void start(const Setup& setup, meddle::Allow allowed, std::optional<Skill> skill);
    void take_readings();

    std::shared_ptr<const Content> content_;
    Execution execution_;
    Skill skill_ = Skill::skilled;
    Probe probe_;
    std::unique_ptr<Session> session_;
    std::deque<Sample> samples_;
    std::deque<Rejection> rejections_;
    float over_for_ = 0;
    int serial_ = 0;
};

} // namespace totality
