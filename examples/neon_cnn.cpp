// A small convolutional network made of functions, whose intermediate tensors share memory.
#include "arm_compute/runtime/BlobLifetimeManager.h"
#include "arm_compute/runtime/NEON/functions/NEActivationLayer.h"
#include "arm_compute/runtime/NEON/functions/NEConvolutionLayer.h"
#include "arm_compute/runtime/NEON/functions/NEFullyConnectedLayer.h"
#include "arm_compute/runtime/NEON/functions/NEPoolingLayer.h"
#include "arm_compute/runtime/NEON/functions/NESoftmaxLayer.h"
#include "arm_compute/runtime/PoolManager.h"
#include "utils/Utils.h"

#include <algorithm>
#include <deque>

using namespace arm_compute;

namespace {

class Cnn final : public utils::Example {
public:
    bool do_setup(int, char **) override
    {
        tail_ = seeded(TensorShape(1U, 32U, 32U));
        add_stage(5, 8);
        add_stage(3, 16);
        const size_t features = tail_->info()->tensor_shape().total_size();
        add<NEFullyConnectedLayer>([&](auto &layer, Tensor *input, Tensor *output) {
            layer.configure(input, seeded(TensorShape(features, classes)), seeded(TensorShape(classes)), output);
        });

        // The result is read after the run, so it has memory of its own.
        softmax_.configure(tail_, &probabilities_);
        tail_->allocator()->allocate();
        probabilities_.allocator()->allocate();
        manager_->populate(allocator_, 1);
        return true;
    }

    void do_run() override
    {
        {
            const MemoryGroupResourceScope scope(group_);
            for (const auto &layer : layers_) layer->run();
            softmax_.run();
        }
        size_t separate = 0, shared = 0;
        for (const Tensor &tensor : intermediates_) separate += tensor.info()->total_size();
        for (const BlobInfo &blob : lifetimes_->info()) shared += blob.size;
        const auto *values = reinterpret_cast<const float *>(probabilities_.buffer());
        const float *best = std::max_element(values, values + classes);
        std::cout << "Seeded weights give class " << best - values << " a probability of " << *best << '\n'
                  << intermediates_.size() << " tensors of " << separate << " bytes in all share " << shared << '\n';
    }

private:
    static constexpr unsigned int classes = 10;

    Tensor *seeded(const TensorShape &shape)
    {
        Tensor &tensor = constants_.emplace_back();
        tensor.allocator()->init(TensorInfo(shape, 1, DataType::F32, DataLayout::NHWC));
        tensor.allocator()->allocate();
        utils::fill_random_tensor(tensor, static_cast<unsigned int>(constants_.size()), -0.3, 0.3);
        return &tensor;
    }

    /// A lifetime starts with `manage`, before the tensor's writer is configured, and ends with `allocate`, after its
    /// last reader is.
    template <typename Function, typename Configure>
    void add(Configure configure)
    {
        Tensor &output = intermediates_.emplace_back();
        group_.manage(&output);
        auto layer = std::make_unique<Function>();
        configure(*layer, tail_, &output);
        if (!layers_.empty()) tail_->allocator()->allocate();
        layers_.push_back(std::move(layer));
        tail_ = &output;
    }

    void add_stage(unsigned int kernel, unsigned int filters)
    {
        add<NEConvolutionLayer>([&](auto &layer, Tensor *input, Tensor *output) {
            layer.configure(input, seeded(TensorShape(input->info()->dimension(0), kernel, kernel, filters)),
                            seeded(TensorShape(filters)), output, PadStrideInfo(1, 1, kernel / 2, kernel / 2));
        });
        add<NEActivationLayer>([](auto &layer, Tensor *input, Tensor *output) {
            layer.configure(input, output, ActivationLayerInfo(ActivationLayerInfo::ActivationFunction::RELU));
        });
        add<NEPoolingLayer>([](auto &layer, Tensor *input, Tensor *output) {
            layer.configure(input, output,
                            PoolingLayerInfo(PoolingType::MAX, 2, DataLayout::NHWC, PadStrideInfo(2, 2)));
        });
    }

    Allocator allocator_;
    std::shared_ptr<BlobLifetimeManager> lifetimes_ = std::make_shared<BlobLifetimeManager>();
    std::shared_ptr<IMemoryManager> manager_ =
        std::make_shared<MemoryManagerOnDemand>(lifetimes_, std::make_shared<PoolManager>());
    MemoryGroup group_{manager_};

    std::deque<Tensor> constants_, intermediates_;
    Tensor *tail_ = nullptr;
    Tensor probabilities_;
    std::vector<std::unique_ptr<IFunction>> layers_;
    NESoftmaxLayer softmax_;
};

} // namespace

int main(int argc, char **argv)
{
    return utils::run_example<Cnn>(argc, argv);
}
