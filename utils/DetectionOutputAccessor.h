#pragma once

#include "utils/GraphUtils.h"
#include "utils/detail/Labels.h"

namespace arm_compute {
namespace graph_utils {

/// Prints the rows of a DetectionOutputLayer, and ends the run. Corners are multiplied by the first two dimensions of
/// their image's shape. With an empty `labels_path`, classes have only their numbers.
class DetectionOutputAccessor final : public graph::ITensorAccessor {
public:
    DetectionOutputAccessor(const std::string &labels_path, std::vector<TensorShape> imgs_tensor_shapes,
                            std::ostream &output_stream = std::cout)
        : path_(labels_path), shapes_(std::move(imgs_tensor_shapes)), stream_(output_stream)
    {
        if (!path_.empty()) labels_ = utils::detail::read_labels(path_);
    }

    bool access_tensor(ITensor &tensor) override
    {
        const ITensorInfo &info = *tensor.info();
        if (info.dimension(0) != columns) utils::detail::refuse("the detections", "each row must have 7 values");
        const std::vector<float> values = utils::detail::read_values(tensor, info.data_layout());
        std::string lines;
        size_t count = 0;
        for (const float *row = values.data(); row != values.data() + values.size(); row += columns, ++count) {
            if (std::all_of(row, row + columns, [](float value) { return value == 0; })) break;
            lines += line_of(row);
        }
        stream_ << "---------- " << count << (count == 1 ? " detection" : " detections") << " ----------\n" << lines;
        return false;
    }

private:
    static constexpr size_t columns = 7;

    static bool is_below(float number, size_t count) { return number >= 0 && number < static_cast<float>(count); }

    std::string line_of(const float *row) const
    {
        if (!is_below(row[0], shapes_.size()))
            utils::detail::refuse("the detections", "one is in an image whose shape was not given");
        if (!labels_.empty() && !is_below(row[1], labels_.size()))
            utils::detail::refuse(path_, "it has fewer labels than the network has classes");
        const TensorShape &shape = shapes_[static_cast<size_t>(row[0])];
        std::ostringstream line;
        line << std::fixed << std::setprecision(4) << row[2] << std::setprecision(0) << " - [id = " << row[1] << "]";
        if (!labels_.empty()) line << ", " << labels_[static_cast<size_t>(row[1])];
        line << " in image " << row[0] << std::setprecision(1);
        for (size_t i = 0; i < 4; ++i)
            line << (i == 0 ? " at [" : ", ") << row[3 + i] * static_cast<float>(shape[i % 2]);
        return line.str() + "]\n";
    }

    std::string path_;
    std::vector<std::string> labels_;
    std::vector<TensorShape> shapes_;
    std::ostream &stream_;
};

/// A DummyAccessor if there are no labels.
inline graph::ITensorAccessorUPtr get_detection_output_accessor(const utils::CommonGraphParams &graph_parameters,
                                                                std::vector<TensorShape> tensor_shapes,
                                                                bool /*is_validation*/ = false,
                                                                std::ostream &output_stream = std::cout)
{
    if (graph_parameters.labels.empty()) return std::make_unique<DummyAccessor>(0);
    return std::make_unique<DetectionOutputAccessor>(graph_parameters.labels, std::move(tensor_shapes), output_stream);
}

} // namespace graph_utils
} // namespace arm_compute
