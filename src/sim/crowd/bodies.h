/// The enemies' bodies: a crowd of the crowd library, as a value that can be copied, hashed and stored.
#pragma once

#include "core/shapes.h"
#include "core/tick.h"
#include "core/workers.h"
#include "protocol/ids.h"
#include "schema/blob.h"

#include <memory>
#include <span>

#include <totality_crowd.h>

namespace totality {

/// A stored state may hold points that are further out than the crowd accepts, so they are clamped.
constexpr TcVec2 to_crowd(Vec2 v) {
    return {std::clamp(v.x, -TC_MAX_COORDINATE, TC_MAX_COORDINATE),
            std::clamp(v.y, -TC_MAX_COORDINATE, TC_MAX_COORDINATE)};
}
constexpr float to_crowd_radius(float radius) {
    return std::clamp(radius, 0.0F, 4 * TC_MAX_COORDINATE);
}
constexpr TcBodyId to_crowd(EnemyHandle handle) {
    return {handle.slot, handle.generation};
}
constexpr Vec2 from_crowd(TcVec2 v) {
    return {v.x, v.y};
}
constexpr EnemyHandle from_crowd(TcBodyId id) {
    return {id.slot, id.generation};
}
/// The workers must outlive the result.
TcExecution to_crowd(const Workers& workers);

/// The instruction set that the crowd runs on, such as "AVX2". Null if this processor lacks it.
const char* simd_name(Simd simd);

/// Throws on an error, which is a lack of memory or a bug.
void check_crowd(TcResult result);

/// An enemy's handle is its body's id. Its row changes at every sort.
class Bodies {
public:
    Bodies();
    Bodies(const Bodies& other) : Bodies() { *this = other; }
    Bodies(Bodies&&) noexcept = default;
    Bodies& operator=(const Bodies& other);
    Bodies& operator=(Bodies&&) noexcept = default;
    ~Bodies() = default;

    TcCrowd* crowd() { return crowd_.get(); }
    const TcCrowd* crowd() const { return crowd_.get(); }
    const TcBodies& columns() const { return *columns_; }

    bool is_alive(EnemyHandle handle) const {
        return handle.slot < columns_->slot_count && columns_->generation_of_slot[handle.slot] == handle.generation &&
               is_used(handle.slot);
    }
    bool is_used(std::uint32_t slot) const { return columns_->row_of_slot[slot] < TC_FREE_SLOT; }
    EnemyHandle handle_in(std::uint32_t slot) const { return {slot, columns_->generation_of_slot[slot]}; }
    /// The enemy must be alive.
    std::size_t row_of(EnemyHandle handle) const {
        if (!is_used(handle.slot)) check_crowd(TC_INVALID_BODY);
        return columns_->row_of_slot[handle.slot];
    }

    // These take a row, which may be vacant: a dead enemy's stays until the next sort.
    std::size_t row_count() const { return columns_->row_count; }
    bool occupied(std::size_t row) const { return columns_->slot[row] != TC_VACANT; }
    std::uint32_t slot(std::size_t row) const { return columns_->slot[row]; }
    Vec2 position(std::size_t row) const { return {columns_->x[row], columns_->y[row]}; }
    /// The last tick's move.
    Vec2 delta(std::size_t row) const {
        return position(row) - Vec2{columns_->previous_x[row], columns_->previous_y[row]};
    }
    Vec2 heading(std::size_t row) const {
        return Vec2{static_cast<float>(columns_->heading[row].x), static_cast<float>(columns_->heading[row].y)} /
               TC_HEADING_UNIT;
    }
    float radius(std::size_t row) const { return columns_->types[columns_->traits[row].type].radius; }
    float mass(std::size_t row) const { return columns_->types[columns_->traits[row].type].mass; }

    TcBody get(EnemyHandle handle) const;
    void set_position(EnemyHandle handle, Vec2 at);
    /// Turns it at once. The crowd step overrides this unless the enemy has an AI state that drives it.
    void set_motion(EnemyHandle handle, Vec2 heading, float speed);
    /// Makes queries fast again after enemies have moved or spawned.
    void sort(const Workers& workers);

    void save_blob(BlobWrite* write, void* context) const;
    /// Throws `CorruptData`.
    void load_blob(std::string_view bytes);

private:
    struct Destroy {
        void operator()(TcCrowd* crowd) const { tc_crowd_destroy(crowd); }
    };

    void adopt(TcCrowd* crowd);

    std::unique_ptr<TcCrowd, Destroy> crowd_;
    const TcBodies* columns_ = nullptr;
};

} // namespace totality
