/// The game from title to results: which screen leads to which. It needs no window.
#pragma once

#include "game/session.h"

namespace totality {

struct Launch {
    Setup setup;
    bool skip_title = false;
    bool same_seed = false; ///< for every run, and not only the first
    std::optional<Skill> bot;
    Execution execution;
    Settings settings;
};

class Flow {
public:
    Flow(const Content& content, Launch launch);

    /// One frame. What should be heard is added to `cues`.
    void update(Input input, Size window, float seconds, std::vector<Cue>& cues);

    bool wants_to_quit() const { return quit_; }
    Pointer pointer() const;

    /// Counts sessions, the title's included: when it changes, so has the map.
    int serial() const { return serial_; }

    /// Whether a person is steering just now.
    bool in_control() const;

    Session& session() { return *session_; }
    const Session& session() const { return *session_; }
    const PanelStack& panels() const { return panels_; }
    const Settings& settings() const { return launch_.settings; }
    const Lessons& lessons() const { return lessons_; }

private:
    void show_title();
    void start_run();
    void grant(Request request, std::vector<Cue>& cues);
    void answer(Request request, std::vector<Cue>& cues);
    void sound_the_chest(float seconds, std::vector<Cue>& cues) const;
    void play(const Input& input, float seconds, std::vector<Cue>& cues);

    const Content& content_;
    Launch launch_;
    std::unique_ptr<Session> session_;
    PanelStack panels_;
    Lessons lessons_;
    int serial_ = 0;
    float over_for_ = 0; ///< seconds since the run ended
    bool quit_ = false;
};

} // namespace totality
