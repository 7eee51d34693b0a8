#pragma once

#include "arm_compute/graph.h"
#include "tests/validate_examples/common/Check.h"

namespace arm_compute::test {

/// A graph of one layer with weights. Each such layer is a grouped convolution, and is checked as one.
class LayerCheck : public Check {
protected:
    struct Geometry {
        unsigned width = 1, height = 1, channels = 1, batches = 1;
        unsigned kernel_width = 1, kernel_height = 1, outputs = 1, groups = 1;
        PadStrideInfo window;
        DataLayout layout = DataLayout::NCHW;
        bool may_use_winograd = false;
    };
    struct Parameters {
        graph::ITensorAccessorUPtr weights, bias;
        QuantizationInfo weights_quantization, output_quantization;
    };

    /// The names of the input's two flags differ between the programs.
    LayerCheck(const char *scale, const char *offset) : input_scaling_(scaling(scale, offset)) {}

    virtual Geometry geometry() const = 0;
    virtual void add_layer(graph::frontend::IStream &stream, const Geometry &geometry, Parameters parameters) const = 0;

    const utils::SimpleOption<unsigned> *batches_ = option("batch", 1U, "Inputs in a run");

private:
    struct Source {
        const utils::SimpleOption<std::string> *file;
        const utils::SimpleOption<double> *low, *high;
    };

    void check() override;
    static Reference convolve(const Geometry &g, const std::vector<float> &input, const std::vector<float> &weights,
                              const std::vector<float> &bias);
    Source source(const char *file, const std::string &name);
    /// Fills the tensor, and keeps its real values in NCHW order.
    graph::ITensorAccessorUPtr filler(const Source &from, unsigned seed, std::vector<float> &kept) const;

    const utils::SimpleOption<graph::Target> *target_ =
        choice("target", {graph::Target::NEON, graph::Target::CL}, graph::Target::NEON, "NEON by default");
    const utils::SimpleOption<int> *threads_ = option("threads", 1, "0 is all");
    Scaling input_scaling_;
    Scaling weights_scaling_ = scaling("weights_scale", "weights_offset");
    Scaling output_scaling_ = scaling("output_scale", "output_offset");
    Source input_ = source("input_image", "input"), weights_ = source("weights_npy", "weights");
    const utils::SimpleOption<std::string> *bias_file_ = optional<std::string>("bias_image", "An npy file");
    const utils::SimpleOption<std::string> *result_file_ =
        optional<std::string>("reference_image", "An NCHW npy file, in place of the naive result");
};

/// With the flags of a window that slides over an image.
class WindowCheck : public LayerCheck {
protected:
    WindowCheck() : LayerCheck("scale", "offset") {}

    /// All but the outputs and the groups.
    Geometry image_and_window() const;

private:
    using Number = const utils::SimpleOption<unsigned> *;
    Number width_ = option("width", 9U, "Of the input"), height_ = option("height", 9U, "Of the input");
    Number channels_ = option("channels", 1U, "Of the input");
    Number kernel_width_ = option("weights_width", 3U, "Taps"), kernel_height_ = option("weights_height", 3U, "Taps");
    Number stride_x_ = option("stride_x", 1U, "Pixels"), stride_y_ = option("stride_y", 1U, "Pixels");
    Number left_ = option("padding_left", 0U, "Pixels"), right_ = option("padding_right", 0U, "Pixels");
    Number top_ = option("padding_top", 0U, "Pixels"), bottom_ = option("padding_bottom", 0U, "Pixels");
    const utils::SimpleOption<std::string> *padding_ =
        option<std::string>("padding_mode", "Manual", "Valid, Same, or by default Manual");
    const utils::SimpleOption<DataLayout> *layout_ =
        choice("layout", {DataLayout::NHWC, DataLayout::NCHW}, DataLayout::NHWC, "NHWC by default");
};

} // namespace arm_compute::test
