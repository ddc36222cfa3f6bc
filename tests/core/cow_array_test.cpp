#include "core/cow_array.h"
#include "support/allocation_counter.h"

#include <gmock/gmock.h>

#include <future>
#include <numeric>

namespace totality {
namespace {

using testing::ElementsAre;

CowArray<int> one_two_three() {
    CowArray<int> array;
    for (const int number : {1, 2, 3}) array.push_back(number);
    return array;
}

TEST(CowArray, CopiesShareTheirElementsUntilOneChanges) {
    const CowArray<int> original = one_two_three();
    std::array<CowArray<int>, 5> copies;
    copies.fill(original);
    EXPECT_EQ(copies[0].data(), original.data());
    copies[0].edit()[1] = 7;
    copies[1].push_back(4);
    copies[2].resize(1);
    copies[2].resize(2);
    copies[3].assign(2, 9);
    copies[4].assign(copies[1]);
    EXPECT_THAT(copies, ElementsAre(ElementsAre(1, 7, 3), ElementsAre(1, 2, 3, 4), ElementsAre(1, 0), ElementsAre(9, 9),
                                    ElementsAre(1, 2, 3, 4)));
    EXPECT_NE(copies[4].data(), copies[1].data());
    EXPECT_THAT(original, ElementsAre(1, 2, 3));
}

TEST(CowArray, AllocatesOnlyToStopSharingAndKeepsItsCapacity) {
    CowArray<int> array = one_two_three();
    array.reserve(100);
    const std::size_t before = allocations_so_far();
    CowArray<int> copy = array;
    copy = {};
    array.assign(50, 1);
    EXPECT_EQ(allocations_so_far(), before);
    copy = array;
    array.unshare();
    array.assign(100, 2);
    EXPECT_EQ(allocations_so_far(), before + 1);
}

TEST(CowArray, ACopyOnAnotherThreadIsUnaffectedByChanges) {
    CowArray<int> array;
    for (int round = 0; round < 200; ++round) {
        array.assign(1000, round);
        auto sum = std::async(std::launch::async, [copy = array]() mutable {
            const CowArray<int> own = std::move(copy); // released on this thread
            return std::accumulate(own.begin(), own.end(), 0);
        });
        for (int& number : array.edit()) number = -1;
        ASSERT_EQ(sum.get(), 1000 * round);
    }
}

} // namespace
} // namespace totality
