/// Keeps one large object for reuse, so that its memory need not be allocated and touched again.
#pragma once

#include <memory>
#include <mutex>

namespace totality {

template <class T> class Recycler {
public:
    /// Returns the object that was last let go, with its old value, or else a new one. It may be let go on any thread,
    /// and may outlive this.
    std::shared_ptr<T> acquire() {
        std::unique_ptr<T> object = shelf_->exchange(nullptr);
        return {object ? object.release() : new T{},
                [shelf = shelf_](T* used) { shelf->exchange(std::unique_ptr<T>{used}); }};
    }

private:
    struct Shelf {
        std::mutex mutex;
        std::unique_ptr<T> spare;

        std::unique_ptr<T> exchange(std::unique_ptr<T> object) {
            const std::scoped_lock lock{mutex};
            spare.swap(object);
            return object;
        }
    };

    std::shared_ptr<Shelf> shelf_ = std::make_shared<Shelf>();
};

} // namespace totality
