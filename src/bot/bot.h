/// Bots play by the same rules as people: a View in, a Command out. They read content, and know no ids.
#pragma once

#include "bot/errands.h"
#include "core/random.h"
#include "protocol/command.h"
#include "protocol/view.h"
#include "world/path.h"

namespace totality {

enum class Skill : std::uint8_t { idle, skilled };
constexpr auto names_of(Skill /*tag*/) {
    return names("idle", "skilled");
}

class Bot {
public:
    /// How far round the party a bot needs to see.
    static constexpr float sight = 18;

    Bot(Skill skill, PlayerId seat, const Content& content, std::uint64_t seed);

    /// `idle` stands still, never fires and takes the first card. `skilled` makes up its mind six times a second.
    Command decide(const View& view, const Terrain& terrain);

private:
    void choose_target(const Outlook& outlook);
    void choose_errand(const Outlook& outlook);
    void take_aim(const Outlook& outlook, Command& command) const;

    Skill skill_;
    PlayerId seat_;
    const Content& content_;
    Random random_;
    PathFinder finder_;
    std::optional<Errand> errand_;
    Path path_;
    bool calm_ = false;
    Vec2 move_;
    EnemyHandle target_;
    Vec2 aim_error_;
};

} // namespace totality
