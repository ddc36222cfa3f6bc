/// What a designer may do to a run in the sandbox. Any other run takes no notice of these.
#pragma once

#include "core/tick.h"
#include "core/vec.h"
#include "protocol/names.h"

#include <variant>

namespace totality {

namespace meddle {

struct Summon {
    static constexpr std::string_view verb = "summon";
    Id<EnemyDef> enemy;
    int count = 1;
    Vec2 at;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::enemy>("enemy"), field<&S::count>("count"), field<&S::at>("at")};
    }
};

/// To every player, whatever their slots. A level of 0 takes it away; a pickup is dropped beside them.
struct Bestow {
    static constexpr std::string_view verb = "bestow";
    Gift gift;
    int level = 1;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::gift>("gift"), field<&S::level>("level")};
    }
};

/// The clock goes only forward.
struct Skip {
    static constexpr std::string_view verb = "skip";
    Tick to;

    template <class S> static constexpr auto fields() { return std::array{field<&S::to>("to")}; }
};

/// Takes every enemy away, with no reward.
struct Clear {
    static constexpr std::string_view verb = "clear";

    template <class S> static constexpr auto fields() { return no_fields; }
};

/// What goes on by itself.
struct Allow {
    static constexpr std::string_view verb = "allow";
    bool spawning = true; ///< the director's, and all else that the stage's goal does
    bool offers = true;
    bool harm = true;    ///< to players
    bool weapons = true; ///< the automatic ones

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::spawning>("spawning"), field<&S::offers>("offers"), field<&S::harm>("harm"),
                          field<&S::weapons>("weapons")};
    }
};

} // namespace meddle

using Meddling = std::variant<meddle::Summon, meddle::Bestow, meddle::Skip, meddle::Clear, meddle::Allow>;

} // namespace totality
