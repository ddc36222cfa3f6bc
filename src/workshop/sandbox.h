/// A run that a designer controls with debug commands. It hot-reloads when the content changes, and restarts when it
/// ends. It needs no window.
#pragma once

#include "client/settings.h"
#include "game/run_session.h"

#include <deque>

namespace totality {

/// Averages over the last few seconds of play.
struct SandboxRates {
    std::vector<DamageView> dealt; ///< per second, in descending order
    float taken = 0;
    TickPhaseTimes times{}; ///< mean per tick
};

class Sandbox {
public:
    static constexpr float rate_window_seconds = 10;

    Sandbox(std::shared_ptr<const Content> content, RunConfig config, ExecutionOptions execution);

    /// Hot-reloads the run onto the new content, or starts a new run if that fails.
    void reload(const std::shared_ptr<const Content>& source);
    void advance(const Input& input, float seconds, float aspect, std::vector<Cue>& cues);
    void step(std::vector<Cue>& cues);

    /// Keeps the build if the character is the same.
    void restart(RunConfig config);
    /// Restarts on a stage that is changed to lead to this room, until this is called with none. Returns false if no
    /// stage has rooms.
    bool try_room(std::string room);
    /// Restarts at the given time, with spawning enabled.
    void jump_to(Tick at);
    /// Spawns enemies a short distance in front of the player.
    void spawn(Id<EnemyDef> enemy, int count);
    /// Plays a visual in front of the player, or a cutscene around them. Neither changes the run.
    void preview(Id<VisualDef> visual);
    void preview(Id<CutsceneDef> cutscene);
    void send_debug_command(const DebugCommand& command);
    void set_bot_enabled(bool bot);
    void set_bot_skill(Skill skill) { skill_ = skill; }

    const Content& content() const { return *content_; }
    const RunSession& session() const { return *session_; }
    const RunConfig& config() const { return session_->run().state().config; }
    const debug::Toggles& toggles() const { return session_->run().state().toggles; }
    /// Increases whenever the session is replaced, which may change the map.
    int serial() const { return serial_; }
    SandboxRates rates() const;
    /// Since the run began, the content changed or the log was cleared.
    const TriggerLog& trigger_log() const { return trigger_log_; }
    void clear_trigger_log() { trigger_log_ = {}; }
    /// "12, where stat.armor = 0.2" for the formula with this text in a definition. Its target is the nearest enemy.
    /// Empty if the run's content has no such formula.
    std::string live_value(std::string_view kind, const std::string& id, const std::string& text,
                           bool is_condition) const;
    /// The most recent rejected spawns.
    const std::deque<RejectedSpawn>& rejections() const { return rejections_; }

    Settings settings;
    bool paused = false;
    float time_scale = 1;
    float preview_area = 3; ///< in metres

private:
    std::optional<Skill> skill_if(bool bot) const { return bot ? std::optional{skill_} : std::nullopt; }
    struct Sample {
        Tick at;
        std::vector<DamageView> dealt; ///< since the run began
        float taken = 0;
        TickPhaseTimes times;
    };

    void start(const RunConfig& config, debug::Toggles toggles, std::optional<Skill> skill);
    void record_sample();

    std::shared_ptr<const Content> content_;
    std::shared_ptr<const Content> source_ = content_; ///< as it was given, with no stage changed
    std::string tried_room_;
    ExecutionOptions execution_;
    Skill skill_ = Skill::skilled;
    TickProfile tick_profile_;
    TriggerLog trigger_log_;
    std::unique_ptr<RunSession> session_;
    std::deque<Sample> samples_;
    std::deque<RejectedSpawn> rejections_;
    float seconds_since_end_ = 0;
    int serial_ = 0;
};

} // namespace totality
