// Szegedy et al.: "Going Deeper with Convolutions", 2014; "Rethinking the Inception Architecture for Computer Vision",
// 2015; and "Inception-v4, Inception-ResNet and the Impact of Residual Connections on Learning", 2016. Where the
// authors' released models differ from the papers, these follow the models. Auxiliary classifiers are left out.
#include "examples/networks/Builder.h"

namespace examples {
namespace {

struct Step {
    enum class Kind { Convolution, Fork, MaxPool, AveragePool };

    Kind kind;
    unsigned int channels;
    Kernel kernel;
    unsigned int stride;
};

// The steps of a branch.
Step conv(unsigned int channels, Kernel kernel = 1)
{
    return {Step::Kind::Convolution, channels, kernel, 1};
}
Step row(unsigned int channels, unsigned int length)
{
    return conv(channels, {length, 1});
}
Step column(unsigned int channels, unsigned int length)
{
    return conv(channels, {1, length});
}
/// A row and a column of 3, side by side.
Step row_and_column(unsigned int channels)
{
    return {Step::Kind::Fork, channels, 3, 1};
}
Step shrink(unsigned int channels)
{
    return {Step::Kind::Convolution, channels, valid(3), 2};
}
Step shrink_by_pooling()
{
    return {Step::Kind::MaxPool, 0, valid(3), 2};
}
Step maximum()
{
    return {Step::Kind::MaxPool, 0, 3, 1};
}
Step average()
{
    return {Step::Kind::AveragePool, 0, 3, 1};
}

/// Adds modules, and names their layers MODULE.BRANCH.STEP by counting.
class Modules {
public:
    using Branch = std::initializer_list<Step>;
    using Branches = std::initializer_list<Branch>;

    Modules(Builder &net, bool normalized) : net_(net), normalized_(normalized) {}

    void chain(Branch steps) { mixed({steps}); }

    void mixed(Branches branches, unsigned int repeats = 1)
    {
        for (unsigned int repeat = 0; repeat < repeats; ++repeat) {
            name_ = "module" + std::to_string(count_++);
            const Builder::Tail input = net_.tail();
            ends_.clear();
            for (const Branch &branch : branches) {
                net_.continue_from(input);
                const std::string prefix = name_ + "." + std::to_string(ends_.size()) + ".";
                for (const Step &step : branch) add(prefix + std::to_string(&step - branch.begin()), step);
                ends_.push_back(net_.tail());
            }
            if (ends_.size() > 1) net_.concatenate(ends_);
        }
    }

    void residual(Branches branches, unsigned int repeats, float scale, Activation activation = Activation::Relu)
    {
        for (unsigned int repeat = 0; repeat < repeats; ++repeat) {
            const Builder::Tail input = net_.tail();
            mixed(branches);
            net_.biased_convolution(name_ + ".expand", input.channels, 1, 1, Activation::None);
            if (scale != 1) net_.scale(scale);
            net_.add(input, activation);
        }
    }

private:
    void add(const std::string &name, const Step &step)
    {
        switch (step.kind) {
        case Step::Kind::MaxPool: return net_.max_pool(name, step.kernel, step.stride);
        case Step::Kind::AveragePool: return net_.average_pool(name, step.stride);
        case Step::Kind::Fork: return add_fork(name, step.channels);
        case Step::Kind::Convolution: break;
        }
        if (normalized_) return net_.convolution(name, step.channels, step.kernel, step.stride, Activation::Relu);
        net_.biased_convolution(name, step.channels, step.kernel, step.stride, Activation::Relu);
    }

    void add_fork(const std::string &name, unsigned int channels)
    {
        const Builder::Tail input = net_.tail();
        add(name + ".row", row(channels, 3));
        const Builder::Tail first = net_.tail();
        net_.continue_from(input);
        add(name + ".column", column(channels, 3));
        net_.concatenate({first, net_.tail()});
    }

    Builder &net_;
    bool normalized_;
    unsigned int count_ = 0;
    std::string name_;
    std::vector<Builder::Tail> ends_;
};

void add_googlenet_layers(Builder &net)
{
    Modules modules(net, false);
    const auto add_module = [&](std::array<unsigned int, 6> n) {
        modules.mixed(
            {{conv(n[0])}, {conv(n[1]), conv(n[2], 3)}, {conv(n[3]), conv(n[4], 5)}, {maximum(), conv(n[5])}});
    };
    net.biased_convolution("conv1", 64, 7, 2, Activation::Relu);
    net.max_pool("pool1", rounded_up(3));
    net.local_response("norm1");
    modules.chain({conv(64), conv(192, 3)});
    net.local_response("norm2");
    net.max_pool("pool2", rounded_up(3));
    add_module({64, 96, 128, 16, 32, 32});
    add_module({128, 128, 192, 32, 96, 64});
    net.max_pool("pool3", rounded_up(3));
    add_module({192, 96, 208, 16, 48, 64});
    add_module({160, 112, 224, 24, 64, 64});
    add_module({128, 128, 256, 24, 64, 64});
    add_module({112, 144, 288, 32, 64, 64});
    add_module({256, 160, 320, 32, 128, 128});
    net.max_pool("pool4", rounded_up(3));
    add_module({256, 160, 320, 32, 128, 128});
    add_module({384, 192, 384, 48, 128, 128});
    net.classifier("classifier", 1000);
}

void add_v3_modules(Modules &modules)
{
    modules.chain({shrink_by_pooling(), conv(80), conv(192, valid(3)), shrink_by_pooling()});
    for (const unsigned int pooled : {32, 64, 64})
        modules.mixed(
            {{conv(64)}, {conv(48), conv(64, 5)}, {conv(64), conv(96, 3), conv(96, 3)}, {average(), conv(pooled)}});
    modules.mixed({{shrink(384)}, {conv(64), conv(96, 3), shrink(96)}, {shrink_by_pooling()}});
    for (const unsigned int n : {128, 160, 160, 192})
        modules.mixed({{conv(192)},
                       {conv(n), row(n, 7), column(192, 7)},
                       {conv(n), column(n, 7), row(n, 7), column(n, 7), row(192, 7)},
                       {average(), conv(192)}});
    modules.mixed(
        {{conv(192), shrink(320)}, {conv(192), row(192, 7), column(192, 7), shrink(192)}, {shrink_by_pooling()}});
    modules.mixed({{conv(320)},
                   {conv(384), row_and_column(384)},
                   {conv(448), conv(384, 3), row_and_column(384)},
                   {average(), conv(192)}},
                  2);
}

void add_v4_modules(Modules &modules)
{
    modules.mixed({{shrink_by_pooling()}, {shrink(96)}});
    modules.mixed({{conv(64), conv(96, valid(3))}, {conv(64), row(64, 7), column(64, 7), conv(96, valid(3))}});
    modules.mixed({{shrink(192)}, {shrink_by_pooling()}});
    modules.mixed({{conv(96)}, {conv(64), conv(96, 3)}, {conv(64), conv(96, 3), conv(96, 3)}, {average(), conv(96)}},
                  4);
    modules.mixed({{shrink(384)}, {conv(192), conv(224, 3), shrink(256)}, {shrink_by_pooling()}});
    modules.mixed({{conv(384)},
                   {conv(192), row(224, 7), column(256, 7)},
                   {conv(192), column(192, 7), row(224, 7), column(224, 7), row(256, 7)},
                   {average(), conv(128)}},
                  7);
    modules.mixed(
        {{conv(192), shrink(192)}, {conv(256), row(256, 7), column(320, 7), shrink(320)}, {shrink_by_pooling()}});
    modules.mixed({{conv(256)},
                   {conv(384), row_and_column(256)},
                   {conv(384), column(448, 3), row(512, 3), row_and_column(256)},
                   {average(), conv(256)}},
                  3);
}

void add_residual_v1_modules(Modules &modules)
{
    modules.chain({shrink_by_pooling(), conv(80), conv(192, valid(3)), shrink(256)});
    modules.residual({{conv(32)}, {conv(32), conv(32, 3)}, {conv(32), conv(32, 3), conv(32, 3)}}, 5, 0.17F);
    modules.mixed({{shrink(384)}, {conv(192), conv(192, 3), shrink(256)}, {shrink_by_pooling()}});
    modules.residual({{conv(128)}, {conv(128), row(128, 7), column(128, 7)}}, 10, 0.1F);
    modules.mixed({{conv(256), shrink(384)},
                   {conv(256), shrink(256)},
                   {conv(256), conv(256, 3), shrink(256)},
                   {shrink_by_pooling()}});
    modules.residual({{conv(192)}, {conv(192), row(192, 3), column(192, 3)}}, 5, 0.2F);
}

void add_residual_v2_modules(Modules &modules)
{
    modules.chain({shrink_by_pooling(), conv(80), conv(192, valid(3)), shrink_by_pooling()});
    modules.mixed({{conv(96)}, {conv(48), conv(64, 5)}, {conv(64), conv(96, 3), conv(96, 3)}, {average(), conv(64)}});
    modules.residual({{conv(32)}, {conv(32), conv(32, 3)}, {conv(32), conv(48, 3), conv(64, 3)}}, 10, 0.17F);
    modules.mixed({{shrink(384)}, {conv(256), conv(256, 3), shrink(384)}, {shrink_by_pooling()}});
    modules.residual({{conv(192)}, {conv(128), row(160, 7), column(192, 7)}}, 20, 0.1F);
    modules.mixed({{conv(256), shrink(384)},
                   {conv(256), shrink(288)},
                   {conv(256), conv(288, 3), shrink(320)},
                   {shrink_by_pooling()}});
    const Modules::Branches last = {{conv(192)}, {conv(192), row(224, 3), column(256, 3)}};
    modules.residual(last, 9, 0.2F);
    modules.residual(last, 1, 1, Activation::None);
    modules.chain({conv(1536)});
}

Network inception(std::string name, void (*add_modules)(Modules &))
{
    Network network = imagenet_classifier(std::move(name), 299, [add_modules](Builder &net) {
        net.use_tensorflow_conventions();
        Modules modules(net, true);
        modules.chain({shrink(32), conv(32, valid(3)), conv(64, 3)});
        add_modules(modules);
        net.classifier("classifier", 1000);
    });
    network.mean = network.deviation = {{0.5F, 0.5F, 0.5F}};
    return network;
}

} // namespace

Network googlenet()
{
    return imagenet_classifier("GoogLeNet", 224, add_googlenet_layers);
}

Network inception_v3()
{
    return inception("Inception v3", add_v3_modules);
}

Network inception_v4()
{
    return inception("Inception v4", add_v4_modules);
}

Network inception_resnet_v1()
{
    return inception("Inception-ResNet v1", add_residual_v1_modules);
}

Network inception_resnet_v2()
{
    return inception("Inception-ResNet v2", add_residual_v2_modules);
}

} // namespace examples
