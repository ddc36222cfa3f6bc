/// A bot player. Like a human, it gets a View and returns a Command. It reads content but hard-codes no ids.
#pragma once

#include "bot/goals.h"
#include "bot/skill.h"
#include "core/random.h"
#include "protocol/command.h"
#include "protocol/view.h"
#include "world/path_finder.h"

namespace totality {

/// The state that a bot keeps between ticks.
struct BotMemory {
    Random random;
    std::optional<BotGoal> goal;
    Path path;
    bool calm = false;
    Vec2 move;
    EnemyHandle target;
    Vec2 aim_error;
    int shop_answers = 0; ///< in this visit

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::random>("random"),       field<&S::goal>("errand"),
            field<&S::path>("path"),           field<&S::calm>("calm"),
            field<&S::move>("move"),           field<&S::target>("target"),
            field<&S::aim_error>("aim_error"), field<&S::shop_answers>("shop_answers", {.min = 0, .max = 1e6})};
    }
};

/// Settings that an experiment uses to change how a bot plays.
struct BotConfig {
    Ablation ablation = Ablation::none;
    std::vector<GrantableId> card_priority; ///< takes the first of these on offer; otherwise chooses normally
};

class Bot {
public:
    Bot(Skill skill, BotConfig config, PlayerId player_index, const Content& content, const BotMemory& memory)
        : skill_(skill), config_(std::move(config)), player_index_(player_index), content_(content), memory_(memory) {}

    const BotMemory& memory() const { return memory_; }

    /// `idle` stands still, never fires, takes the first card and buys nothing. The others stay near `leader`.
    Command decide(const View& view, const Terrain& terrain, PlayerId leader = PlayerId::at(0));

private:
    OfferChoice answer_offer(const Offer& offer, const PlayerView& self);
    void choose_target(const BotContext& context);
    void choose_goal(const BotContext& context, PlayerId leader);
    void take_aim(const BotContext& context, Command& command) const;

    Skill skill_;
    SkillParams params_ = skill_params_of(skill_);
    BotConfig config_;
    PlayerId player_index_;
    const Content& content_;
    PathFinder finder_;
    BotMemory memory_;
};

} // namespace totality
