// Lets the passes and the memory plan be tested on any type, apart from what the CPU has kernels for.
#pragma once

#include "src/graph/Backend.h"

namespace arm_compute::test {

class FakeTask final : public graph::Task {
public:
    explicit FakeTask(unsigned overwritable) : overwritable_(overwritable) {}

    const char *kernel_name() const override { return "fake"; }
    bool may_overwrite(size_t input) const override { return (overwritable_ >> input & 1U) != 0; }
    bool absorbs(size_t) const override { return false; }
    void prepare(const std::vector<const ITensor *> &) override {}
    void bind(std::vector<const ITensor *>, ITensor *) override {}
    void run() override {}

private:
    unsigned overwritable_; ///< A bit for each input.
};

class FakeBackend final : public graph::Backend {
public:
    explicit FakeBackend(bool accepts = true) : accepts_(accepts) {}

    Status validate(const graph::Network &network, const graph::Node &node) const override
    {
        TensorInfo resolved;
        return accepts_ ? ops::resolve_output(node.op, network.infos_of(node.inputs), &node.info, resolved)
                        : ops::refuse({"refused"});
    }
    std::unique_ptr<graph::Task> create(const graph::Network &, const graph::Node &) override { return nullptr; }
    void allocate(size_t) override {}
    ITensor *arena_tensor(const TensorInfo &, size_t) override { return nullptr; }
    ITensor *keep(std::shared_ptr<Tensor>) override { return nullptr; }
    bool access(graph::ITensorAccessor &, ITensor &) override { return false; }
    void finish() override {}

private:
    bool accepts_;
};

} // namespace arm_compute::test
