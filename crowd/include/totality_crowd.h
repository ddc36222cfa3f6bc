/// Totality Crowd: moves up to millions of discs that chase targets, keep apart and go round walls.
///
/// Units are metres, seconds and radians. The same calls give the same bits on every platform, at any thread count and
/// SIMD width. A function that returns an error has changed nothing. Crowds share no state. Any number of threads may
/// call the functions that take a const crowd, while none calls one that does not.
#ifndef TOTALITY_CROWD_H
#define TOTALITY_CROWD_H

// NOLINTBEGIN(modernize-*, readability-identifier-naming): this header is C
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(TC_BUILD_SHARED)
#define TC_API __declspec(dllexport)
#elif defined(TC_BUILD_SHARED)
#define TC_API __attribute__((visibility("default")))
#else
#define TC_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define TC_MAX_BODIES 16000000
#define TC_MAX_TYPES 65536
#define TC_MAX_TARGETS 16
#define TC_MAX_COORDINATE 65536.0F ///< every position is within this distance of the origin, on each axis
#define TC_MAX_SPEED 240.0F
#define TC_MAX_MAP_SIDE 8192     ///< in tiles
#define TC_VACANT 0xFFFFFFFFU    ///< the slot of a row whose body has been destroyed
#define TC_FREE_SLOT 0x80000000U ///< `row_of_slot` is at least this where a slot has no body
#define TC_HEADING_UNIT 16384    ///< the length of a `TcHeading`

typedef enum TcResult {
    TC_OK,
    TC_INVALID_ARGUMENT, ///< a null pointer, a number that is out of range or not finite, or an unknown type
    TC_INVALID_BODY,     ///< the id is null, or its body has been destroyed
    TC_OUT_OF_MEMORY,
    TC_INVALID_DATA, ///< the bytes are not a well-formed saved crowd, or come from a later version
    TC_UNSUPPORTED   ///< this processor lacks the instruction set
} TcResult;

/// A short description in English. Never null.
TC_API const char* tc_result_text(TcResult result);

typedef struct TcVec2 {
    float x, y;
} TcVec2;

// ---------------------------------------------------------------------------------------------------------------------
// The map

/// The low four bits of a tile, which the caller sets. `tc_map_update` owns the others.
enum TcTileFlags {
    TC_TILE_WALL = 1,     ///< blocks every body
    TC_TILE_LOW_WALL = 2, ///< blocks all but flying bodies
    TC_TILE_SLOW = 4      ///< slows all but flying and swimming bodies
};

/// A grid of square tiles, outside which is wall. The caller owns it, so several crowds can share one, and it is not
/// copied or saved with a crowd. Tile (x, y) spans x to x + 1 and y to y + 1, times `tile_size`.
typedef struct TcMap {
    int32_t first_x, first_y; ///< the tile in the lowest corner, which may be negative
    int32_t width, height;    ///< 2 to `TC_MAX_MAP_SIDE`
    float tile_size;          ///< 0.25 to 16
    float slow_factor;        ///< multiplies speed on a slow tile: 0 to 1
    uint32_t revision;        ///< a crowd rebuilds its flow fields when this differs from the last that it saw
    uint8_t* tiles;           ///< tile (x, y) is at (y - first_y) * width + x - first_x; only `tc_map_update` writes it
} TcMap;

/// A map of 1 m tiles from the origin, on which slow tiles halve speed. It still needs `tc_map_update`.
TC_API TcMap tc_default_map(int32_t width, int32_t height, uint8_t* tiles);

/// Call this on a new map, and after changing tiles, with the lowest and highest tile changed. Changes `revision`.
/// Only the low four bits of each tile need be saved. A body inside a new wall can walk out, but is not pushed out.
TC_API TcResult tc_map_update(TcMap* map, int32_t low_x, int32_t low_y, int32_t high_x, int32_t high_y);

/// Whether a disc touches no wall. False if an argument is invalid.
TC_API bool tc_map_fits(const TcMap* map, TcVec2 centre, float radius, bool flies);

/// Whether a segment crosses no wall, as for a line of sight. False if an argument is invalid.
TC_API bool tc_map_is_clear(const TcMap* map, TcVec2 from, TcVec2 to, bool flies);

/// Moves a disc that is not in a crowd, such as a player, by `step`. It slides along walls and never passes one.
TC_API TcResult tc_map_slide(const TcMap* map, TcVec2* centre, TcVec2 step, float radius, bool flies);

// ---------------------------------------------------------------------------------------------------------------------
// The crowd

typedef struct TcCrowd TcCrowd;

/// Called only on the thread that calls the library. Memory must be aligned as `malloc` aligns it.
typedef struct TcAllocator {
    void* (*allocate)(void* context, size_t size); ///< returns null on failure
    void (*release)(void* context, void* memory, size_t size);
    void* context;
} TcAllocator;

/// Start from `tc_default_settings`. The comments give each default, and then its range.
typedef struct TcSettings {
    float time_step;   ///< 1/60 s; 0.001 to 0.1
    float speed_scale; ///< multiplies every type's speed: 1; 0 to 16

    float gap;         ///< bodies push each other when less than this is between them: 0.2; 0 to 1
    float stiffness;   ///< push speed for each metre of overlap: 10; 0 to 100. Above 0.2 / `time_step`, a crowd jitters
    float block_depth; ///< the overlap with a standing body ahead at which a body stops: 0.15; 0.01 to 2
    float swirl;       ///< a blocked body steps left at this fraction of its speed, so jams rotate: 0.14; -1 to 1
    float crush_depth; ///< the overlap at which it stops doing so: 0.3; 0.01 to 2
    float smoothing;   ///< how fast, per step, others notice that a body has started or stopped: 0.05; 0.001 to 1
    float small_radius; ///< larger bodies take a slow path, so keep them to a few thousand: 0.56; 0.05 to 0.85

    float near_distance;   ///< from a target, within which bodies steer more often: 50; 0 to 1e9
    float sleep_distance;  ///< from every target, beyond which bodies stand still: 1e9; 0 to 1e9
    int32_t near_interval; ///< steps between one body's decisions: 4; 1 to 1000
    int32_t far_interval;  ///< 16; 1 to 1000

    int32_t flow_radius;    ///< of the flow field around each target, in tiles: 48; 0 (none) to 1000
    int32_t flow_interval;  ///< steps before it may follow its target: 18; 0 to 1000
    float flow_shift;       ///< how far the target must have moved: 1; 0 to 1000
    int32_t whole_map_flow; ///< 1 to route distant bodies too, by a field that is 1 to 3 s old; 1; 0 or 1
} TcSettings;

TC_API TcSettings tc_default_settings(void);
/// The name of the first field that is out of range, or null if none is.
TC_API const char* tc_invalid_setting(const TcSettings* settings);

enum TcTypeFlags {
    TC_TYPE_FLIES = 1,       ///< crosses low walls and slow tiles, but still pushes and is pushed by every other body
    TC_TYPE_SWIMS = 2,       ///< crosses slow tiles at full speed
    TC_TYPE_IGNORES_FLOW = 4 ///< heads straight for its target, as does any body over two tiles wide
};

/// What bodies of one kind share. Start from `tc_default_body_type`.
typedef struct TcBodyType {
    float radius;      ///< 0.4; 0.05 to 16
    float mass;        ///< a heavier body pushes a lighter one aside, at most twice as hard: 1; 0.001 to 1e9
    float speed;       ///< 3; 0 to `TC_MAX_SPEED`. Pushes are limited to it too
    float turn_rate;   ///< 10; 0 to 1e4
    float ring;        ///< the distance that it keeps from its target: 0; 0 to 1000
    float orbit;       ///< how strongly it circles at that distance, where chasing is 1: 0; 0 to 100
    float orbit_width; ///< how far from the ring the circling fades out: 5; 0.01 to 1000
    float weave;       ///< how strongly it swings from side to side: 0; 0 to 100
    uint32_t flags;    ///< `TcTypeFlags`
} TcBodyType;

TC_API TcBodyType tc_default_body_type(void);
TC_API const char* tc_invalid_type_field(const TcBodyType* type);

/// Makes a crowd with the default settings, one default type and no bodies. A null `allocator` means `malloc`.
TC_API TcResult tc_crowd_create(const TcAllocator* allocator, TcCrowd** crowd);
/// Does nothing if `crowd` is null.
TC_API void tc_crowd_destroy(TcCrowd* crowd);

TC_API TcResult tc_crowd_get_settings(const TcCrowd* crowd, TcSettings* settings);
TC_API TcResult tc_crowd_set_settings(TcCrowd* crowd, const TcSettings* settings);

/// Replaces all types. A body's type is an index into this array, which must still have every type in use.
TC_API TcResult tc_crowd_set_types(TcCrowd* crowd, const TcBodyType* types, uint32_t count);

/// A crowd grows as needed. Within what is reserved, it allocates nothing. Set the settings and types first.
typedef struct TcCapacity {
    uint32_t rows; ///< the most bodies, plus the most that are destroyed between two steps
    uint32_t knockbacks;
    uint32_t targets;
    const TcMap* map;      ///< may be null
    const uint16_t* types; ///< those that will have bodies, whose flow fields are reserved; null for all
    uint32_t type_count;
} TcCapacity;

TC_API TcResult tc_crowd_reserve(TcCrowd* crowd, const TcCapacity* capacity);

/// Makes `to` equal to `from`, ids included, reusing its memory. The two then step alike.
TC_API TcResult tc_crowd_copy(TcCrowd* to, const TcCrowd* from);

typedef void TcWrite(void* context, const void* bytes, size_t size);
/// Passes the whole crowd to `write`, in pieces. Equal crowds give equal bytes, so they can also be hashed.
/// A loaded crowd steps as its original does, unless it was saved between a sort and a step with `reuse_sort`.
TC_API TcResult tc_crowd_save(const TcCrowd* crowd, TcWrite* write, void* context);

/// Makes a crowd from saved bytes, which later versions of the library will read too. Any bytes are safe to load, but
/// there is no checksum, so damage may go unnoticed.
TC_API TcResult tc_crowd_load(const TcAllocator* allocator, const void* bytes, size_t size, TcCrowd** crowd);

// ---------------------------------------------------------------------------------------------------------------------
// Stepping

typedef enum TcSimd { TC_SIMD_BEST, TC_SIMD_SCALAR, TC_SIMD_SSE4, TC_SIMD_AVX2, TC_SIMD_AVX512 } TcSimd;

/// The instruction set that this choice runs here, such as "AVX2" or "NEON". Null if the processor lacks it.
TC_API const char* tc_simd_name(TcSimd simd);

typedef void TcTask(void* data, uint32_t index);
/// How to run a step. All zero means the calling thread and the best instruction set.
typedef struct TcExecution {
    /// Calls `task(data, i)` for each i below `count`, in any order and on any threads, and returns when all are done.
    void (*parallel_for)(void* context, uint32_t count, TcTask* task, void* data);
    void* context;
    TcSimd simd;
} TcExecution;

/// Something that the caller moves, such as a player. Each body chases the nearest.
typedef struct TcTarget {
    TcVec2 position;
    TcVec2 velocity; ///< so that bodies are not held up by one that flees
    float radius;    ///< it pushes bodies out of this disc; 0 for none
    bool ignored;    ///< nobody chases it
} TcTarget;

/// The world during one step. Start from all zero. Nothing in it is kept after the call.
typedef struct TcStep {
    const TcMap* map;        ///< null for open ground
    const TcTarget* targets; ///< keep each at one index from step to step. With none to chase, bodies stop
    uint32_t target_count;
    bool frozen;     ///< only knockback moves anything
    bool reuse_sort; ///< skips sorting if `tc_crowd_sort` was called since a body was last added, moved or resized
    TcExecution execution;
} TcStep;

/// Advances by `time_step`: sorts, steers, separates, applies knockback and slides along walls.
TC_API TcResult tc_crowd_step(TcCrowd* crowd, const TcStep* step);

/// Drops vacant rows and reorders the rest. Queries are always exact, but after creating, loading or teleporting many
/// bodies they are slow until this or a step is called. `execution` may be null.
TC_API TcResult tc_crowd_sort(TcCrowd* crowd, const TcExecution* execution);

/// The next point on the flow field's route from `from` to a target, for a body of that type. It is the target itself
/// if nothing is in the way, but also if there is no route, and beyond `flow_radius` until a wall is next to `from`.
TC_API TcResult tc_crowd_route(TcCrowd* crowd, const TcStep* step, uint32_t target, uint16_t type, TcVec2 from,
                               TcVec2* waypoint);

// ---------------------------------------------------------------------------------------------------------------------
// Bodies

/// Stays valid until its body is destroyed. Slots are small and are reused, so they can index the caller's own arrays.
/// Slot 0 is a real one; the null id is the one whose generation is 0.
typedef struct TcBodyId {
    uint32_t slot, generation;
} TcBodyId;

enum TcBodyFlags {
    TC_BODY_MANUAL = 1,      ///< the step does not steer it; it keeps the motion that it was last given
    TC_BODY_PINNED = 2,      ///< it neither turns nor moves, except by knockback
    TC_BODY_NEVER_SLEEPS = 4 ///< ignores `sleep_distance`
};

/// All zero is a body of type 0 at the origin.
typedef struct TcBodyDef {
    TcVec2 position;
    uint16_t type;
    uint8_t flags; ///< `TcBodyFlags`
    float side;    ///< multiplies its type's orbit and weave: -2 to 2, usually about 1 or -1
} TcBodyDef;

typedef struct TcBody {
    TcVec2 position;
    TcVec2 heading;  ///< a unit vector
    TcVec2 velocity; ///< over the last step
    float radius;
    float mass;
    float side;
    float speed_scale;
    uint16_t type;
    uint8_t flags;
} TcBody;

/// `id` may be null.
TC_API TcResult tc_body_create(TcCrowd* crowd, const TcBodyDef* def, TcBodyId* id);
TC_API TcResult tc_body_destroy(TcCrowd* crowd, TcBodyId id);
TC_API bool tc_body_is_valid(const TcCrowd* crowd, TcBodyId id);
TC_API TcResult tc_body_get(const TcCrowd* crowd, TcBodyId id, TcBody* body);

TC_API TcResult tc_body_set_position(TcCrowd* crowd, TcBodyId id, TcVec2 position);
TC_API TcResult tc_body_set_type(TcCrowd* crowd, TcBodyId id, uint16_t type);
TC_API TcResult tc_body_set_flags(TcCrowd* crowd, TcBodyId id, uint8_t flags);
/// Multiplies its speed from its next decision on: 0 to 32.
TC_API TcResult tc_body_set_speed_scale(TcCrowd* crowd, TcBodyId id, float scale);

/// Moves it by `displacement` over the next `steps` steps, in place of its own motion and of any earlier knockback. Its
/// mass makes no difference, and only walls stop it. `steps` is 1 to 10,000, and each covers at most 100 m.
TC_API TcResult tc_body_knock_back(TcCrowd* crowd, TcBodyId id, TcVec2 displacement, uint32_t steps);

// These three set the motion of a manual body, which keeps it until told otherwise. It still separates from others and
// slides along walls. A body that is not manual drops it at its next decision. `map` may be null.

/// Turns it at once to `heading`, which need not be a unit vector. No speed scale or slow tile affects this speed.
TC_API TcResult tc_body_set_motion(TcCrowd* crowd, TcBodyId id, TcVec2 heading, float speed);
/// Turns it toward `desired`, by as much as it can in one step. Its speed becomes its type's, times the length of
/// `desired`, times `speed_factor`, and is then scaled and slowed as usual. If `desired` is zero, it turns to `look`.
TC_API TcResult tc_body_steer(TcCrowd* crowd, TcBodyId id, const TcMap* map, TcVec2 desired, TcVec2 look,
                              float speed_factor);
/// Steers it as its type chases, by one step's turn. `waypoint` is the next point on its way, or `target` if that is in
/// sight.
TC_API TcResult tc_body_chase(TcCrowd* crowd, TcBodyId id, const TcMap* map, TcVec2 target, TcVec2 waypoint);

// ---------------------------------------------------------------------------------------------------------------------
// Reading in bulk

typedef struct TcHeading {
    int16_t x, y;
} TcHeading;

typedef struct TcTraits {
    uint16_t type;
    uint8_t reserved[2];
} TcTraits;

/// The crowd's own arrays. Bodies change rows at every sort, and so at every step. A destroyed body leaves a vacant row
/// until the next one.
typedef struct TcBodies {
    uint32_t body_count;
    uint32_t row_count; ///< the length of the next seven arrays
    const float* x;
    const float* y;
    const float* previous_x; ///< before the last step, for interpolation; the same as `x` after a sort or a load
    const float* previous_y;
    const TcHeading* heading;
    const TcTraits* traits;
    const uint32_t* slot; ///< or `TC_VACANT`
    uint32_t slot_count;  ///< the length of the next two
    const uint32_t* row_of_slot;
    const uint32_t* generation_of_slot;
    uint32_t type_count;
    const TcBodyType* types;
} TcBodies;

/// The struct lasts as long as the crowd and is kept up to date, but any call that changes the crowd may move the
/// arrays. Null if `crowd` is.
TC_API const TcBodies* tc_crowd_bodies(const TcCrowd* crowd);

// ---------------------------------------------------------------------------------------------------------------------
// Queries

/// Called once for each body found, in the order of their rows. Return false to stop. It may knock back or destroy
/// bodies and set their flags and motion, but not create, move or resize one, nor sort or step.
typedef bool TcVisit(void* context, TcBodyId id, uint32_t row);

/// The bodies that touch a shape, whose measures are finite and at most 1e9. A capsule is all within `radius` of a
/// segment.
TC_API TcResult tc_query_circle(const TcCrowd* crowd, TcVec2 centre, float radius, TcVisit* visit, void* context);
TC_API TcResult tc_query_capsule(const TcCrowd* crowd, TcVec2 from, TcVec2 to, float radius, TcVisit* visit,
                                 void* context);
TC_API TcResult tc_query_box(const TcCrowd* crowd, TcVec2 low, TcVec2 high, TcVisit* visit, void* context);

/// Returns whether a body may be the answer. It may be asked about one more than once.
typedef bool TcFilter(void* context, TcBodyId id, uint32_t row);

typedef struct TcHit {
    TcBodyId id; ///< null if there is none. Ties go to the lower slot
    float distance;
} TcHit;

/// The body whose centre is nearest, within `radius`, which may be infinite. `filter` may be null.
TC_API TcResult tc_query_nearest(const TcCrowd* crowd, TcVec2 point, float radius, TcFilter* filter, void* context,
                                 TcHit* hit);
/// The first body on a segment, at distance 0 if it starts inside one. For walls, see `tc_map_is_clear`. `filter` may
/// be null.
TC_API TcResult tc_query_ray(const TcCrowd* crowd, TcVec2 from, TcVec2 to, TcFilter* filter, void* context, TcHit* hit);

/// A step's cost grows with the square of the bodies in one place. This visits those to destroy to bound it: small
/// ones beyond about `per_square_metre`, and large ones beyond `large_bodies`. Call it straight after `tc_crowd_sort`.
TC_API TcResult tc_query_excess(const TcCrowd* crowd, uint32_t per_square_metre, uint32_t large_bodies, TcVisit* visit,
                                void* context);

#ifdef __cplusplus
}
#endif
// NOLINTEND(modernize-*, readability-identifier-naming)

#endif
