#include "arm_compute/runtime/BlobLifetimeManager.h"
#include "arm_compute/runtime/OffsetLifetimeManager.h"
#include "arm_compute/runtime/PoolManager.h"
#include "arm_compute/runtime/Tensor.h"
#include "tests/validation/memory/Refused.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <random>
#include <thread>

namespace arm_compute::test {
namespace {

class MemoryManagers : public testing::TestWithParam<MappingType> {
protected:
    static void start(MemoryGroup &group, Tensor &tensor, size_t bytes, size_t alignment = 0)
    {
        tensor.allocator()->init(TensorInfo(TensorShape(bytes), 1, DataType::U8), alignment);
        group.manage(&tensor);
    }

    static void add(MemoryGroup &group, Tensor &tensor, size_t bytes)
    {
        start(group, tensor, bytes);
        tensor.allocator()->allocate();
    }

    size_t pool_bytes() const
    {
        size_t bytes = offsets_->info().size;
        for (const BlobInfo &blob : blobs_->info()) bytes += blob.size;
        return bytes;
    }

    std::shared_ptr<BlobLifetimeManager> blobs_ = std::make_shared<BlobLifetimeManager>();
    std::shared_ptr<OffsetLifetimeManager> offsets_ = std::make_shared<OffsetLifetimeManager>();
    std::shared_ptr<IMemoryManager> manager_ = std::make_shared<MemoryManagerOnDemand>(
        GetParam() == MappingType::BLOBS ? std::shared_ptr<ILifetimeManager>(blobs_) : offsets_,
        std::make_shared<PoolManager>());
    MemoryGroup group_{manager_};
    Allocator allocator_;
};

TEST_P(MemoryManagers, AChainOfTensorsNeedsTwoSlots)
{
    Tensor a, b, c;
    start(group_, a, 256);
    start(group_, b, 128);
    a.allocator()->allocate();
    start(group_, c, 1024);
    b.allocator()->allocate();
    c.allocator()->allocate();
    EXPECT_EQ(pool_bytes(), 1024U + 128U);

    manager_->populate(allocator_, 1);
    EXPECT_EQ(a.buffer(), nullptr);
    {
        const MemoryGroupResourceScope scope(group_);
        ASSERT_NE(a.buffer(), nullptr);
        EXPECT_EQ(a.buffer(), c.buffer());
        EXPECT_NE(a.buffer(), b.buffer());
    }
    EXPECT_EQ(a.buffer(), nullptr);
}

TEST_P(MemoryManagers, TensorsThatLiveTogetherAreApartAndAligned)
{
    constexpr size_t count = 40;
    std::mt19937 random(1);
    std::vector<size_t> events(2 * count);
    std::iota(events.begin(), events.end(), 0);
    std::shuffle(events.begin(), events.end(), random);
    std::vector<Tensor> tensors(count);
    std::vector<std::vector<size_t>> times(count);
    for (size_t time = 0; time < events.size(); ++time) {
        const size_t i = events[time] / 2;
        if (times[i].empty())
            start(group_, tensors[i], 1 + random() % 999, size_t{1} << i % 10);
        else
            tensors[i].allocator()->allocate();
        times[i].push_back(time);
    }

    manager_->populate(allocator_, 1);
    const MemoryGroupResourceScope scope(group_);
    const auto begin = [&](size_t i) { return reinterpret_cast<uintptr_t>(tensors[i].buffer()); };
    const auto end = [&](size_t i) { return begin(i) + tensors[i].info()->total_size(); };
    for (size_t i = 0; i < count; ++i) {
        ASSERT_NE(begin(i), 0U);
        EXPECT_EQ(begin(i) % std::max(size_t{1} << i % 10, size_t{64}), 0U);
        for (size_t j = 0; j < i; ++j) {
            const bool together = times[i][0] < times[j][1] && times[j][0] < times[i][1];
            EXPECT_TRUE(!together || end(i) <= begin(j) || end(j) <= begin(i)) << i << " and " << j;
        }
    }
}

TEST_P(MemoryManagers, GroupsShareAPoolOrTakeOneEach)
{
    MemoryGroup other(manager_);
    Tensor a, b;
    add(group_, a, 64);
    add(other, b, 640);
    EXPECT_EQ(pool_bytes(), 640U);
    manager_->populate(allocator_, 2);

    group_.acquire();
    const uint8_t *first = a.buffer();
    group_.release();
    const MemoryGroupResourceScope outer(other), inner(group_);
    EXPECT_EQ(b.buffer(), first);
    EXPECT_NE(a.buffer(), first);
}

TEST_P(MemoryManagers, ThreadsTakeTurnsWithOnePool)
{
    MemoryGroup other(manager_);
    Tensor a, b;
    add(group_, a, 1);
    add(other, b, 1);
    manager_->populate(allocator_, 1);
    const auto work = [](MemoryGroup &group, Tensor &tensor, uint8_t mark) {
        for (int turn = 0; turn < 20; ++turn) {
            const MemoryGroupResourceScope scope(group);
            *tensor.buffer() = mark;
            std::this_thread::yield();
            EXPECT_EQ(*tensor.buffer(), mark);
        }
    };
    std::thread thread([&] { work(other, b, 2); });
    work(group_, a, 1);
    thread.join();
}

TEST_P(MemoryManagers, MovedTensorsAndViewsFollowThePoolEvenUnpopulated)
{
    Tensor original, view;
    start(group_, original, 8);
    Tensor moved = std::move(original);
    moved.allocator()->allocate();
    TensorInfo part(TensorShape(2U), 1, DataType::U8);
    view.allocator()->init(*moved.allocator(), Coordinates(3), part);

    group_.acquire();
    ASSERT_NE(moved.buffer(), nullptr);
    EXPECT_EQ(view.ptr_to_element(Coordinates(0)), moved.buffer() + 3);
    group_.release();
    EXPECT_EQ(view.buffer(), nullptr);
    EXPECT_EQ(manager_->pool_manager()->num_pools(), 0U);
    EXPECT_TRUE(manager_->lifetime_manager()->release_group(&group_));
    EXPECT_TRUE(group_.mappings().empty());
}

TEST_P(MemoryManagers, MisuseIsNamed)
{
    MemoryGroup other(manager_);
    Tensor a, late;
    start(group_, a, 64);
    expect_refused("managed already", [&] { group_.manage(&a); });
    expect_refused("another memory group", [&] { other.manage(&a); });
    expect_refused("not been allocated", [&] { manager_->populate(allocator_, 1); });
    EXPECT_FALSE(bool(a.allocator()->import_memory(&late)));
    a.allocator()->allocate();
    expect_refused("lifetime has ended", [&] { a.allocator()->allocate(); });
    manager_->populate(allocator_, 1);
    expect_refused("clear it first", [&] { manager_->populate(allocator_, 1); });

    add(other, late, 65);
    expect_refused("too small", [&] { other.acquire(); });
    const MemoryGroupResourceScope scope(group_);
    expect_refused("release it first", [&] { group_.acquire(); });
    expect_refused("in use", [&] { manager_->clear(); });
}

INSTANTIATE_TEST_SUITE_P(Each, MemoryManagers, testing::Values(MappingType::BLOBS, MappingType::OFFSETS));

TEST(MemoryGroups, WithoutAManagerTensorsOwnTheirMemory)
{
    MemoryGroup group;
    Tensor tensor;
    tensor.allocator()->init(TensorInfo(TensorShape(4U), 1, DataType::F32));
    group.manage(&tensor);
    tensor.allocator()->allocate();
    EXPECT_NE(tensor.buffer(), nullptr);
    expect_refused("has memory already", [&] { MemoryGroup(MemoryManagerOnDemand::make_default()).manage(&tensor); });
}

TEST(Allocators, AlignAndRefuse)
{
    Allocator allocator;
    void *memory = allocator.allocate(10, 4096);
    EXPECT_EQ(reinterpret_cast<uintptr_t>(memory) % 4096, 0U);
    allocator.free(memory);
    expect_refused("power of two", [&] { allocator.make_region(10, 3); });
    EXPECT_EQ(allocator.make_region(10, 0)->extract_subregion(4, 7), nullptr);
}

} // namespace
} // namespace arm_compute::test
