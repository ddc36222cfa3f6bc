/// A small content pack that uses every feature, for tests that play thousands of runs.
#pragma once

#include "content/loading/content_pack.h"
#include "runner/run.h"

namespace totality {

/// Returns the contents of a file in this folder.
std::string fuzz_file(const std::string& name);

const ContentPack& all_features_pack();
const Content& all_features_content();

/// A run with every character, each holding every item and meta upgrade.
RunConfig full_party_config(Id<StageDef> stage, const Content& content, std::uint64_t seed);

/// Has bots play and record each stage. Throws if the final state or the replay fails validation, for example because
/// it holds a non-finite number.
void play_each_stage(const Content& content, int steps, std::uint64_t seed = 1);

/// Generates the text of every card.
void build_every_card(const Content& content);

} // namespace totality
