/// One function for each kind of effect.
#pragma once

#include "sim/effects/effects.h"

namespace totality {

// In combat_effects.cpp.
void apply_effect(const effect::Damage& effect, EffectRun& run);
void apply_effect(const effect::Knockback& effect, EffectRun& run);
void apply_effect(const effect::ApplyStatus& effect, EffectRun& run);
void apply_effect(const effect::Execute& effect, EffectRun& run);
void apply_effect(const effect::Blast& effect, EffectRun& run);
void apply_effect(const effect::Cast& effect, EffectRun& run);
void apply_effect(const effect::Hazard& effect, EffectRun& run);
void apply_effect(const effect::FreezeAll& effect, EffectRun& run);
void apply_effect(const effect::Echo& effect, EffectRun& run);
void apply_effect(const effect::Deflect& effect, EffectRun& run);
void apply_effect(const effect::HealEnemy& effect, EffectRun& run);
void apply_effect(const effect::RemoveEnemy& effect, EffectRun& run);
void apply_effect(const effect::SpawnEnemy& effect, EffectRun& run);
void apply_effect(const effect::Summon& effect, EffectRun& run);
void apply_effect(const effect::Dismiss& effect, EffectRun& run);
void apply_effect(const effect::Drop& effect, EffectRun& run);
void apply_effect(const effect::ChangeShot& effect, EffectRun& run);
void apply_effect(const effect::RemovePickup& effect, EffectRun& run);

/// Multiplies its health, damage and XP for the rest of its life.
void rescale_enemy(const Enemies& enemies, Enemy& enemy, const EnemyDef& def, float health, float damage, float xp);

// In player_effects.cpp.
void apply_effect(const effect::Heal& effect, EffectRun& run);
void apply_effect(const effect::HealthCost& effect, EffectRun& run);
void apply_effect(const effect::Revive& effect, EffectRun& run);
void apply_effect(const effect::Invulnerability& effect, EffectRun& run);
void apply_effect(const effect::Mana& effect, EffectRun& run);
void apply_effect(const effect::ReduceAbilityCooldown& effect, EffectRun& run);
void apply_effect(const effect::ReduceWeaponCooldowns& effect, EffectRun& run);
void apply_effect(const effect::Dash& effect, EffectRun& run);
void apply_effect(const effect::Vacuum& effect, EffectRun& run);
void apply_effect(const effect::Coins& effect, EffectRun& run);
void apply_effect(const effect::Xp& effect, EffectRun& run);
void apply_effect(const effect::CollectIngredient& effect, EffectRun& run);
void apply_effect(const effect::Chest& effect, EffectRun& run);
void apply_effect(const effect::Hurt& effect, EffectRun& run);
void apply_effect(const effect::Teleport& effect, EffectRun& run);
void apply_effect(const effect::Buff& effect, EffectRun& run);
void apply_effect(const effect::Cleanse& effect, EffectRun& run);
void apply_effect(const effect::Give& effect, EffectRun& run);
void apply_effect(const effect::Take& effect, EffectRun& run);
void apply_effect(const effect::OpenOffer& effect, EffectRun& run);

// In control_effects.cpp.
void apply_effect(const effect::SetVariable& effect, EffectRun& run);
void apply_effect(const effect::AddToVariable& effect, EffectRun& run);
void apply_effect(const effect::ChangeEvent& effect, EffectRun& run);
void apply_effect(const effect::CancelEvent& effect, EffectRun& run);
void apply_effect(const effect::Signal& effect, EffectRun& run);
void apply_effect(const effect::If& effect, EffectRun& run);
void apply_effect(const effect::Choose& effect, EffectRun& run);
void apply_effect(const effect::Repeat& effect, EffectRun& run);
void apply_effect(const effect::After& effect, EffectRun& run);
void apply_effect(const effect::At& effect, EffectRun& run);
void apply_effect(const effect::EachEnemy& effect, EffectRun& run);
void apply_effect(const effect::EachPlayer& effect, EffectRun& run);
void apply_effect(const effect::EachWeapon& effect, EffectRun& run);
void apply_effect(const effect::EachAlly& effect, EffectRun& run);
void apply_effect(const effect::EachPickup& effect, EffectRun& run);
void apply_effect(const effect::Announce& effect, EffectRun& run);
void apply_effect(const effect::NextPhase& effect, EffectRun& run);
void apply_effect(const effect::Win& effect, EffectRun& run);
void apply_effect(const effect::Lose& effect, EffectRun& run);

} // namespace totality
