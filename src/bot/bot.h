/// A bot player. Like a human, it gets a View and returns a Command. It reads content but hard-codes no ids.
#pragma once

#include "bot/errands.h"
#include "bot/skill.h"
#include "core/random.h"
#include "protocol/command.h"
#include "protocol/view.h"
#include "world/path.h"

namespace totality {

/// The state that a bot keeps between ticks.
struct BotMemory {
    Random random;
    std::optional<Errand> errand;
    Path path;
    bool calm = false;
    Vec2 move;
    EnemyHandle target;
    Vec2 aim_error;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::random>("random"),      field<&S::errand>("errand"), field<&S::path>("path"),
                          field<&S::calm>("calm"),          field<&S::move>("move"),     field<&S::target>("target"),
                          field<&S::aim_error>("aim_error")};
    }
};

/// Settings that an experiment uses to change how a bot plays.
struct Briefing {
    Lapse lapse = Lapse::none;
    std::vector<Gift> plan; ///< takes the first of these on offer; otherwise chooses normally
};

class Bot {
public:
    Bot(Skill skill, Briefing briefing, PlayerId seat, const Content& content, const BotMemory& memory)
        : skill_(skill), briefing_(std::move(briefing)), seat_(seat), content_(content), memory_(memory) {}

    const BotMemory& memory() const { return memory_; }

    /// `idle` stands still, never fires and takes the first card.
    Command decide(const View& view, const Terrain& terrain);

private:
    Choice answer(const Offer& offer, const PlayerView& self);
    void choose_target(const Outlook& outlook);
    void choose_errand(const Outlook& outlook);
    void take_aim(const Outlook& outlook, Command& command) const;

    Skill skill_;
    Knack knack_ = knack_of(skill_);
    Briefing briefing_;
    PlayerId seat_;
    const Content& content_;
    PathFinder finder_;
    BotMemory memory_;
};

} // namespace totality
