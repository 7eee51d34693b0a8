#pragma once

#include "arm_compute/graph/printers/DotGraphPrinter.h"
