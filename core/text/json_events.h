#pragma once

#include "core/text/json.h"

#include <nlohmann/json.hpp>

namespace ks::text {

/// For a look at the objects and keys of JSON text, without building it. It passes over values, and stops at an error.
class JsonEvents : public nlohmann::json_sax<Json> {
public:
    bool string(std::string& /*text*/) override { return true; }
    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(std::int64_t /*value*/) override { return true; }
    bool number_unsigned(std::uint64_t /*value*/) override { return true; }
    bool number_float(double /*value*/, const std::string& /*text*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_array(std::size_t /*size*/) override { return true; }
    bool end_array() override { return true; }

    bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Json::exception& /*error*/) override
    {
        return false;
    }
};

} // namespace ks::text
