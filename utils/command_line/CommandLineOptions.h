#pragma once

#include "utils/command_line/EnumOption.h"
#include "utils/command_line/SimpleOption.h"
#include "utils/command_line/ToggleOption.h"
