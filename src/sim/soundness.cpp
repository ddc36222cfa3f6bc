#include "sim/soundness.h"

#include "core/match.h"
#include "schema/vet.h"
#include "sim/players/build_up.h"
#include "sim/stages/fog.h"
#include "world/soundness.h"

namespace totality {
namespace {

struct Inspector {
    const State& state;
    const Content& content;
    const StageDef& stage = content.stages[state.setup.stage];
    const Terrain& terrain = state.terrain;
    const Enemies& enemies = state.enemies;

    /// `what` and `number` name the object that refers to the player, for the error message.
    void seat(PlayerId player, const char* what, std::size_t number) const {
        insist(!player || indexes(player.index, state.players), "{} {} refers to player {}, but the player count is {}",
               what, number, player.index, state.players.size());
    }

    /// A wave's counts are loop bounds, so they need a limit.
    static void counted(const WaveClock& wave) {
        insist(wave.sent >= 0 && wave.total <= 1 << 25, "the wave has spawned {} of {} enemies, which is out of range",
               wave.sent, wave.total);
    }

    void place(Vec2 point, const char* what, std::size_t number) const {
        insist(terrain.extent().grown(1).contains(point), "{} {} is at ({}, {}), outside the map", what, number,
               point.x, point.y);
    }

    void player(const Player& self, std::size_t number) const {
        check_build(self.build, self.character, content);
        place(self.position, "player", number);
        for (const HeldWeapon& held : self.weapons)
            insist(self.build.has(held.kind), "player {} holds weapon {}, which is not in their build", number,
                   held.kind.index);
        for (const Armed& armed : self.triggers)
            insist(find_trigger(armed, content) != nullptr && trigger_of(armed, content).on == armed.on,
                   "trigger {} of player {} has no matching definition in slot {}", &armed - self.triggers.data(),
                   number, armed.slot);
        for (const auto& [ingredient, count] : self.satchel.held)
            insist(bool{ingredient.as<PickupDef>()}, "player {} has an ingredient with id {:#x}, which is not a pickup",
                   number, ingredient.bits);
    }

    void flow(const FlowField& field, std::size_t number) const {
        const std::size_t side = 2 * trail_reach(stage) + 1;
        insist(field.reach == trail_reach(stage) && field.steps.size() == field.sight.size() &&
                   field.steps.size() == side * side,
               "flow field {} has reach {}, {} cells and {} sight cells; expected reach {} and {} of each", number,
               field.reach, field.steps.size(), field.sight.size(), trail_reach(stage), side * side);
    }

    void party() const {
        const std::size_t seats = state.setup.characters.size();
        insist(state.players.size() == seats && state.trails.near.size() == seats * passages,
               "there are {} players and {} flow fields; expected {} and {}", state.players.size(),
               state.trails.near.size(), seats, seats * passages);
        for (std::size_t i = 0; i < state.players.size(); ++i) player(state.players[i], i);
        for (std::size_t i = 0; i < state.trails.near.size(); ++i) flow(state.trails.near[i].flow, i);
        const FarFlow& far = state.trails.far;
        const std::size_t tiles = terrain.heights.size();
        insist((far.steps.empty() || far.steps.size() == tiles) &&
                   (far.counting.size() == tiles || (far.counting.empty() && far.front.empty())),
               "the global flow field has {} finished cells and {} in progress, but the map has {} tiles",
               far.steps.size(), far.counting.size(), tiles);
        for (const Tile tile : far.front)
            insist(terrain.contains(tile), "the global flow field's frontier has tile ({}, {}), outside the map",
                   tile.x, tile.y);

        const Chart blank = blank_chart(terrain);
        insist(state.chart.side == blank.side && state.chart.known.size() == blank.known.size(),
               "the explored map has side {} and {} cells; expected {} and {}", state.chart.side,
               state.chart.known.size(), blank.side, blank.known.size());
        insist(state.now >= Tick{}, "the current tick is {}, which is negative", state.now.count);

        const Offer& offer = state.offer;
        seat(offer.player, "offer", static_cast<std::size_t>(offer.serial));
        insist(bool{offer.player} != offer.cards.empty() &&
                   (offer.kind != OfferKind::replace || !offer.player || offer.incoming.as<DecreeDef>()),
               "offer {} is incomplete: player {}, {} cards, incoming id {:#x}", offer.serial, offer.player.index,
               offer.cards.size(), offer.incoming.bits);
        const bool at_shrine = offer.kind == OfferKind::decree || offer.kind == OfferKind::replace;
        for (const Gift card : offer.cards)
            insist(!card.as<CharacterDef>() && (!at_shrine || card.as<DecreeDef>() || card.as<BlessingDef>()),
                   "offer {} has a card with id {:#x}, which that kind of offer cannot have", offer.serial, card.bits);
    }

    void post(const Post& duty, const char* what, std::size_t number, int waypoint = -1) const {
        if (duty.duty != Duty::patrol && duty.duty != Duty::march) return;
        insist(indexes(duty.route.index, terrain.routes), "{} {} follows route {}, but the route count is {}", what,
               number, duty.route.index, terrain.routes.size());
        const std::vector<Vec2>& points = terrain.routes[duty.route.index].points;
        insist(waypoint >= -1 && waypoint < std::ssize(points) && (duty.duty == Duty::patrol || points.size() > 1),
               "{} {} cannot follow route {} at waypoint {}: its waypoint count is {}", what, number, duty.route.index,
               waypoint, points.size());
    }

    void bodies() const {
        const Bodies& all = enemies.bodies;
        for (const auto* column : {&all.x, &all.y, &all.radius, &all.mass, &all.heading_x, &all.heading_y, &all.pace,
                                   &all.top_speed, &all.progress, &all.step_x, &all.step_y})
            insist(column->size() == all.size(), "a column of the enemy bodies has {} rows; expected {}",
                   column->size(), all.size());
        insist(enemies.capacity == stage.director.cap + stage.director.reserve &&
                   enemies.rows.size() == enemies.slots.size() && enemies.gaits.size() == enemies.slots.size(),
               "the enemy pool has capacity {} (expected {}), {} slots, {} row indices and {} locomotion entries",
               enemies.capacity, stage.director.cap + stage.director.reserve, enemies.slots.size(), enemies.rows.size(),
               enemies.gaits.size());
        for (std::size_t row = 0; row < all.size(); ++row) {
            insist(terrain.extent().grown(1000).contains(all.position(row)), "body {} is at ({}, {}), outside the map",
                   row, all.x[row], all.y[row]);
            insist(!enemies.occupied(row) || (indexes(all.slot[row], enemies.slots) && enemies.at(row).kind &&
                                              enemies.rows[all.slot[row]] == row),
                   "body {} refers to enemy {}, which does not own it", row, all.slot[row]);
        }
    }

    void pool() const {
        std::vector<bool> unused(enemies.slots.size());
        for (const std::uint32_t slot : enemies.free_slots) {
            insist(indexes(slot, unused) && !unused[slot],
                   "free enemy slot {} is listed twice or is beyond the {} slots", slot, unused.size());
            unused[slot] = true;
        }
        for (std::uint32_t slot = 0; slot < enemies.slots.size(); ++slot) {
            const Enemy& enemy = enemies.slots[slot];
            insist(unused[slot] == !enemy.kind, "enemy slot {} is {} the free list", slot,
                   enemy.kind ? "in use but on" : "empty but not on");
            if (!enemy.kind) continue;
            insist(enemy.generation != 0 && indexes(enemies.rows[slot], enemies.bodies) &&
                       enemies.bodies.slot[enemies.rows[slot]] == slot,
                   "enemy {} (generation {}) refers to body {}, which it does not own", slot, enemy.generation,
                   enemies.rows[slot]);
            insist(enemy.health > 0 && enemy.health < 2 * enemy.most_health,
                   "enemy {} has health {}, out of range for its maximum of {}", slot, enemy.health, enemy.most_health);
            insist(enemy.phase >= 1 && enemy.phase <= std::ssize(content.enemies[enemy.kind].phases) + 1,
                   "enemy {} is in phase {}, which its definition does not have", slot, enemy.phase);
            insist(enemy.ailing == Ailing::none ||
                       (indexes(enemy.ailing, enemies.ailing) &&
                        enemies.ailing[enemy.ailing].enemy == EnemyHandle{slot, enemy.generation}),
                   "enemy {} refers to status set {}, which it does not own", slot, enemy.ailing);
        }
        for (const Ailing& ailing : enemies.ailing) {
            const Enemy* sufferer = enemies.find(ailing.enemy);
            insist(ailing.count <= ailing.room.size() &&
                       (sufferer == nullptr || sufferer->ailing == &ailing - enemies.ailing.data()),
                   "status set {} (count {}) is too large or does not belong to enemy {}",
                   &ailing - enemies.ailing.data(), ailing.count, ailing.enemy.slot);
            for (const Dose& dose : ailing.doses()) {
                insist(bool{dose.status}, "enemy {} has a status with a null id", ailing.enemy.slot);
                seat(dose.credit.player, "a status on enemy", ailing.enemy.slot);
                insist(dose.credit.player || dose.per_second + dose.owed == 0,
                       "status {} on enemy {} deals damage but has no owner", dose.status.index, ailing.enemy.slot);
            }
        }
        for (std::size_t i = 0; i < enemies.arriving.size(); ++i) post(enemies.arriving[i].post, "pending spawn", i);
        for (std::size_t i = 0; i < state.director.orders.size(); ++i)
            post(state.director.orders[i].spawn.post, "spawn request", i);
    }

    void mind(const Mind& self) const {
        const Enemy* enemy = enemies.find(self.enemy);
        insist(enemy != nullptr, "an AI state refers to enemy {} (generation {}), which does not exist",
               self.enemy.slot, self.enemy.generation);
        insist(self.path.is_sound(), "enemy {} is at corner {} of {} on its path, which is out of range",
               self.enemy.slot, self.path.next, self.path.count);
        seat(self.target, "enemy", self.enemy.slot);
        post(self.post, "enemy", self.enemy.slot, self.waypoint);

        const bool has_attack = indexes(self.attack, content.enemies[enemy->kind].attacks);
        insist(enemy->pose == Pose::moving ? has_attack || self.attack == -1 : has_attack && self.target,
               "enemy {} uses attack {}, which {}", self.enemy.slot, self.attack,
               has_attack ? "has no target" : "its definition does not have");
    }

    /// A room's interactables must match those that its definition creates.
    void chamber(const Chamber& inside, const Room& room, std::size_t number) const {
        insist(terrain.contains(room.middle), "room {} is centred on tile ({}, {}), outside the map", number,
               room.middle.x, room.middle.y);
        place(room.entry, "the entry of room", number);
        for (const Rect& ground : {room.ground, room.parent ? room.corridor : room.ground})
            insist(std::min(ground.size().x, ground.size().y) >= 2,
                   "room {} or its corridor is {} by {} m; the minimum is 2 by 2", number, ground.size().x,
                   ground.size().y);
        Random any;
        const std::vector<Fixture> planned = furnish(room, content.rooms[room.plan], any).fixtures;
        insist(inside.fixtures.size() >= planned.size(), "room {} has {} interactables; expected at least {}", number,
               inside.fixtures.size(), planned.size());
        for (std::size_t i = 0; i < inside.fixtures.size(); ++i) {
            const Fixture& fixture = inside.fixtures[i];
            insist(i < planned.size() ? fixture.role == planned[i].role && fixture.position == planned[i].position
                                      : fixture.role == Role::stairs,
                   "interactable {} of room {}, at ({}, {}), does not match the room's definition", i, number,
                   fixture.position.x, fixture.position.y);
            insist(!fixture.offer || fixture.offer.as<PickupDef>(),
                   "interactable {} of room {} sells id {:#x}, which is not a pickup", i, number, fixture.offer.bits);
        }
    }

    void operator()(const DescentGoal& goal) const {
        const auto& def = std::get<DescentGoal::Def>(stage.goal);
        insist(goal.chambers.size() == goal.rooms.size() && indexes(goal.here.index, goal.rooms),
               "the party is in room {}, but there are {} rooms and {} room states", goal.here.index, goal.rooms.size(),
               goal.chambers.size());
        counted(goal.wave);
        for (std::size_t i = 0; i < goal.rooms.size(); ++i) {
            const Room& room = goal.rooms[i];
            const RoomDef& plan = content.rooms[room.plan];
            insist(indexes(room.floor, def.floors) && indexes(room.depth, goal.rooms),
                   "room {} has floor {} and depth {}, one of which is out of range", i, room.floor, room.depth);
            insist(room.parent
                       ? room.parent.index < i && indexes(room.door.index, terrain.doors) &&
                             indexes(room.parents_door.index, terrain.doors) && indexes(room.beat.index, terrain.routes)
                       : !room.door,
                   "room {} has an invalid connection: parent {}, doors {} and {}, patrol route {}", i,
                   room.parent.index, room.door.index, room.parents_door.index, room.beat.index);
            insist(!room.lairs.empty() || (plan.count[1] == 0 && (goal.here.index != i || goal.wave.total == 0)),
                   "room {} has enemies but no spawn points", i);
            chamber(goal.chambers[i], room, i);
            insist(std::ranges::count(goal.chambers[i].fixtures, Role::stairs, &Fixture::role) == 0 ||
                       std::ranges::count(goal.rooms, room.floor + 1, &Room::floor) > 0,
                   "room {} has stairs, but floor {} has no rooms", i, room.floor + 1);
        }
    }

    void operator()(const EclipseGoal& goal) const {
        insist(goal.gates.size() == terrain.doors.size(), "there are {} gates for {} doors", goal.gates.size(),
               terrain.doors.size());
    }

    void operator()(const VigilGoal& goal) const {
        const auto& def = std::get<VigilGoal::Def>(stage.goal);
        std::size_t lanes = 0;
        for (const VigilLevel& each : def.levels) lanes += each.lanes.size();
        insist(indexes(goal.level, def.levels) && terrain.starts.size() == def.levels.size() &&
                   terrain.routes.size() == lanes,
               "the run is at level {} on a map with {} bases and {} lanes, but the stage has {} levels and {} lanes",
               goal.level, terrain.starts.size(), terrain.routes.size(), def.levels.size(), lanes);
        for (std::size_t i = 0; i < lanes; ++i)
            insist(terrain.routes[i].points.size() > 1, "lane {} has {} waypoints; the minimum is 2", i,
                   terrain.routes[i].points.size());
        const VigilLevel& level = def.levels[goal.level];
        const bool more_to_come = goal.quiet && goal.level + 1 < std::ssize(def.levels);
        insist(goal.round >= 0 &&
                   goal.round < level.rounds() + (more_to_come || state.outcome != Outcome::running ? 1 : 0),
               "level {} is at round {}, but its round count is {}", goal.level, goal.round, level.rounds());
        insist(!goal.begun || goal.fixtures.size() == def.potions.size() + level.lanes.size() + 2,
               "level {} has {} interactables; expected {}", goal.level, goal.fixtures.size(),
               def.potions.size() + level.lanes.size() + 2);
        counted(goal.wave);
        insist(goal.quiet || goal.round == level.rounds() ||
                   goal.wave.total <= begin_wave(timetable_of(level.wave_in(goal.round)), 0, {}).total,
               "round {} has {} enemies, more than its definition allows", goal.round, goal.wave.total);

        const Ember& ember = goal.ember;
        seat(ember.bearer, "the objective of level", static_cast<std::size_t>(goal.level));
        insist(ember.is != EmberIs::borne || ember.bearer,
               "the objective of level {} is being carried but has no carrier", goal.level);
        insist(ember.is != EmberIs::stolen || (indexes(ember.way_out.index, terrain.routes) &&
                                               indexes(ember.waypoint, terrain.routes[ember.way_out.index].points)),
               "the objective's thief heads for waypoint {} of route {}, which does not exist", ember.waypoint,
               ember.way_out.index);
    }

    void minds() const {
        std::vector<bool> minded(enemies.slots.size());
        for (const Mind& each : state.minds.all) {
            mind(each);
            insist(!minded[each.enemy.slot], "enemy {} has two AI states", each.enemy.slot);
            minded[each.enemy.slot] = true;
        }
    }

    void gems() const {
        std::int64_t lying = 0;
        for (std::size_t i = 0; i < state.gems.lying.size(); ++i) {
            const Gem& gem = state.gems.lying[i];
            seat(gem.latched, "gem", i);
            lying += gem.worth;
            insist(lying <= state.gems.dropped, "gems 0 to {} hold {} XP, but only {} was dropped", i, lying,
                   state.gems.dropped);
        }
    }

    void attacks() const {
        for (std::size_t i = 0; i < state.hazards.size(); ++i) {
            const Hazard& hazard = state.hazards[i];
            insist(bool{hazard.credit.player}, "hazard {} has no owner", i);
            seat(hazard.credit.player, "hazard", i);
        }
        std::size_t doomed = 0;
        for (std::size_t i = 0; i < state.blasts.rolling.size(); ++i) {
            const Blast& blast = state.blasts.rolling[i];
            insist(bool{blast.credit.player}, "blast {} has no owner", i);
            seat(blast.credit.player, "blast", i);
            doomed += blast.doomed;
        }
        insist(doomed == state.blasts.doomed.size(), "the blasts count {} pending hits, but {} are stored", doomed,
               state.blasts.doomed.size());
        for (std::size_t i = 0; i < state.projectiles.flying.size(); ++i) {
            const Projectile& shot = state.projectiles.flying[i];
            const Motion& motion = content.weapons[shot.weapon].motion;
            insist(shot.credit.player || (!shot.in_hand && !is_any<motion::Sentry>(motion)),
                   "projectile {} of weapon {} needs a player but has no owner", i, shot.weapon.index);
            insist(!is_any<motion::Orbit>(motion) || shot.figures.range >= tightest_orbit,
                   "projectile {} has orbit radius {}; the minimum is {}", i, shot.figures.range, tightest_orbit);
            seat(shot.credit.player, "projectile", i);
        }
    }

    void everything() const {
        check_terrain(terrain);
        party();
        bodies();
        pool();
        minds();
        gems();
        attacks();
        insist(state.goal.index() == stage.goal.index(), "the run has game mode {}, but its stage has mode {}",
               state.goal.index(), stage.goal.index());
        std::visit(*this, state.goal);
    }
};

} // namespace

void check_setup(const Setup& setup, const Content& content) {
    insist(setup.characters.size() <= most_players, "there are {} players; the maximum is {}", setup.characters.size(),
           most_players);
    for (const Build* build : {&setup.gifts, &setup.keepsakes}) {
        check_ranks(*build, content);
        insist(build->count<CharacterDef>() + build->count<EvolutionDef>() == 0,
               "the starting items include {} characters and {} evolutions, which cannot be granted",
               build->count<CharacterDef>(), build->count<EvolutionDef>());
    }
}

void check_state(const State& state, const Content& content) {
    check_setup(state.setup, content);
    Inspector{state, content}.everything();
}

} // namespace totality
