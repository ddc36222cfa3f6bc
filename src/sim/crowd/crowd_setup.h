/// Translates the content into the crowd's settings and body types.
#pragma once

#include "content/content.h"
#include "sim/crowd/enemies.h"

namespace totality {

/// How far from the party the director's enemies stay awake, in metres.
float awake_distance(const StageDef& stage, const AiRules& rules);

/// An enemy's body type is the index of its kind, except during a dash, which changes its mass.
std::uint16_t body_type_during(int attack, Id<EnemyDef> kind, const Catalog<EnemyDef>& defs);

/// Applies the content to a new or loaded crowd, or to one whose content has changed.
void configure_crowd(Enemies& enemies, const Content& content, const StageDef& stage);

} // namespace totality
