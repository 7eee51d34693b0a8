#pragma once

#include "arm_compute/graph/TypeLoader.h"
#include "arm_compute/graph/TypePrinter.h"
#include "arm_compute/runtime/CL/CLTunerTypes.h"
#include "utils/TypePrinter.h"
#include "utils/command_line/CommandLineOptions.h"
#include "utils/command_line/CommandLineParser.h"

#include <limits>

namespace arm_compute {
namespace utils {

struct CommonGraphParams {
    bool help = false;
    int threads = 0; ///< 0 means all.
    int batches = 1;
    graph::Target target = graph::Target::NEON;
    DataType data_type = DataType::F32;
    DataLayout data_layout = DataLayout::NHWC;
    bool enable_tuner = false;
    bool enable_cl_cache = false;
    CLTunerMode tuner_mode = CLTunerMode::NORMAL;
    graph::FastMathHint fast_math_hint = graph::FastMathHint::Disabled;
    std::string data_path;
    std::string image;
    std::string labels;
    std::string tuner_file;
    std::string mlgo_file; ///< Never read: the tuner does its work.
    std::string validation_file;
    std::string validation_path;
    unsigned int validation_range_start = 0;
    unsigned int validation_range_end = std::numeric_limits<unsigned int>::max(); ///< Included.
};

std::ostream &operator<<(std::ostream &stream, const CommonGraphParams &params);

/// The flags that all graph examples share. The parser owns them.
class CommonGraphOptions {
public:
    CommonGraphOptions(CommandLineParser &parser);

    ToggleOption *help;
    SimpleOption<int> *threads;
    SimpleOption<int> *batches;
    EnumOption<graph::Target> *target;
    EnumOption<DataType> *data_type;
    EnumOption<DataLayout> *data_layout;
    ToggleOption *fast_math_hint;
    SimpleOption<std::string> *data_path;
    SimpleOption<std::string> *image;
    SimpleOption<std::string> *labels;
    ToggleOption *enable_tuner;
    ToggleOption *enable_cl_cache;
    EnumOption<CLTunerMode> *tuner_mode;
    SimpleOption<std::string> *tuner_file;
    SimpleOption<std::string> *cl_device;
    SimpleOption<std::string> *mlgo_file;
    SimpleOption<std::string> *validation_file;
    SimpleOption<std::string> *validation_path;
    SimpleOption<std::string> *validation_range;
};

/// Call it after parsing. For an OpenCL target it opens the device, and turns the cache off if that is asked for.
/// Throws for a value out of range, or for a flag that lacks another which it needs.
CommonGraphParams consume_common_graph_parameters(CommonGraphOptions &options);

} // namespace utils
} // namespace arm_compute
