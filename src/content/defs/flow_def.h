/// Defines a stage's flow: phases that follow one another, what wins and loses, and the stage that comes next.
#pragma once

#include "content/defs/director_def.h"
#include "content/defs/effect_defs.h"

namespace totality {

struct PhaseExit {
    std::string phase;
    BoolFormula when;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::phase>("phase", {.help = "The id of the phase to go to.", .required = true}),
            field<&S::when>("when", {.inputs = reads::world}),
        };
    }
};

struct FlowPhase {
    std::string id;
    std::string name;
    Formula duration = 0;
    BoolFormula until = false;
    bool spawns = true;
    std::vector<SpawnEntry> enemies;
    Effects begin;
    Effects end;
    bool clears = false;
    Id<OfferDef> offer;
    std::vector<PhaseExit> next;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::id>("id", {.help = "Formulas test for it as `phase.ID`."}),
            field<&S::name>("name",
                            {.help = "Shown under the clock. It may have formulas in braces, as a card's `text` does.",
                             .part = ContentPart::text}),
            field<&S::duration>(
                "duration", {.min = 0, .max = 360000, .unit = "s", .help = "It ends after this long; 0 for no limit."}),
            field<&S::until>("until", {.help = "It also ends when this holds.", .inputs = reads::world}),
            field<&S::spawns>("spawns", {.help = "If false, the director's ordinary spawning pauses."}),
            field<&S::enemies>("enemies", {.help = "If set, the director spawns from this table."}),
            field<&S::begin>(
                "begin",
                {.help = "Run once, as the first living player.", .max_count = max_effects, .inputs = reads::world}),
            field<&S::end>("end",
                           {.help = "The same, when it ends.", .max_count = max_effects, .inputs = reads::world}),
            field<&S::clears>("clears",
                              {.help = "At its end, the horde and its shots vanish, and every gem is collected."}),
            field<&S::offer>("offer", {.help = "Opens for every player at its end, unless the run is over."}),
            field<&S::next>("next",
                            {.help = "The first whose `when` holds comes next. If none does, the phase below this one.",
                             .max_count = 8}),
        };
    }
};

struct NextStage {
    Id<StageDef> stage;
    BoolFormula when;
    bool keeps_build = true;
    bool at_once = false;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::stage>("stage", {.help = "Offered after a victory.", .required = true}),
            field<&S::when>("when"),
            field<&S::keeps_build>(
                "keeps_build",
                {.help = "The party keeps its level, weapons, items, upgrades, blessings, Decrees and variables."}),
            field<&S::at_once>("at_once", {.help = "It begins with no results screen between, except online."}),
        };
    }
};

} // namespace totality
